// Converts the nvptx64 IR of clang's CUDA front end to AMDGPU IR.
#pragma once

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
}

namespace redscale {

struct Target;

struct RetargetOptions {
  bool preciseDivision = true;
  bool preciseSquareRoot = true;
  /// Calls of sinf become calls of __sinf, and so on.
  bool fastMathFunctions = false;
  bool restrictKernelPointers = false;
  /// The program promises that only atomics of system scope use pinned, managed or peer memory.
  bool deviceMemoryAtomics = false;
};

/// Converts one translation unit. The results for one target can be linked with each other.
llvm::Error retarget(llvm::Module &module, const Target &target, const RetargetOptions &options);

} // namespace redscale
