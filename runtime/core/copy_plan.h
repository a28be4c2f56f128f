// From a copy as a program describes it to the memory that it touches.
#pragma once

#include "runtime/core/transfer.h"

namespace redscale {

struct CopyPlan {
  Region to, from;
  Extent extent;
};

/// Checks the memory types, and that the box fits its pitches. locate() checks the addresses.
Result<CopyPlan> planCopy(const CUDA_MEMCPY3D &description);

Status copy(Stream &stream, Call call, Result<CUDA_MEMCPY3D> description);

} // namespace redscale
