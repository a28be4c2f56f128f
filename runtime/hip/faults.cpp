// ROCr reports a bad address to a system event handler, and a trap to the callback of its queue.
// HIP installs no handler, and its callback aborts, so we give its queues ours instead.
//
// A faulted queue never completes its packets, and HIP would wait for them forever: in a launch,
// a copy or its exit handlers. So after a fault we complete every signal that HIP owns.
#include "runtime/hip/faults.h"

#include "common/device_state.h"
#include "runtime/hip/imports.h"
#include "runtime/hip/library.h"

#include <chrono>
#include <cinttypes>
#include <mutex>
#include <thread>
#include <unordered_set>

namespace redscale::hip {
namespace {

std::atomic<int> firstFault{CUDA_SUCCESS};
std::atomic<uint64_t> faultAddress{0};
std::atomic<uint32_t *> reasonWord{nullptr};

struct Signals {
  std::mutex mutex;
  std::unordered_set<uint64_t> live;
};
Signals &signals() {
  static auto *all = new Signals;
  return *all;
}

// This runs on ROCr's thread, which may belong to another C library: it only touches atomics.
void noteFault(CUresult code) {
  int none = CUDA_SUCCESS;
  if (firstFault.compare_exchange_strong(none, code))
    firstFault.notify_all();
}

CUresult errorFor(hsa_status_t status) {
  switch (static_cast<int>(status)) {
  case HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION:
  case HSA_STATUS_ERROR_MEMORY_FAULT:
    return CUDA_ERROR_ILLEGAL_ADDRESS;
  case HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION:
    return CUDA_ERROR_ILLEGAL_INSTRUCTION;
  case HSA_STATUS_ERROR_OUT_OF_RESOURCES:
    return CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES;
  default:
    uint32_t *word = reasonWord;
    bool asserted = word && __atomic_load_n(word, __ATOMIC_ACQUIRE) == assertFaultCode;
    return asserted ? CUDA_ERROR_ASSERT : CUDA_ERROR_LAUNCH_FAILED;
  }
}

void onQueueError(hsa_status_t status, hsa_queue_t *, void *) {
  if (status != HSA_STATUS_SUCCESS && status != HSA_STATUS_INFO_BREAK)
    noteFault(errorFor(status));
}

hsa_status_t onSystemEvent(const hsa_amd_event_t *event, void *) {
  if (event->event_type == HSA_AMD_GPU_MEMORY_FAULT_EVENT) {
    faultAddress = event->memory_fault.virtual_address;
    noteFault(CUDA_ERROR_ILLEGAL_ADDRESS);
  } else {
    noteFault(CUDA_ERROR_LAUNCH_FAILED);
  }
  return HSA_STATUS_SUCCESS;
}

[[noreturn]] void releaseWaitersAfterFault() {
  firstFault.wait(CUDA_SUCCESS);
  char reason[64];
  std::snprintf(reason, sizeof reason, "the address was near %#" PRIx64, faultAddress.load());
  logFailure("a kernel",
             firstFault == CUDA_ERROR_ILLEGAL_ADDRESS ? Status(firstFault, reason) : fault());
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    std::lock_guard lock(signals().mutex);
    for (uint64_t signal : signals().live)
      api().hsa_signal_store_screlease({signal}, 0);
  }
}

hsa_status_t createQueue(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                         void (*)(hsa_status_t, hsa_queue_t *, void *), void *,
                         uint32_t privateSize, uint32_t groupSize, hsa_queue_t **queue) {
  return api().hsa_queue_create(agent, size, type, onQueueError, nullptr, privateSize, groupSize,
                                queue);
}

/// HIP spins on this while a queue is full.
uint64_t loadReadIndex(const hsa_queue_t *queue) {
  return fault() ? api().hsa_queue_load_write_index_relaxed(queue)
                 : api().hsa_queue_load_read_index_scacquire(queue);
}

hsa_status_t track(hsa_status_t status, const hsa_signal_t *signal) {
  if (status == HSA_STATUS_SUCCESS) {
    std::lock_guard lock(signals().mutex);
    signals().live.insert(signal->handle);
  }
  return status;
}

hsa_status_t createSignal(hsa_signal_value_t value, uint32_t count, const hsa_agent_t *consumers,
                          hsa_signal_t *signal) {
  return track(api().hsa_signal_create(value, count, consumers, signal), signal);
}

hsa_status_t createAmdSignal(hsa_signal_value_t value, uint32_t count, const hsa_agent_t *consumers,
                             uint64_t attributes, hsa_signal_t *signal) {
  return track(api().hsa_amd_signal_create(value, count, consumers, attributes, signal), signal);
}

hsa_status_t destroySignal(hsa_signal_t signal) {
  {
    std::lock_guard lock(signals().mutex);
    signals().live.erase(signal.handle);
  }
  return api().hsa_signal_destroy(signal);
}

hsa_status_t shutDown() {
  {
    std::lock_guard lock(signals().mutex);
    signals().live.clear();
  }
  return api().hsa_shut_down();
}

} // namespace

bool watchQueues(void *library) {
  auto redirect = [library](const char *name, auto *replacement) {
    bool done = redirectImport(library, name, reinterpret_cast<void *>(replacement));
    if (!done)
      tellUser("cannot catch GPU faults: this build of HIP does not import %s", name);
    return done;
  };
  return redirect("hsa_queue_create", createQueue) &&
         redirect("hsa_queue_load_read_index_scacquire", loadReadIndex) &&
         redirect("hsa_signal_create", createSignal) &&
         redirect("hsa_amd_signal_create", createAmdSignal) &&
         redirect("hsa_signal_destroy", destroySignal) && redirect("hsa_shut_down", shutDown);
}

Status watchMemoryFaults() {
  if (api().hsa_amd_register_system_event_handler(onSystemEvent, nullptr) != HSA_STATUS_SUCCESS)
    return fail(CUDA_ERROR_NOT_INITIALIZED, "ROCr refused a handler for memory faults");
  std::thread(releaseWaitersAfterFault).detach();
  return success;
}

Result<uint32_t *> faultWord() {
  static std::mutex mutex;
  std::lock_guard lock(mutex);
  if (!reasonWord) {
    void *memory = nullptr;
    unsigned flags = portableMappedMemory | coherentHostMemory;
    if (Status failed = check(api().hipHostMalloc(&memory, sizeof(uint32_t), flags)))
      return failed;
    reasonWord = new (memory) uint32_t(0);
  }
  return reasonWord.load();
}

Status fault() {
  return {firstFault.load(std::memory_order_relaxed), "a kernel has faulted in this process"};
}

} // namespace redscale::hip
