// Copies between devices that HIP would make with a device that cannot reach the memory.
#pragma once

#include "runtime/memory/region.h"

namespace redscale {

class Stream;

/// Whether HIP would fault in this copy, on a stream of `copier`. The regions must be valid.
bool needsHostStaging(const Device &copier, const Region &to, const Region &from, Extent extent);

/// For a fill, which is not relayed.
Status checkWritableBy(const Device &writer, const Region &region, Extent extent);

/// Waits for the stream, and copies through host memory, each side with its own device.
Status copyThroughHost(Stream &stream, const Region &to, const Region &from, Extent extent);

} // namespace redscale
