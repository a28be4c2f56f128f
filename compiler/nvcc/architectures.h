// Reduces -arch, -code and -gencode to one value of __CUDA_ARCH__ and the GPUs to compile for.
#pragma once

#include "compiler/nvcc/command_line.h"
#include "compiler/toolkit/gpu_names.h"

namespace redscale::nvcc {

struct Architectures {
  unsigned cuda;
  /// Never empty.
  std::vector<const Target *> targets;
};

llvm::Expected<Architectures> selectArchitectures(const CommandLine &commandLine,
                                                  const Target &rootTarget);

} // namespace redscale::nvcc
