// Stream capture.
#include "generated/cudart_bodies.h"

#include "runtime/api/cudart/edge_data.h"
#include "runtime/graph/capture.h"

namespace redscale::cudart {

Status impl::cudaStreamBeginCapture(Stream &stream, cudaStreamCaptureMode mode) {
  return capture::begin(stream, enumValue(mode));
}

Status impl::cudaStreamBeginCaptureToGraph(Stream &stream, Graph &graph,
                                           const cudaGraphNode_t *after,
                                           const cudaGraphEdgeData *data, size_t count,
                                           cudaStreamCaptureMode mode) {
  return capture::begin(stream, enumValue(mode), &graph, {after, count, forDriver(data)});
}

Status impl::cudaStreamEndCapture(Stream &stream, cudaGraph_t *graph) {
  return capture::end(stream, graph);
}

Status impl::cudaStreamUpdateCaptureDependencies(Stream &stream, cudaGraphNode_t *nodes,
                                                 size_t count, unsigned int flags) {
  return capture::updateDependencies(stream, {nodes, count}, flags);
}

Status impl::cudaStreamUpdateCaptureDependencies_v2(Stream &stream, cudaGraphNode_t *nodes,
                                                    const cudaGraphEdgeData *data, size_t count,
                                                    unsigned int flags) {
  return capture::updateDependencies(stream, {nodes, count, forDriver(data)}, flags);
}

Status impl::cudaStreamGetCaptureInfo_v3(Stream &stream, cudaStreamCaptureStatus &status,
                                         unsigned long long *id, cudaGraph_t *graph,
                                         const cudaGraphNode_t **nodes,
                                         const cudaGraphEdgeData **data, size_t *count) {
  uint64_t ownId = 0;
  Result<CUstreamCaptureStatus> found = capture::describe(
      stream, {&ownId, graph, nodes, reinterpret_cast<const CUgraphEdgeData **>(data), count});
  if (found.failed())
    return found.status();
  status = cudaStreamCaptureStatus(*found);
  if (status == cudaStreamCaptureStatusActive)
    setIfWanted(id, ownId);
  return success;
}

Status impl::cudaStreamGetCaptureInfo(Stream &stream, cudaStreamCaptureStatus &status,
                                      unsigned long long *id, cudaGraph_t *graph,
                                      const cudaGraphNode_t **nodes, size_t *count) {
  return cudaStreamGetCaptureInfo_v3(stream, status, id, graph, nodes, nullptr, count);
}

Status impl::cudaStreamGetCaptureInfo(Stream &stream, cudaStreamCaptureStatus &status,
                                      unsigned long long *id) {
  return cudaStreamGetCaptureInfo(stream, status, id, nullptr, nullptr, nullptr);
}

Status impl::cudaStreamIsCapturing(Stream &stream, cudaStreamCaptureStatus &status) {
  return cudaStreamGetCaptureInfo(stream, status, nullptr);
}

Status impl::cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode &mode) {
  Result<int> previous = exchangeCaptureMode(enumValue(mode));
  if (previous.ok())
    mode = cudaStreamCaptureMode(*previous);
  return previous.status();
}

} // namespace redscale::cudart
