// Copies between devices that are staged through host memory, because HIP would make them with a
// device that cannot reach one side.
#pragma once

#include "runtime/memory/region.h"

namespace redscale {

class Stream;

/// Whether HIP would fault in this copy, on a stream of `copier`. The regions must be valid.
bool needsHostStaging(const Device &copier, const Region &to, const Region &from, Extent extent);

/// Fails if `writer` cannot reach the region. Fills need this check, because they are not staged.
Status checkWritableBy(const Device &writer, const Region &region, Extent extent);

/// Waits for the stream, and then copies through a host buffer. Each side is read or written by its
/// own device.
Status copyThroughHost(Stream &stream, const Region &to, const Region &from, Extent extent);

} // namespace redscale
