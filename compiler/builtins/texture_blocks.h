// One texel of a compressed block: Khronos Data Format Specification, "S3TC" and "RGTC". Those
// leave the rounding between endpoints open, and the weights here give what NVIDIA's hardware
// gives.
#pragma once

#include "compiler/builtins/texel.h"

namespace redscale::texture {

/// Components of 8 bits. Only BC1 has the mode with three colours and a transparent black.
INLINE Ints colorOfBlock(uint32_t ends, uint32_t selectors, unsigned texel, bool isBc1) {
  unsigned selector = selectors >> 2 * texel & 3;
  int first = ends & 0xffff, second = ends >> 16;
  bool hasThree = isBc1 && first <= second;
  if (hasThree && selector == 3)
    return 0;
  int near = selector & 1 ? second : first, far = selector < 2   ? near
                                                  : selector & 1 ? first
                                                                 : second;
  auto fiveBits = [&](int shift) {
    int a = near >> shift & 31, b = far >> shift & 31;
    return (hasThree ? (a + b) * 33 : (2 * a + b) * 22) >> 3;
  };
  auto greenOf = [](int color) { return (color >> 5 & 63) * 65 >> 4; };
  int step = greenOf(far) - greenOf(near);
  int green = greenOf(near) + ((step * (hasThree ? 128 : 80) + step / 4 + 128) >> 8);
  return {fiveBits(11), green, fiveBits(0), 255};
}

/// A component of 16 bits, or of 8 for BC3's alpha.
INLINE int channelOfBlock(uint64_t block, unsigned texel, const Format &format) {
  bool isSigned = format.isSigned;
  unsigned selector = block >> (16 + 3 * texel) & 7;
  int first = isSigned ? int8_t(block) : uint8_t(block);
  int second = isSigned ? int8_t(block >> 8) : uint8_t(block >> 8);
  bool hasEight = first > second;
  if (!hasEight && selector >= 6)
    return selector == 7 ? format.one(0) : -0x7fff * isSigned;
  first = max(first, -127), second = max(second, -127);
  // By selector: whether it starts from the second endpoint, and how far it goes towards the other.
  bool fromSecond = (hasEight ? 0b11010010 : 0b00110010) >> selector & 1;
  int weight = (hasEight ? 0x2448909048240000 : 0x306060300000) >> 8 * selector & 0xff;
  int start = fromSecond ? second : first, end = fromSecond ? first : second;
  if (format.bits == 8)
    return start + (((end - start) * (8 * weight + weight / (hasEight ? 36 : 48)) + 1024) >> 11);
  int widened = isSigned ? start * 258 + (start >= 64) - (start <= -64) : start * 257;
  return widened + (end - start) * weight;
}

INLINE Ints texelOfBlock(const Format &format, Words block, unsigned texel) {
  auto halves = __builtin_bit_cast(Vector<uint64_t, 2>, block);
  Packing packing = format.packing;
  int first = channelOfBlock(halves.x, texel, format);
  if (packing >= Packing::Bc4)
    return {first, packing == Packing::Bc5 ? channelOfBlock(halves.y, texel, format) : 0, 0,
            format.one(3)};
  bool isBc1 = packing == Packing::Bc1;
  Ints color = colorOfBlock(isBc1 ? block.x : block.z, isBc1 ? block.y : block.w, texel, isBc1);
  if (!isBc1)
    color.w = packing == Packing::Bc2 ? int(halves.x >> 4 * texel & 15) * 17 : first;
  return color;
}

} // namespace redscale::texture
