// Bit operations that the scalar and vector units share.
#pragma once

#include "simulator/isa/lanes.h"

namespace redscale::isa {

template <class T> constexpr unsigned widthOf = 8 * sizeof(T);

// Shifts read only as many bits of their count as the width needs.
template <class T> T shiftLeft(T value, U32 count) { return T(value << count % widthOf<T>); }
template <class T> T shiftRight(T value, U32 count) { return T(value >> count % widthOf<T>); }

// Sign-extends if T is signed.
template <class T> T extractField(T value, U32 offset, U32 width) {
  T shifted = shiftRight(value, offset);
  if (width == 0 || width >= widthOf<T>)
    return width == 0 ? 0 : shifted;
  unsigned spare = widthOf<T> - width;
  return T(BitsOf<T>(shifted) << spare) >> spare;
}

template <class T> T fieldMask(U32 width, U32 offset) {
  return shiftLeft(T(shiftLeft(T(1), width) - 1), offset);
}

// The searches give -1 if they find nothing.
template <class T> I32 leadingZeros(T value) { return value ? std::countl_zero(value) : -1; }
template <class T> I32 trailingZeros(T value) { return value ? std::countr_zero(value) : -1; }
template <class T> I32 leadingSignBits(T value) {
  return leadingZeros(BitsOf<T>(value < 0 ? ~value : value));
}

} // namespace redscale::isa
