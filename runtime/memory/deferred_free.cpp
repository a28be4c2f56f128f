#include "runtime/memory/deferred_free.h"

#include "runtime/context/context.h"
#include "runtime/context/memory_reclaimer.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"
#include "runtime/hip/new_signal.h"
#include "runtime/memory/peer.h"

#include <future>
#include <list>
#include <set>

namespace redscale {
namespace {

struct DeferredFree {
  Device *device;
  Markers users;
  std::function<hip::Error()> release;
};

struct PendingFrees {
  std::mutex mutex;
  std::list<DeferredFree> list;
  /// The devices for which `list` already has an entry that retires commands.
  std::set<const Device *> retiring;
};
PendingFrees &pending() {
  static auto *all = new PendingFrees;
  return *all;
}

std::atomic<bool> freedRecently{false};

hip::Error retireCommands(const Device &device) {
  {
    std::lock_guard lock(pending().mutex);
    pending().retiring.erase(&device);
  }
  return hip::api().hipDeviceSynchronize();
}

/// Runs the deferred frees for which `isDue` is true. `isDue` is called without the lock, so it may
/// wait.
void runFreesIf(llvm::function_ref<bool(DeferredFree &)> isDue) {
  std::unique_lock lock(pending().mutex);
  std::list<DeferredFree> taken = std::exchange(pending().list, {});
  lock.unlock();
  std::erase_if(taken, [&](DeferredFree &entry) {
    if (!hip::canRelease() || !isDue(entry) || entry.device->select().failed())
      return false;
    hip::release(entry.release());
    noteFree();
    return true;
  });
  lock.lock();
  pending().list.splice(pending().list.begin(), taken);
}

} // namespace

void freeWhenIdle(Device &device, Markers users, std::function<hip::Error()> release) {
  std::lock_guard lock(pending().mutex);
  pending().list.push_back({&device, std::move(users), std::move(release)});
}

void retireCommandsWhenIdle() {
  std::lock_guard lock(pending().mutex);
  for (Device *device : devices())
    if (pending().retiring.insert(device).second)
      pending().list.push_back({device, {}, [device] { return retireCommands(*device); }});
}

void runReadyFrees() {
  runFreesIf([](DeferredFree &entry) { return entry.users.isFinished() && isIdle(*entry.device); });
}

void noteFree() { freedRecently = true; }

void awaitFrees() {
  if (!freedRecently.exchange(false) || !hip::canRelease())
    return;
  static const hsa_signal_t zero = newSignal();
  auto *passed = new std::promise<void>;
  std::future<void> done = passed->get_future();
  auto handler = [](hsa_signal_value_t, void *data) {
    std::unique_ptr<std::promise<void>>(static_cast<std::promise<void> *>(data))->set_value();
    return false;
  };
  // ROCr's thread runs this handler after those that are already due, which include HIP's releases.
  // The wait has a limit because a host function may be blocking that thread.
  if (hip::api().hsa_amd_signal_async_handler(zero, HSA_SIGNAL_CONDITION_EQ, 0, handler, passed))
    delete passed;
  else
    done.wait_for(std::chrono::seconds(1));
}

void forceDeferredFrees(Device &device) {
  runFreesIf([&](DeferredFree &entry) {
    return (entry.device == &device || isOpenToPeers(device)) && entry.users.wait().ok() &&
           synchronizeContexts(entry.device).ok();
  });
  awaitFrees();
}

Status allocateOrReclaim(Device &device, llvm::function_ref<hip::Error()> allocate) {
  auto attempt = [&] {
    Status status = device.select();
    return status.failed() ? status : hip::check(allocate());
  };
  if (Status status = attempt(); status.code() != CUDA_ERROR_OUT_OF_MEMORY)
    return status;
  memoryReclaimer->reclaim(device);
  return attempt();
}

} // namespace redscale
