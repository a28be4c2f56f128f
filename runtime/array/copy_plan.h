// From a copy as a program describes it to the memory that it touches.
#pragma once

#include "runtime/memory/transfer.h"

namespace redscale {

class Array;

/// The unit of a copy whose sizes are in texels if it has an array, and in bytes if not.
struct Elements {
  /// Either may be null. Two arrays must agree.
  static Result<Elements> of(const Array *to, const Array *from);

  /// A size that overflows becomes one that fits nowhere.
  [[nodiscard]] size_t bytes(size_t texels) const;
  [[nodiscard]] size_t rows(size_t texels) const { return texels / side + (texels % side != 0); }

  /// An element is `size` bytes, for a square of `side` texels.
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
