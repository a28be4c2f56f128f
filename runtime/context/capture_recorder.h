// The interface through which a capturing stream hands its work to a graph. Graphs are in a higher
// layer than streams, so they implement this (in graph/capture.cpp) and streams only call it.
#pragma once

#include "runtime/base/handles.h"

#include <cstring>

namespace redscale {

class Context;
struct LaunchAttributes;
class Stream;

/// Returns the parameters of a graph node, all zero but for the type, as the reserved bytes must
/// be.
inline CUgraphNodeParams nodeParameters(CUgraphNodeType type) {
  CUgraphNodeParams parameters;
  std::memset(&parameters, 0, sizeof parameters);
  parameters.type = type;
  return parameters;
}

/// A position in a capture. An event that was last recorded in a capturing stream holds one.
class CapturePoint {
public:
  virtual ~CapturePoint() = default;

  /// Makes the next node of `stream` follow this point. The stream joins the capture if it is not
  /// in it yet.
  virtual Status join(Stream &stream) const = 0;
  /// Returns the error for using the point outside its capture, and invalidates that capture if
  /// asked to.
  virtual Status rejectUse(bool invalidate) const = 0;
};

class CaptureRecorder {
public:
  /// Adds a node after the stream's earlier ones. An allocation's address comes back in
  /// `parameters`.
  virtual Status addNode(Stream &stream, CUgraphNodeParams &parameters) = 0;
  /// Adds a kernel node, whose attributes have no place in a node's parameters.
  virtual Status addKernel(Stream &stream, const CUDA_KERNEL_NODE_PARAMS_v3 &kernel,
                           const LaunchAttributes &attributes) = 0;
  /// Returns the point after the stream's last node.
  virtual Found<const CapturePoint> recordPoint(Stream &stream) = 0;
  /// Invalidates the stream's capture, so that it yields no graph.
  virtual void invalidate(const Stream &stream) = 0;

  // Each of these checks fails if an operation conflicts with a capture, and then invalidates it.

  /// For a call that a graph could not replay, such as cudaMalloc. The capture modes decide which
  /// captures forbid it.
  virtual Status checkUnsafeCall() = 0;
  /// For work in the context's legacy stream, which would have to wait for its blocking streams.
  virtual Status checkLegacyStream(const Context &context) = 0;
  /// For a wait that involves every stream of the context and of its green contexts.
  virtual Status checkWholeContext(const Context &context) = 0;

  /// Takes a stream that is being destroyed out of its capture. If the stream began the capture,
  /// that ends.
  virtual void removeStream(const Stream &stream) = 0;
  /// Does the same for every stream of a context that is being destroyed.
  virtual void removeContext(const Context &context) = 0;

protected:
  ~CaptureRecorder() = default;
};

/// The graph layer sets this when libredscale.so is loaded.
extern CaptureRecorder *captureRecorder;

inline constexpr Status unsupportedInCapture =
    fail(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, "this cannot be done while a stream is capturing");

} // namespace redscale
