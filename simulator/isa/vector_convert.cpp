// Vector ALU opcodes that convert between types, and that pack.
#include "simulator/isa/float_bits.h"
#include "simulator/isa/lanewise.h"

#include <cmath>

namespace redscale::isa {
namespace {

template <class To, class From> constexpr auto convert = [](From x) { return To(x); };

// Truncates and saturates. NaN gives 0.
template <class To> To toInteger(F64 x) {
  using Limits = std::numeric_limits<To>;
  return x != x ? 0 : To(std::clamp<F64>(x, Limits::min(), Limits::max()));
}

template <class To, class From> constexpr auto saturate = [](From x) { return toInteger<To>(x); };

template <unsigned byte> constexpr auto fromByte = [](U32 x) { return F32(x >> 8 * byte & 0xff); };

template <class T> U32 pack(T low, T high) { return bitsOf(low) | U32(bitsOf(high)) << 16; }

template <class To, class From>
constexpr auto packSaturated =
    [](From a, From b) { return pack(toInteger<To>(a), toInteger<To>(b)); };

F16 halfTowardZero(F32 x) {
  F16 near = F16(x);
  return std::abs(F32(near)) > std::abs(x) ? fromBits<F16>(bitsOf(near) - 1) : near;
}

} // namespace

void addVectorConvert(OpcodeTable &table) {
  table.add("v_cvt_f16_f32", lanewise(convert<F16, F32>));
  table.add("v_cvt_f32_f16", lanewise(convert<F32, F16>));
  table.add("v_cvt_f32_f64", lanewise(convert<F32, F64>));
  table.add("v_cvt_f64_f32", lanewise(convert<F64, F32>));

  table.add("v_cvt_f16_i16", lanewise(convert<F16, I16>));
  table.add("v_cvt_f16_u16", lanewise(convert<F16, U16>));
  table.add("v_cvt_f32_i32", lanewise(convert<F32, I32>));
  table.add("v_cvt_f64_i32", lanewise(convert<F64, I32>));
  table.add("v_cvt_f32_u32", lanewise(convert<F32, U32>));
  table.add("v_cvt_f64_u32", lanewise(convert<F64, U32>));
  table.add("v_cvt_f32_ubyte0", lanewise(fromByte<0>));
  table.add("v_cvt_f32_ubyte1", lanewise(fromByte<1>));
  table.add("v_cvt_f32_ubyte2", lanewise(fromByte<2>));
  table.add("v_cvt_f32_ubyte3", lanewise(fromByte<3>));

  table.add("v_cvt_i16_f16", lanewise(saturate<I16, F16>));
  table.add("v_cvt_u16_f16", lanewise(saturate<U16, F16>));
  table.add("v_cvt_i32_f32", lanewise(saturate<I32, F32>));
  table.add("v_cvt_u32_f32", lanewise(saturate<U32, F32>));
  table.add("v_cvt_i32_f64", lanewise(saturate<I32, F64>));
  table.add("v_cvt_u32_f64", lanewise(saturate<U32, F64>));
  table.add("v_cvt_floor_i32_f32", lanewise([](F32 x) { return toInteger<I32>(std::floor(x)); }));
  table.add("v_cvt_nearest_i32_f32",
            lanewise([](F32 x) { return toInteger<I32>(std::floor(x + 0.5)); }));

  table.add("v_cvt_i32_i16", lanewise(convert<I32, I16>));
  table.add("v_cvt_u32_u16", lanewise(convert<U32, U16>));

  table.add("v_pack_b32_f16", lanewise([](F16 a, F16 b) { return pack(a, b); }));
  table.add("v_cvt_pk_rtz_f16_f32",
            lanewise([](F32 a, F32 b) { return pack(halfTowardZero(a), halfTowardZero(b)); }));
  table.add("v_cvt_pk_i16_i32", lanewise(packSaturated<I16, I32>));
  table.add("v_cvt_pk_u16_u32", lanewise(packSaturated<U16, U32>));
  table.add("v_cvt_pk_i16_f32", lanewise(packSaturated<I16, F32>));
  table.add("v_cvt_pk_u16_f32", lanewise(packSaturated<U16, F32>));
  table.add("v_sat_pk_u8_i16", lanewise([](U32 x) {
              return U16(toInteger<uint8_t>(I16(x)) | toInteger<uint8_t>(I16(x >> 16)) << 8);
            }));
}

} // namespace redscale::isa
