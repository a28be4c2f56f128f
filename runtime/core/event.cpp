#include "runtime/core/event.h"

#include "runtime/core/device.h"
#include "runtime/core/release.h"
#include "runtime/hip/library.h"

namespace redscale {
namespace {

/// Both CU_EVENT_RECORD_EXTERNAL and CU_EVENT_WAIT_EXTERNAL are 1.
Status checkGraphFlag(unsigned flags) {
  if (flags > 1)
    return invalidValue("unknown flags");
  return flags ? fail(CUDA_ERROR_ILLEGAL_STATE, "the external flag needs stream capture") : success;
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

Markers Event::recorded() {
  std::lock_guard lock(mutex);
  return markers;
}

Status Event::set(Result<Markers> work) {
  std::lock_guard lock(mutex);
  return work.storeIn(markers);
}

Status Event::checkOwner(Context &context) const {
  return &context.owner() == owner.get()
             ? success
             : fail(CUDA_ERROR_INVALID_HANDLE, "the event belongs to another context");
}

Status Event::record(Stream &stream, unsigned flags) {
  if (Status failed = checkGraphFlag(flags))
    return failed;
  if (Status failed = checkOwner(*stream.context))
    return failed;
  frees.assign(stream.frees);
  return set(stream.record(timing));
}

Status Event::record(Context &context) {
  if (Status failed = checkOwner(context))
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
  if (Status failed = checkGraphFlag(flags))
    return failed;
  stream.frees.merge(frees);
  return stream.waitFor(recorded());
}

Status Event::synchronize() {
  Status status = recorded().wait();
  releaseUnusedMemory();
  return status;
}

Result<float> Event::elapsedMilliseconds(Event &start, Event &end) {
  if (start.timing == Marker::Timing::Untimed || end.timing == Marker::Timing::Untimed)
    return fail(CUDA_ERROR_INVALID_HANDLE, "an event was created with timing disabled");
  if (Status failed = start.checkOwner(*end.owner))
    return failed;
  Markers first = start.recorded(), second = end.recorded();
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
