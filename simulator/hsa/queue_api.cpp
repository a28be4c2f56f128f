// The HSA functions on queues.
#include "simulator/hsa/queue.h"

#include <cstdlib>

using namespace redscale::sim;

namespace {

struct LiveQueue {
  std::shared_ptr<Queue> queue;
  unsigned references = 1;
};

struct Registry {
  std::mutex mutex;
  std::map<const hsa_queue_t *, LiveQueue> queues;
};

Registry &registry() { return immortal<Registry>(); }

std::shared_ptr<Queue> findQueue(const hsa_queue_t *handle) {
  std::lock_guard lock(registry().mutex);
  auto entry = registry().queues.find(handle);
  return entry == registry().queues.end() ? nullptr : entry->second.queue;
}

amd_queue_t &abi(const hsa_queue_t *handle) {
  return *reinterpret_cast<amd_queue_t *>(const_cast<hsa_queue_t *>(handle));
}

void abortOnError(hsa_status_t status, hsa_queue_t *, void *) {
  const char *text = "unknown error";
  hsa_status_string(status, &text);
  report("a queue without an error callback stopped: %s", text);
  std::abort();
}

} // namespace

// For tests that look for leaks.
extern "C" uint64_t redscaleSimLiveQueues() {
  std::lock_guard lock(registry().mutex);
  return registry().queues.size();
}

hsa_status_t hsa_queue_create(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                              Queue::ErrorCallback onError, void *data, uint32_t, uint32_t,
                              hsa_queue_t **out) {
  if (!out || !std::has_single_bit(size) || type > HSA_QUEUE_TYPE_COOPERATIVE)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  Agent *device = Agent::find(agent);
  if (!device)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (!device->isGpu())
    return HSA_STATUS_ERROR_INVALID_QUEUE_CREATION;

  std::lock_guard lock(registry().mutex);
  // ROCr has one cooperative queue for each device. It ignores the caller's size and callback.
  if (type == HSA_QUEUE_TYPE_COOPERATIVE) {
    for (auto &[handle, live] : registry().queues) {
      if (handle->type == type && &live.queue->device == device) {
        ++live.references;
        *out = live.queue->handle();
        return HSA_STATUS_SUCCESS;
      }
    }
    size = maxQueueSize;
    onError = nullptr;
  }
  if (size < minQueueSize)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (size > maxQueueSize)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  auto queue = Queue::create(*device, size, type, onError ? onError : abortOnError, data);
  if (!queue)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  *out = queue->handle();
  registry().queues.emplace(*out, LiveQueue{std::move(queue)});
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_queue_destroy(hsa_queue_t *handle) {
  if (!handle)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::unique_lock lock(registry().mutex);
  auto entry = registry().queues.find(handle);
  if (entry == registry().queues.end())
    return HSA_STATUS_ERROR_INVALID_QUEUE;
  if (--entry->second.references != 0)
    return HSA_STATUS_SUCCESS;
  std::shared_ptr<Queue> queue = std::move(entry->second.queue);
  registry().queues.erase(entry);
  lock.unlock();
  queue->shutDown();
  return HSA_STATUS_SUCCESS;
}

uint64_t hsa_queue_add_write_index_screlease(const hsa_queue_t *queue, uint64_t count) {
  return __atomic_fetch_add(&abi(queue).write_dispatch_id, count, __ATOMIC_SEQ_CST);
}

uint64_t hsa_queue_load_write_index_relaxed(const hsa_queue_t *queue) {
  return __atomic_load_n(&abi(queue).write_dispatch_id, __ATOMIC_SEQ_CST);
}

uint64_t hsa_queue_load_read_index_scacquire(const hsa_queue_t *queue) {
  return __atomic_load_n(&abi(queue).read_dispatch_id, __ATOMIC_SEQ_CST);
}

uint64_t hsa_queue_load_read_index_relaxed(const hsa_queue_t *queue) {
  return hsa_queue_load_read_index_scacquire(queue);
}

// A mask of length 0 selects every CU. Bits beyond the device's CUs are ignored.
hsa_status_t hsa_amd_queue_cu_set_mask(const hsa_queue_t *handle, uint32_t bits,
                                       const uint32_t *mask) {
  std::shared_ptr<Queue> queue = findQueue(handle);
  if (!queue)
    return HSA_STATUS_ERROR_INVALID_QUEUE;
  if (bits % 32 != 0 || (bits != 0 && !mask))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::vector<unsigned> wgps;
  for (unsigned wgp = 0; wgp < queue->device.wgpCount; ++wgp) {
    uint32_t pair = bits == 0 ? 3 : 2 * wgp < bits ? mask[wgp / 16] >> wgp % 16 * 2 & 3 : 0;
    if (pair == 3)
      wgps.push_back(wgp);
    else if (pair != 0)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  queue->setWgps(std::move(wgps));
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_queue_cu_get_mask(const hsa_queue_t *handle, uint32_t bits, uint32_t *mask) {
  std::shared_ptr<Queue> queue = findQueue(handle);
  if (!queue)
    return HSA_STATUS_ERROR_INVALID_QUEUE;
  if (bits == 0 || bits % 32 != 0 || !mask)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::fill_n(mask, bits / 32, 0);
  for (unsigned wgp : queue->allowedWgps())
    if (2 * wgp < bits)
      mask[wgp / 16] |= 3U << wgp % 16 * 2;
  return HSA_STATUS_SUCCESS;
}

// A priority only changes timing, which is not modelled.
hsa_status_t hsa_amd_queue_set_priority(hsa_queue_t *handle, hsa_amd_queue_priority_t priority) {
  if (!findQueue(handle))
    return HSA_STATUS_ERROR_INVALID_QUEUE;
  return priority <= HSA_AMD_QUEUE_PRIORITY_HIGH ? HSA_STATUS_SUCCESS
                                                 : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

// Times are always recorded, so there is nothing to enable.
hsa_status_t hsa_amd_profiling_set_profiler_enabled(hsa_queue_t *handle, int) {
  return findQueue(handle) ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_QUEUE;
}
