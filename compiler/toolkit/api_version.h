// The release of CUDA whose API a compile presents.
#pragma once

#include "llvm/Support/Error.h"

namespace redscale {

struct ApiVersion {
  /// The release that `name` gives as "12.4" or "12040". Errors quote `option` as its origin.
  static llvm::Expected<ApiVersion> find(llvm::StringRef name, const llvm::Twine &option);

  /// The newest release of that major version that the manifest allows.
  static llvm::Expected<ApiVersion> defaultFor(int cudaMajor);

  /// In the form of CUDA_VERSION, such as 12040.
  int number;
  /// Whether the user asked for this release. The headers present the default without being told.
  bool isChosen = true;

  [[nodiscard]] int majorPart() const { return number / 1000; }
  [[nodiscard]] int minorPart() const { return number % 1000 / 10; }
  [[nodiscard]] std::string release() const {
    return std::to_string(majorPart()) + "." + std::to_string(minorPart());
  }
};

} // namespace redscale
