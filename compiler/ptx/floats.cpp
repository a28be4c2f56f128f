#include "compiler/ptx/floats.h"
#include "redscale_impl/small_float/format.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace redscale::ptx {

Type *floatType(IRBuilderBase &ir, StringRef name) {
  bool isPair = name.consume_back("x2");
  Type *type = StringSwitch<Type *>(name)
                   .Case("f16", ir.getHalfTy())
                   .Case("bf16", ir.getBFloatTy())
                   .Cases({"f32", "tf32"}, ir.getFloatTy())
                   .Case("f64", ir.getDoubleTy())
                   .Default(nullptr);
  return type && isPair ? FixedVectorType::get(type, 2) : type;
}

Value *flushDenormals(IRBuilderBase &ir, Value *value) {
  Value *zero = ir.CreateCopySign(Constant::getNullValue(value->getType()), value);
  return ir.CreateSelect(ir.createIsFPClass(value, fcSubnormal), zero, value);
}

Value *floatSource(IRBuilderBase &ir, const Operands &operands, unsigned index) {
  Value *value = ir.CreateBitCast(operands.source(index), floatType(ir, operands.typeName()));
  return operands.has("ftz") ? flushDenormals(ir, value) : value;
}

Value *finishFloat(IRBuilderBase &ir, const Operands &operands, Value *value) {
  return clampFloat(ir, operands, operands.has("ftz") ? flushDenormals(ir, value) : value);
}

Value *clampFloat(IRBuilderBase &ir, const Operands &operands, Value *value) {
  Constant *zero = Constant::getNullValue(value->getType());
  Constant *one = ConstantFP::get(value->getType(), 1);
  // .relu keeps a NaN, and .sat makes it 0.
  if (operands.has("relu"))
    value = ir.CreateSelect(ir.CreateFCmpOLE(value, zero), zero, value);
  if (operands.has("sat")) {
    value = ir.CreateSelect(ir.CreateFCmpOGT(value, zero), value, zero);
    value = ir.CreateSelect(ir.CreateFCmpOGT(value, one), one, value);
  }
  return value;
}

ConstantInt *roundingMode(IRBuilderBase &ir, const Operands &operands) {
  return ir.getInt32(operands.has("rz")   ? __redscale::__toward_zero
                     : operands.has("rp") ? __redscale::__upward
                     : operands.has("rm") ? __redscale::__downward
                                          : __redscale::__to_nearest);
}

} // namespace redscale::ptx
