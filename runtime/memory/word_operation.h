// Streams that write a word of memory, or wait for one.
#pragma once

#include "runtime/base/status.h"

#include <span>

namespace redscale {

class Stream;

using WordOperations = std::span<const CUstreamBatchMemOpParams>;

Result<WordOperations> checkWordOperations(const CUstreamBatchMemOpParams *batch, unsigned count,
                                           unsigned flags);

/// The operations must have been checked.
Status submitWordOperations(Stream &stream, WordOperations operations);

} // namespace redscale
