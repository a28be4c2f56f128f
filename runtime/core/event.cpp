#include "runtime/core/event.h"

#include "runtime/core/device.h"
#include "runtime/core/release.h"
#include "runtime/hip/library.h"

namespace redscale {
namespace {

/// Both CU_EVENT_RECORD_EXTERNAL and CU_EVENT_WAIT_EXTERNAL are 1.
Status checkGraphFlag(const Stream &stream, unsigned flags) {
  if (flags > 1)
    return invalidValue("unknown flags");
  return flags && !stream.isCapturing()
             ? fail(CUDA_ERROR_ILLEGAL_STATE, "the external flag needs stream capture")
             : success;
}

} // namespace

Result<CUevent> Event::create(Context &context, unsigned flags) {
  if (flags & ~unsigned(CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING | CU_EVENT_INTERPROCESS))
    return invalidValue("unknown event flags");
  bool timed = !(flags & CU_EVENT_DISABLE_TIMING);
  if (timed && flags & CU_EVENT_INTERPROCESS)
    return invalidValue("an interprocess event cannot be timed");
  auto event = std::make_shared<Event>(context.owner().shared_from_this(), Marker::Timing(timed));
  publish(event);
  event->owner->own(event->number);
  return event->handle();
}

Found<Event> Event::find(CUevent handle) {
  if (Status failed = checkGpuUsable())
    return failed;
  return Handled::find(handle);
}

Status Event::destroy() {
  owner->disown(number);
  return withdraw();
}

Event::Contents Event::contents() {
  std::lock_guard lock(mutex);
  return last;
}

Result<Markers> Event::recorded(bool invalidate) {
  auto [work, point] = contents();
  if (point)
    return capture::refuse(*point, invalidate);
  return std::move(work).value_or(Markers());
}

Result<Markers> Event::awaitedByHost() {
  Result<Markers> work = recorded();
  Status unsafe = work ? checkUnsafeCall() : success;
  return unsafe ? unsafe : std::move(work);
}

Status Event::set(Result<Markers> work) {
  std::lock_guard lock(mutex);
  if (work)
    last = {std::move(*work), std::nullopt};
  return work.status();
}

Status Event::captureNode(Stream &stream, CUgraphNodeType type) const {
  CUgraphNodeParams node = nodeParameters(type);
  (type == CU_GRAPH_NODE_TYPE_EVENT_RECORD ? node.eventRecord.event : node.eventWait.event) =
      handle();
  return capture::add(stream, node);
}

Status Event::checkOwner(Context &context) const {
  return &context.owner() == owner.get()
             ? success
             : fail(CUDA_ERROR_INVALID_HANDLE, "the event belongs to another context");
}

Status Event::record(Stream &stream, unsigned flags) {
  if (Status failed = checkGraphFlag(stream, flags))
    return failed;
  if (Status failed = checkOwner(*stream.context))
    return failed;
  if (flags)
    return captureNode(stream, CU_GRAPH_NODE_TYPE_EVENT_RECORD);
  if (stream.isCapturing()) {
    Result<capture::Point> point = capture::record(stream);
    std::lock_guard lock(mutex);
    return point.storeIn(last.point);
  }
  frees.assign(stream.frees);
  return set(stream.record(timing));
}

Status Event::record(Context &context) {
  if (Status failed = checkOwner(context))
    return failed;
  if (Status failed = capture::checkUninvolved(context))
    return failed;
  frees.assign({});
  Result<Markers> work = context.allWork();
  if (!work || timing == Marker::Timing::Untimed)
    return set(std::move(work));

  // A time needs one point after all of that work, so a passing stream joins it.
  Found<Stream> joiner = context.addStream(Stream::Role::Internal, false, 0);
  if (!joiner)
    return joiner.status();
  Status status = (*joiner)->waitFor(*work);
  if (!status)
    status = set((*joiner)->record(timing));
  context.retire(**joiner);
  return status;
}

Status Event::holdBack(Stream &stream, unsigned flags) {
  if (Status failed = checkGraphFlag(stream, flags))
    return failed;
  if (flags)
    return captureNode(stream, CU_GRAPH_NODE_TYPE_WAIT_EVENT);
  auto [work, point] = contents();
  if (point)
    return capture::waitFor(stream, *point);
  if (stream.isCapturing()) {
    constexpr Status isolation =
        fail(CUDA_ERROR_STREAM_CAPTURE_ISOLATION, "a capture cannot wait for work outside it");
    return work ? capture::invalidate(stream, isolation) : success;
  }
  stream.frees.merge(frees);
  return stream.waitFor(std::move(work).value_or(Markers()));
}

Status Event::holdBack(Context &context) {
  if (Status failed = capture::checkUninvolved(context))
    return failed;
  Result<Markers> work = recorded();
  return work ? context.waitFor(*work) : work.status();
}

Status Event::holdBackLaunch(Stream &stream) {
  return stream.waitFor(contents().work.value_or(Markers()));
}

Status Event::query() {
  Result<Markers> work = awaitedByHost();
  return work ? work->query() : work.status();
}

Status Event::synchronize() {
  Result<Markers> work = awaitedByHost();
  Status status = work ? work->wait() : work.status();
  releaseUnusedMemory();
  return status;
}

Result<float> Event::elapsedMilliseconds(Event &start, Event &end) {
  if (start.timing == Marker::Timing::Untimed || end.timing == Marker::Timing::Untimed)
    return fail(CUDA_ERROR_INVALID_HANDLE, "an event was created with timing disabled");
  if (Status failed = start.checkOwner(*end.owner))
    return failed;
  Markers first, second;
  if (Status failed = start.recorded(false).storeIn(first))
    return failed;
  if (Status failed = end.recorded(false).storeIn(second))
    return failed;
  if (first.empty() || second.empty())
    return fail(CUDA_ERROR_INVALID_HANDLE, "an event has not been recorded");
  Markers both = first;
  both.add(second);
  if (Status unfinished = both.query())
    return unfinished;
  float milliseconds = 0;
  if (Status failed = hip::check(hip::api().hipEventElapsedTime(
          &milliseconds, (*first.begin())->event, (*second.begin())->event)))
    return failed;
  return milliseconds;
}

} // namespace redscale
