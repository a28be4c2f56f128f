#pragma once

#include "llvm/IR/Instructions.h"

namespace redscale::defined_values {

/// Whether the source spells two values alike, in IR that is not optimised yet. They are equal
/// unless memory that they read has changed in between.
inline bool isSameExpression(const llvm::Value *first, const llvm::Value *second,
                             unsigned depth = 8) {
  using namespace llvm;
  const auto *one = dyn_cast<Instruction>(first), *other = dyn_cast<Instruction>(second);
  if (first == second || !one || !other)
    return first == second;
  return depth && one->getParent() == other->getParent() && !isa<AllocaInst, PHINode>(one) &&
         one->isSameOperationAs(other) &&
         all_of(zip(one->operand_values(), other->operand_values()), [&](auto operands) {
           return isSameExpression(std::get<0>(operands), std::get<1>(operands), depth - 1);
         });
}

} // namespace redscale::defined_values
