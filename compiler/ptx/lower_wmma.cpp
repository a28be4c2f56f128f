// PTX ISA, "Matrix multiply-accumulate operation using wmma instructions". PTX leaves the layouts
// open, and these are the ones of NVIDIA's GPUs since sm_80: a fragment is one or two of mma.sync's
// tiles. An 8 x 32 product is done as its transpose, so the factor with more lines is always
// mma.sync's A. A line is a row of A or a column of B.
#include "compiler/ptx/matrices.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace redscale::ptx {
namespace {

struct Shape {
  unsigned m = 0, n = 0, k = 0;

  explicit Shape(const Operands &operands) {
    StringRef text = *find_if(operands.allModifiers(), [](StringRef word) {
      return word.size() > 1 && word[0] == 'm' && isDigit(word[1]);
    });
    for (unsigned *size : {&m, &n, &k})
      (text = text.drop_front()).consumeInteger(10, *size);
  }

  bool isTransposed() const { return m < n; }
};

/// Lane 4g + t has part t of line g from each of `origins` on. A part is some adjacent elements:
/// one register of a factor, or two sums.
struct Fragment {
  struct Place {
    unsigned line, depth;
  };

  unsigned elementBits = 0, perPart = 2, lines, depth;
  bool linesAreRows;
  SmallVector<Place, 8> origins;

  explicit Fragment(const Operands &operands) {
    Shape shape(operands);
    operands.typeName().ltrim("bfstu").getAsInteger(10, elementBits);
    bool isFactor = operands.has("a") || operands.has("b");
    linesAreRows = isFactor ? operands.has("a") : !shape.isTransposed();
    lines = linesAreRows ? shape.m : shape.n;
    depth = isFactor ? shape.k : std::min(shape.m, shape.n);
    if (isFactor)
      perPart = std::max(1U, 32 / elementBits);

    unsigned tileLines = linesAreRows == shape.isTransposed() ? 8 : std::min(lines, 16U);
    for (unsigned tile = 0; tile < lines; tile += tileLines)
      for (unsigned first = 0; first < depth; first += 4 * perPart)
        for (unsigned line = tile; line < tile + tileLines; line += 8)
          origins.push_back({line, first});
    // Factors of halves repeat themselves up to eight registers.
    for (unsigned index = 0; isFactor && operands.has("f16") && origins.size() < 8; ++index)
      origins.push_back(Place(origins[index]));
  }
};

/// Where a fragment's elements are in memory. A part whose elements are adjacent there is one
/// piece.
class Pieces {
public:
  Pieces(IRBuilderBase &ir, const Operands &operands, Value *stride) {
    Fragment fragment(operands);
    bool isAlongLines = fragment.linesAreRows == operands.has("row");
    unsigned perPiece = isAlongLines ? fragment.perPart : 1;
    type = ir.getIntNTy(perPiece * fragment.elementBits);
    stride = stride ? ir.CreateZExt(stride, ir.getInt64Ty())
                    : ir.getInt64(isAlongLines ? fragment.depth : fragment.lines);
    auto offset = [&](Value *line, Value *depth) {
      if (!isAlongLines)
        std::swap(line, depth);
      Value *index = ir.CreateAdd(ir.CreateMul(line, stride), depth);
      return fragment.elementBits < 8 ? ir.CreateUDiv(index, ir.getInt64(8 / fragment.elementBits))
                                      : ir.CreateMul(index, ir.getInt64(fragment.elementBits / 8));
    };
    Value *lane = ir.CreateZExt(readLaneId(ir), ir.getInt64Ty());
    Value *own =
        ir.CreatePtrAdd(operands.source(0),
                        offset(ir.CreateLShr(lane, 2),
                               ir.CreateMul(ir.CreateAnd(lane, 3), ir.getInt64(fragment.perPart))));
    for (auto [line, depth] : fragment.origins)
      for (unsigned index = 0; index < fragment.perPart; index += perPiece)
        addresses.push_back(
            ir.CreatePtrAdd(own, offset(ir.getInt64(line), ir.getInt64(depth + index))));
  }

  FixedVectorType *wholeType() const { return FixedVectorType::get(type, addresses.size()); }
  Align alignment() const { return Align(type->getIntegerBitWidth() / 8); }

  Type *type;
  SmallVector<Value *, 16> addresses;
};

} // namespace

// The other lanes may have stored the matrix, or may load it next.
static Results lowerLoad(IRBuilderBase &ir, const Operands &operands) {
  synchronizeWarp(ir);
  Pieces pieces(ir, operands, operands.source(1));
  Value *fragment = PoisonValue::get(pieces.wholeType());
  for (auto [index, address] : enumerate(pieces.addresses))
    fragment = ir.CreateInsertElement(
        fragment, ir.CreateAlignedLoad(pieces.type, address, pieces.alignment()), index);
  return fragment;
}

static Results lowerStore(IRBuilderBase &ir, const Operands &operands) {
  Pieces pieces(ir, operands, operands.source(2));
  Value *fragment = ir.CreateBitCast(operands.source(1), pieces.wholeType());
  for (auto [index, address] : enumerate(pieces.addresses))
    ir.CreateAlignedStore(ir.CreateExtractElement(fragment, index), address, pieces.alignment());
  synchronizeWarp(ir);
  return {};
}

static Results lowerProduct(IRBuilderBase &ir, const Operands &operands) {
  Shape shape(operands);
  Value *tall = operands.source(shape.isTransposed()),
        *narrow = operands.source(!shape.isTransposed());
  // A line of bytes is half as long as the others.
  unsigned narrowWords = operands.isSigned() ? 1 : 2;
  bool isSquare = shape.m == shape.n;
  Value *addends = widenSums(ir, operands.source(2), operands.typeName(), 8);
  Value *tiles[2];
  for (unsigned tile = 0; tile < 2; ++tile) {
    Factors factors{someWords(ir, tall, isSquare ? 0 : 2 * narrowWords * tile, 2 * narrowWords),
                    someWords(ir, narrow, isSquare ? narrowWords * tile : 0, narrowWords)};
    tiles[tile] =
        multiplyAdd(ir, operands, factors,
                    ir.CreateShuffleVector(addends, createSequentialMask(4 * tile, 4, 0)));
  }
  return narrowSums(ir, concatenateVectors(ir, tiles), operands.typeName(0));
}

ArrayRef<Opcode> wmmaOpcodes() {
#define SHAPES "{m16n16k16,m32n8k16,m8n32k16}"
#define SPACE ".[global,shared,shared::cta]."
#define LOAD(matrix, layout, shape, type)                                                          \
  "wmma.load." matrix ".sync.aligned." layout "." shape SPACE type " d, [a], stride:u32?"
#define STORE(shape, type, sums)                                                                   \
  "wmma.store.d.sync.aligned.{row,col}." shape SPACE type " [a], b:" sums ", stride:u32?"
#define EITHER "{row,col}"
#define MMA(shape) "wmma.mma.sync.aligned.{row,col}.{row,col}." shape "."
#define BYTES(shape, type) MMA(shape) "[satfinite].s32." type "." type ".s32"
#define NIBBLES(type) "wmma.mma.sync.aligned.row.col.m8n8k32.[satfinite].s32." type "." type ".s32"
  static constexpr Opcode opcodes[] = {
      {LOAD("{a,b}", EITHER, SHAPES, "{f16,bf16,s8,u8}"), lowerLoad},
      {LOAD("{a,b}", EITHER, "m16n16k8", "tf32"), lowerLoad},
      {LOAD("{a,b,c}", EITHER, "m8n8k4", "f64"), lowerLoad},
      {LOAD("a", "row", "m8n8k32", "{s4,u4}"), lowerLoad},
      {LOAD("b", "col", "m8n8k32", "{s4,u4}"), lowerLoad},
      {LOAD("a", "row", "m8n8k128", "b1"), lowerLoad},
      {LOAD("b", "col", "m8n8k128", "b1"), lowerLoad},
      {LOAD("c", EITHER, SHAPES, "{f16,f32,s32}"), lowerLoad},
      {LOAD("c", EITHER, "m16n16k8", "f32"), lowerLoad},
      {LOAD("c", EITHER, "{m8n8k32,m8n8k128}", "s32"), lowerLoad},
      {STORE(SHAPES, "f16", "b128"), lowerStore},
      {STORE(SHAPES, "{f32,s32}", "b256"), lowerStore},
      {STORE("m16n16k8", "f32", "b256"), lowerStore},
      {STORE("m8n8k4", "f64", "b128"), lowerStore},
      {STORE("{m8n8k32,m8n8k128}", "s32", "b64"), lowerStore},
      {MMA(SHAPES) "{f16,f32}.f16 d, a:b256, b:b256, c:b128", lowerProduct},
      {MMA(SHAPES) "{f16,f32}.f32 d, a:b256, b:b256, c:b256", lowerProduct},
      {MMA("m16n16k16") "f32.bf16.bf16.f32 d, a:b128, b:b128, c:b256", lowerProduct},
      {MMA("m32n8k16") "f32.bf16.bf16.f32 d, a:b256, b:b64, c:b256", lowerProduct},
      {MMA("m8n32k16") "f32.bf16.bf16.f32 d, a:b64, b:b256, c:b256", lowerProduct},
      {MMA("m16n16k8") "f32.tf32.tf32.f32 d, a:b128, b:b128, c:b256", lowerProduct},
      {BYTES("m16n16k16", "s8") " d, a:b64, b:b64, c:b256", lowerProduct},
      {BYTES("m16n16k16", "u8") " d, a:b64, b:b64, c:b256", lowerProduct},
      {BYTES("m32n8k16", "s8") " d, a:b128, b:b32, c:b256", lowerProduct},
      {BYTES("m32n8k16", "u8") " d, a:b128, b:b32, c:b256", lowerProduct},
      {BYTES("m8n32k16", "s8") " d, a:b32, b:b128, c:b256", lowerProduct},
      {BYTES("m8n32k16", "u8") " d, a:b32, b:b128, c:b256", lowerProduct},
      {MMA("m8n8k4") "[rn,rz,rm,rp].f64.f64.f64.f64 d, a:b64, b:b64, c:b128", lowerOneTile},
      {NIBBLES("s4") " d, a:b32, b:b32, c:b64", lowerOneTile},
      {NIBBLES("u4") " d, a:b32, b:b32, c:b64", lowerOneTile},
      {"wmma.mma.{xor,and}.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32 d, a:b32, b:b32, c:b64",
       lowerOneTile},
  };
#undef SHAPES
#undef SPACE
#undef LOAD
#undef STORE
#undef EITHER
#undef MMA
#undef BYTES
#undef NIBBLES
  return opcodes;
}

} // namespace redscale::ptx
