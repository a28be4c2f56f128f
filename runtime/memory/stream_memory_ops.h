// Streams that write a word of memory, or wait for one.
#pragma once

#include "runtime/base/status.h"

#include <span>

namespace redscale {

class Stream;

using StreamMemoryOps = std::span<const CUstreamBatchMemOpParams>;

Result<StreamMemoryOps> checkStreamMemoryOps(const CUstreamBatchMemOpParams *batch, unsigned count,
                                             unsigned flags);

/// The operations must have been checked.
Status submitStreamMemoryOps(Stream &stream, StreamMemoryOps operations);

} // namespace redscale
