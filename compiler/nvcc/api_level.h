// Chooses the release of CUDA that this run presents.
#pragma once

#include "compiler/nvcc/command_line.h"
#include "compiler/toolkit/api_version.h"

namespace redscale::nvcc {

/// The release that --cuda-api or -DREDSCALE_CUDA_API names. Without either, it is the one in the
/// environment variable REDSCALE_CUDA_API if that is a release of `rootMajor`, or else the default.
llvm::Expected<ApiVersion> selectApiVersion(const CommandLine &commandLine, int rootMajor);

} // namespace redscale::nvcc
