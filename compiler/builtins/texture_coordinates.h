// From coordinates to texels and weights, in the fixed point of NVIDIA's texture unit.
#pragma once

#include "compiler/builtins/texel.h"

namespace redscale::texture {

enum class Footprint : uint8_t { Nearest, Filtered, Gathered };

/// The index of a texel that is outside the texture, and so has the border colour.
inline constexpr int outside = -0x10000;

/// Two neighbouring texels along one axis.
struct Span {
  int first, second;
  /// The second's weight.
  int fraction;
};

struct Axis {
  int size;
  Addressing addressing;
  /// How many bits of a normalized coordinate count. 0 if coordinates are in texels.
  int precision;
  /// Indices may go one past the edge, into the next face of a cube.
  bool seamless;

  [[nodiscard]] INLINE bool repeats() const {
    return addressing == Addressing::Wrap || addressing == Addressing::Mirror;
  }

  /// In 512ths of a texel.
  [[nodiscard]] INLINE int fixed(float coordinate) const {
    // Beyond this, no offset reaches back to the texture.
    constexpr float margin = 10;
    float x = repeats() ? coordinate - 2 * __builtin_truncf(coordinate / 2) : coordinate;
    x = __builtin_fabsf(x) >= __FLT_MIN__
            ? clamp(x, -margin, (precision ? 1 : float(size)) + margin)
            : 0;
    int scaled = int(__builtin_floorf(__builtin_ldexpf(x, precision ? precision : 9)));
    if (!precision)
      return scaled;
    if (repeats())
      scaled &= (1 << (precision + (addressing == Addressing::Mirror))) - 1;
    return int(int64_t(scaled) * size >> (precision - 9));
  }

  [[nodiscard]] INLINE int resolve(int index) const {
    if (unsigned(index) < unsigned(size) || seamless)
      return index;
    if (!repeats())
      return addressing == Addressing::Border ? outside : clamp(index, 0, size - 1);
    int period = addressing == Addressing::Mirror ? 2 * size : size;
    index = int(unsigned(index + 16 * period) % unsigned(period));
    return index < size ? index : period - 1 - index;
  }

  [[nodiscard]] INLINE Span span(float coordinate, int offset, Footprint footprint) const {
    int position = fixed(coordinate) + 512 * offset;
    position =
        footprint == Footprint::Nearest ? position >> 9 << 8 : ((position + 1) >> 1) - fixedOne / 2;
    if (footprint == Footprint::Filtered && addressing == Addressing::Clamp && !seamless)
      position = clamp(position, 0, (size - 1) * fixedOne);
    return {resolve(position >> 8), resolve((position >> 8) + 1), position & 0xff};
  }
};

INLINE int share(int weight, int fraction) { return (weight * fraction + fixedOne / 2) >> 8; }

/// Divides `weight` among a square's texels, row by row.
INLINE Ints squareWeights(int weight, int x, int y) {
  int right = share(weight, x), left = weight - right;
  int first = share(left, fixedOne - y), last = share(right, y);
  return {first, right - last, left - first, last};
}

/// Where a direction meets the cube: (s, t) / major is in [-1, 1].
struct FacePoint {
  int face;
  float s, t, major;

  INLINE static int faceOf(Floats direction) {
    Floats length = __builtin_elementwise_abs(direction);
    int axis = length.z >= max(length.x, length.y) ? 2 : length.y >= length.x;
    return 2 * axis + ((axis == 2 ? direction.z : axis ? direction.y : direction.x) < 0);
  }

  INLINE static FacePoint on(int face, Floats d) {
    float sign = face & 1 ? -1 : 1;
    if (face < 2)
      return {face, -sign * d.z, -d.y, sign * d.x};
    if (face < 4)
      return {face, d.x, sign * d.z, sign * d.y};
    return {face, sign * d.x, -d.y, sign * d.z};
  }

  INLINE static FacePoint of(Floats direction) { return on(faceOf(direction), direction); }

  [[nodiscard]] INLINE Floats direction() const {
    float sign = face & 1 ? -1 : 1;
    if (face < 2)
      return {sign * major, -t, -sign * s, 0};
    if (face < 4)
      return {s, sign * major, sign * t, 0};
    return {sign * s, -t, sign * major, 0};
  }

  /// Normalized coordinates in the face.
  [[nodiscard]] INLINE Floats coordinates() const {
    float scale = major == 0 ? 0 : 0.5F / major;
    // The hardware works in [1, 2], and so has no more bits near 0 than near 1.
    return Floats{s * scale, t * scale, 0, 0} + 1.5F - 1;
  }
};

/// The texel of the next face that stands for one just past an edge. `texel` is x, y and the face.
INLINE Ints acrossEdge(Ints texel, int size) {
  float s = float(2 * texel.x + 1 - size), t = float(2 * texel.y + 1 - size);
  FacePoint next = FacePoint::of(FacePoint{texel.z, s, t, float(size)}.direction());
  auto index = [size](float place) { return min((int(place) + size) / 2, size - 1); };
  return {index(next.s), index(next.t), next.face, 0};
}

/// Only three texels meet at a cube's corner. They share the weight of the fourth.
INLINE Ints withoutCorner(Ints weights, int missing) {
  int weight = weights[missing], third = (weight + 1) / 3;
  weights += third;
  weights[missing] = 0;
  weights[missing ^ 3] += weight - 3 * third;
  return weights;
}

/// The approximation of a vector's length that NVIDIA's texture unit uses.
INLINE float roughLength(Floats vector) {
  Floats v = __builtin_elementwise_abs(vector);
  float largest = max(max(v.x, v.y), v.z), smallest = min(min(v.x, v.y), v.z);
  return largest + __builtin_amdgcn_fmed3f(v.x, v.y, v.z) * (11.0F / 32) + smallest / 4;
}

/// The level of detail for two gradients, which are in texels.
INLINE float levelFor(Floats dx, Floats dy) {
  float diagonal = max(roughLength(dx + dy), roughLength(dx - dy)) * (11.0F / 16);
  uint32_t bits = bitsOf(max(max(roughLength(dx), roughLength(dy)), diagonal));
  // The logarithm is looked up by 8 bits of the fraction, and is that of their interval's middle.
  uint32_t fraction = bits & 0x7f8000;
  float logarithm = fraction ? __builtin_amdgcn_logf(asFloat(0x3f804000 | fraction)) : 0;
  return float(int(bits >> 23) - 127) + __builtin_rintf(logarithm * fixedOne) / fixedOne;
}

} // namespace redscale::texture
