// Finds the spin-wait loops: those that may repeat until another thread has done something.
#pragma once

#include "compiler/convergence/callers.h"

namespace llvm {
class DominatorTree;
class Loop;
} // namespace llvm

namespace redscale::convergence {

class WaitingLoops {
public:
  explicit WaitingLoops(llvm::Module &module);

  /// Whether leaving the loop depends on something that it reads from other threads.
  [[nodiscard]] bool contains(const llvm::Loop &loop, const llvm::DominatorTree &dominators) const;
  [[nodiscard]] bool areIn(llvm::Function &function) const;

private:
  Callers pollers;
};

} // namespace redscale::convergence
