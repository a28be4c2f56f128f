// Stream capture: a capturing stream adds its work to a graph instead of running it.
#pragma once

#include "runtime/base/handles.h"
#include "runtime/graph/parameters.h"

namespace redscale {

class Graph;

class Stream;

/// Sets the calling thread's mode, and returns the one before.
Result<int> exchangeCaptureMode(int mode);

namespace capture {

/// With no graph, the capture makes one.
Status begin(Stream &stream, int mode, Graph *graph = nullptr, Dependencies after = {});

/// `graph` may be null. It is set to null unless the capture was sound.
Status end(Stream &stream, CUgraph *graph);

/// Where to report on a stream's capture. Any of these may be null.
struct Query {
  uint64_t *id = nullptr;
  CUgraph *graph = nullptr;
  const CUgraphNode **nodes = nullptr;
  const CUgraphEdgeData **data = nullptr;
  size_t *count = nullptr;
};

/// The query is answered only for an active capture.
Result<CUstreamCaptureStatus> describe(Stream &stream, const Query &query);

Status updateDependencies(Stream &stream, Dependencies nodes, unsigned flags);

} // namespace capture
} // namespace redscale
