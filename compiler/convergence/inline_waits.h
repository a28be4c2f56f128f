// Lanes can only take turns within one function, so a kernel is studied with all its waits inlined.
#pragma once

#include "compiler/convergence/callers.h"

namespace llvm {
class TargetMachine;
}

namespace redscale::convergence {

class WaitInliner {
public:
  /// Turns each call through a pointer that may reach one of `waiting` into a choice of direct
  /// calls.
  WaitInliner(llvm::Module &module, const Callers &waiting, llvm::TargetMachine &machine);

  /// Inlines the waiting functions at any depth. Says whether recursion became a loop.
  [[nodiscard]] bool inlineInto(llvm::Function &kernel) const;

private:
  const Callers &waiting;
  llvm::TargetMachine &machine;
  /// For each recursive function, those that it calls and is called by.
  llvm::DenseMap<llvm::Function *, llvm::SmallVector<llvm::Function *>> cycles;
};

} // namespace redscale::convergence
