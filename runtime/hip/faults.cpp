// ROCr reports a bad address to a system event handler, and a trap to the callback of its queue.
// HIP installs no handler, and its callback aborts, so we give its queues ours instead.
#include "runtime/hip/faults.h"

#include "common/device_state.h"
#include "runtime/hip/completions.h"
#include "runtime/hip/imports.h"
#include "runtime/hip/library.h"

#include <cinttypes>
#include <cstdio>
#include <mutex>

namespace redscale::hip {
namespace {

std::atomic<uint32_t *> reasonWord{nullptr};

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
    uint32_t code = word ? __atomic_load_n(word, __ATOMIC_ACQUIRE) : 0;
    bool known = code == assertFaultCode || code == CUDA_ERROR_ILLEGAL_ADDRESS ||
                 code == CUDA_ERROR_MISALIGNED_ADDRESS;
    return known ? CUresult(code) : CUDA_ERROR_LAUNCH_FAILED;
  }
}

void onQueueError(hsa_status_t status, hsa_queue_t *, void *) {
  if (status != HSA_STATUS_SUCCESS && status != HSA_STATUS_INFO_BREAK)
    noteFault(errorFor(status), "its queue stopped");
}

hsa_status_t onSystemEvent(const hsa_amd_event_t *event, void *) {
  if (event->event_type == HSA_AMD_GPU_MEMORY_FAULT_EVENT) {
    char reason[64];
    std::snprintf(reason, sizeof reason, "bad access near %#" PRIx64,
                  event->memory_fault.virtual_address);
    noteFault(CUDA_ERROR_ILLEGAL_ADDRESS, reason);
  } else if (event->event_type == HSA_AMD_GPU_HW_EXCEPTION_EVENT &&
             event->hw_exception.reset_cause == HSA_AMD_HW_EXCEPTION_CAUSE_GPU_HANG) {
    noteFault(CUDA_ERROR_LAUNCH_TIMEOUT, "it ran for too long, and the GPU was reset");
  } else {
    noteFault(CUDA_ERROR_LAUNCH_FAILED, "the GPU reported a hardware error");
  }
  return HSA_STATUS_SUCCESS;
}

hsa_status_t createQueue(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                         void (*)(hsa_status_t, hsa_queue_t *, void *), void *,
                         uint32_t privateSize, uint32_t groupSize, hsa_queue_t **queue) {
  return api().hsa_queue_create(agent, size, type, onQueueError, nullptr, privateSize, groupSize,
                                queue);
}

} // namespace

void noteFault(CUresult code, const char *reason) {
  int none = CUDA_SUCCESS;
  if (state.firstFault.compare_exchange_strong(none, code)) {
    logFailure("a kernel", fail(code, reason));
    abandonWork();
  }
}

bool watchQueues(void *library) { return redirectImport(library, "hsa_queue_create", createQueue); }

Status watchMemoryFaults() {
  if (api().hsa_amd_register_system_event_handler(onSystemEvent, nullptr) != HSA_STATUS_SUCCESS)
    return fail(CUDA_ERROR_NOT_INITIALIZED, "ROCr refused a handler for memory faults");
  return success;
}

Result<uint32_t *> faultWord() {
  static std::mutex mutex;
  std::lock_guard lock(mutex);
  if (!reasonWord) {
    void *memory = nullptr;
    unsigned flags = portableMappedMemory | coherentHostMemory;
    if (Status status = check(api().hipHostMalloc(&memory, sizeof(uint32_t), flags));
        status.failed())
      return status;
    reasonWord = new (memory) uint32_t(0);
  }
  return reasonWord.load();
}

} // namespace redscale::hip
