// A lane that stops in a region resumes in a block that the definitions of its values no longer
// dominate, so those values are demoted to variables.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/BitVector.h"

namespace llvm {
class AllocaInst;
class BasicBlock;
} // namespace llvm

namespace redscale::convergence {

struct ResumableCode {
  /// The last of these is the only one that leads out.
  llvm::ArrayRef<llvm::BasicBlock *> blocks;
  /// The blocks in which lanes resume. Each is still a successor of the block where they stop.
  llvm::ArrayRef<llvm::BasicBlock *> resumes;
  /// Headers that lanes will pass on their way back into a loop. Each holds nothing but phis.
  llvm::ArrayRef<llvm::BasicBlock *> headers;
};

struct LaneVariable {
  llvm::AllocaInst *memory;
  /// For each of the blocks, whether the variable holds a value at its end.
  llvm::BitVector occupied;
};

/// Keeps each value that is live where a lane resumes in one of the variables returned. Values
/// that no lane needs at the same time share a variable, as they would a register.
llvm::SmallVector<LaneVariable> saveLaneState(const ResumableCode &code);

} // namespace redscale::convergence
