// Stream capture.
#include "generated/driver_bodies.h"

#include "runtime/graph/capture.h"

namespace redscale::driver {

Status impl::cuStreamBeginCapture(Stream &stream) {
  return capture::begin(stream, CU_STREAM_CAPTURE_MODE_GLOBAL);
}

Status impl::cuStreamBeginCapture(Stream &stream, CUstreamCaptureMode mode) {
  return capture::begin(stream, enumValue(mode));
}

Status impl::cuStreamBeginCaptureToGraph(Stream &stream, Graph &graph, const CUgraphNode *after,
                                         const CUgraphEdgeData *data, size_t count,
                                         CUstreamCaptureMode mode) {
  return capture::begin(stream, enumValue(mode), &graph, {after, count, data});
}

Status impl::cuStreamEndCapture(Stream &stream, CUgraph *graph) {
  return capture::end(stream, graph);
}

Status impl::cuStreamUpdateCaptureDependencies(Stream &stream, CUgraphNode *nodes, size_t count,
                                               unsigned int flags) {
  return capture::updateDependencies(stream, {nodes, count}, flags);
}

Status impl::cuStreamUpdateCaptureDependencies_v2(Stream &stream, CUgraphNode *nodes,
                                                  const CUgraphEdgeData *data, size_t count,
                                                  unsigned int flags) {
  return capture::updateDependencies(stream, {nodes, count, data}, flags);
}

Status impl::cuStreamIsCapturing(Stream &stream, CUstreamCaptureStatus &status) {
  return capture::describe(stream, {}).storeIn(status);
}

Status impl::cuStreamGetCaptureInfo(Stream &stream, CUstreamCaptureStatus &status, cuuint64_t *id) {
  return capture::describe(stream, {id}).storeIn(status);
}

Status impl::cuStreamGetCaptureInfo(Stream &stream, CUstreamCaptureStatus &status, cuuint64_t *id,
                                    CUgraph *graph, const CUgraphNode **nodes, size_t *count) {
  return capture::describe(stream, {id, graph, nodes, nullptr, count}).storeIn(status);
}

Status impl::cuStreamGetCaptureInfo_v3(Stream &stream, CUstreamCaptureStatus &status,
                                       cuuint64_t *id, CUgraph *graph, const CUgraphNode **nodes,
                                       const CUgraphEdgeData **data, size_t *count) {
  return capture::describe(stream, {id, graph, nodes, data, count}).storeIn(status);
}

Status impl::cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode &mode) {
  Result<int> previous = exchangeCaptureMode(enumValue(mode));
  if (previous.ok())
    mode = CUstreamCaptureMode(*previous);
  return previous.status();
}

} // namespace redscale::driver
