// Batches of copies. The copies run in order, and if one is refused, those before it are still
// made.
#pragma once

#include "runtime/array/copy_plan.h"

namespace redscale {

/// Copy n is of sizes[n] bytes. attributes[k] applies from copy starts[k] on.
struct RowBatch {
  const CUdeviceptr *to, *from;
  const size_t *sizes;
  size_t count;
  const CUmemcpyAttributes *attributes;
  const size_t *starts;
  size_t attributeCount;
};

/// If `failedAt` is not null, it receives the index of the copy that was refused, or SIZE_MAX if
/// there is no such index.
Status copyBatch(Stream &stream, const RowBatch &batch, size_t *failedAt,
                 bool takesLegacyStream = false);
Status copyBatch(Stream &stream, const CUDA_MEMCPY3D_BATCH_OP *boxes, size_t count,
                 unsigned long long flags, size_t *failedAt, bool takesLegacyStream = false);

} // namespace redscale
