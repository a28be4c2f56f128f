// The DMA engines. They reach only memory that is mapped for a GPU, and fault like a kernel.
#include "simulator/check/diagnosis.h"
#include "simulator/device/address_space.h"
#include "simulator/hsa/events.h"
#include "simulator/hsa/query.h"
#include "simulator/hsa/signal.h"
#include "simulator/hsa/svm.h"
#include "simulator/isa/access.h"

using namespace redscale;
using namespace redscale::sim;

namespace {

constexpr uint32_t engineMask = HSA_AMD_SDMA_ENGINE_0 | HSA_AMD_SDMA_ENGINE_1;

struct Side {
  uint64_t address, pitch = 0, slice = 0;
};

struct Box {
  Side to, from;
  uint64_t width, height = 1, depth = 1;
};

std::optional<isa::Fault> copyBox(const Box &box) {
  MemoryView memory(allDevices);
  for (uint64_t z = 0; z < box.depth; ++z) {
    for (uint64_t y = 0; y < box.height; ++y) {
      uint64_t to = box.to.address + z * box.to.slice + y * box.to.pitch;
      uint64_t from = box.from.address + z * box.from.slice + y * box.from.pitch;
      if (auto fault = isa::checkRange(memory, from, box.width, false))
        return fault;
      if (auto fault = isa::checkRange(memory, to, box.width, true))
        return fault;
      std::memmove(reinterpret_cast<void *>(to), reinterpret_cast<void *>(from), box.width);
    }
  }
  return std::nullopt;
}

hsa_status_t checkSignals(uint32_t count, const hsa_signal_t *dependencies,
                          hsa_signal_t completion) {
  if (!count != !dependencies)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return isSignal(completion) && std::all_of(dependencies, dependencies + count, isSignal)
             ? HSA_STATUS_SUCCESS
             : HSA_STATUS_ERROR_INVALID_SIGNAL;
}

hsa_status_t startCopy(Agent &device, const Box &box, std::span<const hsa_signal_t> dependencies,
                       hsa_signal_t completion) {
  afterSignals(dependencies, [&device, box, completion] {
    if (device.halted)
      return;
    dropUnmappedSvm();
    uint64_t start = timestamp();
    std::optional<isa::Fault> fault = copyBox(box);
    if (!fault)
      return completeSignal(completion, start);
    Finding finding{};
    explainMemoryFault(finding, *fault);
    finding.message += " (in a copy)";
    raiseMemoryFault(device, *fault, finding);
  });
  return HSA_STATUS_SUCCESS;
}

Side sideOf(const hsa_pitched_ptr_t &pointer, const hsa_dim3_t &offset) {
  return {addressOf(pointer.base) + offset.z * pointer.slice + offset.y * pointer.pitch + offset.x,
          pointer.pitch, pointer.slice};
}

// ROCr's limits for a rectangle.
bool fits(const hsa_pitched_ptr_t &pointer, const hsa_dim3_t &offset, const hsa_dim3_t &range) {
  return (addressOf(pointer.base) | pointer.pitch | pointer.slice) % 4 == 0 &&
         uint64_t(offset.x) + range.x <= pointer.pitch &&
         (pointer.slice == 0 ? range.z <= 1
                             : (uint64_t(offset.y) + range.y) * pointer.pitch <= pointer.slice);
}

} // namespace

hsa_status_t hsa_memory_copy(void *to, const void *from, size_t size) {
  if (!to || !from)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  // Either side may be ordinary host memory, so faults are ignored. The check is made only to
  // poison the untouched pages of device memory before the copy.
  MemoryView memory(allDevices);
  for (uint64_t side : {addressOf(to), addressOf(from)})
    isa::checkRange(memory, side, size, false);
  std::memmove(to, from, size);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_async_copy(void *to, hsa_agent_t toAgent, const void *from,
                                       hsa_agent_t fromAgent, size_t size, uint32_t count,
                                       const hsa_signal_t *dependencies, hsa_signal_t completion) {
  Agent *target = Agent::find(toAgent), *source = Agent::find(fromAgent);
  if (!target || !source)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (!to || !from)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (hsa_status_t status = checkSignals(count, dependencies, completion))
    return status;
  // For an empty copy, ROCr does not decrement the completion signal.
  if (size == 0)
    return HSA_STATUS_SUCCESS;
  return startCopy(source->isGpu() ? *source : *target, {{addressOf(to)}, {addressOf(from)}, size},
                   {dependencies, count}, completion);
}

hsa_status_t hsa_amd_memory_async_copy_on_engine(void *to, hsa_agent_t toAgent, const void *from,
                                                 hsa_agent_t fromAgent, size_t size, uint32_t count,
                                                 const hsa_signal_t *dependencies,
                                                 hsa_signal_t completion,
                                                 hsa_amd_sdma_engine_id_t engine, bool) {
  if (!std::has_single_bit(uint32_t(engine)) || !(engine & engineMask))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return hsa_amd_memory_async_copy(to, toAgent, from, fromAgent, size, count, dependencies,
                                   completion);
}

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t toAgent, hsa_agent_t fromAgent,
                                               uint32_t *freeEngines) {
  if (!Agent::find(toAgent) || !Agent::find(fromAgent))
    return HSA_STATUS_ERROR_INVALID_AGENT;
  return freeEngines ? answer(freeEngines, engineMask) : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_amd_memory_async_copy_rect(const hsa_pitched_ptr_t *to, const hsa_dim3_t *toOffset,
                                            const hsa_pitched_ptr_t *from,
                                            const hsa_dim3_t *fromOffset, const hsa_dim3_t *range,
                                            hsa_agent_t agent, hsa_amd_copy_direction_t direction,
                                            uint32_t count, const hsa_signal_t *dependencies,
                                            hsa_signal_t completion) {
  if (!to || !toOffset || !from || !fromOffset || !range || direction == hsaHostToHost)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  Agent *device = Agent::find(agent);
  if (!device || !device->isGpu())
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (hsa_status_t status = checkSignals(count, dependencies, completion))
    return status;
  if (range->x == 0 || range->y == 0 || range->z == 0)
    return HSA_STATUS_SUCCESS;
  if (!fits(*to, *toOffset, *range) || !fits(*from, *fromOffset, *range))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  Box box{sideOf(*to, *toOffset), sideOf(*from, *fromOffset), range->x, range->y, range->z};
  return startCopy(*device, box, {dependencies, count}, completion);
}

// New in ROCm 7. Over PCIe, ROCr prefers no engine.
extern "C" hsa_status_t hsa_amd_memory_get_preferred_copy_engine(hsa_agent_t to, hsa_agent_t from,
                                                                 uint32_t *engines) {
  if (!Agent::find(to) || !Agent::find(from))
    return HSA_STATUS_ERROR_INVALID_AGENT;
  *engines = 0;
  return HSA_STATUS_SUCCESS;
}
