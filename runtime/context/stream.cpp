// HIP's CU-masked streams always synchronise with its null stream, so we never use that stream.
// CUDA's default-stream rules are implemented here instead: the legacy stream and the blocking
// streams of a context each wait for the other's earlier work.
//
// Locks are taken in this order: the graph lock, a context, a stream, a queue pool, a queue. No
// thread holds the locks of two streams at once.
#include "runtime/context/stream.h"

#include "runtime/base/limits.h"
#include "runtime/context/context.h"
#include "runtime/context/memory_reclaimer.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace redscale {
namespace {

int clampPriority(int priority) {
  return std::clamp(priority, limits::greatestPriority, limits::leastPriority);
}

/// The calling thread's default stream in each context that it has used one in.
class PerThreadStreams {
public:
  ~PerThreadStreams() {
    gone = true;
    if (hip::checkAlive().ok())
      for (const Ref<Stream> &stream : streams)
        stream->context->retire(*stream);
  }

  static Result<uint64_t> in(Context &context) {
    // A static destructor runs after this thread's thread-local destructors, and may still use a
    // default stream.
    if (gone)
      return context.legacyHandle();
    thread_local PerThreadStreams own;
    for (const Ref<Stream> &stream : own.streams)
      if (stream->context.get() == &context)
        return uint64_t(stream->handle());
    std::erase_if(own.streams, [](const Ref<Stream> &old) { return old->context->isClosed(); });
    Found<Stream> stream = context.addStream(Stream::Role::PerThread, true, 0);
    if (stream.failed())
      return stream.status();
    return uint64_t(own.streams.emplace_back(*stream)->handle());
  }

private:
  static inline thread_local bool gone = false;
  std::vector<Ref<Stream>> streams;
};

} // namespace

Stream::Stream(Ref<Context> context, Role role, bool blocking, int priority)
    : context(std::move(context)), role(role), blocking(blocking), device(this->context->device),
      implicitSync(this->context->implicitSync), hints{.priority = clampPriority(priority)} {}

Result<CUstream> Stream::create(Context &context, unsigned flags, int priority) {
  if (flags & ~unsigned(CU_STREAM_NON_BLOCKING))
    return invalidValue("unknown stream flags");
  Found<Stream> stream = context.addStream(Role::Explicit, flags == 0, priority);
  if (stream.failed())
    return stream.status();
  return (*stream)->handle();
}

Result<uint64_t> Stream::findDefault(bool perThread, Held<Context> (*current)()) {
  Held<Context> context = current();
  if (context.failed())
    return context.status();
  return perThread ? PerThreadStreams::in(**context) : (*context)->legacyHandle();
}

Status Stream::destroy() {
  if (role != Role::Explicit)
    return fail(CUDA_ERROR_INVALID_HANDLE, "a default stream cannot be destroyed");
  if (Status status = unpublish(); status.failed())
    return status;
  context->retire(*this);
  return success;
}

Markers Stream::close() {
  std::lock_guard lock(mutex);
  readyQueue = nullptr;
  Result<Markers> left = hip::canRelease() ? unfinishedLocked() : Markers();
  closed = true;
  waits = {};
  if (queue) {
    std::lock_guard held(queue->mutex);
    lease.reset();
    queue = nullptr;
  }
  pool.reset();
  return left.ok() ? *left : Markers();
}

Status Stream::invalidateCapture(Status cause) const {
  if (isCapturing())
    captureRecorder->invalidate(*this);
  return cause;
}

Status Stream::checkNotCapturing() const {
  return isCapturing() ? invalidateCapture(unsupportedInCapture) : success;
}

Status Stream::checkNoCaptureInvolved() const {
  if (role == Role::Legacy && implicitSync.capturingBlockingStreams)
    return captureRecorder->checkLegacyStream(*context);
  return checkNotCapturing();
}

void Stream::addWaits(const Markers &work) {
  waits.add(work);
  if (!waits.isFinished())
    readyQueue = nullptr;
}

Status Stream::startOperation(std::unique_lock<std::mutex> &lock) {
  if (Status status = checkNoCaptureInvolved(); status.failed())
    return status;
  Markers before;
  uint64_t others = 0;
  if (blocking) {
    others = role == Role::Legacy ? implicitSync.blockingOperations : implicitSync.legacyOperations;
    if (others != othersSeen) {
      Result<Markers> work = role == Role::Legacy ? context->blockingWork() : context->legacyWork();
      if (Status status = work.storeIn(before); status.failed())
        return status;
    }
  }
  lock = std::unique_lock(mutex);
  if (closed)
    return fail(CUDA_ERROR_CONTEXT_IS_DESTROYED, "the stream or its context has been destroyed");
  // The order matters: tryFastStart() reads `othersSeen` first, and then `readyQueue`.
  if (!before.empty())
    addWaits(before);
  othersSeen = others;
  return success;
}

Result<std::unique_lock<std::mutex>> Stream::lockQueue() {
  int wanted = priority();
  if (queue) {
    std::unique_lock held(queue->mutex);
    if (queue->isCurrentLease(lease)) {
      if (pool->suits(*queue, wanted))
        return held;
      if (Status status = queue->markEnd(); status.failed())
        return status;
    }
    waits.add(lease->end);
  }
  Found<Queue> chosen = pool->choose(wanted);
  if (chosen.failed())
    return chosen.status();
  std::unique_lock held((*chosen)->mutex);
  if (Status status = (*chosen)->startLease().storeIn(lease); status.failed())
    return status;
  queue = chosen->get();
  if (!llvm::is_contained(usedQueues, *chosen))
    usedQueues.push_back(*chosen);
  return held;
}

Status Stream::startWorkSlowPath() {
  std::unique_lock<std::mutex> lock;
  if (Status status = startOperation(lock); status.failed())
    return status;
  readyQueue = nullptr;
  auto held = lockQueue();
  if (held.failed())
    return held.status();
  if (Status status = context->device.keepSelected(); status.failed())
    return status;
  lease->hasUnmarkedWork = true;
  for (const MarkerRef &marker : waits)
    if (!marker->reached())
      if (Status status =
              hip::check(hip::api().hipStreamWaitEvent(queue->stream, marker->event, 0));
          status.failed())
        return status;
  waits = {};
  readyQueue = queue;
  held->release();
  return success;
}

Status Stream::waitFor(const Markers &work) {
  std::unique_lock<std::mutex> lock;
  if (Status status = startOperation(lock); status.failed())
    return status;
  addWaits(work);
  countOperation();
  return success;
}

Status Stream::mark(Marker::Timing timing) {
  if (Status status = queue->device.markers.record(queue->stream, timing, lease->end);
      status.failed())
    return status;
  lease->hasUnmarkedWork = false;
  return success;
}

Result<Markers> Stream::record(Marker::Timing timing) {
  if (timing == Marker::Timing::Untimed) {
    std::unique_lock<std::mutex> lock;
    if (Status status = startOperation(lock); status.failed())
      return status;
    countOperation();
    return unfinishedLocked();
  }
  if (Status status = startWork(); status.failed())
    return status;
  WorkGuard guard{*this};
  if (Status status = mark(timing); status.failed())
    return status;
  Markers end;
  end.add(lease->end);
  return end;
}

MarkerRef Stream::recordIfReady(Marker::Timing timing) {
  if (!tryFastStart())
    return nullptr;
  WorkGuard guard{*this};
  bool needsMarker = timing == Marker::Timing::Timed || lease->hasUnmarkedWork;
  return needsMarker && mark(timing).failed() ? nullptr : lease->end;
}

Result<Markers> Stream::unfinishedLocked() {
  Markers work = waits;
  if (queue) {
    std::lock_guard held(queue->mutex);
    if (queue->isCurrentLease(lease))
      if (Status status = queue->markEnd(); status.failed())
        return status;
    work.add(lease->end);
  }
  work.dropFinished();
  return work;
}

Result<Markers> Stream::unfinished() {
  std::lock_guard lock(mutex);
  return unfinishedLocked();
}

Result<Markers> Stream::workToAwait() {
  if (Status status = checkNoCaptureInvolved(); status.failed())
    return status;
  if (Status status = captureRecorder->checkUnsafeCall(); status.failed())
    return status;
  Result<Markers> work = unfinished();
  if (work.failed() || role != Role::Legacy || !blocking)
    return work;
  Result<Markers> others = context->blockingWork();
  if (others.ok())
    others->add(*work);
  return others;
}

Status Stream::query() {
  Result<Markers> work = workToAwait();
  return work.ok() ? work->query() : work.status();
}

Status Stream::synchronize() {
  Result<Markers> work = workToAwait();
  Status status = work.ok() ? work->wait() : work.status();
  memoryReclaimer->releaseUnused();
  return status;
}

Status Stream::waitForOwnWork() {
  Result<Markers> work = unfinished();
  return work.ok() ? work->wait() : work.status();
}

void Stream::setPriority(int priority) {
  std::lock_guard lock(mutex);
  // The new priority may need another queue.
  if (hints.priority.exchange(priority) != priority)
    readyQueue = nullptr;
}

Status Stream::getAttribute(int which, CUstreamAttrValue &value) const {
  switch (which) {
  case CU_STREAM_ATTRIBUTE_PRIORITY:
    value.priority = hints.priority;
    return success;
  case CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY:
    value.syncPolicy = __builtin_bit_cast(CUsynchronizationPolicy, hints.syncPolicy.load());
    return success;
  case CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN:
    value.memSyncDomain = CUlaunchMemSyncDomain(hints.syncDomain.load());
    return success;
  case CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
    value.memSyncDomainMap = {};
    return success;
  case CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW:
    value.accessPolicyWindow = {};
    return success;
  default:
    return invalidValue("there is no such stream attribute");
  }
}

Status Stream::setAttribute(int which, const CUstreamAttrValue &value) {
  switch (which) {
  case CU_STREAM_ATTRIBUTE_PRIORITY:
    setPriority(clampPriority(value.priority));
    return success;
  case CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY:
    if (enumValue(value.syncPolicy) < CU_SYNC_POLICY_AUTO ||
        enumValue(value.syncPolicy) > CU_SYNC_POLICY_BLOCKING_SYNC)
      return invalidValue("there is no such synchronisation policy");
    hints.syncPolicy = value.syncPolicy;
    return success;
  case CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN:
    if (unsigned(enumValue(value.memSyncDomain)) > CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE)
      return invalidValue("there is no such memory synchronisation domain");
    hints.syncDomain = value.memSyncDomain;
    return success;
  case CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
    return value.memSyncDomainMap.default_ || value.memSyncDomainMap.remote
               ? invalidValue("the device has one memory synchronisation domain")
               : success;
  case CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW:
    return value.accessPolicyWindow.num_bytes
               ? invalidValue("the device's largest access policy window is 0 bytes")
               : success;
  default:
    return invalidValue("there is no such stream attribute");
  }
}

Status Stream::copyAttributesFrom(const Stream &other) {
  if (&context->owner() != &other.context->owner())
    return invalidValue("the streams are of different contexts");
  setPriority(other.priority());
  hints.syncPolicy = other.hints.syncPolicy.load();
  hints.syncDomain = other.hints.syncDomain.load();
  return success;
}

} // namespace redscale
