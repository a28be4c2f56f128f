// What a program says of a texture or a surface, and the descriptor that tells kernels the same.
#pragma once

#include "runtime/array/array.h"

namespace redscale {

/// A sampler's flags. NVIDIA's driver accepts the gaps between the named ones.
inline constexpr unsigned samplerFlags = 2 * CU_TRSF_SEAMLESS_CUBEMAP - 1;

struct TextureSettings {
  CUDA_RESOURCE_DESC resource{};
  CUDA_TEXTURE_DESC sampler{};
  std::optional<CUDA_RESOURCE_VIEW_DESC> view;
  /// A reference reads an array in a format of its own.
  std::optional<ArrayFormat> format;
  bool isSurface = false;

  static TextureSettings ofSurface(const CUDA_RESOURCE_DESC &resource) {
    return {resource, {}, {}, {}, true};
  }

  [[nodiscard]] CUDA_RESOURCE_VIEW_DESC viewOrZeros() const {
    return view.value_or(CUDA_RESOURCE_VIEW_DESC{});
  }

  /// The format that the resource was made with.
  [[nodiscard]] Result<ArrayFormat> resourceFormat() const;
  /// The resource's, unless it is linear memory.
  [[nodiscard]] Ref<ArrayMemory> arrayMemory() const;

  /// Checks everything. An array that is not mapped reads as zeros.
  [[nodiscard]] Result<texture::Descriptor> describe() const;
};

/// Writes the first `size` bytes of a descriptor into device memory, behind no stream's work.
Status writeDescriptor(Address place, const texture::Descriptor &descriptor,
                       size_t size = sizeof(texture::Descriptor));

} // namespace redscale
