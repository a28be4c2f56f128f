#include "compiler/convergence/masks.h"
#include "compiler/convergence/divergence.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace redscale::convergence {

bool isForWholeWarp(Meeting meeting) { return match(meeting.mask(), m_AllOnes()); }

/// The meeting that made `mask`, if it chose some of the lanes that took part.
static std::optional<Meeting> selectionOf(Value *mask) {
  std::optional<Meeting> source = Meeting::of(mask);
  if (source && (source->operation() == "ballot" || source->operation().starts_with("match_")))
    return source;
  return std::nullopt;
}

Instruction *maskSource(Meeting meeting) {
  Value *mask = meeting.mask();
  return selectionOf(mask) || isActiveLanes(mask) ? cast<Instruction>(mask) : nullptr;
}

bool isOutsideBallot(Instruction *source, BasicBlock *from, BasicBlock *to) {
  std::optional<Meeting> ballot = Meeting::of(source);
  auto *branch = dyn_cast<BranchInst>(from->getTerminator());
  return ballot && ballot->operation() == "ballot" && branch && branch->isConditional() &&
         branch->getCondition() == ballot->operand(0) && to != branch->getSuccessor(0);
}

/// Whether the masks that any two lanes have in `use` are either equal or disjoint.
static bool isPartition(const Use &use, const LoopInfo &loops, const Divergence &divergence,
                        SmallPtrSetImpl<Value *> &assumed) {
  Value *mask = use.get(), *shift = nullptr;
  const APInt *one = nullptr, *other = nullptr;
  if (divergence.isUniform(use) || !assumed.insert(mask).second)
    return true;
  auto *instruction = dyn_cast<Instruction>(mask);
  if (!instruction)
    return false;
  // Tiles.
  if (match(mask, m_Shl(m_APInt(one), m_Value(shift))))
    return computeKnownBits(shift, instruction->getDataLayout()).countMinTrailingZeros() >=
           Log2_32_Ceil(one->getActiveBits());
  if (match(mask, m_Select(m_Value(), m_APInt(one), m_APInt(other))))
    return !one->intersects(*other);
  auto isEach = [&](const Use &operand) {
    return isPartition(operand, loops, divergence, assumed);
  };
  // Lanes that left a loop in different rounds have masks from different meetings.
  if (Loop *loop = loops.getLoopFor(instruction->getParent());
      loop && !loop->contains(cast<Instruction>(use.getUser())))
    return false;
  if (selectionOf(mask))
    return isEach(instruction->getOperandUse(0));
  bool combines = isa<PHINode>(mask) ? loops.isLoopHeader(instruction->getParent())
                                     : match(mask, m_And(m_Value(), m_Value()));
  return combines && all_of(instruction->operands(), isEach);
}

bool mayHaveUnequalMasks(Meeting meeting, const LoopInfo &loops, const Divergence &divergence) {
  SmallPtrSet<Value *, 4> assumed;
  return !isPartition(meeting.call->getArgOperandUse(0), loops, divergence, assumed);
}

} // namespace redscale::convergence
