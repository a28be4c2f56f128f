// PTX ISA, "Texture Instructions" and "Surface Instructions", as calls of the builtins behind the
// tex* and surf* functions.
#include "common/texture_descriptor.h"
#include "compiler/ptx/opcode.h"

using namespace llvm;
using redscale::texture::Geometry;
using redscale::texture::Holder;

namespace redscale::ptx {
namespace {

/// The index of the one of `choices` that the instruction has.
unsigned choiceOf(const Operands &operands, ArrayRef<StringRef> choices) {
  return find_if(choices, [&](StringRef choice) { return operands.has(choice); }) - choices.begin();
}

Value *objectOf(IRBuilderBase &ir, const Operands &operands) {
  return ir.CreatePtrToInt(operands.source(0), ir.getInt64Ty());
}

Type *words(IRBuilderBase &ir) { return FixedVectorType::get(ir.getInt32Ty(), 4); }
Value *asWords(IRBuilderBase &ir, Value *value) {
  return ir.CreateBitCast(reinterpret(ir, value, ir.getInt128Ty()), words(ir));
}
Value *asFloats(IRBuilderBase &ir, Value *value) {
  return ir.CreateBitCast(value, FixedVectorType::get(ir.getFloatTy(), 4));
}

/// The coordinates of an instruction, which follow the layer if there is one.
struct Place {
  Place(IRBuilderBase &ir, const Operands &operands)
      : isCube(operands.has("cube") || operands.has("acube")),
        isLayered(operands.has("a1d") || operands.has("a2d") || operands.has("acube")),
        axes(operands.has("1d") || operands.has("a1d") ? 1
             : operands.has("3d") || isCube            ? 3
                                                       : 2) {
    Value *given = asWords(ir, operands.source(1));
    layer = isLayered ? ir.CreateExtractElement(given, uint64_t(0)) : ir.getInt32(0);
    coordinates = perAxis(ir, given, isLayered);
  }

  /// The words from `first` on that belong to an axis, and then zeros.
  Value *perAxis(IRBuilderBase &ir, Value *vector, unsigned first = 0) const {
    int lanes[4];
    for (unsigned lane = 0; lane < 4; ++lane)
      lanes[lane] = lane < axes ? int(first + lane) : 4;
    return ir.CreateShuffleVector(asWords(ir, vector), Constant::getNullValue(words(ir)), lanes);
  }

  /// 4 bits for each axis. `offsets` may be null.
  Value *packed(IRBuilderBase &ir, Value *offsets) const {
    Value *bits = ir.getInt32(0);
    for (uint64_t axis = 0; offsets && axis < axes; ++axis)
      bits = ir.CreateOr(
          bits, ir.CreateShl(ir.CreateAnd(ir.CreateExtractElement(asWords(ir, offsets), axis), 15),
                             4 * axis));
    return bits;
  }

  /// Integer coordinates along one axis mean linear memory.
  Value *geometry(IRBuilderBase &ir, bool isExact) const {
    bool isBuffer = isExact && axes == 1 && !isLayered;
    return ir.getInt32(unsigned(isCube      ? Geometry::Cube
                                : axes == 3 ? Geometry::Volume
                                : isBuffer  ? Geometry::Buffer
                                            : Geometry::Flat));
  }

  const bool isCube, isLayered;
  const unsigned axes;
  Value *layer, *coordinates;
};

/// No array is sparse, so every texel is resident.
Results texelResult(IRBuilderBase &ir, const Operands &operands, Value *texel) {
  if (operands.typeName(0).starts_with("f16"))
    texel = ir.CreateFPTrunc(asFloats(ir, texel), FixedVectorType::get(ir.getHalfTy(), 4));
  return {ir.CreateBitCast(texel, ir.getIntNTy(texel->getType()->getPrimitiveSizeInBits())),
          ir.getTrue()};
}

Results lowerTex(IRBuilderBase &ir, const Operands &operands) {
  Place place(ir, operands);
  bool isExact = operands.typeName() == "s32";
  unsigned levelOperands = operands.has("grad") ? 2 : operands.has("level");
  Value *object = objectOf(ir, operands), *geometry = place.geometry(ir, isExact),
        *at = place.coordinates;
  if (levelOperands) {
    Value *level = operands.source(2);
    if (operands.has("grad"))
      level =
          callBuiltin(ir, "texture_level", ir.getFloatTy(),
                      {object, geometry, asFloats(ir, at), asFloats(ir, place.perAxis(ir, level)),
                       asFloats(ir, place.perAxis(ir, operands.source(3)))});
    at = ir.CreateInsertElement(at, ir.CreateBitCast(level, ir.getInt32Ty()), 3);
  }
  Value *four = ir.getInt32(4), *offsets = place.packed(ir, operands.source(2 + levelOperands));
  return texelResult(ir, operands,
                     isExact
                         ? callBuiltin(ir, "texture_load", words(ir),
                                       {object, geometry, four, four, at, place.layer, offsets})
                         : callBuiltin(ir, "texture_sample", words(ir),
                                       {object, geometry, four, four, asFloats(ir, at), place.layer,
                                        ir.getInt32(levelOperands != 0), offsets}));
}

Results lowerTld4(IRBuilderBase &ir, const Operands &operands) {
  Place place(ir, operands);
  Value *channel = ir.getInt32(choiceOf(operands, {"r", "g", "b", "a"}));
  return texelResult(ir, operands,
                     callBuiltin(ir, "texture_gather", words(ir),
                                 {objectOf(ir, operands), place.geometry(ir, false), channel,
                                  asFloats(ir, place.coordinates), place.layer,
                                  place.packed(ir, operands.source(2))}));
}

template <bool asSurface> Results lowerSizeQuery(IRBuilderBase &ir, const Operands &operands) {
  Value *axis = ir.getInt32(choiceOf(operands, {"width", "height", "depth"}));
  Value *level = operands.has("level") ? operands.source(1) : ir.getInt32(0);
  return callBuiltin(ir, "texture_size", ir.getInt32Ty(),
                     {objectOf(ir, operands), axis, level, ir.getInt32(asSurface)});
}

// As on NVIDIA's hardware, istypep is false for a texture or surface object. Only references have a
// type.
Results lowerIstypep(IRBuilderBase &ir, const Operands &operands) {
  if (operands.has("samplerref"))
    return ir.getFalse();
  Holder wanted = operands.has("texref") ? Holder::TextureReference : Holder::SurfaceReference;
  return ir.CreateICmpEQ(callBuiltin(ir, "texture_holder", ir.getInt32Ty(), {operands.source(0)}),
                         ir.getInt32(unsigned(wanted)));
}

/// The arguments that the surface builtins have in common.
struct SurfaceAccess {
  SurfaceAccess(IRBuilderBase &ir, const Operands &operands)
      : bits(operands.vectorLength() *
             findType(ir.getContext(), operands.typeName())->getIntegerBitWidth()),
        object(objectOf(ir, operands)), size(ir.getInt32(bits / 8)),
        boundary(ir.getInt32(choiceOf(operands, {"zero", "clamp", "trap"}))) {
    Place place(ir, operands);
    at = ir.CreateInsertElement(place.coordinates, place.layer, 3);
  }

  unsigned bits;
  Value *object, *size, *boundary, *at;
};

Results lowerSuld(IRBuilderBase &ir, const Operands &operands) {
  auto [bits, object, size, boundary, at] = SurfaceAccess(ir, operands);
  return reinterpret(ir, callBuiltin(ir, "surface_load", words(ir), {object, size, boundary, at}),
                     ir.getIntNTy(bits));
}

Results lowerSust(IRBuilderBase &ir, const Operands &operands) {
  auto [bits, object, size, boundary, at] = SurfaceAccess(ir, operands);
  Value *data = asWords(ir, operands.source(2));
  if (operands.has("p"))
    callBuiltin(ir, "surface_store_texel", ir.getVoidTy(), {object, boundary, at, data});
  else
    callBuiltin(ir, "surface_store", ir.getVoidTy(), {object, size, boundary, at, data});
  return {};
}

Results lowerSured(IRBuilderBase &ir, const Operands &operands) {
  auto [bits, object, size, boundary, at] = SurfaceAccess(ir, operands);
  Value *operation = ir.getInt32(choiceOf(operands, {"add", "min", "max", "and", "or"}));
  callBuiltin(ir, "surface_reduce", ir.getVoidTy(),
              {object, size, boundary, at, operation, ir.getInt32(operands.has("p")),
               ir.getInt32(operands.isSigned()),
               ir.CreateZExt(operands.source(2), ir.getInt64Ty())});
  return {};
}

// A vector of 1, 2 or 4 words is b32, b64 or b128. `c` has the coordinates and `e` the offsets.
// clang-format off
#define TEX_RESULT "{v4,v2}.{u32,s32,f32,f16,f16x2}."
#define TEX(geometry, types, c, e)                                                                 \
  {"tex.[base]." geometry "." TEX_RESULT types " d|p, [a], c:" c ", e:" e "?", lowerTex},          \
  {"tex.level." geometry "." TEX_RESULT types " d|p, [a], c:" c ", lod:b32, e:" e "?", lowerTex},      \
  {"tex.grad." geometry "." TEX_RESULT "f32 d|p, [a], c:" c ", dx:" e ", dy:" e ", e:" e "?", lowerTex}
#define BOUNDARY ".{trap,clamp,zero} "
#define SURFACE(geometry, c)                                                                       \
  {"suld.b." geometry ".[ca,cg,cs,cv].[v2,v4].{b8,b16,b32}" BOUNDARY "d, [a], c:" c, lowerSuld},   \
  {"suld.b." geometry ".[ca,cg,cs,cv].[v2].b64" BOUNDARY "d, [a], c:" c, lowerSuld},               \
  {"sust.b." geometry ".[wb,cg,cs,wt].[v2,v4].{b8,b16,b32}" BOUNDARY "[a], c:" c ", v", lowerSust},\
  {"sust.b." geometry ".[wb,cg,cs,wt].[v2].b64" BOUNDARY "[a], c:" c ", v", lowerSust}
#define UNLAYERED_SURFACE(geometry, c)                                                             \
  SURFACE(geometry, c),                                                                            \
  {"sust.p." geometry ".[v2,v4].b32" BOUNDARY "[a], c:" c ", v", lowerSust},                       \
  {"sured.{b,p}.{add,min,max,and,or}." geometry ".{u32,s32,b32,u64,s64,b64}" BOUNDARY              \
   "[a], c:" c ", v", lowerSured}
// clang-format on

constexpr Opcode opcodes[] = {
    TEX("1d", "{f32,s32}", "b32", "b32"),
    TEX("2d", "{f32,s32}", "b64", "b64"),
    TEX("3d", "{f32,s32}", "b128", "b128"),
    TEX("a1d", "{f32,s32}", "b64", "b32"),
    TEX("a2d", "{f32,s32}", "b128", "b64"),
    TEX("{cube,acube}", "f32", "b128", "b128"),
    {"tld4.{r,g,b,a}.2d.v4.{u32,s32,f32}.f32 d|p, [a], c:b64, e:b64?", lowerTld4},
    {"tld4.{r,g,b,a}.{a2d,cube,acube}.v4.{u32,s32,f32}.f32 d|p, [a], c:b128, e:b64?", lowerTld4},
    {"txq.{width,height,depth}.b32 d, [a]", lowerSizeQuery<false>},
    {"txq.level.{width,height,depth}.b32 d, [a], lod", lowerSizeQuery<false>},
    {"istypep.{texref,samplerref,surfref} d, a:b64", lowerIstypep},
    UNLAYERED_SURFACE("1d", "b32"),
    UNLAYERED_SURFACE("2d", "b64"),
    UNLAYERED_SURFACE("3d", "b128"),
    SURFACE("a1d", "b64"),
    SURFACE("a2d", "b128"),
    {"suq.{width,height,depth}.b32 d, [a]", lowerSizeQuery<true>},
};

} // namespace

ArrayRef<Opcode> textureOpcodes() { return opcodes; }

} // namespace redscale::ptx
