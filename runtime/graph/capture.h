// Stream capture: a capturing stream adds its work to a graph instead of running it.
#pragma once

#include "runtime/base/handles.h"
#include "runtime/graph/parameters.h"

namespace redscale {

class Context;
class Graph;
class Operation;
class Stream;

/// Sets the calling thread's mode, and returns the one before.
Result<int> exchangeCaptureMode(int mode);

/// For a call that a graph could not replay, such as cudaMalloc. Where the capture modes forbid
/// it, this fails and invalidates the captures that it would have spoilt.
Status checkUnsafeCall();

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

/// Adds a node after the stream's earlier ones. An allocation's address comes back in `parameters`.
Status add(Stream &stream, CUgraphNodeParams &parameters);
/// With `mayOverlap`, the kernel before it need only have signalled that this one can start.
Status addKernel(Stream &stream, Ref<const Operation> kernel, bool mayOverlap);

/// What an event holds when it was recorded in a capturing stream.
struct Point {
  uint64_t capture = 0;
  Frontier frontier;
};

Result<Point> record(Stream &stream);
/// Brings the stream into the point's capture, if it is not there yet.
Status waitFor(Stream &stream, const Point &point);
/// The error for using a point outside its capture.
Status refuse(const Point &point, bool invalidate);

/// Invalidates the stream's capture, and returns `cause`.
Status invalidate(const Stream &stream, Status cause);

/// These fail, and invalidate the captures concerned, if work or a wait that is not captured would
/// involve a capturing stream.
Status checkUninvolved(const Stream &stream);
Status checkUninvolved(const Context &context);

/// Also for the queries that NVIDIA's driver refuses in a capturing stream, such as of its flags.
Status checkNotCapturing(const Stream &stream);

/// For a stream or a context that is ending. A capture ends with the stream that began it.
void forget(const Stream &stream);
void forget(const Context &context);

} // namespace capture
} // namespace redscale
