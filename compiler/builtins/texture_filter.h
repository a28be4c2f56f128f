// From components to what a fetch returns. The widths and roundings are those of NVIDIA's texture
// unit, as measured: run-tests/textures/sampling.cu compares every bit.
#pragma once

#include "compiler/builtins/texel.h"

namespace redscale::texture {

/// The linear value of each sRGB code. Eight neighbours share an exponent, and have 8 bits below
/// it.
struct SrgbTable {
  static constexpr int fractionBits = 14;
  uint16_t values[256] = {};

  static constexpr double linear(int code) {
    double encoded = code / 255.0, base = (encoded + 0.055) / 1.055, root = 1;
    // Newton's method for base^0.4.
    for (int step = 0; step < 24; ++step)
      root = (4 * root + base * base / (root * root * root * root)) / 5;
    return (encoded <= 0.04045 ? encoded / 12.92 : base * base * root) * (1 << fractionBits);
  }
  static constexpr int droppedBits(unsigned largest) { return 24 - __builtin_clz(largest | 0xff); }

  constexpr SrgbTable() {
    for (int code = 0; code < 256; ++code) {
      int dropped = droppedBits(unsigned(linear(code | 7)));
      values[code] = (int(linear(code) * 2 / (1 << dropped)) + 1) / 2 << dropped;
    }
  }

  [[nodiscard]] INLINE float value(int code) const {
    return __builtin_ldexpf(values[code], -fractionBits);
  }
  [[nodiscard]] INLINE int unit(int code) const {
    return droppedBits(values[code | 7]) - fractionBits;
  }
};
constexpr SrgbTable srgb;

INLINE float widenHalf(int bits) {
  // A conversion would quieten a signalling NaN.
  if ((bits & 0x7c00) == 0x7c00)
    return asFloat(bits >> 15 << 31 | 0x7f800000 | bits << 13);
  return __builtin_bit_cast(_Float16, uint16_t(bits));
}

INLINE uint32_t filteredNan(bool isSingle) { return isSingle ? 0x7fffffff : 0x7fffe000; }

/// A weighted sum of normalized components has 16 bits, whatever they had.
INLINE float normalize(const Format &format, int sum) {
  int one = 0xffff >> format.isSigned;
  // Signed bytes are widened after the sum, with an approximation of 32767 / 32512.
  int widened = format.isSigned && format.bits == 8 ? sum + ((sum + 64 + 16 * (sum >> 12)) >> 7)
                                                    : (sum + fixedOne / 2) >> 8;
  return float(max(widened, -one)) / float(one);
}

/// What an unfiltered fetch returns for a component.
INLINE uint32_t convert(const Format &format, unsigned channel, int component, bool isGathered) {
  if (format.number == Number::Integer)
    return component;
  if (format.number == Number::Float) {
    bool isSingle = format.bits == 32;
    uint32_t bits = isSingle ? component : bitsOf(widenHalf(component));
    // A gather passes through the filter, which has one NaN and no subnormal floats.
    if (isGathered && __builtin_isnan(asFloat(bits)))
      return filteredNan(isSingle);
    return isGathered && !(bits & 0x7f800000) ? bits & 0x80000000 : bits;
  }
  if (channel < format.srgbChannels)
    return bitsOf(srgb.value(component));
  bool isPacked = format.packing == Packing::Rgb10A2;
  if (isPacked && channel < 3 && !isGathered)
    return bitsOf(float(component >> 6) / 1023);
  if (isPacked || (isGathered && format.isSigned))
    return bitsOf(normalize(format, component * fixedOne));
  int one = format.one(channel);
  return bitsOf(float(max(component, -one)) / float(one));
}

/// The weighted sum of one channel. It takes texels in squares of four, and cuts those of a square
/// to a common scale first.
class Blend {
public:
  /// The weights of all squares add up to fixedOne. Any texel that is `touched` can make the sum
  /// NaN.
  INLINE void add(const Format &format, unsigned channel, Ints components, Ints weights,
                  unsigned touched) {
    Floats values;
    int scale =
        format.number == Number::Normalized && channel >= format.srgbChannels ? 0 : lowestUnit;
#pragma unroll
    for (int tap = 0; tap < 4; ++tap) {
      auto [value, unit] = termOf(format, channel, components[tap]);
      bool counts = weights[tap] != 0, isFinite = __builtin_isfinite(value);
      if (touched >> tap & 1)
        special += isFinite ? __builtin_copysignf(0, value) : value;
      if (counts && value != 0)
        scale = max(scale, unit);
      values[tap] = counts && isFinite ? value : 0;
    }
    int64_t square = 0;
#pragma unroll
    for (int tap = 0; tap < 4; ++tap)
      square += int64_t(int(__builtin_ldexpf(values[tap], -scale))) * (weights[tap] << guardBits);
    int common = max(scale, unit);
    sum = (sum >> min(common - unit, 63)) + (square >> min(common - scale, 63));
    unit = common;
  }

  [[nodiscard]] INLINE float result(const Format &format, unsigned channel) const {
    if (format.number == Number::Float || channel < format.srgbChannels)
      return rounded(format.bits == 32);
    return normalize(format, int(sum >> guardBits));
  }

private:
  static constexpr int guardBits = 1, lowestUnit = -200;

  struct Term {
    float value;
    /// The exponent of the last bit that takes part.
    int unit;
  };

  INLINE static Term termOf(const Format &format, unsigned channel, int component) {
    if (format.bits == 32) {
      int exponent = component >> 23 & 0xff;
      return {asFloat(exponent ? component : component & 0x80000000), exponent - 127 - 27};
    }
    if (format.number == Number::Float)
      return {widenHalf(component), max(component >> 10 & 31, 1) - 15 - 14};
    if (channel < format.srgbChannels)
      return {srgb.value(component), srgb.unit(component)};
    // Unsigned bytes become 16 bits wide by repeating their bits.
    return {float(format.bits == 8 && !format.isSigned ? component * 257 : component), 0};
  }

  /// To single or half precision, with ties away from zero.
  [[nodiscard]] INLINE float rounded(bool isSingle) const {
    if (__builtin_isnan(special))
      return asFloat(filteredNan(isSingle));
    if (special != 0 || sum == 0)
      return special;
    uint64_t magnitude = sum < 0 ? -sum : sum;
    int scale = unit - 8 - guardBits, length = 64 - __builtin_clzll(magnitude);
    int dropped = clamp(isSingle ? length - 24 : max(length - 11, -24 - scale), 0, 63);
    auto kept = uint32_t(((2 * magnitude >> dropped) + 1) / 2);
    float value = __builtin_ldexpf(float(kept), scale + dropped);
    value = value < __FLT_MIN__ ? 0 : value;
    return sum < 0 ? -value : value;
  }

  int64_t sum = 0;
  int unit = lowestUnit;
  /// The sum of the infinities and NaNs, and of the signs of the rest.
  float special = -0.0F;
};

} // namespace redscale::texture
