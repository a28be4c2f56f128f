#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

namespace redscale::convergence {

/// The functions that have some property, and those that may call one of them at any depth.
/// Functions that must run in lockstep are left out, and so are callers that reach the set only
/// through them.
class Callers {
public:
  Callers(llvm::Module &module, llvm::function_ref<bool(llvm::Function &)> hasProperty);

  [[nodiscard]] bool contains(const llvm::Function *function) const {
    return functions.contains(function);
  }
  /// Those functions in the set that a call through a pointer may reach.
  [[nodiscard]] llvm::ArrayRef<llvm::Function *> targets(const llvm::CallBase &call) const;
  /// Whether the instruction may call a function in the set.
  [[nodiscard]] bool areCalledBy(const llvm::Instruction &instruction) const;

private:
  llvm::SmallPtrSet<const llvm::Function *, 8> functions;
  llvm::DenseMap<llvm::FunctionType *, llvm::SmallVector<llvm::Function *>> addressTaken;
};

} // namespace redscale::convergence
