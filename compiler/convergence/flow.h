// A kernel's control flow, in the form that the analysis and the scheduler work on.
#pragma once

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/IR/Dominators.h"

namespace llvm {
class TargetMachine;
}

namespace redscale::convergence {

using BlockSet = llvm::SmallPtrSet<llvm::BasicBlock *, 8>;

/// Making a Flow changes the kernel. Afterwards:
/// - every cycle is a loop, with one preheader and one latch;
/// - a collective has a block to itself, with one predecessor, and its successor has no other;
/// - instructions that need the whole warp come after an aligned collective;
/// - one block returns, and it does nothing else.
class Flow {
public:
  Flow(llvm::Function &kernel, llvm::TargetMachine &machine);

  llvm::Function &kernel;
  llvm::DominatorTree dominators;
  llvm::PostDominatorTree postDominators;
  llvm::LoopInfo loops;
  /// An order in which lanes in lockstep might run the blocks. Only back edges point backwards, and
  /// a loop's blocks are consecutive.
  std::vector<llvm::BasicBlock *> order;
  /// Blocks that ended in `unreachable`. They now lead to the return, but no thread gets there.
  BlockSet deadEnds;
  /// Whether a cycle had several entries. The back end might make other loops of it than we did.
  bool wasIrreducible = false;

  [[nodiscard]] unsigned position(const llvm::BasicBlock *block) const {
    return positions.at(block);
  }

private:
  llvm::DenseMap<const llvm::BasicBlock *, unsigned> positions;

  void unifyExits();
  void orderBlocks();
};

} // namespace redscale::convergence
