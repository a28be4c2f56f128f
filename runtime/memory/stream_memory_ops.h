// Stream memory operations: a stream writes a word of memory, or waits until a word has some value.
#pragma once

#include "runtime/base/status.h"

#include <span>

namespace redscale {

class Stream;

using StreamMemoryOps = std::span<const CUstreamBatchMemOpParams>;

Result<StreamMemoryOps> checkStreamMemoryOps(const CUstreamBatchMemOpParams *batch, unsigned count,
                                             unsigned flags);

/// The operations must have passed checkStreamMemoryOps().
Status submitStreamMemoryOps(Stream &stream, StreamMemoryOps operations);

} // namespace redscale
