#include "simulator/hsa/events.h"

#include "simulator/hsa/signal.h"
#include "simulator/hsa/wakeup_event.h"

#include <cstdlib>
#include <list>
#include <thread>

namespace redscale::sim {
namespace {

struct SignalHandler {
  hsa_signal_t signal;
  hsa_signal_condition_t condition;
  hsa_signal_value_t reference;
  hsa_amd_signal_handler callback;
  void *data;
};

class EventThread {
public:
  EventThread() {
    std::thread([this] { run(); }).detach();
  }

  void post(std::function<void()> callback) {
    {
      std::lock_guard lock(mutex);
      posted.push_back(std::move(callback));
    }
    wakeup.notify();
  }

  // Takes over one reference to the signal.
  void watch(const SignalHandler &handler) {
    post([this, handler] { watched.emplace_back(handler, wakeup); });
  }

  // Accessed only from the event thread.
  std::vector<std::pair<hsa_amd_system_event_callback_t, void *>> systemHandlers;

private:
  struct Watched {
    Watched(const SignalHandler &handler, WakeupEvent &wakeup)
        : handler(handler), subscription(handler.signal, [&wakeup] { wakeup.notify(); }) {}

    SignalHandler handler;
    Subscription subscription;
  };

  // Calls the handler if its condition holds. False if it should no longer be watched.
  bool poll(const SignalHandler &handler) {
    hsa_signal_value_t value = loadSignal(handler.signal);
    if (!satisfies(value, handler.condition, handler.reference))
      return true;
    if (handler.callback(value, handler.data)) {
      wakeup.notify();
      return true;
    }
    releaseSignal(handler.signal);
    return false;
  }

  [[noreturn]] void run() {
    pthread_setname_np(pthread_self(), "sim-events");
    for (;;) {
      wakeup.wait();
      std::vector<std::function<void()>> callbacks;
      {
        std::lock_guard lock(mutex);
        callbacks.swap(posted);
      }
      for (const auto &callback : callbacks)
        callback();
      watched.remove_if([&](const Watched &entry) { return !poll(entry.handler); });
    }
  }

  WakeupEvent wakeup;
  std::mutex mutex;
  std::vector<std::function<void()>> posted;
  std::list<Watched> watched;
};

EventThread &eventThread() { return immortal<EventThread>(); }

void raiseEvent(Agent &device, const hsa_amd_event_t &event, const Finding &finding) {
  if (device.halted.exchange(true))
    return;
  publish(finding);
  postToEventThread([event] {
    bool claimed = false;
    for (auto [callback, data] : eventThread().systemHandlers)
      claimed |= callback(&event, data) == HSA_STATUS_SUCCESS;
    if (!claimed)
      std::abort();
  });
}

} // namespace

void postToEventThread(std::function<void()> callback) { eventThread().post(std::move(callback)); }

void raiseMemoryFault(Agent &device, const isa::Fault &fault, const Finding &finding) {
  hsa_amd_event_t event{.event_type = HSA_AMD_GPU_MEMORY_FAULT_EVENT};
  // The hardware knows only the page.
  event.memory_fault = {device.handle(), fault.address / pageSize * pageSize,
                        fault.kind == isa::Fault::Kind::ReadOnlyPage
                            ? HSA_AMD_MEMORY_FAULT_READ_ONLY
                            : HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT};
  raiseEvent(device, event, finding);
}

// Raises the event that the kernel driver sends when it resets a hung GPU.
void raiseHang(Agent &device, const Finding &finding) {
  hsa_amd_event_t event{.event_type = HSA_AMD_GPU_HW_EXCEPTION_EVENT};
  event.hw_exception = {device.handle(), HSA_AMD_HW_EXCEPTION_RESET_TYPE_OTHER,
                        HSA_AMD_HW_EXCEPTION_CAUSE_GPU_HANG};
  raiseEvent(device, event, finding);
}

} // namespace redscale::sim

using namespace redscale::sim;

hsa_status_t hsa_amd_signal_async_handler(hsa_signal_t signal, hsa_signal_condition_t condition,
                                          hsa_signal_value_t reference,
                                          hsa_amd_signal_handler callback, void *data) {
  if (!callback)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (!raisesInterrupts(signal) || !retainSignal(signal))
    return HSA_STATUS_ERROR_INVALID_SIGNAL;
  eventThread().watch({signal, condition, reference, callback, data});
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t callback,
                                                   void *data) {
  if (agents().empty())
    return HSA_STATUS_ERROR_NOT_INITIALIZED;
  if (!callback)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  postToEventThread([=] { eventThread().systemHandlers.emplace_back(callback, data); });
  return HSA_STATUS_SUCCESS;
}
