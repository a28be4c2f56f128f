#include "runtime/context/event.h"

#include "runtime/context/memory_reclaimer.h"
#include "runtime/context/shared_event.h"
#include "runtime/device/device.h"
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

/// Runs `work` in a temporary stream, for calls that name only a context.
Status withTemporaryStream(Context &context, llvm::function_ref<Status(Stream &)> work) {
  Found<Stream> stream = context.addStream(Stream::Role::Internal, false, 0);
  if (stream.failed())
    return stream.status();
  Status status = work(**stream);
  context.retire(**stream);
  return status;
}

} // namespace

Result<CUevent> Event::create(Context &context, unsigned flags) {
  if (flags & ~unsigned(CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING | CU_EVENT_INTERPROCESS))
    return invalidValue("unknown event flags");
  bool timed = !(flags & CU_EVENT_DISABLE_TIMING);
  if (timed && flags & CU_EVENT_INTERPROCESS)
    return invalidValue("an interprocess event cannot be timed");
  return start(context, Marker::Timing(timed),
               flags & CU_EVENT_INTERPROCESS ? SharedEvent::create(context.device)
                                             : Ref<SharedEvent>());
}

Result<CUevent> Event::open(Context &context, const CUipcEventHandle &handle) {
  return start(context, Marker::Timing::Untimed, SharedEvent::open(context.device, handle));
}

Result<CUipcEventHandle> Event::ipcHandleOf(CUevent handle) {
  Found<Event> event = handle ? find(handle) : invalidValue("the event is null");
  if (event.failed())
    return event.status();
  if (!(*event)->shared)
    return fail(CUDA_ERROR_INVALID_HANDLE, "the event was not created as an interprocess one");
  return (*event)->shared->handle();
}

Result<CUevent> Event::start(Context &context, Marker::Timing timing, Found<SharedEvent> shared) {
  if (shared.failed())
    return shared.status();
  auto event = std::make_shared<Event>(context.owner().shared_from_this(), timing, *shared);
  publish(event);
  event->owner->own(event->number);
  return event->handle();
}

Found<Event> Event::find(CUevent handle) {
  if (Status status = checkGpuUsable(); status.failed())
    return status;
  return HandleObject::find(handle);
}

Status Event::destroy() {
  owner->disown(number);
  return unpublish();
}

Event::Contents &Event::lastLocked() {
  if (MarkerRef marker = fastRecord.take()) {
    last = {Markers(), nullptr};
    last.work->add(marker);
  }
  return last;
}

Event::Contents Event::contents() {
  std::lock_guard lock(mutex);
  return lastLocked();
}

Result<Markers> Event::recorded(bool invalidate) {
  auto [work, point] = contents();
  if (point)
    return point->rejectUse(invalidate);
  return std::move(work).value_or(Markers());
}

Result<Markers> Event::workToAwait() {
  Result<Markers> work = recorded();
  Status unsafe = work.ok() ? captureRecorder->checkUnsafeCall() : success;
  return unsafe.failed() ? unsafe : std::move(work);
}

Status Event::set(Result<Markers> work) {
  std::lock_guard lock(mutex);
  if (work.ok())
    lastLocked() = {std::move(*work), nullptr};
  return work.status();
}

Status Event::captureNode(Stream &stream, CUgraphNodeType type) const {
  CUgraphNodeParams node = nodeParameters(type);
  (type == CU_GRAPH_NODE_TYPE_EVENT_RECORD ? node.eventRecord.event : node.eventWait.event) =
      handle();
  return captureRecorder->addNode(stream, node);
}

Status Event::checkOwner(Context &context) const {
  return &context.owner() == owner.get()
             ? success
             : fail(CUDA_ERROR_INVALID_HANDLE, "the event belongs to another context");
}

Status Event::record(Stream &stream, unsigned flags) {
  if (flags || shared || checkOwner(*stream.context).failed())
    return recordSlowPath(stream, flags);
  // The stream's frees are copied before the marker is recorded. A free that another thread adds
  // meanwhile may come after the marker, and must not count as being before the event.
  if (!stream.isCapturing())
    frees.assign(stream.frees);
  MarkerRef end = stream.recordIfReady(timing);
  if (!end)
    return recordSlowPath(stream, flags);
  fastRecord.store(std::move(end));
  return success;
}

Status Event::recordSlowPath(Stream &stream, unsigned flags) {
  if (Status status = checkGraphFlag(stream, flags); status.failed())
    return status;
  if (Status status = checkOwner(*stream.context); status.failed())
    return status;
  if (flags)
    return captureNode(stream, CU_GRAPH_NODE_TYPE_EVENT_RECORD);
  if (stream.isCapturing()) {
    Found<const CapturePoint> point = captureRecorder->recordPoint(stream);
    std::lock_guard lock(mutex);
    return point.storeIn(lastLocked().point);
  }
  frees.assign(stream.frees);
  if (Status status = shared ? shared->record(stream) : success; status.failed())
    return status;
  return set(stream.record(timing));
}

Status Event::record(Context &context) {
  if (Status status = checkOwner(context); status.failed())
    return status;
  if (Status status = captureRecorder->checkWholeContext(context); status.failed())
    return status;
  frees.assign({});
  Result<Markers> work = context.allWork();
  if (work.failed() || (timing == Marker::Timing::Untimed && !shared))
    return set(std::move(work));

  // A timed or an interprocess event needs a single point that follows all of that work.
  return withTemporaryStream(context, [&](Stream &joiner) {
    Status status = joiner.waitFor(*work);
    return status.failed() ? status : record(joiner, 0);
  });
}

Status Event::enqueueWait(Stream &stream, unsigned flags) {
  if (Status status = checkGraphFlag(stream, flags); status.failed())
    return status;
  if (flags)
    return captureNode(stream, CU_GRAPH_NODE_TYPE_WAIT_EVENT);
  auto [work, point] = contents();
  if (point)
    return point->join(stream);
  if (stream.isCapturing()) {
    constexpr Status isolation =
        fail(CUDA_ERROR_STREAM_CAPTURE_ISOLATION, "a capture cannot wait for work outside it");
    return work ? stream.invalidateCapture(isolation) : success;
  }
  if (shared)
    return shared->enqueueWait(stream);
  stream.frees.merge(frees);
  return stream.waitFor(std::move(work).value_or(Markers()));
}

Status Event::enqueueWait(Context &context) {
  if (Status status = captureRecorder->checkWholeContext(context); status.failed())
    return status;
  Result<Markers> work = recorded();
  if (work.ok() && shared)
    if (Status status = withTemporaryStream(context,
                                            [&](Stream &waiter) {
                                              Status waited = shared->enqueueWait(waiter);
                                              return waited.failed()
                                                         ? waited
                                                         : waiter.unfinished().storeIn(*work);
                                            });
        status.failed())
      return status;
  return work.ok() ? context.waitFor(*work) : work.status();
}

Status Event::enqueueGraphWait(Stream &stream) {
  return shared ? shared->enqueueWait(stream) : stream.waitFor(contents().work.value_or(Markers()));
}

Status Event::query() {
  Result<Markers> work = workToAwait();
  return work.failed() ? work.status() : shared ? shared->query() : work->query();
}

Status Event::synchronize() {
  Result<Markers> work = workToAwait();
  Status status = work.failed() ? work.status() : shared ? shared->synchronize() : work->wait();
  memoryReclaimer->releaseUnused();
  return status;
}

Result<float> Event::elapsedMilliseconds(Event &start, Event &end) {
  if (start.timing == Marker::Timing::Untimed || end.timing == Marker::Timing::Untimed)
    return fail(CUDA_ERROR_INVALID_HANDLE, "an event was created with timing disabled");
  if (Status status = start.checkOwner(*end.owner); status.failed())
    return status;
  Markers first, second;
  if (Status status = start.recorded(false).storeIn(first); status.failed())
    return status;
  if (Status status = end.recorded(false).storeIn(second); status.failed())
    return status;
  if (first.empty() || second.empty())
    return fail(CUDA_ERROR_INVALID_HANDLE, "an event has not been recorded");
  Markers both = first;
  both.add(second);
  if (Status unfinished = both.query(); unfinished.failed())
    return unfinished;
  float milliseconds = 0;
  if (Status status = hip::check(hip::api().hipEventElapsedTime(
          &milliseconds, (*first.begin())->event, (*second.begin())->event));
      status.failed())
    return status;
  return milliseconds;
}

} // namespace redscale
