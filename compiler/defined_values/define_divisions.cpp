// LLVM assumes that no program divides by zero, or the lowest signed integer by -1. On NVIDIA's
// GPUs the first sets every bit and the second wraps. The guards fold away where the divisor is
// known.
#include "compiler/defined_values/defined_values.h"
#include "compiler/defined_values/same_expression.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::defined_values {

static bool isSigned(const Instruction &division) {
  return is_contained({Instruction::SDiv, Instruction::SRem}, division.getOpcode());
}

static bool isRemainder(const Instruction &division) {
  return is_contained({Instruction::URem, Instruction::SRem}, division.getOpcode());
}

static bool needsGuard(const Instruction &instruction) {
  if (!instruction.isIntDivRem())
    return false;
  auto *divisor = dyn_cast<ConstantInt>(instruction.getOperand(1));
  return !divisor || divisor->isZero() || (isSigned(instruction) && divisor->isMinusOne());
}

/// Whether both divide the same operands in the same block. The test need not be exact, because
/// it decides only the result of a remainder by zero.
static bool isQuotientFor(const Instruction &quotient, const Instruction &remainder) {
  return quotient.getParent() == remainder.getParent() && !isRemainder(quotient) &&
         isSigned(quotient) == isSigned(remainder) &&
         isSameExpression(quotient.getOperand(1), remainder.getOperand(1)) &&
         isSameExpression(quotient.getOperand(0), remainder.getOperand(0));
}

// NVIDIA's compiler divides in 32 bits where both 64-bit operands fit.
static Value *resultOfZeroDivisor(IRBuilderBase &ir, Value *dividend) {
  Type *type = dividend->getType();
  Value *ones = Constant::getAllOnesValue(type);
  if (type->getScalarSizeInBits() != 64)
    return ones;
  Value *word = ConstantInt::get(type, UINT32_MAX);
  return ir.CreateSelect(ir.CreateICmpULE(dividend, word), word, ones);
}

static Value *divide(IRBuilderBase &ir, Instruction::BinaryOps opcode, Value *dividend,
                     Value *divisor) {
  Type *type = divisor->getType();
  Value *isZero = ir.CreateIsNull(divisor), *one = ConstantInt::get(type, 1);
  Value *fallback = resultOfZeroDivisor(ir, dividend);
  if (opcode == Instruction::UDiv || opcode == Instruction::URem) {
    divisor = ir.CreateBinaryIntrinsic(Intrinsic::umax, divisor, one);
  } else {
    Value *isMinusOne = ir.CreateICmpEQ(divisor, Constant::getAllOnesValue(type));
    divisor = ir.CreateSelect(ir.CreateOr(isZero, isMinusOne), one, divisor);
    if (opcode == Instruction::SDiv)
      dividend = ir.CreateSelect(isMinusOne, ir.CreateNeg(dividend), dividend);
  }
  return ir.CreateSelect(isZero, fallback, ir.CreateBinOp(opcode, dividend, divisor));
}

// NVIDIA's compiler computes a remainder from the quotient if the same block has that too. A
// remainder by zero is then the dividend.
static void defineDivision(BinaryOperator &division, bool hasQuotient) {
  IRBuilder<> ir(&division);
  Value *dividend = division.getOperand(0), *divisor = division.getOperand(1), *result = nullptr;
  if (hasQuotient) {
    auto opcode = isSigned(division) ? Instruction::SDiv : Instruction::UDiv;
    result = ir.CreateSub(dividend, ir.CreateMul(divide(ir, opcode, dividend, divisor), divisor));
  } else {
    result = divide(ir, division.getOpcode(), dividend, divisor);
  }
  division.replaceAllUsesWith(result);
  division.eraseFromParent();
}

void defineDivisions(Module &module) {
  for (Function &function : module) {
    SmallVector<Instruction *> divisions(
        make_pointer_range(make_filter_range(instructions(function), needsGuard)));
    auto hasQuotient = map_to_vector(divisions, [&](Instruction *division) {
      return isRemainder(*division) && any_of(divisions, [&](Instruction *other) {
               return isQuotientFor(*other, *division);
             });
    });
    for (auto [division, isPaired] : zip(divisions, hasQuotient))
      defineDivision(*cast<BinaryOperator>(division), isPaired);
  }
}

} // namespace redscale::defined_values
