// What the source of a mask says about the lanes in it.
#pragma once

#include "compiler/support/collectives.h"

namespace llvm {
class LoopInfo;
}

namespace redscale::convergence {

class Divergence;

bool isForWholeWarp(Collective collective);

/// The instruction that made the mask, if it has only lanes which executed that instruction
/// together. Otherwise null.
llvm::Instruction *maskSource(Collective collective);

/// Whether the edge is taken by just the lanes that voted false in the ballot `source`.
bool isOutsideBallot(llvm::Instruction *source, llvm::BasicBlock *from, llvm::BasicBlock *to);

/// Whether lanes that come here in lockstep may have masks that overlap but differ. One of them
/// would then be waiting for a later collective of the other.
bool mayHaveUnequalMasks(Collective collective, const llvm::LoopInfo &loops,
                         const Divergence &divergence);

} // namespace redscale::convergence
