// LLVM's code generator, for the GPU and for the host.
#pragma once

#include "llvm/Support/Error.h"

#include <memory>
#include <string>

namespace llvm {
class LLVMContext;
class Module;
class Pass;
class TargetMachine;
class TargetPassConfig;
class Triple;
} // namespace llvm

namespace redscale {

/// Registers the back ends that nvcc uses. Must come before anything else here, and before clang.
void initializeBackEnds();

/// Makes `context` print errors and nothing else. LLVM's warnings concern its own optimisations,
/// such as a loop that it could not unroll, and mean nothing to a CUDA programmer.
void printOnlyErrors(llvm::LLVMContext &context);

/// For position-independent code.
std::unique_ptr<llvm::TargetMachine> createTargetMachine(const llvm::Triple &triple,
                                                         llvm::StringRef cpu);

/// The bytes of a relocatable ELF object. Fails if the back end reports an error. Takes over
/// `lastPass`, which sees the final machine code. `configure` can insert passes elsewhere.
llvm::Expected<std::string> emitObject(llvm::Module &module, llvm::TargetMachine &machine,
                                       llvm::Pass *lastPass = nullptr,
                                       void (*configure)(llvm::TargetPassConfig &) = nullptr);

} // namespace redscale
