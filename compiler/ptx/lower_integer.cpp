// PTX ISA, "Integer Arithmetic Instructions" and "Extended-Precision Integer Arithmetic
// Instructions".
#include "compiler/ptx/opcode.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace redscale::ptx {

// a + b or a - b, with .sat, the carry flag coming in, and .cc for the one going out.
template <bool subtracts, bool usesCarry>
static Value *sum(IRBuilderBase &ir, const Operands &operands, Value *a, Value *b) {
  constexpr auto operation = subtracts ? llvm::Instruction::Sub : llvm::Instruction::Add;
  if (operands.has("sat"))
    return ir.CreateBinaryIntrinsic(subtracts ? Intrinsic::ssub_sat : Intrinsic::sadd_sat, a, b);
  Value *result = ir.CreateBinOp(operation, a, b);
  auto overflows = [&](Value *before, Value *after) {
    return subtracts ? ir.CreateICmpUGT(after, before) : ir.CreateICmpULT(after, before);
  };
  Value *carry = overflows(a, result);
  if (usesCarry) {
    Value *partial = result, *flag = ir.CreateLoad(ir.getInt1Ty(), operands.carryFlag());
    result = ir.CreateBinOp(operation, partial, ir.CreateZExt(flag, a->getType()));
    carry = ir.CreateOr(carry, overflows(partial, result));
  }
  if (operands.has("cc"))
    ir.CreateStore(carry, operands.carryFlag());
  return result;
}

template <bool subtracts, bool usesCarry>
static Results lowerSum(IRBuilderBase &ir, const Operands &operands) {
  return sum<subtracts, usesCarry>(ir, operands, operands.source(0), operands.source(1));
}

// With 24-bit factors, .hi is bits 16 to 47 of the product.
template <bool is24Bit> static Results lowerMul(IRBuilderBase &ir, const Operands &operands) {
  Type *type = operands.source(0)->getType();
  auto factor = [&](unsigned index) {
    Value *value =
        is24Bit ? ir.CreateTrunc(operands.source(index), ir.getIntNTy(24)) : operands.source(index);
    return ir.CreateIntCast(value, type->getExtendedType(), operands.isSigned());
  };
  Value *product = ir.CreateMul(factor(0), factor(1));
  if (operands.has("hi"))
    product = ir.CreateLShr(product, is24Bit ? 16 : type->getIntegerBitWidth());
  return operands.has("wide") ? product : ir.CreateTrunc(product, type);
}

template <bool is24Bit, bool usesCarry>
static Results lowerMad(IRBuilderBase &ir, const Operands &operands) {
  return sum<false, usesCarry>(ir, operands, lowerMul<is24Bit>(ir, operands).value,
                               operands.source(2));
}

// PTX leaves the result of dividing by zero open, but for LLVM the division itself is undefined.
template <llvm::Instruction::BinaryOps unsignedOperation,
          llvm::Instruction::BinaryOps signedOperation>
static Results lowerDivision(IRBuilderBase &ir, const Operands &operands) {
  Value *a = operands.source(0), *b = operands.source(1);
  Constant *allOnes = Constant::getAllOnesValue(a->getType());
  Value *byZero = ir.CreateIsNull(b), *undefined = byZero;
  if (operands.isSigned()) {
    Value *least = ir.getInt(APInt::getSignedMinValue(a->getType()->getIntegerBitWidth()));
    undefined =
        ir.CreateOr(byZero, ir.CreateAnd(ir.CreateICmpEQ(a, least), ir.CreateICmpEQ(b, allOnes)));
  }
  Value *result = ir.CreateBinOp(operands.isSigned() ? signedOperation : unsignedOperation, a,
                                 ir.CreateSelect(undefined, ConstantInt::get(a->getType(), 1), b));
  return ir.CreateSelect(byZero, allOnes, result);
}

static Results lowerAbs(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateBinaryIntrinsic(Intrinsic::abs, operands.source(0), ir.getFalse());
}

static Results lowerNeg(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateNeg(operands.source(0));
}

static Results lowerMin(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateBinaryIntrinsic(operands.isSigned() ? Intrinsic::smin : Intrinsic::umin,
                                  operands.source(0), operands.source(1));
}

static Results lowerMax(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateBinaryIntrinsic(operands.isSigned() ? Intrinsic::smax : Intrinsic::umax,
                                  operands.source(0), operands.source(1));
}

static Results lowerSad(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateAdd(ir.CreateSub(lowerMax(ir, operands).value, lowerMin(ir, operands).value),
                      operands.source(2));
}

static Results lowerDp4a(IRBuilderBase &ir, const Operands &operands) {
  auto dot = [&](Intrinsic::ID id, Value *a, Value *b, Value *sum) {
    return ir.CreateIntrinsic(id, {a, b, sum, /*clamp=*/ir.getFalse()});
  };
  Value *a = operands.source(0), *b = operands.source(1), *sum = operands.source(2);
  if (operands.typeName(0) == operands.typeName(1))
    return dot(operands.isSigned() ? Intrinsic::amdgcn_sdot4 : Intrinsic::amdgcn_udot4, a, b, sum);
  // RDNA2 cannot mix signs. With its top bit flipped, an unsigned byte is a signed one less 128.
  if (!operands.isSigned())
    std::swap(a, b);
  Value *topBits = ir.getInt32(0x80808080);
  return ir.CreateSub(dot(Intrinsic::amdgcn_sdot4, ir.CreateXor(a, topBits), b, sum),
                      dot(Intrinsic::amdgcn_sdot4, topBits, b, ir.getInt32(0)));
}

// Each half of a is multiplied with a byte of b.
static Results lowerDp2a(IRBuilderBase &ir, const Operands &operands) {
  auto field = [&](unsigned source, unsigned index, unsigned bits) {
    Value *value =
        ir.CreateTrunc(ir.CreateLShr(operands.source(source), index * bits), ir.getIntNTy(bits));
    return ir.CreateIntCast(value, ir.getInt32Ty(), operands.typeName(source) == "s32");
  };
  Value *total = operands.source(2);
  for (unsigned index = 0; index < 2; ++index)
    total = ir.CreateAdd(total, ir.CreateMul(field(0, index, 16),
                                             field(1, index + (operands.has("hi") ? 2 : 0), 8)));
  return total;
}

ArrayRef<Opcode> integerOpcodes() {
  using Op = llvm::Instruction;
#define ALL "{u16,u32,u64,s16,s32,s64}"
#define WIDE "{u32,u64,s32,s64}"
  static constexpr Opcode opcodes[] = {
      {"add.[cc]." ALL " d, a, b", lowerSum<false, false>},
      {"sub.[cc]." ALL " d, a, b", lowerSum<true, false>},
      {"add.sat.s32 d, a, b", lowerSum<false, false>},
      {"sub.sat.s32 d, a, b", lowerSum<true, false>},
      {"addc.[cc]." WIDE " d, a, b", lowerSum<false, true>},
      {"subc.[cc]." WIDE " d, a, b", lowerSum<true, true>},
      {"mul.{lo,hi}." ALL " d, a, b", lowerMul<false>},
      {"mul.wide.{u16,u32,s16,s32} d, a, b", lowerMul<false>},
      {"mul24.{lo,hi}.{u32,s32} d, a, b", lowerMul<true>},
      {"mad.{lo,hi}.[cc]." ALL " d, a, b, c", lowerMad<false, false>},
      {"mad.hi.sat.s32 d, a, b, c", lowerMad<false, false>},
      {"mad.wide.{u16,s16} d, a, b, c:b32", lowerMad<false, false>},
      {"mad.wide.{u32,s32} d, a, b, c:b64", lowerMad<false, false>},
      {"madc.{lo,hi}.[cc]." WIDE " d, a, b, c", lowerMad<false, true>},
      {"mad24.{lo,hi}.{u32,s32} d, a, b, c", lowerMad<true, false>},
      {"mad24.hi.sat.s32 d, a, b, c", lowerMad<true, false>},
      {"div." ALL " d, a, b", lowerDivision<Op::UDiv, Op::SDiv>},
      {"rem." ALL " d, a, b", lowerDivision<Op::URem, Op::SRem>},
      {"abs.{s16,s32,s64} d, a", lowerAbs},
      {"neg.{s16,s32,s64} d, a", lowerNeg},
      {"min." ALL " d, a, b", lowerMin},
      {"max." ALL " d, a, b", lowerMax},
      {"sad." ALL " d, a, b, c", lowerSad},
      {"dp4a.{u32,s32}.{u32,s32} d, a, b, c", lowerDp4a},
      {"dp2a.{lo,hi}.{u32,s32}.{u32,s32} d, a, b, c", lowerDp2a},
  };
#undef ALL
#undef WIDE
  return opcodes;
}

} // namespace redscale::ptx
