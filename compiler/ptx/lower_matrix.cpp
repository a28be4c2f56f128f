// PTX ISA, "Warp Level Matrix Multiply-Accumulate Instructions". Every shape of a type is its
// largest one with some registers left zero, so compiler/builtins/matrix.cpp has only that.
#include "compiler/ptx/floats.h"
#include "compiler/ptx/matrices.h"

#include "llvm/Analysis/VectorUtils.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::ptx {

Value *asWords(IRBuilderBase &ir, Value *value, unsigned count) {
  return reinterpret(ir, value, FixedVectorType::get(ir.getInt32Ty(), count));
}

Value *someWords(IRBuilderBase &ir, Value *value, unsigned first, unsigned count) {
  return ir.CreateShuffleVector(asWords(ir, value, value->getType()->getPrimitiveSizeInBits() / 32),
                                createSequentialMask(first, count, 0));
}

Value *widenSums(IRBuilderBase &ir, Value *sums, StringRef type, unsigned count) {
  Type *element = type == "s32" ? ir.getInt32Ty() : floatType(ir, type);
  sums = reinterpret(ir, sums, FixedVectorType::get(element, count));
  return type == "f16" ? ir.CreateFPExt(sums, sums->getType()->getWithNewType(ir.getFloatTy()))
                       : sums;
}

Value *narrowSums(IRBuilderBase &ir, Value *sums, StringRef type) {
  return type == "f16" ? ir.CreateFPTrunc(sums, sums->getType()->getWithNewType(ir.getHalfTy()))
                       : sums;
}

// The types come in the order D, A, B, C. For halves, wmma has only those of D and C.
Value *multiplyAdd(IRBuilderBase &ir, const Operands &operands, ArrayRef<Factors> products,
                   Value *sums) {
  Type *type = sums->getType();
  if (operands.has("f64"))
    return callBuiltin(ir, "mma_rounded_f64", type,
                       {reinterpret(ir, products[0].a, ir.getDoubleTy()),
                        reinterpret(ir, products[0].b, ir.getDoubleTy()), sums,
                        roundingMode(ir, operands)});
  if (type->isFPOrFPVectorTy()) {
    StringRef factor = operands.has("bf16") || operands.has("tf32") ? operands.typeName(1) : "f16";
    for (auto [a, b] : products)
      sums = callBuiltin(ir, "mma_" + factor, type, {asWords(ir, a, 4), asWords(ir, b, 2), sums});
    return sums;
  }
  std::string factors = operands.has("xor") ? "xor"
                        : operands.has("and")
                            ? "and"
                            : (operands.typeName(1) + "_" + operands.typeName(2)).str();
  Value *total = Constant::getNullValue(type);
  for (auto [a, b] : products)
    total = ir.CreateAdd(
        total, callBuiltin(ir, "mma_" + factors, type, {asWords(ir, a, 4), asWords(ir, b, 2)}));
  return operands.has("satfinite") ? ir.CreateBinaryIntrinsic(Intrinsic::sadd_sat, sums, total)
                                   : ir.CreateAdd(sums, total);
}

static Value *addToSums(IRBuilderBase &ir, const Operands &operands, ArrayRef<Factors> products) {
  Value *sums = widenSums(ir, operands.source(2), operands.typeName(), operands.has("f64") ? 2 : 4);
  sums = narrowSums(ir, multiplyAdd(ir, operands, products, sums), operands.typeName(0));
  return reinterpret(ir, sums, operands.source(2)->getType());
}

Results lowerOneTile(IRBuilderBase &ir, const Operands &operands) {
  return addToSums(ir, operands, {{operands.source(0), operands.source(1)}});
}

// "Sparse matrix storage": each pair of registers of A is spread out to a dense tile. The
// metadata of a tile is in one lane of each four, or in two for integers.
static Results lowerSparseProduct(IRBuilderBase &ir, const Operands &operands) {
  unsigned tiles = operands.source(0)->getType()->getIntegerBitWidth() / 64;
  unsigned lanesPerTile = operands.isSigned() ? 2 : 1, selectors = 4 / (tiles * lanesPerTile);
  auto *selector = dyn_cast<ConstantInt>(operands.source(4));
  if (!selector || selector->uge(selectors)) {
    refuse(ir, "the sparsity selector must be a constant below " + Twine(selectors));
    return {};
  }
  SmallVector<Factors, 2> products;
  for (unsigned tile = 0; tile < tiles; ++tile) {
    unsigned lane = (selector->getZExtValue() * tiles + tile) * lanesPerTile;
    Value *dense = callBuiltin(
        ir, operands.isSigned() ? "spread_bytes" : "spread_halves",
        FixedVectorType::get(ir.getInt32Ty(), 4),
        {someWords(ir, operands.source(0), 2 * tile, 2), operands.source(3), ir.getInt32(lane)});
    products.push_back({dense, someWords(ir, operands.source(1), 2 * tile, 2)});
  }
  return addToSums(ir, operands, products);
}

// m8n8k4 with halves is four products, each on eight lanes.
static Results lowerQuadProduct(IRBuilderBase &ir, const Operands &operands) {
  auto layouts = to_vector<2>(make_filter_range(
      operands.allModifiers(), [](StringRef word) { return word == "row" || word == "col"; }));
  Value *sums = widenSums(ir, operands.source(2), operands.typeName(), 8);
  sums = callBuiltin(ir, "mma_on_quads", sums->getType(),
                     {asWords(ir, operands.source(0), 2), asWords(ir, operands.source(1), 2), sums,
                      ir.getInt32(layouts[0] == "row"), ir.getInt32(layouts[1] == "col"),
                      ir.getInt32(operands.typeName() == "f16"),
                      ir.getInt32(operands.typeName(0) == "f16")});
  return narrowSums(ir, sums, operands.typeName(0));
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
#define BITS "s32.b1.b1.s32.{xor,and}.popc"
#define QUADS "mma.sync.aligned.m8n8k4.{row,col}.{row,col}."
#define SPARSE(shape, types, factor, sums)                                                         \
  "mma.{sp,sp::ordered_metadata}.sync.aligned." shape ".row.col." types " d, a:" factor            \
  ", b:" factor ", c:" sums ", metadata:b32, selector:u32"
  static constexpr Opcode opcodes[] = {
      {MMA("m16n8k16") "f32.f16.f16.f32 d, a:b128, b:b64, c:b128", lowerOneTile},
      {MMA("m16n8k8") "f32.f16.f16.f32 d, a:b64, b:b32, c:b128", lowerOneTile},
      {MMA("m16n8k16") "f16.f16.f16.f16 d, a:b128, b:b64, c:b64", lowerOneTile},
      {MMA("m16n8k8") "f16.f16.f16.f16 d, a:b64, b:b32, c:b64", lowerOneTile},
      {MMA("m16n8k16") "f32.bf16.bf16.f32 d, a:b128, b:b64, c:b128", lowerOneTile},
      {MMA("m16n8k8") "f32.bf16.bf16.f32 d, a:b64, b:b32, c:b128", lowerOneTile},
      {MMA("m16n8k8") "f32.tf32.tf32.f32 d, a:b128, b:b64, c:b128", lowerOneTile},
      {MMA("m16n8k4") "f32.tf32.tf32.f32 d, a:b64, b:b32, c:b128", lowerOneTile},
      {MMA("m16n8k32") BYTES " d, a:b128, b:b64, c:b128", lowerOneTile},
      {MMA("m16n8k16") BYTES " d, a:b64, b:b32, c:b128", lowerOneTile},
      {MMA("m8n8k16") BYTES " d, a:b32, b:b32, c:b64", lowerOneTile},
      {MMA("m16n8k64") NIBBLES " d, a:b128, b:b64, c:b128", lowerOneTile},
      {MMA("m16n8k32") NIBBLES " d, a:b64, b:b32, c:b128", lowerOneTile},
      {MMA("m8n8k32") NIBBLES " d, a:b32, b:b32, c:b64", lowerOneTile},
      {MMA("m8n8k4") "[rn,rz,rm,rp].f64.f64.f64.f64 d, a:b64, b:b64, c:b128", lowerOneTile},
      {MMA("m16n8k256") BITS " d, a:b128, b:b64, c:b128", lowerOneTile},
      {MMA("m16n8k128") BITS " d, a:b64, b:b32, c:b128", lowerOneTile},
      {MMA("m8n8k128") BITS " d, a:b32, b:b32, c:b64", lowerOneTile},
      {QUADS "{f16,f32}.f16.f16.f16 d, a:b64, b:b64, c:b128", lowerQuadProduct},
      {QUADS "f32.f16.f16.f32 d, a:b64, b:b64, c:b256", lowerQuadProduct},
      {SPARSE("m16n8k16", "f16.f16.f16.f16", "b64", "b64"), lowerSparseProduct},
      {SPARSE("m16n8k32", "f16.f16.f16.f16", "b128", "b64"), lowerSparseProduct},
      {SPARSE("m16n8k16", "f32.f16.f16.f32", "b64", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k32", "f32.f16.f16.f32", "b128", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k16", "f32.bf16.bf16.f32", "b64", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k32", "f32.bf16.bf16.f32", "b128", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k8", "f32.tf32.tf32.f32", "b64", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k16", "f32.tf32.tf32.f32", "b128", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k32", BYTES, "b64", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k64", BYTES, "b128", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k64", NIBBLES, "b64", "b128"), lowerSparseProduct},
      {SPARSE("m16n8k128", NIBBLES, "b128", "b128"), lowerSparseProduct},
      {"ldmatrix.sync.aligned.m8n8.{x1,x2,x4}.[trans].[shared,shared::cta].b16 d, [a]",
       lowerLoadMatrix},
      {"movmatrix.sync.aligned.m8n8.trans.b16 d, a:b32", lowerMoveMatrix},
  };
#undef MMA
#undef BYTES
#undef NIBBLES
#undef BITS
#undef QUADS
#undef SPARSE
  return opcodes;
}

} // namespace redscale::ptx
