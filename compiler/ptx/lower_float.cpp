// PTX ISA, "Floating-Point Instructions" and "Half Precision Floating-Point Instructions".
#include "compiler/ptx/floats.h"

#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace redscale::ptx {

// Exact divisions and roots are builtins in every rounding mode, so that --use_fast_math does not
// relax them.
static Value *callRounded(IRBuilderBase &ir, const Operands &operands, StringRef operation,
                          SmallVector<Value *, 4> arguments) {
  arguments.push_back(roundingMode(ir, operands));
  return callBuiltin(ir, operation + "_" + operands.typeName(), arguments[0]->getType(), arguments);
}

static Value *fusedMultiplyAdd(IRBuilderBase &ir, const Operands &operands, Value *a, Value *b,
                               Value *c) {
  if (!roundingMode(ir, operands)->isZero())
    return callRounded(ir, operands, "fma", {a, b, c});
  if (!a->getType()->getScalarType()->isBFloatTy())
    return ir.CreateFMA(a, b, c);
  // LLVM would round to a float first.
  auto word = [&](Value *value) { return reinterpret(ir, value, ir.getInt32Ty()); };
  return reinterpret(ir,
                     callBuiltin(ir, "fma_bf16x2", ir.getInt32Ty(), {word(a), word(b), word(c)}),
                     a->getType());
}

// NVIDIA flushes a product that only the coarser rounding of denormals lifts to the least normal
// number. At twice the size, that rounding does not happen.
static Value *finishProduct(IRBuilderBase &ir, const Operands &operands, Value *result, Value *a,
                            Value *b, Value *c) {
  if (operands.has("ftz")) {
    Type *type = a->getType();
    Value *doubled = fusedMultiplyAdd(ir, operands, ir.CreateFAdd(a, a), b, ir.CreateFAdd(c, c));
    APFloat least = APFloat::getSmallestNormalized(type->getScalarType()->getFltSemantics());
    Value *isTiny = ir.CreateFCmpOLT(ir.CreateUnaryIntrinsic(Intrinsic::fabs, doubled),
                                     ConstantFP::get(type, least + least));
    result =
        ir.CreateSelect(isTiny, ir.CreateCopySign(Constant::getNullValue(type), result), result);
  }
  return finishFloat(ir, operands, result);
}

static Results lowerFma(IRBuilderBase &ir, const Operands &operands) {
  Value *a = floatSource(ir, operands, 0), *b = floatSource(ir, operands, 1),
        *c = floatSource(ir, operands, 2);
  return finishProduct(ir, operands, fusedMultiplyAdd(ir, operands, a, b, c), a, b, c);
}

template <bool subtracts> static Results lowerAdd(IRBuilderBase &ir, const Operands &operands) {
  Value *a = floatSource(ir, operands, 0), *b = floatSource(ir, operands, 1);
  if (subtracts)
    b = ir.CreateFNeg(b);
  return finishFloat(ir, operands,
                     roundingMode(ir, operands)->isZero()
                         ? ir.CreateFAdd(a, b)
                         : fusedMultiplyAdd(ir, operands, a, ConstantFP::get(a->getType(), 1), b));
}

static Results lowerMul(IRBuilderBase &ir, const Operands &operands) {
  Value *a = floatSource(ir, operands, 0), *b = floatSource(ir, operands, 1);
  // A product is an fma with zero. Which zero leaves its sign unchanged depends on the rounding
  // mode.
  Value *neutral = ConstantFP::getZero(a->getType(), /*Negative=*/!operands.has("rm"));
  Value *product = roundingMode(ir, operands)->isZero()
                       ? ir.CreateFMul(a, b)
                       : fusedMultiplyAdd(ir, operands, a, b, neutral);
  return finishProduct(ir, operands, product, a, b, neutral);
}

static Value *divide(IRBuilderBase &ir, const Operands &operands, Value *a, Value *b) {
  if (!operands.has("approx") && !operands.has("full"))
    return finishFloat(ir, operands, callRounded(ir, operands, "div", {a, b}));
  MDNode *accuracy = MDBuilder(ir.getContext()).createFPMath(operands.has("full") ? 2 : 2.5F);
  return finishFloat(ir, operands, ir.CreateFDiv(a, b, "", accuracy));
}

static Results lowerDiv(IRBuilderBase &ir, const Operands &operands) {
  return divide(ir, operands, floatSource(ir, operands, 0), floatSource(ir, operands, 1));
}

static Results lowerRcp(IRBuilderBase &ir, const Operands &operands) {
  Value *a = floatSource(ir, operands, 0);
  return divide(ir, operands, ConstantFP::get(a->getType(), 1), a);
}

static Results lowerSqrt(IRBuilderBase &ir, const Operands &operands) {
  return finishFloat(ir, operands,
                     callRounded(ir, operands, "sqrt", {floatSource(ir, operands, 0)}));
}

static Results lowerRsqrt(IRBuilderBase &ir, const Operands &operands) {
  Value *a = floatSource(ir, operands, 0);
  return callBuiltin(ir, "rsqrt_" + operands.typeName(), a->getType(), {a});
}

static Results lowerTanh(IRBuilderBase &ir, const Operands &operands) {
  auto ofOne = [&](Value *a) {
    Value *result =
        callBuiltin(ir, "tanh_f32", ir.getFloatTy(), {ir.CreateFPCast(a, ir.getFloatTy())});
    return ir.CreateFPCast(result, a->getType());
  };
  Value *value = floatSource(ir, operands, 0);
  if (!value->getType()->isVectorTy())
    return ofOne(value);
  for (uint64_t half = 0; half < 2; ++half)
    value = ir.CreateInsertElement(value, ofOne(ir.CreateExtractElement(value, half)), half);
  return value;
}

// The GPU's own approximations flush single-precision denormals, as .ftz asks.
template <Intrinsic::ID id>
static Results lowerNative(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateUnaryIntrinsic(id, operands.source(0));
}

template <Intrinsic::ID id> static Results lowerUnary(IRBuilderBase &ir, const Operands &operands) {
  return finishFloat(ir, operands, ir.CreateUnaryIntrinsic(id, floatSource(ir, operands, 0)));
}

static Results lowerNeg(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateFNeg(floatSource(ir, operands, 0));
}

static Results lowerCopysign(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreateCopySign(operands.source(1), operands.source(0));
}

template <Intrinsic::ID dropsNan, Intrinsic::ID keepsNan>
static Results lowerExtreme(IRBuilderBase &ir, const Operands &operands) {
  Intrinsic::ID id = operands.has("NaN") ? keepsNan : dropsNan;
  Value *a = floatSource(ir, operands, 0), *b = floatSource(ir, operands, 1);
  if (!operands.has("xorsign"))
    return ir.CreateBinaryIntrinsic(id, a, b);
  Type *bits = ir.getIntNTy(a->getType()->getPrimitiveSizeInBits());
  Value *sign = ir.CreateXor(ir.CreateBitCast(a, bits), ir.CreateBitCast(b, bits));
  Value *size = ir.CreateBinaryIntrinsic(id, ir.CreateUnaryIntrinsic(Intrinsic::fabs, a),
                                         ir.CreateUnaryIntrinsic(Intrinsic::fabs, b));
  return ir.CreateCopySign(size, ir.CreateBitCast(sign, a->getType()));
}

template <unsigned classes> static Results lowerTestp(IRBuilderBase &ir, const Operands &operands) {
  return ir.createIsFPClass(operands.source(0), classes);
}

ArrayRef<Opcode> floatOpcodes() {
#define ALL "{f16,f16x2,bf16,bf16x2,f32,f64}"
#define SMALL "{f16,f16x2,bf16,bf16x2}"
  static constexpr Opcode opcodes[] = {
      {"add.[rn,rz,rm,rp].[ftz].[sat].{f32,f64} d, a, b", lowerAdd<false>},
      {"sub.[rn,rz,rm,rp].[ftz].[sat].{f32,f64} d, a, b", lowerAdd<true>},
      {"mul.[rn,rz,rm,rp].[ftz].[sat].{f32,f64} d, a, b", lowerMul},
      {"fma.{rn,rz,rm,rp}.[ftz].[sat].{f32,f64} d, a, b, c", lowerFma},
      {"mad.{rn,rz,rm,rp}.[ftz].[sat].{f32,f64} d, a, b, c", lowerFma},
      {"add.[rn].[ftz].[sat]." SMALL " d, a, b", lowerAdd<false>},
      {"sub.[rn].[ftz].[sat]." SMALL " d, a, b", lowerAdd<true>},
      {"mul.[rn].[ftz].[sat]." SMALL " d, a, b", lowerMul},
      {"fma.rn.[ftz].[sat,relu]." SMALL " d, a, b, c", lowerFma},
      {"div.{rn,rz,rm,rp}.[ftz].{f32,f64} d, a, b", lowerDiv},
      {"div.{approx,full}.[ftz].f32 d, a, b", lowerDiv},
      {"rcp.approx.ftz.f32 d, a", lowerNative<Intrinsic::amdgcn_rcp>},
      {"rcp.{rn,rz,rm,rp,approx}.[ftz].{f32,f64} d, a", lowerRcp},
      {"sqrt.approx.ftz.f32 d, a", lowerNative<Intrinsic::amdgcn_sqrt>},
      {"sqrt.{rn,rz,rm,rp,approx}.[ftz].{f32,f64} d, a", lowerSqrt},
      {"rsqrt.approx.ftz.f32 d, a", lowerNative<Intrinsic::amdgcn_rsq>},
      {"rsqrt.approx.[ftz].{f32,f64} d, a", lowerRsqrt},
      {"ex2.approx.ftz.f32 d, a", lowerNative<Intrinsic::amdgcn_exp2>},
      {"ex2.approx.[ftz].{f16,f16x2,bf16,bf16x2,f32} d, a", lowerUnary<Intrinsic::exp2>},
      {"lg2.approx.ftz.f32 d, a", lowerNative<Intrinsic::amdgcn_log>},
      {"lg2.approx.f32 d, a", lowerUnary<Intrinsic::log2>},
      {"sin.approx.[ftz].f32 d, a", lowerUnary<Intrinsic::sin>},
      {"cos.approx.[ftz].f32 d, a", lowerUnary<Intrinsic::cos>},
      {"tanh.approx.{f16,f16x2,bf16,bf16x2,f32} d, a", lowerTanh},
      {"abs.[ftz]." ALL " d, a", lowerUnary<Intrinsic::fabs>},
      {"neg.[ftz]." ALL " d, a", lowerNeg},
      {"min.[ftz].[NaN]." ALL " d, a, b", lowerExtreme<Intrinsic::minimumnum, Intrinsic::minimum>},
      {"max.[ftz].[NaN]." ALL " d, a, b", lowerExtreme<Intrinsic::maximumnum, Intrinsic::maximum>},
      {"min.[ftz].[NaN].xorsign.abs." ALL " d, a, b",
       lowerExtreme<Intrinsic::minimumnum, Intrinsic::minimum>},
      {"max.[ftz].[NaN].xorsign.abs." ALL " d, a, b",
       lowerExtreme<Intrinsic::maximumnum, Intrinsic::maximum>},
      {"copysign.{f32,f64} d, a, b", lowerCopysign},
      {"testp.finite.{f32,f64} d, a", lowerTestp<fcFinite>},
      {"testp.infinite.{f32,f64} d, a", lowerTestp<fcInf>},
      {"testp.number.{f32,f64} d, a", lowerTestp<fcFinite | fcInf>},
      {"testp.notanumber.{f32,f64} d, a", lowerTestp<fcNan>},
      {"testp.normal.{f32,f64} d, a", lowerTestp<fcNormal | fcZero>},
      {"testp.subnormal.{f32,f64} d, a", lowerTestp<fcSubnormal>},
  };
#undef ALL
#undef SMALL
  return opcodes;
}

} // namespace redscale::ptx
