#include "simulator/hsa/signal.h"

#include "simulator/hsa/memory.h"
#include "simulator/hsa/task.h"
#include "simulator/hsa/wakeup_event.h"

#include <hsa/amd_hsa_signal.h>

#include <set>
#include <thread>
#include <unordered_map>

namespace redscale::sim {
namespace {

// Slabs are never freed, so a late store to a destroyed signal harms nothing else.
struct SignalPool {
  std::mutex mutex;
  std::deque<Buffer> slabs;
  std::deque<amd_signal_t *> unused;
  std::unordered_map<uint64_t, unsigned> references;
  std::set<uint64_t> withoutInterrupts;
  // Signals whose value the application can write directly, through a pointer.
  std::set<uint64_t> exposed;
  bool polling = false;

  bool grow() {
    constexpr size_t signalsPerSlab = 1024;
    const Buffer &slab =
        slabs.emplace_back(agents().front(), signalsPerSlab * sizeof(amd_signal_t), allDevices);
    for (size_t i = 0; slab && i < signalsPerSlab; ++i)
      unused.push_back(slab.data<amd_signal_t>() + i);
    return bool(slab);
  }
};

struct Subscribers {
  std::mutex mutex;
  Subscription::Table table;
};

SignalPool &pool() { return immortal<SignalPool>(); }
Subscribers &subscribers() { return immortal<Subscribers>(); }

amd_signal_t &abi(hsa_signal_t signal) { return *reinterpret_cast<amd_signal_t *>(signal.handle); }

std::atomic_ref<int64_t> valueOf(hsa_signal_t signal) {
  return std::atomic_ref(const_cast<int64_t &>(abi(signal).value));
}

void wakeSubscribersOf(hsa_signal_t signal) {
  std::lock_guard lock(subscribers().mutex);
  auto [entry, last] = subscribers().table.equal_range(signal.handle);
  for (; entry != last; ++entry)
    (*entry->second)();
}

void add(hsa_signal_t signal, hsa_signal_value_t amount) {
  valueOf(signal) += amount;
  wakeSubscribersOf(signal);
}

void store(hsa_signal_t signal, hsa_signal_value_t value) {
  // Threads that share a queue may ring its doorbell out of order.
  bool keepsGreatest = abi(signal).kind == AMD_SIGNAL_KIND_DOORBELL;
  int64_t old = valueOf(signal);
  while (
      !valueOf(signal).compare_exchange_weak(old, keepsGreatest ? std::max(old, value) : value)) {
  }
  wakeSubscribersOf(signal);
}

// A GPU's packet processor polls, so it sees plain stores to a signal's value.
void pollExposedSignals() {
  for (;;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    std::lock_guard lock(pool().mutex);
    pool().polling = !pool().exposed.empty();
    if (!pool().polling)
      return;
    for (uint64_t handle : pool().exposed)
      wakeSubscribersOf({handle});
  }
}

class DependentTask final : public Task {
public:
  DependentTask(std::span<const hsa_signal_t> signals, std::function<void()> work)
      : signals(signals.begin(), signals.end()), work(std::move(work)) {}

private:
  // The subscription owns this task while it waits.
  void runSlice() override {
    for (; !signals.empty(); signals.pop_back(), waiting.reset()) {
      if (!waiting)
        waiting.emplace(signals.back(), [self = shared_from_this()] { self->wake(); });
      if (loadSignal(signals.back()) != 0)
        return;
    }
    if (work)
      std::exchange(work, nullptr)();
  }

  std::vector<hsa_signal_t> signals;
  std::function<void()> work;
  std::optional<Subscription> waiting;
};

} // namespace

hsa_signal_t createSignal(hsa_signal_value_t value, bool isDoorbell) {
  std::lock_guard lock(pool().mutex);
  if (pool().unused.empty() && !pool().grow())
    return {};
  amd_signal_t *slot = pool().unused.front();
  pool().unused.pop_front();
  hsa_signal_t signal{addressOf(slot)};
  slot->kind = isDoorbell ? AMD_SIGNAL_KIND_DOORBELL : AMD_SIGNAL_KIND_USER;
  // A kernel sends an interrupt only if the signal has a mailbox, and writes to the mailbox first.
  slot->event_mailbox_ptr = addressOf(slot->reserved3);
  slot->start_ts = slot->end_ts = 0;
  valueOf(signal) = value;
  pool().references.emplace(signal.handle, 1);
  return signal;
}

bool retainSignal(hsa_signal_t signal) {
  std::lock_guard lock(pool().mutex);
  auto entry = pool().references.find(signal.handle);
  if (entry == pool().references.end())
    return false;
  ++entry->second;
  return true;
}

bool releaseSignal(hsa_signal_t signal) {
  std::lock_guard lock(pool().mutex);
  auto entry = pool().references.find(signal.handle);
  if (entry == pool().references.end())
    return false;
  if (--entry->second == 0) {
    pool().references.erase(entry);
    pool().exposed.erase(signal.handle);
    pool().withoutInterrupts.erase(signal.handle);
    pool().unused.push_back(&abi(signal));
  }
  return true;
}

bool isSignal(hsa_signal_t signal) {
  std::lock_guard lock(pool().mutex);
  return pool().references.contains(signal.handle);
}

bool raisesInterrupts(hsa_signal_t signal) {
  std::lock_guard lock(pool().mutex);
  return !pool().withoutInterrupts.contains(signal.handle);
}

hsa_signal_value_t loadSignal(hsa_signal_t signal) { return valueOf(signal); }

bool satisfies(hsa_signal_value_t value, uint32_t condition, hsa_signal_value_t reference) {
  switch (condition) {
  case HSA_SIGNAL_CONDITION_EQ:
    return value == reference;
  case HSA_SIGNAL_CONDITION_NE:
    return value != reference;
  case HSA_SIGNAL_CONDITION_LT:
    return value < reference;
  default:
    return value >= reference;
  }
}

void completeSignal(hsa_signal_t signal, uint64_t startTime) {
  if (signal.handle == 0)
    return;
  std::atomic_ref(abi(signal).start_ts) = startTime;
  std::atomic_ref(abi(signal).end_ts) = timestamp();
  add(signal, -1);
}

Subscription::Subscription(hsa_signal_t signal, std::function<void()> wake)
    : wake(std::move(wake)) {
  std::lock_guard lock(subscribers().mutex);
  entry = subscribers().table.emplace(signal.handle, &this->wake);
}

Subscription::~Subscription() {
  std::lock_guard lock(subscribers().mutex);
  subscribers().table.erase(entry);
}

void wakeAllSubscribers() {
  std::lock_guard lock(subscribers().mutex);
  for (auto [handle, wake] : subscribers().table)
    if (abi({handle}).kind != AMD_SIGNAL_KIND_DOORBELL)
      (*wake)();
}

void afterSignals(std::span<const hsa_signal_t> signals, std::function<void()> work) {
  std::make_shared<DependentTask>(signals, std::move(work))->wake();
}

} // namespace redscale::sim

using namespace redscale::sim;

hsa_status_t hsa_amd_signal_create(hsa_signal_value_t value, uint32_t consumerCount,
                                   const hsa_agent_t *consumers, uint64_t attributes,
                                   hsa_signal_t *out) {
  if (agents().empty())
    return HSA_STATUS_ERROR_NOT_INITIALIZED;
  if (!out || (consumerCount != 0 && !consumers))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::set<uint64_t> distinct;
  for (hsa_agent_t consumer : std::span(consumers, consumerCount))
    if (!distinct.insert(consumer.handle).second)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  *out = createSignal(value);
  if (out->handle == 0)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  if (attributes & (HSA_AMD_SIGNAL_AMD_GPU_ONLY | HSA_AMD_SIGNAL_IPC) ||
      (!distinct.empty() && !distinct.contains(agents().front().handle().handle))) {
    std::lock_guard lock(pool().mutex);
    pool().withoutInterrupts.insert(out->handle);
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_signal_create(hsa_signal_value_t value, uint32_t consumerCount,
                               const hsa_agent_t *consumers, hsa_signal_t *out) {
  return hsa_amd_signal_create(value, consumerCount, consumers, 0, out);
}

hsa_status_t hsa_signal_destroy(hsa_signal_t signal) {
  if (signal.handle == 0)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return releaseSignal(signal) ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_SIGNAL;
}

// Every access is sequentially consistent, whichever order its name asks for.
hsa_signal_value_t hsa_signal_load_relaxed(hsa_signal_t signal) { return loadSignal(signal); }
hsa_signal_value_t hsa_signal_load_scacquire(hsa_signal_t signal) { return loadSignal(signal); }
void hsa_signal_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  store(signal, value);
}
void hsa_signal_store_screlease(hsa_signal_t signal, hsa_signal_value_t value) {
  store(signal, value);
}
void hsa_signal_add_relaxed(hsa_signal_t signal, hsa_signal_value_t value) { add(signal, value); }
void hsa_signal_subtract_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  add(signal, -value);
}

void hsa_signal_silent_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  valueOf(signal) = value;
}

hsa_signal_value_t hsa_signal_wait_scacquire(hsa_signal_t signal, hsa_signal_condition_t condition,
                                             hsa_signal_value_t reference, uint64_t timeout,
                                             hsa_wait_state_t) {
  constexpr uint64_t longestSleep = uint64_t(1) << 40;
  hsa_signal_value_t value = loadSignal(signal);
  if (satisfies(value, condition, reference) || timeout == 0)
    return value;
  WakeupEvent wakeup;
  Subscription subscription(signal, [&] { wakeup.notify(); });
  for (uint64_t start = timestamp();;) {
    value = loadSignal(signal);
    uint64_t waited = timestamp() - start;
    if (satisfies(value, condition, reference) || waited >= timeout)
      return value;
    wakeup.wait(std::chrono::nanoseconds(std::min(timeout - waited, longestSleep)));
  }
}

hsa_status_t hsa_amd_signal_value_pointer(hsa_signal_t signal, volatile hsa_signal_value_t **out) {
  if (!out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::lock_guard lock(pool().mutex);
  if (!pool().references.contains(signal.handle))
    return HSA_STATUS_ERROR_INVALID_SIGNAL;
  if (!pool().withoutInterrupts.contains(signal.handle))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  pool().exposed.insert(signal.handle);
  if (!std::exchange(pool().polling, true))
    std::thread(pollExposedSignals).detach();
  *out = &abi(signal).value;
  return HSA_STATUS_SUCCESS;
}

// Times are always recorded, so there is nothing to switch on.
hsa_status_t hsa_amd_profiling_async_copy_enable(bool) { return HSA_STATUS_SUCCESS; }

hsa_status_t hsa_amd_profiling_get_async_copy_time(hsa_signal_t signal,
                                                   hsa_amd_profiling_async_copy_time_t *out) {
  if (!out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (!isSignal(signal))
    return HSA_STATUS_ERROR_INVALID_SIGNAL;
  *out = {std::atomic_ref(abi(signal).start_ts), std::atomic_ref(abi(signal).end_ts)};
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_profiling_get_dispatch_time(hsa_agent_t agent, hsa_signal_t signal,
                                                 hsa_amd_profiling_dispatch_time_t *out) {
  if (const Agent *device = Agent::find(agent); !device || !device->isGpu())
    return HSA_STATUS_ERROR_INVALID_AGENT;
  hsa_amd_profiling_async_copy_time_t time{};
  hsa_status_t status = hsa_amd_profiling_get_async_copy_time(signal, out ? &time : nullptr);
  if (status == HSA_STATUS_SUCCESS)
    *out = {time.start, time.end};
  return status;
}
