// What the source of a mask says about the lanes in it.
#pragma once

#include "compiler/support/meetings.h"

namespace llvm {
class LoopInfo;
}

namespace redscale::convergence {

class Divergence;

bool isForWholeWarp(Meeting meeting);

/// The instruction that made the mask, if it has only lanes which ran that together. Else null.
llvm::Instruction *maskSource(Meeting meeting);

/// Whether the edge is taken by just the lanes that voted against in `source`.
bool isOutsideBallot(llvm::Instruction *source, llvm::BasicBlock *from, llvm::BasicBlock *to);

/// Whether lanes that come here in step may have masks that overlap but differ. One of them would
/// then be waiting for a later meeting of the other.
bool mayHaveUnequalMasks(Meeting meeting, const llvm::LoopInfo &loops,
                         const Divergence &divergence);

} // namespace redscale::convergence
