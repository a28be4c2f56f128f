// Vector ALU opcodes on floats. Where the hardware approximates to 1 ulp, these round correctly.
#include "simulator/isa/float_bits.h"
#include "simulator/isa/lanewise.h"

#include <cmath>
#include <numbers>

namespace redscale::isa {
namespace {

// The host has no arithmetic on halves. A float is wide enough that rounding twice does no harm.
template <class T> using Computed = std::conditional_t<sizeof(T) == 8, F64, F32>;

template <class T> constexpr auto sum = [](T a, T b) { return T(a + b); };
template <class T> constexpr auto product = [](T a, T b) { return T(a * b); };
template <class T> constexpr auto fused = [](T a, T b, T c) { return fusedMultiplyAdd(a, b, c); };
template <class T> constexpr auto least = [](T a, T b) { return floatMin(a, b); };
template <class T> constexpr auto greatest = [](T a, T b) { return floatMax(a, b); };

template <class T> T median(T a, T b, T c) {
  if (isNan(a) || isNan(b) || isNan(c))
    return floatMin(floatMin(a, b), c);
  return floatMax(floatMin(a, b), floatMin(floatMax(a, b), c));
}

// The result stays below 1, even for a tiny negative input.
template <class T> T fraction(T x) {
  T result = T(Computed<T>(x) - std::floor(Computed<T>(x)));
  return result >= 1 ? fromBits<T>(bitsOf(T(1)) - 1) : result;
}

template <class T> T mantissaOf(T x) {
  int exponent = 0;
  return T(std::frexp(Computed<T>(x), &exponent));
}

template <class T> int exponentOf(T x) {
  int exponent = 0;
  std::frexp(Computed<T>(x), &exponent);
  return isNan(x) || isInfinite(x) ? 0 : exponent;
}

// The single-precision transcendental unit has no denormals, whatever the mode.
template <class T, F64 (*function)(F64)>
constexpr auto approximate = [](T x) {
  if constexpr (std::is_same_v<T, F32>)
    return flushed(T(function(flushed(x))));
  else
    return T(function(x));
};

F64 reciprocal(F64 x) { return 1 / x; }
F64 squareRoot(F64 x) { return __builtin_elementwise_sqrt(x); }
F64 reciprocalSquareRoot(F64 x) { return 1 / squareRoot(x); }
F64 powerOfTwo(F64 x) { return std::exp2(x); }
F64 logarithm(F64 x) { return std::log2(x); }

// Angles are in turns. Reducing them first makes the zeros exact.
F64 sineOfTurns(F64 turns) {
  F64 angle = std::remainder(turns, 1.0);
  if (std::abs(angle) > 0.25)
    angle = std::copysign(0.5, angle) - angle;
  return turns != 0 && angle == 0 ? 0 : std::sin(2 * std::numbers::pi * angle);
}

F64 cosineOfTurns(F64 turns) { return sineOfTurns(0.25 - std::abs(std::remainder(turns, 1.0))); }

// RDNA3 ISA, "V_TRIG_PREOP_F64": 53 bits of the fraction 2/pi, for reducing a large angle.
F64 segmentOfTwoOverPi(F64 angle, U32 segment) {
  static constexpr U64 words[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
      0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
      0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
      0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};
  constexpr int knownBits = 1201;
  int exponent = biasedExponent(angle);
  int first = int(segment % 32) * 53 + std::max(exponent - 1077, 0);
  U64 bits = 0;
  for (int bit = first; bit < first + 53; ++bit)
    bits = bits << 1 | (bit < knownBits ? words[bit / 64] >> (63 - bit % 64) & 1 : 0);
  return std::ldexp(F64(bits), -53 - first + (exponent >= 1968 ? 128 : 0));
}

template <class T> void addEveryWidth(OpcodeTable &table, const std::string &type) {
  using C = Computed<T>;
  using Exponent = std::conditional_t<sizeof(T) == 2, I16, I32>;
  auto add = [&](const char *stem, const Binder &binder) { table.add(stem + type, binder); };
  add("v_add_", lanewise(sum<T>));
  add("v_mul_", lanewise(product<T>));
  add("v_fma_", lanewise(fused<T>));
  add("v_min_", lanewise(least<T>));
  add("v_max_", lanewise(greatest<T>));
  add("v_trunc_", lanewise([](T x) { return T(std::trunc(C(x))); }));
  add("v_ceil_", lanewise([](T x) { return T(std::ceil(C(x))); }));
  add("v_floor_", lanewise([](T x) { return T(std::floor(C(x))); }));
  add("v_rndne_", lanewise([](T x) { return T(__builtin_elementwise_roundeven(C(x))); }));
  add("v_fract_", lanewise([](T x) { return fraction(x); }));
  add("v_ldexp_", lanewise([](T x, Exponent n) { return T(std::ldexp(C(x), n)); }));
  add("v_frexp_mant_", lanewise([](T x) { return mantissaOf(x); }));
  add(sizeof(T) == 2 ? "v_frexp_exp_i16_" : "v_frexp_exp_i32_",
      lanewise([](T x) { return Exponent(exponentOf(x)); }));
  add("v_rcp_", lanewise(approximate<T, reciprocal>));
  add("v_sqrt_", lanewise(approximate<T, squareRoot>));
  add("v_rsq_", lanewise(approximate<T, reciprocalSquareRoot>));
}

template <class T> void addNarrowWidth(OpcodeTable &table, const std::string &type) {
  auto add = [&](const char *stem, const Binder &binder) { table.add(stem + type, binder); };
  add("v_sub_", lanewise([](T a, T b) { return T(a - b); }));
  add("v_subrev_", lanewise([](T a, T b) { return T(b - a); }));
  add("v_fmac_", lanewise(fused<T>).with(LanewiseOp::Accumulates));
  add("v_fmaak_", lanewise(fused<T>));
  add("v_fmamk_", lanewise(fused<T>));
  add("v_min3_", lanewise([](T a, T b, T c) { return floatMin(floatMin(a, b), c); }));
  add("v_max3_", lanewise([](T a, T b, T c) { return floatMax(floatMax(a, b), c); }));
  add("v_minmax_", lanewise([](T a, T b, T c) { return floatMax(floatMin(a, b), c); }));
  add("v_maxmin_", lanewise([](T a, T b, T c) { return floatMin(floatMax(a, b), c); }));
  add("v_med3_", lanewise([](T a, T b, T c) { return median(a, b, c); }));
  add("v_exp_", lanewise(approximate<T, powerOfTwo>));
  add("v_log_", lanewise(approximate<T, logarithm>));
  add("v_sin_", lanewise([](T x) { return T(sineOfTurns(x)); }));
  add("v_cos_", lanewise([](T x) { return T(cosineOfTurns(x)); }));
}

void addPackedAndMixed(OpcodeTable &table) {
  table.add("v_pk_add_f16", packed(lanewise(sum<F16>)));
  table.add("v_pk_mul_f16", packed(lanewise(product<F16>)));
  table.add("v_pk_fma_f16", packed(lanewise(fused<F16>)));
  table.add("v_pk_fmac_f16", packed(lanewise(fused<F16>).with(LanewiseOp::Accumulates)));
  table.add("v_pk_min_f16", packed(lanewise(least<F16>)));
  table.add("v_pk_max_f16", packed(lanewise(greatest<F16>)));

  LanewiseOp toHalf = lanewise([](F32 a, F32 b, F32 c) { return F16(fusedMultiplyAdd(a, b, c)); });
  table.add("v_fma_mix_f32", mixedPrecision(lanewise(fused<F32>)));
  table.add("v_fma_mixlo_f16", mixedPrecision(toHalf));
  table.add("v_fma_mixhi_f16", mixedPrecision(toHalf.with(LanewiseOp::WritesHighHalf)));

  LanewiseOp dotOfHalves = lanewise([](F16x2 a, F16x2 b, F32 c) {
    return F32(F64(a.low) * F64(b.low) + F64(a.high) * F64(b.high) + c);
  });
  LanewiseOp dotOfBFloats = lanewise([](BF16x2 a, BF16x2 b, F32 c) {
    return F32(F64(fromBFloat(a.low)) * fromBFloat(b.low) +
               F64(fromBFloat(a.high)) * fromBFloat(b.high) + c);
  });
  table.add("v_dot2_f32_f16", dotProduct(dotOfHalves));
  table.add("v_dot2acc_f32_f16", dotProduct(dotOfHalves.with(LanewiseOp::Accumulates)));
  table.add("v_dot2_f32_bf16", dotProduct(dotOfBFloats));
}

} // namespace

void addVectorFloat(OpcodeTable &table) {
  addEveryWidth<F16>(table, "f16");
  addEveryWidth<F32>(table, "f32");
  addEveryWidth<F64>(table, "f64");
  addNarrowWidth<F16>(table, "f16");
  addNarrowWidth<F32>(table, "f32");
  addPackedAndMixed(table);

  table.add("v_rcp_iflag_f32", lanewise(approximate<F32, reciprocal>));
  table.add("v_mul_dx9_zero_f32",
            lanewise([](F32 a, F32 b) { return a == 0 || b == 0 ? 0 : a * b; }));
  table.add("v_trig_preop_f64", lanewise([](F64 x, U32 n) { return segmentOfTwoOverPi(x, n); }));

  for (const char *name :
       {"fmac_f32", "fmaak_f32", "fmamk_f32", "mul_f32", "add_f32", "sub_f32", "subrev_f32",
        "mul_dx9_zero_f32", "max_f32", "min_f32", "dot2acc_f32_f16"})
    table.add(std::string("v_dual_") + name, *table.find(std::string("v_") + name));
}

} // namespace redscale::isa
