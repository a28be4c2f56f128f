// The release of CUDA that this run presents.
#pragma once

#include "compiler/nvcc/command_line.h"

namespace redscale::nvcc {

struct ApiVersion {
  /// From --cuda-api or -DREDSCALE_CUDA_API, or else a release of `rootMajor`: the one in the
  /// environment's REDSCALE_CUDA_API, or the newest that the manifest allows.
  static llvm::Expected<ApiVersion> select(const CommandLine &commandLine, int rootMajor);

  /// As CUDA_VERSION has it: 12040.
  int number;
  /// If so, the headers must be told.
  bool isChosen = true;

  int majorPart() const { return number / 1000; }
  int minorPart() const { return number % 1000 / 10; }
  std::string release() const {
    return std::to_string(majorPart()) + "." + std::to_string(minorPart());
  }
};

} // namespace redscale::nvcc
