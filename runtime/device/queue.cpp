#include "runtime/device/queue.h"

#include "runtime/device/device.h"
#include "runtime/hip/library.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace redscale {
namespace {

/// HIP spreads unmasked streams over four hardware queues for each priority. If we made more
/// streams, they would share hardware queues without our knowing.
constexpr unsigned defaultQueueLimit = 4;
/// Deferred work uses HIP's low priority. The fourth queue of that priority is the utility
/// stream's.
constexpr unsigned deferredWorkQueueLimit = 3;

} // namespace

unsigned maskedQueueLimit() {
  static const unsigned limit = [] {
    const char *setting = std::getenv("CUDA_DEVICE_MAX_CONNECTIONS");
    if (!setting || !*setting)
      return defaultQueueLimit;
    if (unsigned value = 0;
        llvm::to_integer(setting, value, 10) && value >= 1 && value <= maxQueues)
      return value;
    tellUser("ignoring CUDA_DEVICE_MAX_CONNECTIONS=%s: it must be from 1 to 32", setting);
    return defaultQueueLimit;
  }();
  return limit;
}

void Queue::destroy() {
  currentLease.reset();
  earlier.clear();
  if (!hip::canRelease())
    return;
  // HIP leaks a stream's last command, with its signal, unless it is synchronised first.
  hip::release(hip::api().hipStreamSynchronize(stream));
  hip::release(hip::api().hipStreamDestroy(stream));
}

Status Queue::markEnd() {
  if (!currentLease || !currentLease->hasUnmarkedWork)
    return success;
  if (Status status = device.keepSelected(); status.failed())
    return status;
  if (Status status = device.markers.record(stream, Marker::Timing::Untimed, currentLease->end);
      status.failed())
    return status;
  currentLease->hasUnmarkedWork = false;
  return success;
}

Found<QueueLease> Queue::startLease() {
  if (Status status = markEnd(); status.failed())
    return status;
  if (currentLease && currentLease->end && !currentLease->end->reached())
    earlier.push_back(currentLease->end);
  return currentLease = std::make_shared<QueueLease>();
}

std::optional<uint64_t> Queue::backlog() {
  while (!earlier.empty() && earlier.front()->reached())
    earlier.pop_front();
  if (markEnd().failed())
    return UINT64_MAX;
  MarkerRef oldest = !earlier.empty() ? earlier.front()
                     : currentLease   ? currentLease->end
                                      : nullptr;
  if (!oldest || oldest->reached())
    return std::nullopt;
  return oldest->age();
}

QueuePool::~QueuePool() {
  for (const Ref<Queue> &queue : queues)
    queue->destroy();
}

Ref<QueuePool> QueuePool::forDeferredWork(Device &device, std::optional<SmSet> mask) {
  auto make = [&] {
    auto pool = std::make_shared<QueuePool>(device, mask);
    pool->isForDeferredWork = true;
    return pool;
  };
  if (mask)
    return make();
  static std::mutex mutex;
  static auto *byDevice = new std::map<const Device *, Ref<QueuePool>>;
  std::lock_guard lock(mutex);
  Ref<QueuePool> &shared = (*byDevice)[&device];
  return shared ? shared : shared = make();
}

Found<Queue> QueuePool::choose(int priority) {
  std::lock_guard lock(mutex);
  Ref<Queue> best;
  uint64_t bestBacklog = UINT64_MAX;
  unsigned count = 0;
  for (const Ref<Queue> &queue : queues) {
    if (!suits(*queue, priority))
      continue;
    ++count;
    // Do not wait for a queue that another thread has locked: that thread may be in a long copy.
    std::unique_lock use(queue->mutex, std::try_to_lock);
    auto backlog = use ? queue->backlog() : 0;
    if (!backlog)
      return queue;
    if (*backlog <= bestBacklog) {
      bestBacklog = *backlog;
      best = queue;
    }
  }
  unsigned limit = isForDeferredWork ? deferredWorkQueueLimit
                   : mask            ? maskedLimit
                                     : defaultQueueLimit;
  return count < limit ? create(isUrgent(priority)) : best;
}

Found<Queue> QueuePool::create(bool urgent) {
  if (Status status = device.select(); status.failed())
    return status;
  hip::Stream stream = nullptr;
  hip::Error error = 0;
  if (mask) {
    // HIP would treat an empty mask as a full one.
    assert(mask->any() && (*mask & ~device.allSms).none());
    std::vector<uint32_t> words((device.topology.sms + 31) / 32);
    for (unsigned sm = 0; sm < device.topology.sms; ++sm)
      words[sm / 32] |= uint32_t((*mask)[sm]) << sm % 32;
    error = hip::api().hipExtStreamCreateWithCUMask(&stream, words.size(), words.data());
  } else {
    int priority = isForDeferredWork ? hip::lowPriority
                   : urgent          ? hip::highPriority
                                     : hip::normalPriority;
    error = hip::api().hipStreamCreateWithPriority(&stream, hip::nonBlockingStream, priority);
  }
  if (Status status = hip::check(error); status.failed())
    return status;
  return queues.emplace_back(std::make_shared<Queue>(device, stream, urgent));
}

} // namespace redscale
