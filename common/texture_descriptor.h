// What a texture or surface object points to, and what a reference holds. The runtime writes it,
// and code that is compiled into programs reads it. So numbers keep their meanings and fields their
// places: a later version only appends. All zeros is a texture that reads as zeros.
#pragma once

#include <cstdint>

namespace redscale::texture {

inline constexpr uint32_t descriptorVersion = 1;

/// A reference is a variable with one of these before its name.
inline constexpr char textureReferencePrefix[] = "texref.", surfaceReferencePrefix[] = "surfref.";

/// Numbered as cudaTextureType1D and its kin. A 1D array is flat, with one row.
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
  /// Of a component, once it is unpacked.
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

  /// The normalized component for `value`, which NVIDIA's hardware first cuts to 4 more bits.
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

/// Levels of detail and filter weights count in these parts of 1.
inline constexpr int fixedOne = 256;

/// Each level has one bit less of Descriptor::precision, down to this.
inline constexpr int leastPrecision = 21;

constexpr uint32_t shortcutFor(Geometry geometry, unsigned componentSize, unsigned channels) {
  return uint32_t(geometry) << 16 | componentSize << 8 | channels;
}

struct alignas(16) Descriptor {
  uint32_t version;
  /// shortcutFor(), if a sample is just the bytes of the element at the clamped coordinates.
  uint32_t shortcut;
  /// In texels, of the first level. `depth` counts layers, or whole cubes, unless it is a volume.
  uint32_t width, height, depth;
  uint32_t levelCount;
  Format format;

  Geometry geometry;
  Addressing addressing[3];
  bool normalizedCoordinates, linearFilter, linearLevels, seamless;
  /// How many bits of a normalized coordinate count at the first level.
  uint8_t precision;
  Holder holder;
  int16_t levelBias, lowestLevel, highestLevel;
  /// For queries of the size.
  bool isLayered, isLine;

  /// Unpacked components.
  uint32_t border[4];
  Level levels[16];

  bool operator==(const Descriptor &) const = default;
};
static_assert(sizeof(Descriptor) == 336);

} // namespace redscale::texture
