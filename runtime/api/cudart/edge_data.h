// Converts graph edge data from the runtime API's type to the driver's, which has the same layout.
#pragma once

#include "runtime/base/status.h"

namespace redscale::cudart {

static_assert(sizeof(cudaGraphEdgeData) == sizeof(CUgraphEdgeData));

inline CUgraphEdgeData *forDriver(cudaGraphEdgeData *data) {
  return reinterpret_cast<CUgraphEdgeData *>(data);
}

inline const CUgraphEdgeData *forDriver(const cudaGraphEdgeData *data) {
  return reinterpret_cast<const CUgraphEdgeData *>(data);
}

} // namespace redscale::cudart
