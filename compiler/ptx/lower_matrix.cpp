// PTX ISA, "Warp Level Matrix Multiply-Accumulate Instructions". Every shape of a type is its
// largest one with some registers left zero, so compiler/builtins/matrix.cpp has only that.
#include "compiler/ptx/opcode.h"

#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::ptx {

static Value *asWords(IRBuilderBase &ir, Value *value, unsigned count) {
  return reinterpret(ir, value, FixedVectorType::get(ir.getInt32Ty(), count));
}

/// Type modifiers come in the order D, A, B, C.
static SmallVector<StringRef, 4> matrixTypes(const Operands &operands) {
  return to_vector<4>(make_filter_range(operands.allModifiers(), [](StringRef word) {
    return word != "sync" && word != "satfinite" && StringRef("bfstu").contains(word.front());
  }));
}

static Results lowerFloatProduct(IRBuilderBase &ir, const Operands &operands) {
  SmallVector<StringRef, 4> types = matrixTypes(operands);
  Type *floats = FixedVectorType::get(ir.getFloatTy(), 4),
       *halves = FixedVectorType::get(ir.getHalfTy(), 4);
  Value *sums = ir.CreateFPCast(
      ir.CreateBitCast(operands.source(2), types[3] == "f16" ? halves : floats), floats);
  sums =
      callBuiltin(ir, "mma_" + types[1], floats,
                  {asWords(ir, operands.source(0), 4), asWords(ir, operands.source(1), 2), sums});
  return ir.CreateFPCast(sums, types[0] == "f16" ? halves : floats);
}

static Results lowerIntegerProduct(IRBuilderBase &ir, const Operands &operands) {
  SmallVector<StringRef, 4> types = matrixTypes(operands);
  Value *sums = asWords(ir, operands.source(2), 4);
  Value *products =
      callBuiltin(ir, "mma_" + types[1] + "_" + types[2], sums->getType(),
                  {asWords(ir, operands.source(0), 4), asWords(ir, operands.source(1), 2)});
  sums = operands.has("satfinite") ? ir.CreateBinaryIntrinsic(Intrinsic::sadd_sat, sums, products)
                                   : ir.CreateAdd(sums, products);
  return reinterpret(ir, sums, operands.source(2)->getType());
}

static Results lowerDoubleProduct(IRBuilderBase &ir, const Operands &operands) {
  Type *doubles = FixedVectorType::get(ir.getDoubleTy(), 2);
  return callBuiltin(ir, "mma_f64", doubles,
                     {ir.CreateBitCast(operands.source(0), ir.getDoubleTy()),
                      ir.CreateBitCast(operands.source(1), ir.getDoubleTy()),
                      ir.CreateBitCast(operands.source(2), doubles)});
}

static Results lowerLoadMatrix(IRBuilderBase &ir, const Operands &operands) {
  unsigned count = operands.has("x4") ? 4 : operands.has("x2") ? 2 : 1;
  Value *row = ir.CreateAddrSpaceCast(operands.source(0), ir.getPtrTy(AMDGPUAS::LOCAL_ADDRESS));
  Value *fragments = PoisonValue::get(FixedVectorType::get(ir.getInt32Ty(), count));
  for (unsigned index = 0; index < count; ++index)
    fragments = ir.CreateInsertElement(
        fragments,
        callBuiltin(ir, operands.has("trans") ? "load_matrix_transposed" : "load_matrix",
                    ir.getInt32Ty(), {row, ir.getInt32(index)}),
        index);
  return fragments;
}

static Results lowerMoveMatrix(IRBuilderBase &ir, const Operands &operands) {
  return callBuiltin(ir, "transpose_matrix", ir.getInt32Ty(), {operands.source(0)});
}

ArrayRef<Opcode> matrixOpcodes() {
#define MMA(shape) "mma.sync.aligned." shape ".row.col."
#define BYTES "[satfinite].s32.{u8,s8}.{u8,s8}.s32"
#define NIBBLES "[satfinite].s32.{u4,s4}.{u4,s4}.s32"
  static constexpr Opcode opcodes[] = {
      {MMA("m16n8k16") "f32.f16.f16.f32 d, a:b128, b:b64, c:b128", lowerFloatProduct},
      {MMA("m16n8k8") "f32.f16.f16.f32 d, a:b64, b:b32, c:b128", lowerFloatProduct},
      {MMA("m16n8k16") "f16.f16.f16.f16 d, a:b128, b:b64, c:b64", lowerFloatProduct},
      {MMA("m16n8k8") "f16.f16.f16.f16 d, a:b64, b:b32, c:b64", lowerFloatProduct},
      {MMA("m16n8k16") "f32.bf16.bf16.f32 d, a:b128, b:b64, c:b128", lowerFloatProduct},
      {MMA("m16n8k8") "f32.bf16.bf16.f32 d, a:b64, b:b32, c:b128", lowerFloatProduct},
      {MMA("m16n8k8") "f32.tf32.tf32.f32 d, a:b128, b:b64, c:b128", lowerFloatProduct},
      {MMA("m16n8k4") "f32.tf32.tf32.f32 d, a:b64, b:b32, c:b128", lowerFloatProduct},
      {MMA("m16n8k32") BYTES " d, a:b128, b:b64, c:b128", lowerIntegerProduct},
      {MMA("m16n8k16") BYTES " d, a:b64, b:b32, c:b128", lowerIntegerProduct},
      {MMA("m8n8k16") BYTES " d, a:b32, b:b32, c:b64", lowerIntegerProduct},
      {MMA("m16n8k64") NIBBLES " d, a:b128, b:b64, c:b128", lowerIntegerProduct},
      {MMA("m16n8k32") NIBBLES " d, a:b64, b:b32, c:b128", lowerIntegerProduct},
      {MMA("m8n8k32") NIBBLES " d, a:b32, b:b32, c:b64", lowerIntegerProduct},
      {MMA("m8n8k4") "[rn].f64.f64.f64.f64 d, a:b64, b:b64, c:b128", lowerDoubleProduct},
      {"ldmatrix.sync.aligned.m8n8.{x1,x2,x4}.[trans].[shared,shared::cta].b16 d, [a]",
       lowerLoadMatrix},
      {"movmatrix.sync.aligned.m8n8.trans.b16 d, a:b32", lowerMoveMatrix},
  };
#undef MMA
#undef BYTES
#undef NIBBLES
  return opcodes;
}

} // namespace redscale::ptx
