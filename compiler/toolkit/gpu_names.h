// The names of GPUs that a user can give: NVIDIA's sm_NN, which only sets __CUDA_ARCH__, and AMD's
// gfxNNNN, which chooses the instruction set.
#pragma once

#include "common/targets.h"

#include "llvm/Support/Error.h"

namespace redscale {

/// The NN of every sm_NN that is accepted.
inline constexpr unsigned cudaArchitectures[] = {50, 52, 53, 60, 61,  62,  70,  72,  75,  80, 86,
                                                 87, 88, 89, 90, 100, 101, 103, 110, 120, 121};

/// The NN of sm_NN, compute_NN or lto_NN. The suffixes of sm_90a and sm_100f ask for features that
/// no AMD GPU has, and are dropped.
llvm::Expected<unsigned> parseCudaArchitecture(llvm::StringRef name);

/// The supported target called `name`, or an error that says why there is none.
llvm::Expected<const Target &> parseTarget(llvm::StringRef name);

/// The names of the supported targets, sorted.
std::string targetNames(llvm::StringRef separator);

} // namespace redscale
