// A toolkit root, such as <prefix>/targets/gfx1100, and where its files are.
#pragma once

#include "common/targets.h"

#include "llvm/Support/Error.h"

#include <optional>
#include <vector>

namespace redscale {

struct Toolkit {
  /// Nothing if `root` is not one of Redscale's toolkit roots.
  static std::optional<Toolkit> at(const std::string &root);

  /// The root for the same target and another major version of CUDA.
  [[nodiscard]] llvm::Expected<Toolkit> forMajor(int wanted) const;

  /// <prefix>/targets/<target>, followed by -cuda<major> unless that is the default major version.
  std::string root;
  const Target *target;
  int cudaMajor;

  [[nodiscard]] std::string includeDirectory() const { return root + "/include"; }
  [[nodiscard]] std::string libraryDirectory() const { return root + "/lib64"; }
  /// The path of a file below <prefix>/lib/redscale, which all roots share.
  [[nodiscard]] std::string privateFile(llvm::StringRef name) const;

  /// The bitcode libraries for device code, in link order.
  [[nodiscard]] std::vector<std::string> deviceLibraries() const;
};

/// Whether `directory` holds the headers of a CUDA toolkit, ours or anyone else's.
bool holdsToolkitHeaders(llvm::StringRef directory);
bool holdsOurHeaders(llvm::StringRef directory);

} // namespace redscale
