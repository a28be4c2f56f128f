// On NVIDIA's GPUs a shift by the width or more moves every bit out, where LLVM gives poison. Only
// the low 32 bits of the count are read. The guards fold away where its range is known.
#include "compiler/defined_values/defined_values.h"
#include "compiler/defined_values/same_expression.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace redscale::defined_values {

/// Whether memory stays as it is from the first operand of an expression to its end.
static bool isFreeOfWrites(const Instruction &expression) {
  SmallPtrSet<const Value *, 16> pending = {&expression};
  for (const Instruction *step = &expression; step; step = step->getPrevNode()) {
    if (step->mayWriteToMemory())
      return false;
    if (pending.erase(step))
      for (const Value *operand : step->operand_values())
        if (isa<Instruction>(operand) && !isa<AllocaInst>(operand))
          pending.insert(operand);
    if (pending.empty())
      return true;
  }
  return false;
}

static bool isRestOfWidth(Value *rest, Value *count, unsigned width) {
  Value *subtracted = nullptr, *narrow = nullptr;
  return match(rest, m_ZExtOrSelf(m_Sub(m_SpecificInt(width), m_Value(subtracted)))) &&
         match(count, m_ZExtOrSelf(m_Value(narrow))) &&
         (isSameExpression(subtracted, count) || isSameExpression(subtracted, narrow));
}

// NVIDIA's compiler makes `x << n | x >> (32 - n)` a rotation, even for an n that is out of range.
static void defineRotation(Instruction &join) {
  Value *value = nullptr, *again = nullptr, *left = nullptr, *right = nullptr;
  unsigned width = join.getType()->getScalarSizeInBits();
  if (!match(&join, m_c_Or(m_Shl(m_Value(value), m_Value(left)),
                           m_LShr(m_Value(again), m_Value(right)))) ||
      !isSameExpression(value, again))
    return;
  bool isToLeft = isRestOfWidth(right, left, width);
  if (!(isToLeft || isRestOfWidth(left, right, width)) || !isFreeOfWrites(join))
    return;
  join.replaceAllUsesWith(IRBuilder<>(&join).CreateIntrinsic(
      join.getType(), isToLeft ? Intrinsic::fshl : Intrinsic::fshr,
      {value, value, isToLeft ? left : right}));
}

static void defineShift(BinaryOperator &shift) {
  Type *type = shift.getType();
  unsigned width = type->getScalarSizeInBits();
  Value *value = shift.getOperand(0), *count = shift.getOperand(1);
  if (auto *constant = dyn_cast<ConstantInt>(count); constant && constant->getValue().ult(width))
    return;
  IRBuilder<> ir(&shift);
  count = ir.CreateTrunc(count, type->getWithNewBitWidth(std::min(width, 32U)));
  Value *last = ConstantInt::get(count->getType(), width - 1);
  if (shift.getOpcode() == Instruction::AShr) {
    shift.setOperand(1,
                     ir.CreateZExt(ir.CreateBinaryIntrinsic(Intrinsic::umin, count, last), type));
    return;
  }
  Value *shifted = ir.CreateBinOp(shift.getOpcode(), value, ir.CreateZExt(count, type));
  shift.replaceAllUsesWith(
      ir.CreateSelect(ir.CreateICmpULE(count, last), shifted, Constant::getNullValue(type)));
  shift.eraseFromParent();
}

void defineShifts(Module &module) {
  for (Function &function : module) {
    for (Instruction &instruction : instructions(function))
      defineRotation(instruction);
    for (Instruction &instruction : make_early_inc_range(instructions(function)))
      if (instruction.isShift())
        defineShift(cast<BinaryOperator>(instruction));
  }
}

} // namespace redscale::defined_values
