// What textures and surfaces share: their descriptor, and the elements in memory.
#pragma once

#include "common/texture_descriptor.h"
#include "compiler/builtins/lanes.h"

#define INLINE [[gnu::always_inline]] inline
/// For a function that programs call. As `inline`, it would not be emitted.
#define INLINE_ENTRY [[gnu::always_inline]]

namespace redscale::texture {

template <class T, unsigned count> using Vector = T __attribute__((ext_vector_type(count)));
using Words = Vector<uint32_t, 4>;
using Ints = Vector<int, 4>;
using Floats = Vector<float, 4>;

template <class T> INLINE T min(T a, T b) { return __builtin_elementwise_min(a, b); }
template <class T> INLINE T max(T a, T b) { return __builtin_elementwise_max(a, b); }
template <class T> INLINE T clamp(T value, T low, T high) { return min(max(value, low), high); }

INLINE float asFloat(uint32_t bits) { return __builtin_bit_cast(float, bits); }
INLINE uint32_t bitsOf(float value) { return __builtin_bit_cast(uint32_t, value); }

/// No descriptor changes while a kernel that uses it runs. The constant address space says so, and
/// lets a wave read it with scalar loads.
INLINE const Descriptor &descriptorOf(uint64_t object) {
  using Constant = const __attribute__((address_space(4))) Descriptor;
  return *(const Descriptor *)reinterpret_cast<Constant *>(object);
}

INLINE GLOBAL char *rowOf(const Level &level, uint32_t y, uint32_t z) {
  return reinterpret_cast<GLOBAL char *>(level.data) + uint64_t(z * level.rows + y) * level.pitch;
}

template <class T> INLINE GLOBAL auto &memoryAt(GLOBAL char *address) {
  struct [[gnu::may_alias]] Cell {
    T value;
  };
  return *reinterpret_cast<GLOBAL Cell *>(address);
}

/// `size` is a power of two, up to 16.
INLINE Words loadBytes(GLOBAL char *address, unsigned size) {
  Words bytes = 0;
  if (size == 4)
    bytes.x = memoryAt<uint32_t>(address).value;
  else if (size == 16)
    bytes = memoryAt<Words>(address).value;
  else if (size == 8)
    bytes.xy = memoryAt<Vector<uint32_t, 2>>(address).value;
  else if (size == 2)
    bytes.x = memoryAt<uint16_t>(address).value;
  else
    bytes.x = memoryAt<uint8_t>(address).value;
  return bytes;
}

INLINE void storeBytes(GLOBAL char *address, unsigned size, Words bytes) {
  if (size == 4)
    memoryAt<uint32_t>(address).value = bytes.x;
  else if (size == 16)
    memoryAt<Words>(address).value = bytes;
  else if (size == 8)
    memoryAt<Vector<uint32_t, 2>>(address).value = bytes.xy;
  else if (size == 2)
    memoryAt<uint16_t>(address).value = bytes.x;
  else
    memoryAt<uint8_t>(address).value = bytes.x;
}

/// Gives each component of 8, 16 or 32 bits a word of its own.
INLINE Words spread(Words bytes, unsigned bits) {
  if (bits == 32)
    return bytes;
  return bits == 16 ? bytes.xxyy >> Words{0, 16, 0, 16} & 0xffff
                    : bytes.xxxx >> Words{0, 8, 16, 24} & 0xff;
}

} // namespace redscale::texture
