// Signals. A handle is the address of an amd_signal_t that kernels can reach, since the device
// library's hostcall code updates one directly.
#pragma once

#include "simulator/device/support.h"

#include <hsa/hsa.h>

#include <functional>
#include <map>
#include <span>

namespace redscale::sim {

// A null handle if memory has run out. A doorbell keeps the greatest value that is stored to it.
hsa_signal_t createSignal(hsa_signal_value_t value, bool isDoorbell = false);
// These three return false if the handle is not a live signal. The last release destroys the
// signal.
[[nodiscard]] bool retainSignal(hsa_signal_t signal);
bool releaseSignal(hsa_signal_t signal);
bool isSignal(hsa_signal_t signal);
// False for a signal that was made for GPUs alone.
bool raisesInterrupts(hsa_signal_t signal);

hsa_signal_value_t loadSignal(hsa_signal_t signal);
bool satisfies(hsa_signal_value_t value, uint32_t condition, hsa_signal_value_t reference);

// Records when the work began and ended, then decrements the signal. A null handle is ignored.
void completeSignal(hsa_signal_t signal, uint64_t startTime);

// While a subscription exists, `wake` is called whenever the signal may have changed. It is called
// under a lock, so it must only wake a thread or a task.
class Subscription {
public:
  using Table = std::multimap<uint64_t, const std::function<void()> *>;

  Subscription(hsa_signal_t signal, std::function<void()> wake);
  ~Subscription();
  Subscription(const Subscription &) = delete;
  Subscription &operator=(const Subscription &) = delete;

private:
  std::function<void()> wake;
  Table::iterator entry;
};

void wakeAllSubscribers();

// Runs `work` on a worker, once each signal has been seen at 0.
void afterSignals(std::span<const hsa_signal_t> signals, std::function<void()> work);

} // namespace redscale::sim
