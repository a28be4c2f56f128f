// On NVIDIA's GPUs a cast to an integer is PTX's cvt to 32 bits or more, which saturates, and a
// narrower integer takes the low bits of that. The front end has made each cast a saturation to the
// integer's own width, with 0 for a NaN.
#include "compiler/defined_values/defined_values.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

#include <cmath>

using namespace llvm;

namespace redscale::defined_values {

// The back end can convert to more than 64 bits, but cannot saturate there.
static Value *saturateWide(IRBuilderBase &ir, Value *real, unsigned bits, bool isSigned) {
  real = ir.CreateFPCast(real, ir.getDoubleTy());
  Value *limit = ConstantFP::get(real->getType(), std::ldexp(1.0, int(bits - isSigned)));
  Value *least = isSigned ? ir.CreateFNeg(limit) : ConstantFP::getZero(real->getType());
  Value *integer =
      ir.CreateCast(isSigned ? Instruction::FPToSI : Instruction::FPToUI, real, ir.getIntNTy(bits));
  integer =
      ir.CreateSelect(ir.CreateFCmpOGT(real, least), integer,
                      ir.getInt(isSigned ? APInt::getSignedMinValue(bits) : APInt::getZero(bits)));
  return ir.CreateSelect(ir.CreateFCmpOGE(real, limit),
                         ir.getInt(APInt::getLowBitsSet(bits, bits - isSigned)), integer);
}

static Value *convert(IRBuilderBase &ir, Intrinsic::ID saturation, Value *real, Type *type) {
  unsigned bits = std::max<unsigned>(PowerOf2Ceil(type->getIntegerBitWidth()), 32);
  Value *integer = bits > 64 ? saturateWide(ir, real, bits, saturation == Intrinsic::fptosi_sat)
                             : ir.CreateIntrinsic(ir.getIntNTy(bits), saturation, {real});
  // For a NaN, only the top bit of the result is set if either type has 64 bits or more.
  if ((bits > 32 || real->getType()->isDoubleTy()) && type->getIntegerBitWidth() == bits)
    integer =
        ir.CreateSelect(ir.CreateFCmpUNO(real, real), ir.getInt(APInt::getSignMask(bits)), integer);
  return ir.CreateTrunc(integer, type);
}

void saturateCasts(Module &module) {
  SmallVector<CallInst *> casts;
  for (Function &intrinsic : module)
    if (is_contained({Intrinsic::fptosi_sat, Intrinsic::fptoui_sat}, intrinsic.getIntrinsicID()) &&
        intrinsic.getReturnType()->isIntegerTy())
      for (User *user : intrinsic.users())
        casts.push_back(cast<CallInst>(user));
  for (CallInst *call : casts) {
    IRBuilder<> ir(call);
    call->replaceAllUsesWith(
        convert(ir, call->getIntrinsicID(), call->getArgOperand(0), call->getType()));
    call->eraseFromParent();
  }
}

} // namespace redscale::defined_values
