// Texture fetches, in software. The entry points are inlined and do the plain cases themselves;
// the rest share one copy of sample().
#include "compiler/builtins/texture_blocks.h"
#include "compiler/builtins/texture_coordinates.h"
#include "compiler/builtins/texture_filter.h"

using namespace redscale::texture;

namespace {

/// The unpacked components at x, y and slice z.
INLINE Ints componentsAt(const Format &format, const Level &level, Ints place) {
  int blockBits = format.isCompressed() ? 2 : 0;
  Words bytes = loadBytes(rowOf(level, place.y >> blockBits, place.z) +
                              uint64_t(uint32_t(place.x) >> blockBits) * format.elementSize,
                          format.elementSize);
  if (format.isCompressed())
    return texelOfBlock(format, bytes, (place.y & 3) * 4 + (place.x & 3));
  // These become 16 bits wide by repeating their bits.
  if (format.packing == Packing::Rgb10A2)
    return Ints(bytes.xxxx >> Words{0, 10, 20, 30} & 1023) * Ints{1025, 1025, 1025, 0x55550} >> 4;
  int spare = format.isSigned && format.number != Number::Float ? 32 - format.bits : 0;
  return Ints(spread(bytes, format.bits) << spare) >> spare;
}

INLINE Ints sizeOfLevel(const Descriptor &d, int level) {
  Ints size = {int(d.width), int(d.height), int(d.depth), 0};
  Ints shrunk = max(size >> level, Ints(1));
  return {shrunk.x, shrunk.y, d.geometry == Geometry::Volume ? shrunk.z : size.z, 0};
}

/// The parameters of a fetch other than its coordinates. They fit in one register.
struct Request {
  /// The coordinates and the level are integers, and the sampler's settings do not apply.
  bool isExact : 1;
  bool hasLevel : 1;
  bool gathers : 1;
  uint8_t gatheredChannel : 2;
  /// In texels: 4 signed bits for each axis.
  uint16_t offsets;

  [[nodiscard]] INLINE int offset(int axis) const {
    return int(uint32_t(offsets) << (28 - 4 * axis)) >> 28;
  }
};

INLINE int fixedLevel(const Descriptor &d, float level, bool hasLevel) {
  int fixed = 0;
  if (hasLevel)
    fixed =
        (__builtin_isnan(level) ? 0 : int(clamp(level, -64.0F, 64.0F) * fixedOne)) + d.levelBias;
  fixed = max(min(fixed, int(d.highestLevel)), int(d.lowestLevel));
  fixed = clamp(fixed, 0, int(d.levelCount - 1) * fixedOne);
  return d.linearLevels ? fixed : (fixed + fixedOne / 2) & -fixedOne;
}

/// The texels of one level that a fetch touches.
struct Box {
  Span x, y, z;
  /// Where the layer or the cube starts.
  int firstSlice;
  int faceSize;
  bool seamless;

  INLINE Box(const Descriptor &d, Geometry geometry, Request request, Footprint footprint,
             Floats at, int layer, int face, int level) {
    Ints size = sizeOfLevel(d, level);
    bool isCube = geometry == Geometry::Cube, isVolume = geometry == Geometry::Volume;
    firstSlice = isVolume ? 0 : int(min(unsigned(layer), d.depth - 1)) * (isCube ? 6 : 1);
    faceSize = size.x;
    seamless = isCube && d.seamless && footprint != Footprint::Nearest;
    int precision = d.normalizedCoordinates ? max(d.precision - level, leastPrecision) : 0;
    auto span = [&](int axis) __attribute__((always_inline)) {
      if (request.isExact)
        return Span{int(bitsOf(at[axis])) + request.offset(axis), 0, 0};
      return Axis{size[axis], d.addressing[axis], precision, seamless}.span(
          at[axis], request.offset(axis), footprint);
    };
    x = span(0);
    y = span(1);
    z = isVolume ? span(2) : Span{face, face, 0};
  }

  [[nodiscard]] INLINE bool isOffFace(int index) const {
    return unsigned(index) >= unsigned(faceSize);
  }

  /// A bit for each texel of a square that takes part, even if its weight rounds to 0.
  [[nodiscard]] INLINE unsigned touched() const {
    return (x.fraction ? 0b11 : 0b1) * (y.fraction ? 0b101 : 0b1);
  }

  [[nodiscard]] INLINE Ints weights(int weight) const {
    Ints all = squareWeights(weight, x.fraction, y.fraction);
    if (seamless && (isOffFace(x.first) || isOffFace(x.second)) &&
        (isOffFace(y.first) || isOffFace(y.second)))
      return withoutCorner(all, isOffFace(x.second) + 2 * isOffFace(y.second));
    return all;
  }

  [[nodiscard]] INLINE Ints components(const Descriptor &d, int level, int slice, int tap) const {
    Ints place = {tap & 1 ? x.second : x.first, tap & 2 ? y.second : y.first,
                  slice ? z.second : z.first, 0};
    if (seamless && (isOffFace(place.x) || isOffFace(place.y)))
      place = acrossEdge(place, faceSize);
    if ((place.x | place.y | place.z) < 0)
      return {int(d.border[0]), int(d.border[1]), int(d.border[2]), int(d.border[3])};
    place.z += firstSlice;
    return componentsAt(d.format, d.levels[level], place);
  }
};

INLINE bool isInside(const Descriptor &d, const Box &box, int level) {
  Ints size = sizeOfLevel(d, level);
  return unsigned(box.x.first) < unsigned(size.x) && unsigned(box.y.first) < unsigned(size.y) &&
         unsigned(box.z.first) < unsigned(size.z);
}

/// A loop over channels works on the first element and then rotates the array, because a variable
/// index would put the array on the stack.
template <class T> INLINE void rotate(T (&channels)[4], unsigned count) {
  T first = channels[0];
#pragma unroll
  for (unsigned channel = 0; channel < 4; ++channel)
    channels[channel] = channel + 1 < count ? channels[(channel + 1) % 4] : first;
}

/// `at.w` is the level. Every texel is read at one place in the loops, which keeps the code small.
/// specialize_sampler.cpp makes a copy for each geometry and number of channels. LLVM lets a
/// function that is never tail-called use any register without saving it.
[[gnu::noinline, clang::not_tail_called]] Words sample(uint64_t object, Geometry geometry,
                                                       unsigned wanted, Request request, Floats at,
                                                       int layer) __asm("__redscale_sampler");
Words sample(uint64_t object, Geometry geometry, unsigned wanted, Request request, Floats at,
             int layer) {
  const Descriptor &d = descriptorOf(object);
  const Format format = d.format;
  if (d.geometry != geometry || (request.isExact && bitsOf(at.w) >= d.levelCount))
    return 0;
  int detail =
      request.isExact ? int(bitsOf(at.w)) * fixedOne : fixedLevel(d, at.w, request.hasLevel);
  int face = 0;
  if (geometry == Geometry::Cube) {
    FacePoint point = FacePoint::of(at);
    face = point.face;
    at = point.coordinates();
  }
  Footprint footprint = request.gathers                      ? Footprint::Gathered
                        : d.linearFilter && !request.isExact ? Footprint::Filtered
                                                             : Footprint::Nearest;
  bool blends = !request.gathers && !request.isExact && (d.linearFilter || d.linearLevels);
  // A compressed texel has the channels that its format lacks.
  unsigned channels = min(wanted, format.isCompressed() ? 4U : format.channels);

  Blend sums[4];
  Ints byChannel[4] = {};
#pragma nounroll
  for (int level = detail >> 8, levelWeight = fixedOne - (detail & 0xff), left = fixedOne; left;
       left -= levelWeight, levelWeight = left, ++level) {
    Box box(d, geometry, request, footprint, at, layer, face, level);
    if (request.isExact && !isInside(d, box, level))
      return 0;
    int back = blends ? levelWeight - share(levelWeight, fixedOne - box.z.fraction) : 0;
#pragma nounroll
    for (int slice = 0; slice <= (box.z.fraction != 0); ++slice) {
      Ints weights = box.weights(slice ? back : levelWeight - back);
#pragma nounroll
      for (int tap = 0; tap < (footprint == Footprint::Nearest ? 1 : 4); ++tap) {
        if (blends && !(box.touched() >> tap & 1))
          continue;
        Ints components = box.components(d, level, slice, tap);
#pragma unroll
        for (int channel = 0; channel < 4; ++channel)
          byChannel[channel][tap] = components[channel];
      }
      if (!blends)
        break;
#pragma nounroll
      for (unsigned channel = 0; channel < wanted; ++channel) {
        if (channel < channels)
          sums[0].add(format, channel, byChannel[0], weights, box.touched());
        rotate(sums, wanted);
        rotate(byChannel, wanted);
      }
    }
    if (!blends)
      break;
  }

  // A gather goes anticlockwise from the lower left.
  Ints unblended = {byChannel[0].x, byChannel[1].x, byChannel[2].x, byChannel[3].x};
#pragma unroll
  for (unsigned channel = 0; channel < 4; ++channel)
    if (request.gathers && channel == request.gatheredChannel)
      unblended = byChannel[channel].zwyx;
  Words result = 0;
#pragma nounroll
  for (unsigned index = 0; index < wanted; ++index) {
    unsigned channel = request.gathers ? request.gatheredChannel : index;
    if (channel < channels)
      result[index] = blends ? bitsOf(sums[0].result(format, channel))
                             : convert(format, channel, unblended[index], request.gathers);
    rotate(sums, wanted);
  }
  return result;
}

INLINE Words plainTexel(const Descriptor &d, unsigned size, unsigned channels, uint32_t x,
                        uint32_t y, uint32_t z) {
  return spread(
      loadBytes(rowOf(d.levels[0], y, z) + uint64_t(x) * size * channels, size * channels),
      8 * size);
}

INLINE uint32_t clampedIndex(float coordinate, uint32_t size) {
  return min(uint32_t(clamp(coordinate, 0.0F, 0x1p24F)), size - 1);
}

} // namespace

// The caller keeps the low `size` bytes of the first `channels` words. `geometry` is a Geometry.
extern "C" {

/// `at` is x, y, z and the level, in texels. What is outside reads as zeros.
INLINE_ENTRY Words __redscale_texture_load(uint64_t object, unsigned geometry, unsigned size,
                                           unsigned channels, Words at, int layer,
                                           unsigned offsets) {
  const Descriptor &d = descriptorOf(object);
  if (Geometry(geometry) == Geometry::Buffer && !offsets &&
      d.shortcut == shortcutFor(Geometry::Buffer, size, channels))
    return at.x < d.width ? plainTexel(d, size, channels, at.x, 0, 0) : 0;
  return sample(object, Geometry(geometry), channels, {true, false, false, 0, uint16_t(offsets)},
                __builtin_bit_cast(Floats, at), layer);
}

/// `at` is x, y, z and the level. Without a level, the texture's bias does not apply.
INLINE_ENTRY Words __redscale_texture_sample(uint64_t object, unsigned geometry, unsigned size,
                                             unsigned channels, Floats at, int layer,
                                             unsigned hasLevel, unsigned offsets) {
  const Descriptor &d = descriptorOf(object);
  if (Geometry(geometry) != Geometry::Cube && !offsets &&
      d.shortcut == shortcutFor(Geometry(geometry), size, channels)) {
    uint32_t z = Geometry(geometry) == Geometry::Volume ? clampedIndex(at.z, d.depth)
                                                        : min(uint32_t(layer), d.depth - 1);
    return plainTexel(d, size, channels, clampedIndex(at.x, d.width), clampedIndex(at.y, d.height),
                      z);
  }
  return sample(object, Geometry(geometry), channels,
                {false, hasLevel != 0, false, 0, uint16_t(offsets)}, at, layer);
}

INLINE_ENTRY Words __redscale_texture_gather(uint64_t object, unsigned geometry, unsigned channel,
                                             Floats at, int layer, unsigned offsets) {
  return sample(object, Geometry(geometry), 4,
                {false, false, true, uint8_t(channel & 3), uint16_t(offsets)}, at, layer);
}

/// txq and suq. A 1D array's layers count as its height. A surface counts a cube's faces.
uint32_t __redscale_texture_size(uint64_t object, unsigned axis, unsigned level,
                                 unsigned asSurface) {
  const Descriptor &d = descriptorOf(object);
  if (level >= d.levelCount)
    return 0;
  Ints size = sizeOfLevel(d, int(level));
  if (d.isLine)
    size = {size.x, d.isLayered ? size.z : !asSurface, 0, 0};
  else if (d.geometry == Geometry::Cube && asSurface)
    size.z *= 6;
  else if (d.geometry != Geometry::Volume && !d.isLayered)
    size.z = 0;
  return size[axis];
}

/// Returns a Holder from common/texture_descriptor.h.
uint32_t __redscale_texture_holder(uint64_t object) {
  return uint32_t(descriptorOf(object).holder);
}

/// The level for a fetch with gradients.
float __redscale_texture_level(uint64_t object, unsigned geometry, Floats at, Floats dx,
                               Floats dy) {
  const Descriptor &d = descriptorOf(object);
  if (Geometry(geometry) == Geometry::Cube) {
    FacePoint here = FacePoint::of(at);
    dx = FacePoint::on(here.face, at + dx).coordinates() - here.coordinates();
    dy = FacePoint::on(here.face, at + dy).coordinates() - here.coordinates();
  }
  Floats size = {float(d.width), float(d.height),
                 Geometry(geometry) == Geometry::Volume ? float(d.depth) : 0, 0};
  return levelFor(dx * size, dy * size);
}
}
