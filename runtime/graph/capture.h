// Stream capture: a capturing stream adds its work to a graph instead of running it.
#pragma once

#include "runtime/base/handles.h"
#include "runtime/graph/parameters.h"

namespace redscale {

class Graph;

class Stream;

/// Sets the calling thread's capture mode, and returns the previous one.
Result<int> exchangeCaptureMode(int mode);

namespace capture {

/// Begins a capture into `graph`, or into a new graph if that is null.
Status begin(Stream &stream, int mode, Graph *graph = nullptr, Dependencies after = {});

/// Ends the stream's capture. `graph` may be null; otherwise it receives the graph, or null if the
/// capture failed.
Status end(Stream &stream, CUgraph *graph);

/// The out-parameters of cuStreamGetCaptureInfo. Any of them may be null.
struct Query {
  uint64_t *id = nullptr;
  CUgraph *graph = nullptr;
  const CUgraphNode **nodes = nullptr;
  const CUgraphEdgeData **data = nullptr;
  size_t *count = nullptr;
};

/// Returns the stream's capture status. `query` is filled in only if the capture is active.
Result<CUstreamCaptureStatus> describe(Stream &stream, const Query &query);

Status updateDependencies(Stream &stream, Dependencies nodes, unsigned flags);

} // namespace capture
} // namespace redscale
