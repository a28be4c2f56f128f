// The formats of arrays and textures, under their names in both APIs.
#pragma once

#include "common/texture_descriptor.h"
#include "runtime/base/status.h"

namespace redscale {

struct ArrayFormat {
  /// A frame of video is a plane of luma and then planes of chroma, which may be smaller.
  struct Planes {
    uint8_t count, chromaShiftX, chromaShiftY;
  };

  /// `name` is a CUarray_format as the program passed it.
  static Result<ArrayFormat> find(int name, unsigned channels);
  static Result<ArrayFormat> find(const cudaChannelFormatDesc &description);
  /// `name` is a CUresourceViewFormat.
  static Result<ArrayFormat> findView(int name);

  [[nodiscard]] cudaChannelFormatDesc channelDescription() const;

  /// Whether a texture may choose between integers and normalized floats.
  [[nodiscard]] bool hasTwoReadModes() const {
    return texel.number == texture::Number::Integer && texel.bits < 32;
  }
  /// An element's width and height in texels.
  [[nodiscard]] unsigned blockSide() const { return texel.isCompressed() ? 4 : 1; }
  [[nodiscard]] size_t elementsFor(size_t texels) const {
    return texels / blockSide() + (texels % blockSide() != 0);
  }

  CUarray_format name;
  cudaChannelFormatKind kind;
  texture::Format texel;
  Planes planes;
};

} // namespace redscale
