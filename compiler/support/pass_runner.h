// Runs LLVM's passes by name, with the analyses that they need.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
class Module;
class TargetMachine;
} // namespace llvm

namespace redscale {

/// A pipeline is written as for `opt -passes`.
void runPasses(llvm::Module &module, llvm::TargetMachine &machine, llvm::StringRef pipeline);
void runPasses(llvm::ArrayRef<llvm::Function *> functions, llvm::TargetMachine &machine,
               llvm::StringRef pipeline);

} // namespace redscale
