// Lanes can only take turns within one function, so a kernel is analysed with all its waits
// inlined.
#pragma once

#include "compiler/convergence/callers.h"

namespace redscale::convergence {

class WaitInliner {
public:
  /// Turns each call through a pointer that may reach one of `waiting` into a choice of direct
  /// calls.
  WaitInliner(llvm::Module &module, const Callers &waiting);

  /// Inlines the waiting functions at any depth. Returns whether some became subroutines.
  [[nodiscard]] bool inlineInto(llvm::Function &kernel) const;

private:
  const Callers &waiting;
  llvm::SmallPtrSet<llvm::Function *, 4> recursive;
};

} // namespace redscale::convergence
