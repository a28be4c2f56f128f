// What -arch, -code and -gencode come to: one value of __CUDA_ARCH__, and the GPUs to compile for.
#pragma once

#include "compiler/nvcc/command_line.h"

namespace redscale {
struct Target;
}

namespace redscale::nvcc {

/// The NN of every sm_NN that nvcc takes.
inline constexpr unsigned cudaArchitectures[] = {50, 52, 53, 60, 61,  62,  70,  72,  75,  80, 86,
                                                 87, 88, 89, 90, 100, 101, 103, 110, 120, 121};

struct Architectures {
  unsigned cuda;
  /// Never empty.
  std::vector<const Target *> targets;
};

llvm::Expected<Architectures> selectArchitectures(const CommandLine &commandLine,
                                                  const Target &rootTarget);

/// The names of the supported targets, for messages.
std::string targetNames(llvm::StringRef separator);

} // namespace redscale::nvcc
