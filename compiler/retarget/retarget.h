// From the nvptx64 IR of clang's CUDA front end to an object for an AMD GPU.
#pragma once

#include "llvm/Support/Error.h"

#include <string>

namespace llvm {
class Module;
}

namespace redscale {

struct Target;

struct RetargetOptions {
  bool preciseDivision = true;
  bool preciseSquareRoot = true;
  /// sinf means __sinf, and so on.
  bool fastMathFunctions = false;
  bool restrictKernelPointers = false;
  /// Only an atomic of system scope may be on pinned, managed or a peer's memory.
  bool deviceMemoryAtomics = false;
};

struct BackEndOptions {
  /// Bitcode files, each before those that it calls.
  std::vector<std::string> libraries;
  /// The kernels to keep, by mangled name. Empty keeps all.
  std::vector<std::string> entries;
  bool forDebugging = false;
};

/// Makes one translation unit AMDGPU IR. Such modules can be linked with each other.
llvm::Error retarget(llvm::Module &module, const Target &target, const RetargetOptions &options);

/// Makes the functions of a whole program return the padding of their structs too.
void returnPadding(llvm::Module &module);

/// Completes and optimises a whole retargeted program, and reports what it lacks.
llvm::Error optimizeProgram(llvm::Module &module, const Target &target,
                            const BackEndOptions &options);

/// An optimised program as a relocatable ELF object.
llvm::Expected<std::string> emitProgram(llvm::Module &module, const Target &target);

} // namespace redscale
