// Tensor maps. They are validated as NVIDIA's driver does and encoded in a layout of our own; no
// kernel can use one yet, and the device's attribute says so.
#pragma once

#include "runtime/memory/address_space.h"

namespace redscale {

/// The arguments that every encoder takes.
struct Tensor {
  int type;
  unsigned rank;
  Address address;
  const cuuint64_t *sizes, *strides;
  const cuuint32_t *steps;
  int interleave, swizzle, promotion, fill;
};

/// The window that an im2col copy slides over the tensor.
struct PixelWindow {
  enum class Mode : uint8_t { Full, Wide, Wide128 };
  Mode mode;
  const int *lower, *upper;
  unsigned channels, pixels;
};

// `map` is a CUtensorMap, which NVIDIA's driver does not require to be aligned.
Status encodeTiled(void *map, const Tensor &tensor, const cuuint32_t *box);
Status encodeIm2col(void *map, const Tensor &tensor, const PixelWindow &window);
Status replaceTensorAddress(void *map, Address address);

} // namespace redscale
