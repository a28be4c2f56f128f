// RDNA's conversions to 32-bit integers saturate, and give 0 for a NaN. LLVM 22 does not rely on
// that, and surrounds them with comparisons.
#include "compiler/backend/passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace redscale::backend {

// To LLVM a result out of range is poison. Empty assembly hides the operand from its folding.
static Value *toWord(IRBuilderBase &ir, Value *real, bool isSigned) {
  auto *identity = FunctionType::get(real->getType(), real->getType(), /*isVarArg=*/false);
  CallInst *hidden =
      ir.CreateCall(InlineAsm::get(identity, "", "=v,0", /*hasSideEffects=*/false), real);
  hidden->setDoesNotAccessMemory();
  return ir.CreateFreeze(isSigned ? ir.CreateFPToSI(hidden, ir.getInt32Ty())
                                  : ir.CreateFPToUI(hidden, ir.getInt32Ty()));
}

// Converts to 64 bits as an upper word and a remainder. If the upper word saturates, the remainder
// is out of range too, so the lower word also saturates. For a float, the remainder is exact only
// if `whole` is not negative.
static Value *toTwoWords(IRBuilderBase &ir, Value *whole, bool isSigned) {
  Type *type = whole->getType();
  Value *upper = ir.CreateUnaryIntrinsic(Intrinsic::floor,
                                         ir.CreateFMul(whole, ConstantFP::get(type, 0x1p-32)));
  Value *high = toWord(ir, upper, isSigned), *held = nullptr;
  if (type->isDoubleTy())
    held = isSigned ? ir.CreateSIToFP(high, type) : ir.CreateUIToFP(high, type);
  else
    held = ir.CreateMinNum(ir.CreateMaxNum(upper, ConstantFP::getZero(type)),
                           ConstantFP::get(type, isSigned ? 0x1.fffffep30 : 0x1.fffffep31));
  Value *low = toWord(ir, ir.CreateFMA(held, ConstantFP::get(type, -0x1p32), whole), false);
  return ir.CreateOr(ir.CreateShl(ir.CreateZExt(high, ir.getInt64Ty()), 32),
                     ir.CreateZExt(low, ir.getInt64Ty()));
}

static Value *toLong(IRBuilderBase &ir, Value *real, bool isSigned) {
  Value *whole = ir.CreateUnaryIntrinsic(Intrinsic::trunc, real);
  if (!isSigned || real->getType()->isDoubleTy())
    return toTwoWords(ir, whole, isSigned);
  // The magnitude is negated as complement plus one. The one is left out after saturation, because
  // the lowest integer is the complement of the highest.
  Value *size = toTwoWords(ir, ir.CreateUnaryIntrinsic(Intrinsic::fabs, whole), true);
  Value *isNegative = ir.CreateFCmpOLT(real, ConstantFP::getZero(real->getType()));
  Value *isInRange = ir.CreateFCmpOGT(real, ConstantFP::get(real->getType(), -0x1p63));
  return ir.CreateAdd(ir.CreateXor(size, ir.CreateSExt(isNegative, ir.getInt64Ty())),
                      ir.CreateZExt(ir.CreateAnd(isNegative, isInRange), ir.getInt64Ty()));
}

static Value *expand(IRBuilderBase &ir, Value *real, unsigned bits, bool isSigned) {
  if (!real->getType()->isDoubleTy())
    real = ir.CreateFPCast(real, ir.getFloatTy());
  if (bits == 64)
    return toLong(ir, real, isSigned);
  Value *word = toWord(ir, real, isSigned);
  if (bits == 32)
    return word;
  if (isSigned)
    word = ir.CreateBinaryIntrinsic(Intrinsic::smax, word, ir.getInt32(minIntN(bits)));
  word = ir.CreateBinaryIntrinsic(isSigned ? Intrinsic::smin : Intrinsic::umin, word,
                                  ir.getInt32(maxUIntN(bits - isSigned)));
  return ir.CreateTrunc(word, ir.getIntNTy(bits));
}

Error expandSaturatingCasts(const Program &program) {
  for (Function &intrinsic : program.module) {
    bool isSigned = intrinsic.getIntrinsicID() == Intrinsic::fptosi_sat;
    auto *type = dyn_cast<IntegerType>(intrinsic.getReturnType());
    if ((!isSigned && intrinsic.getIntrinsicID() != Intrinsic::fptoui_sat) || !type ||
        (type->getBitWidth() > 32 && type->getBitWidth() != 64))
      continue;
    for (User *user : make_early_inc_range(intrinsic.users())) {
      auto *call = cast<CallInst>(user);
      IRBuilder<> ir(call);
      call->replaceAllUsesWith(expand(ir, call->getArgOperand(0), type->getBitWidth(), isSigned));
      call->eraseFromParent();
    }
  }
  return Error::success();
}

} // namespace redscale::backend
