// Prefetching and discarding several ranges of managed memory in one call.
#pragma once

#include "runtime/context/stream.h"

namespace redscale {

struct RangeBatch {
  /// An array of CUdeviceptr or of pointers, depending on the API.
  const void *starts;
  const size_t *sizes;
  size_t count;
};

/// locations[k] applies from range firstRanges[k] on.
struct BatchLocations {
  const CUmemLocation *locations;
  const size_t *firstRanges;
  size_t count;
};

/// Nothing is prefetched unless the whole batch is valid.
Status prefetchBatch(Stream &stream, RangeBatch ranges, BatchLocations where,
                     unsigned long long flags);

/// A discard only permits the contents to be lost. HIP cannot drop pages, so they are kept.
Status discardBatch(Stream &stream, RangeBatch ranges, unsigned long long flags);

} // namespace redscale
