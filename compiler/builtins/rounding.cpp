// Arithmetic and conversions in a given rounding mode. The mode is a constant at every call, so
// only one path of each function survives.
#include "redscale_impl/small_float/formats.h"

#include <stdint.h>

using namespace __redscale;

namespace {

// Turns a result that is rounded to nearest into one that is rounded in `mode`. `error` has the
// sign of (exact - nearest).
template <class Real> Real redirect(Real nearest, Real error, __rounding mode) {
  using Bits = unsigned _BitInt(8 * sizeof(Real));
  bool negative = __builtin_signbit(nearest);
  bool up = mode == __upward || (mode == __toward_zero && negative);
  if (!(up ? error > 0 : error < 0))
    return nearest;
  Bits bits = __builtin_bit_cast(Bits, nearest);
  return __builtin_bit_cast(Real, up == negative ? --bits : ++bits);
}

template <class Real> bool isOrdinary(Real x) { return x != 0 && __builtin_isfinite(x); }

float split(float x, int &exponent) { return __builtin_frexpf(x, &exponent); }
double split(double x, int &exponent) { return __builtin_frexp(x, &exponent); }

// The operands are scaled to near 1, where the remainder is exact. Rounding twice in one direction
// is the same as rounding once.
template <class Real> Real divide(Real a, Real b, __rounding mode) {
  if (mode == __to_nearest || !isOrdinary(a) || !isOrdinary(b))
    return a / b;
  int exponentA = 0, exponentB = 0;
  Real x = split(a, exponentA), y = split(b, exponentB), quotient = x / y;
  quotient = redirect(quotient, __builtin_elementwise_fma(-quotient, y, x) * y, mode);
  Real scaled = __builtin_elementwise_ldexp(quotient, exponentA - exponentB);
  return redirect(scaled, quotient - __builtin_elementwise_ldexp(scaled, exponentB - exponentA),
                  mode);
}

template <class Real> Real squareRoot(Real a, __rounding mode) {
  Real root = __builtin_elementwise_sqrt(a);
  if (mode == __to_nearest || !isOrdinary(root))
    return root;
  int exponent = 0;
  Real near = split(root, exponent);
  return redirect(
      root, __builtin_elementwise_fma(-near, near, __builtin_elementwise_ldexp(a, -2 * exponent)),
      mode);
}

} // namespace

extern "C" {

// One asm statement, so that nothing else can be scheduled under the changed mode.
#define UNDER_MODE(field, type)                                                                    \
  __asm__("s_round_mode " #field "\n\tv_fma_" #type " %0, %1, %2, %3\n\ts_round_mode 0"            \
          : "=v"(result)                                                                           \
          : "v"(a), "v"(b), "v"(c))

#define ARITHMETIC(Real, type)                                                                     \
  Real __redscale_fma_##type(Real a, Real b, Real c, __rounding mode) {                            \
    Real result = __builtin_elementwise_fma(a, b, c);                                              \
    if (mode == __upward)                                                                          \
      UNDER_MODE(5, type);                                                                         \
    if (mode == __downward)                                                                        \
      UNDER_MODE(10, type);                                                                        \
    if (mode == __toward_zero)                                                                     \
      UNDER_MODE(15, type);                                                                        \
    return result;                                                                                 \
  }                                                                                                \
  Real __redscale_div_##type(Real a, Real b, __rounding mode) { return divide(a, b, mode); }       \
  Real __redscale_sqrt_##type(Real a, __rounding mode) { return squareRoot(a, mode); }             \
  Real __ocml_rsqrt_##type(Real);                                                                  \
  Real __redscale_rsqrt_##type(Real a) { return __ocml_rsqrt_##type(a); }

ARITHMETIC(float, f32)
ARITHMETIC(double, f64)

float __ocml_tanh_f32(float);
float __redscale_tanh_f32(float a) { return __ocml_tanh_f32(a); }

uint32_t __redscale_fma_bf16x2(uint32_t a, uint32_t b, uint32_t c) {
  return __bfloat16_format::__fma(a, b, c) |
         uint32_t(__bfloat16_format::__fma(a >> 16, b >> 16, c >> 16)) << 16;
}

#define CONVERSIONS(type, ...)                                                                     \
  uint64_t __redscale_cvt_##type##_s64(int64_t x, __rounding mode) {                               \
    return __format<__VA_ARGS__>::__from_integer(x, mode);                                         \
  }                                                                                                \
  uint64_t __redscale_cvt_##type##_u64(uint64_t x, __rounding mode) {                              \
    return __format<__VA_ARGS__>::__from_integer(x, mode);                                         \
  }                                                                                                \
  uint64_t __redscale_cvt_##type##_f64(double x, __rounding mode) {                                \
    return __format<__VA_ARGS__>::__from_double(x, mode);                                          \
  }

CONVERSIONS(f16, 5, 10)
CONVERSIONS(bf16, 8, 7)
CONVERSIONS(f32, 8, 23)
CONVERSIONS(f64, 11, 52)
}
