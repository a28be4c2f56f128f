// A program's settings for a texture or a surface, and their translation into the descriptor that
// kernels read.
#pragma once

#include "runtime/array/array.h"

namespace redscale {

/// The mask of valid sampler flags. NVIDIA's driver also accepts the unnamed bits between the named
/// ones.
inline constexpr unsigned samplerFlags = 2 * CU_TRSF_SEAMLESS_CUBEMAP - 1;

struct TextureSettings {
  CUDA_RESOURCE_DESC resource{};
  CUDA_TEXTURE_DESC sampler{};
  std::optional<CUDA_RESOURCE_VIEW_DESC> view;
  /// Set for a texture reference, which may read an array in another format than the array's.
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
  /// The memory of the resource's array, or null if the resource is linear memory.
  [[nodiscard]] Ref<ArrayMemory> arrayMemory() const;

  /// Checks all the settings, and builds the descriptor. An array that is not mapped reads as
  /// zeros.
  [[nodiscard]] Result<texture::Descriptor> describe() const;
};

/// Writes the first `size` bytes of a descriptor into device memory at once, without waiting for
/// any stream.
Status writeDescriptor(Address place, const texture::Descriptor &descriptor,
                       size_t size = sizeof(texture::Descriptor));

} // namespace redscale
