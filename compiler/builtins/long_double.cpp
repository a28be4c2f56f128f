// Between a double and the x87 format of the host's long double: a sign, 15 bits of exponent, and
// 64 bits of significand, whose leading one is stored.
#include <stdint.h>

namespace {

constexpr int bias = 16383, exponentMask = 0x7fff, signBit = 0x8000;
constexpr int doubleDigits = 53, leastDoubleExponent = -1074;
constexpr uint64_t leadingOne = uint64_t{1} << 63;

} // namespace

extern "C" __uint128_t __redscale_to_x87(double value) {
  int exponent = 0;
  uint64_t significand = 0;
  if (!__builtin_isfinite(value)) {
    exponent = exponentMask;
    significand = leadingOne | __builtin_bit_cast(uint64_t, value) << (64 - doubleDigits);
  } else if (value != 0) {
    double fraction = __builtin_frexp(__builtin_fabs(value), &exponent);
    exponent += bias - 1;
    significand = leadingOne | __builtin_bit_cast(uint64_t, fraction) << (64 - doubleDigits);
  }
  return __uint128_t(exponent | (__builtin_signbit(value) ? signBit : 0)) << 64 | significand;
}

extern "C" double __redscale_from_x87(__uint128_t bits) {
  auto significand = uint64_t(bits);
  int top = int(bits >> 64), exponent = top & exponentMask, scale = exponent - bias - 63;
  // A denormal result has fewer digits. Rounding to them here keeps ldexp from rounding again.
  int dropped = leastDoubleExponent - scale;
  double size = 0;
  if (exponent == exponentMask) {
    size = significand << 1 ? __builtin_nan("") : __builtin_inf();
  } else if (dropped <= 64 - doubleDigits) {
    size = __builtin_ldexp(double(significand), scale);
  } else if (dropped <= 64) {
    uint64_t kept = significand >> 1 >> (dropped - 1), rest = significand << (64 - dropped);
    size = __builtin_bit_cast(double, kept + ((rest | (kept & 1)) > leadingOne));
  }
  return top & signBit ? -size : size;
}
