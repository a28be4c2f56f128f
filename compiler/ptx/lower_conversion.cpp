// PTX ISA, "cvt" and "cvt.pack". An integer result is extended to 64 bits by its own sign, because
// the register that takes it may be wider than its type.
#include "compiler/ptx/floats.h"

using namespace llvm;

namespace redscale::ptx {

static bool isSigned(StringRef type) { return type.starts_with("s"); }

static unsigned widthOf(StringRef type) {
  unsigned bits = 0;
  type.drop_front().getAsInteger(10, bits);
  return bits;
}

Value *saturate(IRBuilderBase &ir, Value *value, unsigned bits, bool isSigned) {
  unsigned wide = value->getType()->getIntegerBitWidth();
  APInt least = isSigned ? APInt::getSignedMinValue(bits).sext(wide) : APInt::getZero(wide);
  APInt most = APInt::getLowBitsSet(wide, bits - isSigned);
  value = ir.CreateBinaryIntrinsic(Intrinsic::smax, value, ir.getInt(least));
  return ir.CreateBinaryIntrinsic(Intrinsic::smin, value, ir.getInt(most));
}

static Value *clampTo(IRBuilderBase &ir, StringRef type, Value *value) {
  return saturate(ir, value, widthOf(type), isSigned(type));
}

static Results lowerIntegerToInteger(IRBuilderBase &ir, const Operands &operands) {
  StringRef to = operands.typeName(0);
  Value *value = ir.CreateIntCast(operands.source(0), ir.getInt128Ty(), operands.isSigned());
  if (operands.has("sat"))
    value = clampTo(ir, to, value);
  return ir.CreateIntCast(ir.CreateTrunc(value, ir.getIntNTy(widthOf(to))), ir.getInt64Ty(),
                          isSigned(to));
}

static Results lowerPack(IRBuilderBase &ir, const Operands &operands) {
  StringRef to = operands.typeName(0);
  unsigned bits = widthOf(to);
  Value *packed = operands.source(2) ? operands.source(2) : ir.getInt32(0);
  for (unsigned index = 0; index < 2; ++index)
    packed = ir.CreateOr(ir.CreateShl(packed, bits),
                         ir.CreateAnd(clampTo(ir, to, operands.source(index)), (1U << bits) - 1));
  return packed;
}

// .ftz concerns only single precision here. The small floats widen, which is exact.
static Value *readFloat(IRBuilderBase &ir, const Operands &operands, unsigned index) {
  Value *value = ir.CreateBitCast(operands.source(index), floatType(ir, operands.typeName()));
  if (value->getType()->isFloatTy() && operands.has("ftz"))
    value = flushDenormals(ir, value);
  if (!value->getType()->isDoubleTy())
    value = ir.CreateFPCast(value, ir.getFloatTy());
  Intrinsic::ID rounding = operands.has("rni")   ? Intrinsic::roundeven
                           : operands.has("rzi") ? Intrinsic::trunc
                           : operands.has("rmi") ? Intrinsic::floor
                           : operands.has("rpi") ? Intrinsic::ceil
                                                 : Intrinsic::not_intrinsic;
  return rounding ? ir.CreateUnaryIntrinsic(rounding, value) : value;
}

// Always saturates. A NaN gives 0, or the top bit alone if either type has 64 bits.
static Results lowerFloatToInteger(IRBuilderBase &ir, const Operands &operands) {
  StringRef to = operands.typeName(0);
  unsigned bits = widthOf(to);
  Value *value = readFloat(ir, operands, 0);
  Value *integer = ir.CreateIntrinsic(
      ir.getIntNTy(bits), isSigned(to) ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat, {value});
  if (bits == 64 || value->getType()->isDoubleTy())
    integer = ir.CreateSelect(ir.CreateFCmpUNO(value, value), ir.getInt(APInt::getSignMask(bits)),
                              integer);
  return ir.CreateIntCast(integer, ir.getInt64Ty(), isSigned(to));
}

/// Rounds a 64-bit integer or a double, in software.
static Value *roundWithBuiltin(IRBuilderBase &ir, const Operands &operands, StringRef from,
                               Value *value) {
  StringRef to = operands.typeName(0).take_front(operands.typeName(0).find('x'));
  Value *bits = callBuiltin(ir, "cvt_" + to + "_" + from, ir.getInt64Ty(),
                            {value, roundingMode(ir, operands)});
  return reinterpret(ir, bits, floatType(ir, to));
}

static Value *finish(IRBuilderBase &ir, const Operands &operands, Value *value) {
  Type *type = value->getType();
  if (operands.has("satfinite")) {
    Value *largest = ConstantFP::get(type, APFloat::getLargest(type->getFltSemantics()));
    value =
        ir.CreateSelect(ir.createIsFPClass(value, fcInf), ir.CreateCopySign(largest, value), value);
  }
  if (type->isFloatTy() && operands.has("ftz"))
    value = flushDenormals(ir, value);
  return clampFloat(ir, operands, value);
}

static Results lowerIntegerToFloat(IRBuilderBase &ir, const Operands &operands) {
  Type *to = floatType(ir, operands.typeName(0));
  Value *value = operands.source(0);
  // LLVM reaches bfloat by way of float, which rounds twice.
  if (roundingMode(ir, operands)->isZero() && !to->isBFloatTy())
    return finish(ir, operands,
                  operands.isSigned() ? ir.CreateSIToFP(value, to) : ir.CreateUIToFP(value, to));
  value = ir.CreateIntCast(value, ir.getInt64Ty(), operands.isSigned());
  return finish(ir, operands,
                roundWithBuiltin(ir, operands, operands.isSigned() ? "s64" : "u64", value));
}

static Value *convertFloat(IRBuilderBase &ir, const Operands &operands, unsigned index) {
  Value *value = readFloat(ir, operands, index);
  if (roundingMode(ir, operands)->isZero())
    return finish(ir, operands,
                  ir.CreateFPCast(value, floatType(ir, operands.typeName(0))->getScalarType()));
  return finish(ir, operands,
                roundWithBuiltin(ir, operands, "f64", ir.CreateFPCast(value, ir.getDoubleTy())));
}

static Results lowerFloatToFloat(IRBuilderBase &ir, const Operands &operands) {
  return convertFloat(ir, operands, 0);
}

// The first source goes to the upper half.
static Results lowerFloatsToPair(IRBuilderBase &ir, const Operands &operands) {
  Value *pair = PoisonValue::get(floatType(ir, operands.typeName(0)));
  for (uint64_t half = 0; half < 2; ++half)
    pair = ir.CreateInsertElement(pair, convertFloat(ir, operands, 1 - half), half);
  return pair;
}

// Ties round away from zero, to ten bits of fraction.
static Results lowerToTf32(IRBuilderBase &ir, const Operands &operands) {
  Value *value = operands.source(0), *bits = ir.CreateBitCast(value, ir.getInt32Ty());
  Value *rounded = ir.CreateAnd(ir.CreateAdd(bits, ir.getInt32(0x1000)), ~0x1fffU);
  if (operands.has("satfinite"))
    rounded =
        ir.CreateSelect(ir.createIsFPClass(ir.CreateBitCast(rounded, value->getType()), fcInf),
                        ir.CreateSub(rounded, ir.getInt32(0x2000)), rounded);
  return ir.CreateSelect(ir.CreateFCmpUNO(value, value), ir.getInt32(0x7fffe000), rounded);
}

ArrayRef<Opcode> conversionOpcodes() {
#define INTEGER "{u8,u16,u32,u64,s8,s16,s32,s64}"
#define FLOAT "{f16,bf16,f32,f64}"
  static constexpr Opcode opcodes[] = {
      {"cvt.[sat]." INTEGER "." INTEGER " d, a", lowerIntegerToInteger},
      {"cvt.{rni,rzi,rmi,rpi}.[ftz].[sat]." INTEGER "." FLOAT " d, a", lowerFloatToInteger},
      {"cvt.{rn,rz,rm,rp}.[ftz].[sat]." FLOAT "." INTEGER " d, a", lowerIntegerToFloat},
      {"cvt.[rn,rz,rm,rp,rni,rzi,rmi,rpi].[ftz].[sat,relu].[satfinite]." FLOAT "." FLOAT " d, a",
       lowerFloatToFloat},
      {"cvt.{rn,rz}.[relu].[satfinite].{f16x2,bf16x2}.f32 d, a, b", lowerFloatsToPair},
      {"cvt.rna.[satfinite].tf32.f32 d, a", lowerToTf32},
      {"cvt.pack.sat.{u16,s16}.s32 d, a, b, c?", lowerPack},
      {"cvt.pack.sat.{u2,s2,u4,s4,u8,s8}.s32.b32 d, a, b, c", lowerPack},
  };
#undef INTEGER
#undef FLOAT
  return opcodes;
}

} // namespace redscale::ptx
