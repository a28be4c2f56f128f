// Finds the parts of a kernel that may go wrong when its lanes run in lockstep.
#pragma once

#include "compiler/convergence/flow.h"

namespace redscale::convergence {

class WaitingLoops;

/// Blocks that threads enter at one place and leave at one place.
struct Region {
  /// The region starts at the branch that ends the first of these.
  std::vector<llvm::BasicBlock *> blocks;
  /// Null if no thread ever leaves.
  llvm::BasicBlock *exit = nullptr;
  /// The headers of its loops that may wait for other threads.
  BlockSet waitingLoops;
};

/// The regions do not overlap. `hasWholeRows` is as in divergence.h.
std::vector<Region> findUnsafeRegions(const Flow &flow, const WaitingLoops &waitingLoops,
                                      llvm::TargetMachine &machine, bool hasWholeRows);

} // namespace redscale::convergence
