#include "compiler/convergence/masks.h"
#include "compiler/convergence/divergence.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace redscale::convergence {

bool isForWholeWarp(Collective collective) { return match(collective.mask(), m_AllOnes()); }

/// The collective that made `mask`, if it chose some of the lanes that took part.
static std::optional<Collective> selectionOf(Value *mask) {
  std::optional<Collective> source = Collective::of(mask);
  if (source && (source->operation() == "ballot" || source->operation().starts_with("match_")))
    return source;
  return std::nullopt;
}

Instruction *maskSource(Collective collective) {
  Value *mask = collective.mask();
  return selectionOf(mask) || isActiveLanes(mask) ? cast<Instruction>(mask) : nullptr;
}

bool isOutsideBallot(Instruction *source, BasicBlock *from, BasicBlock *to) {
  std::optional<Collective> ballot = Collective::of(source);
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
  // The masks of tiles: a fixed pattern shifted by a multiple of its width, or one of two
  // constants.
  if (match(mask, m_Shl(m_APInt(one), m_Value(shift))))
    return computeKnownBits(shift, instruction->getDataLayout()).countMinTrailingZeros() >=
           Log2_32_Ceil(one->getActiveBits());
  if (match(mask, m_Select(m_Value(), m_APInt(one), m_APInt(other))))
    return !one->intersects(*other);
  auto isEach = [&](const Use &operand) {
    return isPartition(operand, loops, divergence, assumed);
  };
  // Lanes that left a loop in different iterations have masks from different collectives.
  if (Loop *loop = loops.getLoopFor(instruction->getParent());
      loop && !loop->contains(cast<Instruction>(use.getUser())))
    return false;
  if (selectionOf(mask))
    return isEach(instruction->getOperandUse(0));
  bool combines = isa<PHINode>(mask) ? loops.isLoopHeader(instruction->getParent())
                                     : match(mask, m_And(m_Value(), m_Value()));
  return combines && all_of(instruction->operands(), isEach);
}

bool mayHaveUnequalMasks(Collective collective, const LoopInfo &loops,
                         const Divergence &divergence) {
  SmallPtrSet<Value *, 4> assumed;
  return !isPartition(collective.call->getArgOperandUse(0), loops, divergence, assumed);
}

} // namespace redscale::convergence
