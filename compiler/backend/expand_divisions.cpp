// RDNA has no division instruction. This pass expands two cases to shorter code than LLVM does,
// which makes up for the cost of the guards that defineDivisions adds.
#include "compiler/backend/passes.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace redscale::backend {

static SmallVector<BinaryOperator *> divisionsByVariables(Function &function, unsigned bits) {
  SmallVector<BinaryOperator *> divisions;
  for (Instruction &instruction : instructions(function))
    if (instruction.isIntDivRem() && instruction.getType()->isIntegerTy(bits) &&
        !isa<Constant>(instruction.getOperand(1)))
      divisions.push_back(cast<BinaryOperator>(&instruction));
  return divisions;
}

// The back end divides in 32 bits where both 64-bit operands fit. Here the guard goes into that
// branch too, where it is one instruction.
static void narrowWithGuard(BinaryOperator &division) {
  Value *isZero = nullptr, *tested = nullptr;
  auto isWide = m_SpecificICmp(ICmpInst::ICMP_UGT, m_Value(tested), m_SpecificInt(UINT32_MAX));
  if (!division.hasOneUse() ||
      !match(division.user_back(),
             m_Select(m_Value(isZero), m_Select(isWide, m_AllOnes(), m_SpecificInt(UINT32_MAX)),
                      m_Specific(&division))) ||
      division.user_back()->getParent() != division.getParent())
    return;
  Instruction *guard = division.user_back(), *narrowEnd = nullptr, *wideEnd = nullptr;
  IRBuilder<> ir(guard);
  Value *dividend = division.getOperand(0), *divisor = division.getOperand(1);
  Value *bits = ir.CreateOr(tested == dividend ? tested : ir.CreateOr(tested, dividend), divisor);
  Type *word = ir.getInt32Ty();
  Value *upper = ir.CreateFreeze(ir.CreateTrunc(ir.CreateLShr(bits, 32), word));
  SplitBlockAndInsertIfThenElse(ir.CreateIsNull(upper), guard, &narrowEnd, &wideEnd);

  PHINode *result = IRBuilder<>(guard).CreatePHI(guard->getType(), 2);
  guard->replaceAllUsesWith(result);
  division.moveBefore(wideEnd->getIterator());
  guard->moveBefore(wideEnd->getIterator());
  result->addIncoming(guard, wideEnd->getParent());

  ir.SetInsertPoint(narrowEnd);
  bool isQuotient = is_contained({Instruction::UDiv, Instruction::SDiv}, division.getOpcode());
  Value *narrow = ir.CreateBinOp(isQuotient ? Instruction::UDiv : Instruction::URem,
                                 ir.CreateTrunc(dividend, word), ir.CreateTrunc(divisor, word));
  narrow = ir.CreateSelect(isZero, ir.getInt32(UINT32_MAX), narrow);
  result->addIncoming(ir.CreateZExt(narrow, guard->getType()), narrowEnd->getParent());
}

static Value *multiplyHigh(IRBuilderBase &ir, Value *first, Value *second) {
  Value *product =
      ir.CreateMul(ir.CreateZExt(first, ir.getInt64Ty()), ir.CreateZExt(second, ir.getInt64Ty()));
  return ir.CreateTrunc(ir.CreateLShr(product, 32), ir.getInt32Ty());
}

// The estimate is the back end's: a reciprocal from below and one Newton step, which give a
// quotient that is at most 2 too small. Each correction is a minimum, where the back end compares
// and selects.
static void expandRemainder(BinaryOperator &remainder) {
  auto fitsFloat = [&](Value *operand) {
    return computeKnownBits(operand, remainder.getDataLayout()).countMaxActiveBits() <= 24;
  };
  // LLVM has a shorter expansion for operands of up to 24 bits.
  if (all_of(remainder.operand_values(), fitsFloat))
    return;
  IRBuilder<> ir(&remainder);
  Value *dividend = ir.CreateFreeze(remainder.getOperand(0)), *divisor = remainder.getOperand(1);
  Value *real =
      ir.CreateUnaryIntrinsic(Intrinsic::amdgcn_rcp, ir.CreateUIToFP(divisor, ir.getFloatTy()));
  real = ir.CreateFMul(real, ConstantFP::get(ir.getFloatTy(), 0x1p32 - 512));
  Value *inverse = ir.CreateFPToUI(real, ir.getInt32Ty());
  Value *error = ir.CreateMul(ir.CreateNeg(divisor), inverse);
  inverse = ir.CreateAdd(inverse, multiplyHigh(ir, inverse, error));
  Value *rest = ir.CreateSub(dividend, ir.CreateMul(multiplyHigh(ir, dividend, inverse), divisor));
  for (int correction = 0; correction < 2; ++correction)
    rest = ir.CreateBinaryIntrinsic(Intrinsic::umin, rest, ir.CreateSub(rest, divisor));
  remainder.replaceAllUsesWith(rest);
  remainder.eraseFromParent();
}

Error expandDivisions(const Program &program) {
  for (Function &function : program.module) {
    for (BinaryOperator *division : divisionsByVariables(function, 64))
      narrowWithGuard(*division);
    for (BinaryOperator *division : divisionsByVariables(function, 32))
      if (division->getOpcode() == Instruction::URem)
        expandRemainder(*division);
  }
  return Error::success();
}

} // namespace redscale::backend
