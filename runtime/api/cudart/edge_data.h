// The two APIs give the data of a graph's edges the same layout.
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
