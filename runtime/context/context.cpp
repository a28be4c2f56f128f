#include "runtime/context/context.h"

#include "runtime/context/memory_reclaimer.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"

#include <algorithm>

namespace redscale {
namespace {

constexpr Status destroyed = fail(CUDA_ERROR_CONTEXT_IS_DESTROYED, "the context is destroyed");

/// The live contexts that are not green.
struct Owners {
  std::mutex mutex;
  std::vector<Ref<Context>> list;
};
Owners &owners() {
  static auto *all = new Owners;
  return *all;
}

/// Returns the live non-green contexts on `device`, or on all devices if it is null.
std::vector<Ref<Context>> ownersOn(const Device *device) {
  std::lock_guard lock(owners().mutex);
  std::vector<Ref<Context>> found = owners().list;
  std::erase_if(found, [&](const auto &context) { return device && &context->device != device; });
  return found;
}

} // namespace

Context::Context(Kind kind, Device &device, Ref<Context> parent, SmSet sms, unsigned flags)
    : kind(kind), device(device), parent(std::move(parent)), sms(sms), settings(flags),
      pool(device.queues) {}

void Context::start() {
  legacy = (*addStream(Stream::Role::Legacy, true, 0))->number;
  std::lock_guard lock(parent ? parent->mutex : owners().mutex);
  (parent ? parent->greens : owners().list).push_back(shared_from_this());
}

Result<CUcontext> Context::create(Device &device, unsigned flags) {
  if (Status status = ContextSettings::checkFlags(flags); status.failed())
    return status;
  if (Status status = checkGpuUsable(); status.failed())
    return status;
  auto context = std::make_shared<Context>(Kind::Created, device, nullptr, device.allSms, flags);
  publish(context);
  context->start();
  return context->handle();
}

Ref<Context> Context::createPrimary(Device &device, uint64_t handle, unsigned flags) {
  auto context = std::make_shared<Context>(Kind::Primary, device, nullptr, device.allSms, flags);
  context->number = handle;
  context->start();
  handles::replace(handle, context);
  return context;
}

Ref<Context> Context::createGreen(Context &primary, SmSet sms, Ref<QueuePool> queues) {
  primary.dropFinishedOrphans();
  auto context =
      std::make_shared<Context>(Kind::Green, primary.device, primary.shared_from_this(), sms, 0);
  context->pool = std::move(queues);
  publish(context);
  context->start();
  return context;
}

Status Context::close() {
  if (closed.exchange(true))
    return destroyed;
  captureRecorder->removeContext(*this);
  if (kind == Kind::Primary)
    handles::replace(number, nullptr);
  else
    handles::remove(number, handles::RemovalReason::ContextDestroyed);

  OrphanedWork rest;
  std::vector<OrphanedWork> earlier;
  std::unordered_set<uint64_t> objects;
  {
    std::lock_guard lock(mutex);
    for (auto &[stream, ref] : std::exchange(streams, {})) {
      if (stream->role == Stream::Role::Explicit && detachesStreams)
        handles::detach(stream->number);
      else if (stream->role != Stream::Role::Internal)
        handles::remove(stream->number, handles::RemovalReason::ContextDestroyed);
      rest.work.add(stream->close());
    }
    earlier.swap(orphans);
    objects.swap(owned);
    rest.queues = std::move(pool);
    barrier = {};
  }
  for (const OrphanedWork &orphan : earlier)
    rest.work.add(orphan.work);

  if (parent) {
    parent->addOrphan(std::move(rest));
  } else {
    // The wait fails after a fault, but the context must be destroyed all the same.
    (void)rest.work.wait();
    for (uint64_t handle : objects)
      handles::remove(handle, handles::RemovalReason::ContextDestroyed);
    memoryReclaimer->freeAllOf(*this);
  }
  std::lock_guard lock(parent ? parent->mutex : owners().mutex);
  std::erase(parent ? parent->greens : owners().list, shared_from_this());
  return success;
}

void Context::own(uint64_t handle) {
  std::lock_guard lock(mutex);
  owned.insert(handle);
}

void Context::disown(uint64_t handle) {
  std::lock_guard lock(mutex);
  owned.erase(handle);
}

Found<Stream> Context::addStream(Stream::Role role, bool blocking, int priority) {
  std::lock_guard lock(mutex);
  if (closed)
    return destroyed;
  // As in NVIDIA's driver, no stream of a green context is blocking, whatever its flags.
  auto stream = std::make_shared<Stream>(shared_from_this(), role, blocking && !parent, priority);
  barrier.dropFinished();
  stream->pool = pool;
  stream->waits = barrier;
  if (role == Stream::Role::Explicit)
    Stream::publish(stream);
  else if (role != Stream::Role::Internal)
    stream->number = handles::add(handles::Kind::DefaultStream, stream);
  return streams[stream.get()] = stream;
}

Ref<Stream> Context::deferredWorkStream() {
  auto stream = std::make_shared<Stream>(shared_from_this(), Stream::Role::DeferredWork, false, 0);
  stream->pool = deferredWorkQueues;
  return stream;
}

void Context::retire(Stream &stream) {
  captureRecorder->removeStream(stream);
  if (stream.role == Stream::Role::PerThread)
    handles::remove(stream.number, handles::RemovalReason::ContextDestroyed);
  {
    std::lock_guard lock(mutex);
    if (auto entry = streams.extract(&stream))
      orphans.push_back({stream.close(), stream.blocking, nullptr});
  }
  dropFinishedOrphans();
}

void Context::addOrphan(OrphanedWork orphan) {
  {
    std::lock_guard lock(mutex);
    orphans.push_back(std::move(orphan));
  }
  dropFinishedOrphans();
}

void Context::dropFinishedOrphans() {
  // Queues are slow to destroy, so `idle` is declared first and destroys them after the lock is
  // released.
  std::vector<Ref<QueuePool>> idle;
  std::lock_guard lock(mutex);
  std::vector<OrphanedWork> running;
  for (OrphanedWork &orphan : orphans)
    if (orphan.work.isFinished())
      idle.push_back(std::move(orphan.queues));
    else
      running.push_back(std::move(orphan));
  orphans = std::move(running);
}

Result<Markers> Context::collect(bool onlyBlocking) {
  std::lock_guard lock(mutex);
  Markers work;
  for (const OrphanedWork &orphan : orphans)
    if (orphan.blocking || !onlyBlocking)
      work.add(orphan.work);
  for (auto &[stream, ref] : streams) {
    if (onlyBlocking && (!stream->blocking || stream->role == Stream::Role::Legacy))
      continue;
    Result<Markers> own = stream->unfinished();
    if (own.failed())
      return own.status();
    work.add(*own);
  }
  return work;
}

std::vector<Ref<Context>> Context::greenContexts() {
  std::lock_guard lock(mutex);
  return greens;
}

bool Context::hasGreenContexts() { return !greenContexts().empty(); }

Result<Markers> Context::legacyWork() {
  Held<Stream> stream = Stream::pinDefault(legacy);
  return stream.ok() ? (*stream)->unfinished() : stream.status();
}

Result<Markers> Context::blockingWork() { return collect(true); }

Result<Markers> Context::allWork() {
  // A green context that is closed meanwhile moves its work to this context, so this one's work is
  // collected last.
  std::vector<Ref<Context>> contexts = greenContexts();
  contexts.push_back(shared_from_this());
  Markers work;
  for (const Ref<Context> &context : contexts) {
    Result<Markers> own = context->collect(false);
    if (own.failed())
      return own.status();
    work.add(*own);
  }
  return work;
}

Status Context::waitFor(const Markers &work) {
  for (const Ref<Context> &green : greenContexts())
    if (Status status = green->waitFor(work); status.failed())
      return status;
  std::lock_guard lock(mutex);
  barrier.add(work);
  barrier.dropFinished();
  for (auto &[stream, ref] : streams) {
    std::lock_guard streamLock(stream->mutex);
    stream->addWaits(work);
  }
  return success;
}

Status Context::synchronize() {
  Status status = captureRecorder->checkWholeContext(*this);
  return status.failed() ? status : finishWork();
}

Status Context::finishWork() {
  Result<Markers> work = allWork();
  Status status = work.ok() ? work->wait() : work.status();
  dropFinishedOrphans();
  memoryReclaimer->releaseUnused();
  return status;
}

Status synchronizeContexts(const Device *device) {
  for (const Ref<Context> &context : ownersOn(device))
    if (Status status = context->finishWork(); status.failed())
      return status;
  return success;
}

bool isIdle(const Device &device) {
  return std::ranges::all_of(ownersOn(&device), [](const Ref<Context> &context) {
    Result<Markers> work = context->allWork();
    return work.ok() && work->isFinished();
  });
}

} // namespace redscale
