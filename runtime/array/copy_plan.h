// Turns a program's description of a copy, which may name arrays, into the regions of memory that
// it touches.
#pragma once

#include "runtime/memory/transfer.h"

namespace redscale {

class Array;

/// The unit of a copy's sizes: texels if either end is an array, and otherwise bytes.
struct Elements {
  /// Either array may be null. If there are two, their elements must have the same size.
  static Result<Elements> of(const Array *to, const Array *from);

  /// Converts a width to bytes. An overflow saturates, so that the later range checks fail.
  [[nodiscard]] size_t bytes(size_t texels) const;
  [[nodiscard]] size_t rows(size_t texels) const { return texels / side + (texels % side != 0); }

  /// An element has `size` bytes, and covers a square of `side` by `side` texels.
  size_t size = 1, side = 1;
};

struct CopyPlan {
  Region to, from;
  Extent extent;
};

/// Checks the memory types, and that the box fits its pitches and arrays. locate() checks the
/// addresses.
Result<CopyPlan> planCopy(const CUDA_MEMCPY3D &description);

Status copy(Stream &stream, Call call, Result<CUDA_MEMCPY3D> description);

} // namespace redscale
