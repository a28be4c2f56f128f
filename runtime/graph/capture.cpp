// Implements CaptureRecorder, and the calls that begin, end and query a capture. The graph lock
// guards all the state here, and streams take it only while some capture exists.
#include "runtime/graph/capture.h"

#include "runtime/context/context.h"
#include "runtime/graph/graph.h"
#include "runtime/graph/kernel_operation.h"

#include <algorithm>
#include <thread>

namespace redscale {

namespace {

struct Capture {
  struct Member {
    Ref<Stream> stream;
    Frontier frontier;
  };

  Member &member(const Stream &stream) { return members.at(&stream); }

  const uint64_t id = newId();
  const std::thread::id thread = std::this_thread::get_id();
  const int mode;
  const Ref<Graph> graph;
  const bool ownsGraph;
  const Stream *const origin;
  bool invalid = false;
  std::unordered_map<const Stream *, Member> members = {};
  /// The last nodes of streams that were destroyed during the capture. They must still be joined
  /// before it ends.
  Frontier abandoned = {};
};

constexpr Status implicit = fail(CUDA_ERROR_STREAM_CAPTURE_IMPLICIT,
                                 "the legacy stream would depend on a capturing stream");
constexpr Status invalidated =
    fail(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, "an earlier error has invalidated the capture");
constexpr Status notCapturing = fail(CUDA_ERROR_ILLEGAL_STATE, "the stream is not capturing");
constexpr Status captureEnded = invalidValue("the event was recorded in a capture that has ended");
constexpr Status unknownMode = invalidValue("there is no such capture mode");

thread_local int threadMode = CU_STREAM_CAPTURE_MODE_GLOBAL;
std::atomic<unsigned> captureCount{0};

std::vector<std::unique_ptr<Capture>> &captures() {
  static auto *all = new std::vector<std::unique_ptr<Capture>>;
  return *all;
}

Capture *findCapture(uint64_t id) {
  auto found = std::ranges::find(captures(), id, &Capture::id);
  return found == captures().end() ? nullptr : found->get();
}

/// Null if the stream is not capturing.
Capture *captureOf(const Stream &stream) { return findCapture(stream.captureId); }

/// Invalidates the captures that `concerns` picks, and fails with `cause` if there are any.
Status invalidateIf(Status cause, llvm::function_ref<bool(const Capture &)> concerns) {
  if (!captureCount)
    return success;
  GraphLock lock;
  Status status;
  for (const auto &capture : captures())
    if (concerns(*capture)) {
      capture->invalid = true;
      status = cause;
    }
  return status;
}

bool hasMember(const Capture &capture, llvm::function_ref<bool(const Stream &)> matches) {
  return std::ranges::any_of(capture.members,
                             [&](const auto &entry) { return matches(*entry.first); });
}

void enter(Capture &capture, Stream &stream) {
  capture.members[&stream].stream = stream.shared_from_this();
  stream.context->implicitSync.capturingBlockingStreams += stream.blocking;
  stream.captureId = capture.id;
}

void leave(Stream &stream) {
  stream.context->implicitSync.capturingBlockingStreams -= stream.blocking;
  stream.captureId = 0;
}

/// Ends a capture. If `outcome` is a failure and the capture created its graph, destroys that
/// graph.
Status finish(Capture &capture, Status outcome) {
  for (auto &[stream, member] : capture.members)
    leave(*member.stream);
  --capture.graph->captures;
  if (outcome.failed() && capture.ownsGraph)
    (void)capture.graph->destroy();
  std::erase_if(captures(), [&](const auto &entry) { return entry.get() == &capture; });
  --captureCount;
  return outcome;
}

/// Whether every forked stream has been joined: its last nodes either have dependents, or are also
/// last nodes of the origin stream.
bool isJoined(Capture &capture) {
  const std::vector<CUgraphNode> &last = capture.member(*capture.origin).frontier.nodes;
  auto isFollowed = [&](CUgraphNode handle) {
    Found<GraphNode> node = GraphNode::find(handle);
    return node.failed() || !(*node)->dependents.empty() ||
           std::ranges::find(last, handle) != last.end();
  };
  return std::ranges::all_of(capture.abandoned.nodes, isFollowed) &&
         std::ranges::all_of(capture.members, [&](const auto &entry) {
           return std::ranges::all_of(entry.second.frontier.nodes, isFollowed);
         });
}

Result<Capture *> activeCapture(const Stream &stream) {
  Capture *capture = captureOf(stream);
  if (!capture || capture->invalid)
    return capture ? invalidated : notCapturing;
  return capture;
}

Status extend(Stream &stream, llvm::function_ref<Result<CUgraphNode>(Graph &, Frontier &)> add) {
  GraphLock lock;
  Result<Capture *> capture = activeCapture(stream);
  if (capture.failed())
    return capture.status();
  Frontier &frontier = (*capture)->member(stream).frontier;
  Result<CUgraphNode> node = add(*(*capture)->graph, frontier);
  if (node.ok())
    frontier = {{*node}, {{}}};
  return node.status();
}

class Point final : public CapturePoint {
public:
  Point(uint64_t captureId, Frontier frontier)
      : captureId(captureId), frontier(std::move(frontier)) {}

  Status join(Stream &stream) const override {
    GraphLock lock;
    Capture *capture = findCapture(captureId);
    if (!capture)
      return stream.invalidateCapture(captureEnded);
    if (capture->invalid)
      return invalidated;
    bool merges = stream.isCapturing() && stream.captureId != captureId;
    if (merges || stream.role == Stream::Role::Legacy) {
      capture->invalid = true;
      constexpr Status merge =
          fail(CUDA_ERROR_STREAM_CAPTURE_MERGE, "two captures cannot be merged");
      return merges ? stream.invalidateCapture(merge) : implicit;
    }
    if (!stream.isCapturing())
      enter(*capture, stream);
    capture->member(stream).frontier.add(frontier.view());
    return success;
  }

  Status rejectUse(bool invalidate) const override {
    GraphLock lock;
    Capture *capture = findCapture(captureId);
    if (!capture)
      return captureEnded;
    capture->invalid |= invalidate;
    return fail(CUDA_ERROR_CAPTURED_EVENT, "the event was last recorded in a capturing stream");
  }

private:
  const uint64_t captureId;
  const Frontier frontier;
};

/// Makes the edges from kernel nodes programmatic: the next kernel may then start as soon as those
/// kernels have signalled that it can, before they end.
void allowOverlap(Frontier &after) {
  for (size_t i = 0; i < after.nodes.size(); ++i) {
    Found<GraphNode> node = GraphNode::find(after.nodes[i]);
    if (node.ok() && (*node)->type == CU_GRAPH_NODE_TYPE_KERNEL && isDefault(after.data[i]))
      after.data[i] = {
          CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC, 0, CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC, {}};
  }
}

class GraphRecorder final : public CaptureRecorder {
public:
  Status addNode(Stream &stream, CUgraphNodeParams &parameters) override {
    return extend(
        stream, [&](Graph &graph, Frontier &after) { return graph.add(after.view(), parameters); });
  }

  Status addKernel(Stream &stream, const CUDA_KERNEL_NODE_PARAMS_v3 &kernel,
                   const LaunchAttributes &attributes) override {
    Found<const Operation> operation = KernelOperation::make(kernel, attributes);
    if (operation.failed())
      return operation.status();
    return extend(stream, [&](Graph &graph, Frontier &after) {
      if (attributes.mayOverlap)
        allowOverlap(after);
      return graph.add(after.view(), std::move(*operation));
    });
  }

  Found<const CapturePoint> recordPoint(Stream &stream) override {
    GraphLock lock;
    Result<Capture *> capture = activeCapture(stream);
    if (capture.failed())
      return capture.status();
    return {std::make_shared<Point>((*capture)->id, (*capture)->member(stream).frontier)};
  }

  void invalidate(const Stream &stream) override {
    GraphLock lock;
    if (Capture *capture = captureOf(stream))
      capture->invalid = true;
  }

  Status checkUnsafeCall() override {
    return invalidateIf(unsupportedInCapture, [](const Capture &capture) {
      if (capture.thread != std::this_thread::get_id())
        return threadMode == CU_STREAM_CAPTURE_MODE_GLOBAL && capture.mode == threadMode;
      return threadMode != CU_STREAM_CAPTURE_MODE_RELAXED &&
             capture.mode != CU_STREAM_CAPTURE_MODE_RELAXED;
    });
  }

  Status checkLegacyStream(const Context &context) override {
    return invalidateIf(implicit, [&](const Capture &capture) {
      return hasMember(capture, [&](const Stream &member) {
        return member.blocking && member.context.get() == &context;
      });
    });
  }

  Status checkWholeContext(const Context &context) override {
    return invalidateIf(unsupportedInCapture, [&](const Capture &capture) {
      return hasMember(capture, [&](const Stream &member) {
        return member.context.get() == &context || member.context->parent.get() == &context;
      });
    });
  }

  void removeStream(const Stream &stream) override {
    if (!stream.isCapturing())
      return;
    GraphLock lock;
    Capture *capture = captureOf(stream);
    if (capture && capture->origin == &stream) {
      (void)finish(*capture, invalidated);
    } else if (capture) {
      Capture::Member member = std::move(capture->members.extract(&stream).mapped());
      capture->abandoned.add(member.frontier.view());
      leave(*member.stream);
    }
  }

  void removeContext(const Context &context) override {
    if (!captureCount)
      return;
    GraphLock lock;
    std::vector<Ref<Stream>> streams;
    for (const auto &capture : captures())
      for (const auto &[stream, member] : capture->members)
        if (stream->context.get() == &context)
          streams.push_back(member.stream);
    for (const Ref<Stream> &stream : streams)
      removeStream(*stream);
  }
};

constinit GraphRecorder recorder;

[[gnu::constructor]] void installRecorder() { captureRecorder = &recorder; }

} // namespace

void Frontier::add(Dependencies more) {
  for (size_t i = 0; i < more.count; ++i)
    if (std::ranges::find(nodes, more.nodes[i]) == nodes.end()) {
      nodes.push_back(more.nodes[i]);
      data.push_back(more.dataAt(i));
    }
}

Result<int> exchangeCaptureMode(int mode) {
  if (unsigned(mode) > CU_STREAM_CAPTURE_MODE_RELAXED)
    return unknownMode;
  return std::exchange(threadMode, mode);
}

Status capture::begin(Stream &stream, int mode, Graph *into, Dependencies after) {
  if (unsigned(mode) > CU_STREAM_CAPTURE_MODE_RELAXED)
    return unknownMode;
  if (stream.role == Stream::Role::Legacy)
    return fail(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, "the legacy stream cannot capture");
  GraphLock lock;
  if (stream.isCapturing())
    return fail(CUDA_ERROR_ILLEGAL_STATE, "the stream is capturing already");
  if (Status status = into ? into->check(after) : success; status.failed())
    return status;
  Ref<Graph> graph = into ? into->shared_from_this() : Graph::create();
  Capture &capture = *captures().emplace_back(
      new Capture{.mode = mode, .graph = graph, .ownsGraph = !into, .origin = &stream});
  ++captureCount;
  ++graph->captures;
  enter(capture, stream);
  capture.member(stream).frontier.add(after);
  return success;
}

Status capture::end(Stream &stream, CUgraph *graph) {
  GraphLock lock;
  setIfWanted(graph, nullptr);
  Capture *capture = captureOf(stream);
  if (!capture)
    return notCapturing;
  if (&stream != capture->origin)
    return stream.invalidateCapture(
        fail(CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, "the capture was begun in another stream"));
  if (capture->mode != CU_STREAM_CAPTURE_MODE_RELAXED &&
      capture->thread != std::this_thread::get_id())
    return finish(*capture, fail(CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD,
                                 "the capture was begun in another thread"));
  if (capture->invalid)
    return finish(*capture, invalidated);
  if (!isJoined(*capture))
    return finish(*capture, fail(CUDA_ERROR_STREAM_CAPTURE_UNJOINED,
                                 "a stream was forked and has not been joined"));
  Ref<Graph> made = capture->graph;
  bool unwanted = capture->ownsGraph && !graph;
  setIfWanted(graph, made->handle());
  Status status = finish(*capture, success);
  return unwanted ? made->destroy() : status;
}

Result<CUstreamCaptureStatus> capture::describe(Stream &stream, const Query &query) {
  if (stream.role == Stream::Role::Legacy && stream.context->implicitSync.capturingBlockingStreams)
    return implicit;
  if (!stream.isCapturing())
    return CU_STREAM_CAPTURE_STATUS_NONE;
  GraphLock lock;
  Capture *capture = captureOf(stream);
  if (!capture || capture->invalid)
    return capture ? CU_STREAM_CAPTURE_STATUS_INVALIDATED : CU_STREAM_CAPTURE_STATUS_NONE;
  const Frontier &frontier = capture->member(stream).frontier;
  if (query.data && !query.nodes)
    return invalidValue("edge data is given only with the dependencies");
  if (query.nodes && !query.data && !std::ranges::all_of(frontier.data, isDefault))
    return lossyQuery;
  setIfWanted(query.id, capture->id);
  setIfWanted(query.graph, capture->graph->handle());
  setIfWanted(query.nodes, frontier.nodes.data());
  setIfWanted(query.data, frontier.data.data());
  setIfWanted(query.count, frontier.nodes.size());
  return CU_STREAM_CAPTURE_STATUS_ACTIVE;
}

Status capture::updateDependencies(Stream &stream, Dependencies nodes, unsigned flags) {
  if (flags > CU_STREAM_SET_CAPTURE_DEPENDENCIES)
    return invalidValue("unknown flags");
  GraphLock lock;
  Result<Capture *> capture = activeCapture(stream);
  if (capture.failed())
    return capture.status();
  if (Status status = (*capture)->graph->check(nodes); status.failed())
    return status;
  // Build a new frontier, because `nodes` may point into the old one, which describe() hands out.
  Frontier &frontier = (*capture)->member(stream).frontier;
  Frontier updated = flags == CU_STREAM_SET_CAPTURE_DEPENDENCIES ? Frontier() : frontier;
  updated.add(nodes);
  frontier = std::move(updated);
  return success;
}

} // namespace redscale
