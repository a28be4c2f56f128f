// The largest arrays and textures. Sampling is done in software, so these are NVIDIA's limits and
// not the GPU's.
#pragma once

#include <cstddef>
#include <optional>

namespace redscale::limits {

inline constexpr size_t textureAlignment = 512, texturePitchAlignment = 32;

inline constexpr size_t texture1D = 131072;
inline constexpr size_t texture2D[] = {131072, 65536};
inline constexpr size_t texture3D[] = {16384, 16384, 16384};
inline constexpr size_t texture3DAlternate[] = {8192, 8192, 32768};
/// The limit for each side of an array that has layers, faces, levels or gathers, and for the width
/// of a 1D surface.
inline constexpr size_t textureSide = 32768;
inline constexpr size_t textureLayers = 2048, cubemapLayers = 2046;

/// In elements of 16 bytes. Smaller elements allow more: see linearTextureWidth().
inline constexpr size_t texture1DLinear = size_t(1) << 28;
inline constexpr size_t texture2DLinear[] = {131072, 65000}, texture2DLinearPitch = 2097120;

constexpr size_t linearTextureWidth(size_t elementSize) {
  return texture1DLinear * 16 / (elementSize < 4 ? 4 : elementSize);
}

/// The value of a CUdevice_attribute that is one of these limits.
std::optional<int> textureAttribute(int which);

} // namespace redscale::limits
