// IEEE 754 fields and operations, alike for the three float widths.
#pragma once

#include "simulator/isa/lanes.h"

namespace redscale::isa {

template <class T> constexpr unsigned mantissaBits = sizeof(T) == 8 ? 52 : sizeof(T) == 4 ? 23 : 10;
template <class T> constexpr int maxExponent = sizeof(T) == 8 ? 2047 : sizeof(T) == 4 ? 255 : 31;
template <class T> constexpr BitsOf<T> signBit = BitsOf<T>(1) << (8 * sizeof(T) - 1);
template <class T> constexpr BitsOf<T> quietBit = BitsOf<T>(1) << (mantissaBits<T> - 1);
template <class T> constexpr BitsOf<T> infinityBits = BitsOf<T>(maxExponent<T>) << mantissaBits<T>;

template <class T> constexpr T fromBits(U64 bits) { return std::bit_cast<T>(BitsOf<T>(bits)); }
template <class T> BitsOf<T> magnitudeBits(T x) { return bitsOf(x) & BitsOf<T>(signBit<T> - 1); }
template <class T> int biasedExponent(T x) { return int(magnitudeBits(x) >> mantissaBits<T>); }
template <class T> bool isNegative(T x) { return bitsOf(x) & signBit<T>; }
template <class T> bool isNan(T x) { return magnitudeBits(x) > infinityBits<T>; }
template <class T> bool isInfinite(T x) { return magnitudeBits(x) == infinityBits<T>; }
template <class T> bool isSignalling(T x) { return isNan(x) && !(bitsOf(x) & quietBit<T>); }
template <class T> T quieted(T x) { return fromBits<T>(bitsOf(x) | quietBit<T>); }

template <class T> T flushed(T x) {
  return biasedExponent(x) == 0 ? fromBits<T>(bitsOf(x) & signBit<T>) : x;
}

template <class T> T fusedMultiplyAdd(T a, T b, T c) {
  // A double holds the sum closely enough that rounding it again to half changes nothing.
  if constexpr (std::is_same_v<T, F16>)
    return F16(F64(a) * F64(b) + F64(c));
  else
    return __builtin_elementwise_fma(a, b, c);
}

// RDNA3 ISA, "V_MIN_F32" in IEEE mode: a quiet NaN loses, a signalling one wins, and -0 < +0.
template <class T> T extremum(T a, T b, bool greatest) {
  if (isSignalling(a) || isSignalling(b))
    return quieted(isSignalling(a) ? a : b);
  if (isNan(a) || isNan(b))
    return isNan(a) ? b : a;
  bool less = a < b || (a == b && isNegative(a));
  return less == greatest ? b : a;
}

template <class T> T floatMin(T a, T b) { return extremum(a, b, false); }
template <class T> T floatMax(T a, T b) { return extremum(a, b, true); }

} // namespace redscale::isa
