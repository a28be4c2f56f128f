// Which branches may send the lanes of one warp different ways, and what those branches control.
#pragma once

#include "compiler/convergence/flow.h"

#include "llvm/Analysis/UniformityAnalysis.h"

namespace redscale::convergence {

struct Assumptions {
  /// Whether blockDim.x is a multiple of 32, so that a warp lies within one row of its block.
  bool hasWholeRows = false;
  /// Blocks that a scheduler runs. Lanes that read one address there may do so at different times.
  BlockSet scheduled;
};

class Divergence {
public:
  Divergence(const Flow &flow, llvm::TargetMachine &machine, const Assumptions &assumptions);

  [[nodiscard]] bool isDivergent(llvm::BasicBlock *branch) const {
    return divergent.contains(branch);
  }

  [[nodiscard]] bool isUniform(const llvm::Use &use) const {
    return !uniformity.isDivergentUse(use);
  }

  /// Whether only some of the lanes that are on their way to `goal` may take an edge out of `from`.
  [[nodiscard]] bool maySplit(llvm::BasicBlock *from, llvm::BasicBlock *goal) const;

  /// Whether all the lanes that have not exited are certain to run the block together.
  [[nodiscard]] bool isUnaffected(llvm::BasicBlock *block) const {
    return !controllers.contains(block);
  }

private:
  const Flow &flow;
  llvm::FunctionAnalysisManager analyses;
  llvm::UniformityInfo uniformity;
  BlockSet divergent;
  /// For each block, the divergent branches whose lanes have not all rejoined there.
  llvm::DenseMap<llvm::BasicBlock *, llvm::SmallVector<llvm::BasicBlock *, 2>> controllers;

  void recordControl(llvm::BasicBlock *branch);
};

} // namespace redscale::convergence
