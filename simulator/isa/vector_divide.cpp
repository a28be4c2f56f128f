// The three steps around the Newton-Raphson iteration that make a division exact.
// The specification's pseudocode does not divide correctly as written: it scales the wrong way for
// a huge denominator, and V_DIV_FMAS never scales down. These follow its stated purpose.
#include "simulator/isa/float_bits.h"
#include "simulator/isa/lanewise.h"

#include <cmath>

namespace redscale::isa {
namespace {

template <class T> constexpr T scaleFactor = sizeof(T) == 8 ? T(0x1p128) : T(0x1p64);
template <class T> constexpr T invalid = fromBits<T>(signBit<T> | infinityBits<T> | quietBit<T>);

// Scales `x`, which is one of the other two. The flag says that the quotient needs scaling back.
template <class T> WithFlag<T> scale(T x, T denominator, T numerator) {
  constexpr T up = scaleFactor<T>, down = 1 / up, smallest = std::numeric_limits<T>::min();
  constexpr int hugeQuotient = sizeof(T) == 8 ? 768 : 96;
  constexpr int tinyNumerator = sizeof(T) == 8 ? 53 : 23;
  if (numerator == 0 || denominator == 0)
    return {invalid<T>, false};
  if (biasedExponent(numerator) - biasedExponent(denominator) >= hugeQuotient)
    return {x == denominator ? x * up : x, true};
  if (biasedExponent(denominator) == 0)
    return {x * up, false};

  bool reciprocalUnderflows = std::abs(denominator) > 1 / smallest;
  bool quotientUnderflows =
      std::abs(numerator) < static_cast<long double>(std::abs(denominator)) * smallest;
  if (reciprocalUnderflows)
    return {!quotientUnderflows || x == denominator ? x * down : x, quotientUnderflows};
  if (quotientUnderflows)
    return {x == numerator ? x * up : x, true};
  return {biasedExponent(numerator) <= tinyNumerator ? x * up : x, false};
}

// Rounds once, after scaling, or a denormal quotient could be off by one.
template <class T> T fusedAndScaled(T a, T b, T quotient, bool scaled) {
  if (!scaled)
    return fusedMultiplyAdd(a, b, quotient);
  using Quad = __float128;
  T factor = std::abs(quotient) >= 2 ? scaleFactor<T> : 1 / scaleFactor<T>;
  return T((Quad(a) * b + quotient) * factor);
}

template <class T> T fixUp(T quotient, T denominator, T numerator) {
  if (isNan(numerator) || isNan(denominator))
    return quieted(isNan(numerator) ? numerator : denominator);
  if ((numerator == 0 && denominator == 0) || (isInfinite(numerator) && isInfinite(denominator)))
    return invalid<T>;

  constexpr int underflow = -(maxExponent<T> / 2 + int(mantissaBits<T>));
  int exponent = biasedExponent(numerator) - biasedExponent(denominator);
  BitsOf<T> magnitude = std::min(magnitudeBits(quotient), infinityBits<T>);
  if (denominator == 0 || isInfinite(numerator))
    magnitude = infinityBits<T>;
  else if (numerator == 0 || isInfinite(denominator) || exponent < underflow)
    magnitude = 0;
  return fromBits<T>(magnitude | ((bitsOf(numerator) ^ bitsOf(denominator)) & signBit<T>));
}

template <class T> constexpr auto fixUpRow = [](T q, T d, T n) { return fixUp(q, d, n); };

template <class T> void addSteps(OpcodeTable &table, const std::string &type) {
  table.add("v_div_scale_" + type, lanewise([](T x, T d, T n) { return scale(x, d, n); }));
  table.add("v_div_fmas_" + type, lanewise([](T a, T b, T c, bool vcc) {
                                    return fusedAndScaled(a, b, c, vcc);
                                  }).with(LanewiseOp::ReadsDenormals));
  table.add("v_div_fixup_" + type, lanewise(fixUpRow<T>));
}

} // namespace

void addVectorDivide(OpcodeTable &table) {
  addSteps<F32>(table, "f32");
  addSteps<F64>(table, "f64");
  table.add("v_div_fixup_f16", lanewise(fixUpRow<F16>));
}

} // namespace redscale::isa
