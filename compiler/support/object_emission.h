// LLVM's code generator, for the GPU and for the host.
#pragma once

#include "llvm/Support/Error.h"

#include <memory>
#include <string>

namespace llvm {
class Module;
class Pass;
class TargetMachine;
class TargetPassConfig;
class Triple;
} // namespace llvm

namespace redscale {

struct Target;

/// The machine generates position-independent code.
std::unique_ptr<llvm::TargetMachine> createTargetMachine(const llvm::Triple &triple,
                                                         llvm::StringRef cpu);

std::unique_ptr<llvm::TargetMachine> createGpuMachine(const Target &target);

/// Generates a relocatable ELF object, and fails if the back end reports an error. Takes ownership
/// of `lastPass`, which runs on the final machine code. `configure` can insert passes elsewhere.
llvm::Expected<std::string> emitObject(llvm::Module &module, llvm::TargetMachine &machine,
                                       llvm::Pass *lastPass = nullptr,
                                       void (*configure)(llvm::TargetPassConfig &) = nullptr);

} // namespace redscale
