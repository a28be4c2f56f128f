#include "runtime/core/release.h"

#include "runtime/core/context.h"
#include "runtime/core/device.h"
#include "runtime/core/memory_pool.h"
#include "runtime/hip/library.h"

#include <list>

namespace redscale {
namespace {

struct Deferred {
  Device *device;
  Markers users;
  std::function<hip::Error()> release;
};

struct Backlog {
  std::mutex mutex;
  std::list<Deferred> list;
};
Backlog &backlog() {
  static auto *all = new Backlog;
  return *all;
}

/// Releases the entries that `isDue` picks. It runs without the lock, so it may wait.
void releaseThose(llvm::function_ref<bool(Deferred &)> isDue) {
  std::unique_lock lock(backlog().mutex);
  std::list<Deferred> taken = std::exchange(backlog().list, {});
  lock.unlock();
  std::erase_if(taken, [&](Deferred &entry) {
    if (!hip::canRelease() || !isDue(entry) || entry.device->select())
      return false;
    hip::release(entry.release());
    return true;
  });
  lock.lock();
  backlog().list.splice(backlog().list.begin(), taken);
}

} // namespace

void releaseWhenIdle(Device &device, Markers users, std::function<hip::Error()> release) {
  std::lock_guard lock(backlog().mutex);
  backlog().list.push_back({&device, std::move(users), std::move(release)});
}

void releaseUnusedMemory() {
  if (!hip::canRelease())
    return;
  for (const Ref<MemoryPool> &pool : MemoryPool::all())
    pool->shrinkToThreshold();
  releaseThose([](Deferred &entry) { return entry.users.settle() && isIdle(*entry.device); });
}

void reclaimMemory(Device &device) {
  for (const Ref<MemoryPool> &pool : MemoryPool::all())
    if (&pool->device == &device)
      (void)pool->trim(0);
  releaseThose([&](Deferred &entry) {
    return entry.device == &device && !entry.users.wait() && !synchronizeContexts(&device);
  });
}

Status allocateOrReclaim(Device &device, llvm::function_ref<hip::Error()> allocate) {
  auto attempt = [&] {
    Status failed = device.select();
    return failed ? failed : hip::check(allocate());
  };
  if (Status status = attempt(); status.code() != CUDA_ERROR_OUT_OF_MEMORY)
    return status;
  reclaimMemory(device);
  return attempt();
}

} // namespace redscale
