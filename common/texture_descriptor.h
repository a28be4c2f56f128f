// The descriptor that a texture or surface object points to, and that a reference contains. The
// runtime writes it, and device code compiled into programs reads it. For stored programs to keep
// working, a later version may only append fields and enumerators. A descriptor of all zeros is a
// texture that reads as zeros.
#pragma once

#include <cstdint>

namespace redscale::texture {

inline constexpr uint32_t descriptorVersion = 1;

/// A texture or surface reference is a device variable whose name has one of these prefixes.
inline constexpr char textureReferencePrefix[] = "texref.", surfaceReferencePrefix[] = "surfref.";

/// The values are those of the cudaTextureType* constants. A 1D array is Flat, with one row.
enum class Geometry : uint8_t { None = 0, Buffer = 1, Flat = 2, Volume = 3, Cube = 12 };

/// How an element holds its components. From Bc1 on, it is a block of 4 by 4 texels.
enum class Packing : uint8_t { Components, Rgb10A2, Bc1, Bc2, Bc3, Bc4, Bc5, Bc6, Bc7 };

enum class Number : uint8_t { Integer, Normalized, Float };

/// Numbered as CUaddress_mode.
enum class Addressing : uint8_t { Wrap, Clamp, Mirror, Border };

enum class Holder : uint8_t { Object, TextureReference, SurfaceReference };

struct Format {
  Packing packing;
  Number number;
  /// The width of one component after unpacking.
  uint8_t bits;
  uint8_t channels;
  uint8_t elementSize;
  bool isSigned;
  /// How many channels, from the first, are in sRGB.
  uint8_t srgbChannels;
  uint8_t reserved;

  bool operator==(const Format &) const = default;

  [[nodiscard]] constexpr bool isCompressed() const { return packing >= Packing::Bc1; }

  /// The component that stands for 1 in a normalized channel.
  [[nodiscard]] constexpr int one(unsigned channel) const {
    return packing == Packing::Rgb10A2 && channel == 3 ? 3 : (1 << (bits - isSigned)) - 1;
  }

  /// Converts `value` to a normalized component. NVIDIA's hardware first truncates it to a
  /// fixed-point number with 4 more bits than the component, and then rounds.
  [[nodiscard]] constexpr int quantize(unsigned channel, float value) const {
    float magnitude = isSigned && value < 0 ? -value : value;
    if (!(magnitude > 0))
      return 0;
    int stepBits = 36 - __builtin_clz(one(channel)), steps = 1 << stepBits;
    int64_t cut = magnitude < 1 ? int(magnitude * float(steps)) : steps;
    int rounded = int((cut * one(channel) + steps / 2 - 1) >> stepBits);
    return value < 0 ? -rounded : rounded;
  }
};

/// The element at (x, y) of slice z is at data + (z * rows + y) * pitch + x * elementSize.
struct Level {
  uint64_t data;
  uint32_t pitch, rows;

  bool operator==(const Level &) const = default;
};

/// Levels of detail and filter weights are fixed-point numbers, in which this value stands for 1.
inline constexpr int fixedOne = 256;

/// Descriptor::precision drops by one bit with each mipmap level, but not below this.
inline constexpr int leastPrecision = 21;

constexpr uint32_t shortcutFor(Geometry geometry, unsigned componentSize, unsigned channels) {
  return uint32_t(geometry) << 16 | componentSize << 8 | channels;
}

struct alignas(16) Descriptor {
  uint32_t version;
  /// Enables the fast path. If sampling only has to load the element at the clamped coordinates,
  /// this is shortcutFor() of the texture, and otherwise 0.
  uint32_t shortcut;
  /// The first level's size in texels. Except in a volume, `depth` counts layers or whole cubes.
  uint32_t width, height, depth;
  uint32_t levelCount;
  Format format;

  Geometry geometry;
  Addressing addressing[3];
  bool normalizedCoordinates, linearFilter, linearLevels, seamless;
  /// The number of fractional bits that a normalized coordinate keeps at the first level.
  uint8_t precision;
  Holder holder;
  int16_t levelBias, lowestLevel, highestLevel;
  /// Only size queries need these. `isLine` means that the texture is one-dimensional.
  bool isLayered, isLine;

  /// The border colour, as unpacked components.
  uint32_t border[4];
  Level levels[16];

  bool operator==(const Descriptor &) const = default;
};
static_assert(sizeof(Descriptor) == 336);

} // namespace redscale::texture
