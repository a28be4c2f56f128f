// Start-up, system-wide queries and status texts.
#include "common/arena_hooks.h"
#include "simulator/check/live_ranges.h"
#include "simulator/device/agent.h"
#include "simulator/device/settings.h"
#include "simulator/hsa/query.h"

#include <hsa/hsa_ven_amd_loader.h>

using namespace redscale::sim;

namespace {

std::atomic<int> openCount = 0;

hsa_status_t queryHostAddress(const void *deviceAddress, const void **hostAddress) {
  if (!deviceAddress || !hostAddress)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  *hostAddress = deviceAddress;
  return HSA_STATUS_SUCCESS;
}

#define STATUS(name, text) {name, #name ": " text}
constexpr std::pair<unsigned, const char *> statusTexts[] = {
    STATUS(HSA_STATUS_SUCCESS, "no error"),
    STATUS(HSA_STATUS_INFO_BREAK, "a callback ended the iteration"),
    STATUS(HSA_STATUS_ERROR, "the call failed"),
    STATUS(HSA_STATUS_ERROR_INVALID_ARGUMENT, "an argument is not valid"),
    STATUS(HSA_STATUS_ERROR_INVALID_QUEUE_CREATION, "the agent has no such queues"),
    STATUS(HSA_STATUS_ERROR_INVALID_ALLOCATION, "the allocation is not valid"),
    STATUS(HSA_STATUS_ERROR_INVALID_AGENT, "the agent is not valid"),
    STATUS(HSA_STATUS_ERROR_INVALID_SIGNAL, "the signal is not valid"),
    STATUS(HSA_STATUS_ERROR_INVALID_QUEUE, "the queue is not valid"),
    STATUS(HSA_STATUS_ERROR_OUT_OF_RESOURCES, "memory or another resource ran out"),
    STATUS(HSA_STATUS_ERROR_INVALID_PACKET_FORMAT, "a packet is malformed"),
    STATUS(HSA_STATUS_ERROR_RESOURCE_FREE, "the resource is still in use"),
    STATUS(HSA_STATUS_ERROR_NOT_INITIALIZED, "hsa_init has not succeeded"),
    STATUS(HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS, "the arguments do not fit together"),
    STATUS(HSA_STATUS_ERROR_INVALID_ISA, "the instruction set is not valid"),
    STATUS(HSA_STATUS_ERROR_INVALID_ISA_NAME, "no instruction set has this name"),
    STATUS(HSA_STATUS_ERROR_INVALID_CODE_OBJECT, "the code object is not valid"),
    STATUS(HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER, "the code object reader is not valid"),
    STATUS(HSA_STATUS_ERROR_INVALID_EXECUTABLE, "the executable is not valid"),
    STATUS(HSA_STATUS_ERROR_INVALID_EXECUTABLE_SYMBOL, "the symbol is not valid"),
    STATUS(HSA_STATUS_ERROR_FROZEN_EXECUTABLE, "the executable is frozen"),
    STATUS(HSA_STATUS_ERROR_INVALID_SYMBOL_NAME, "no symbol has this name"),
    STATUS(HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED, "a symbol is defined twice"),
    STATUS(HSA_STATUS_ERROR_VARIABLE_UNDEFINED, "a symbol is not defined"),
    STATUS(HSA_STATUS_ERROR_EXCEPTION, "a kernel trapped"),
    STATUS(HSA_STATUS_ERROR_INVALID_MEMORY_POOL, "the memory pool is not valid"),
    STATUS(HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION, "a kernel made an illegal access"),
    STATUS(HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION, "a kernel reached an illegal instruction"),
    STATUS(HSA_STATUS_ERROR_MEMORY_FAULT, "a kernel used memory that is not mapped"),
};
#undef STATUS

} // namespace

hsa_status_t hsa_init() {
  static const bool created = [] {
    if (!readSettings())
      return false;
    if (settings().checks)
      trackRegions();
    createAgents();
    return true;
  }();
  if (!created)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  ++openCount;
  return HSA_STATUS_SUCCESS;
}

// The hooks through which an allocator above HIP reports its arenas. Null unless REDSCALE_SIM_CHECK
// is set.
extern "C" const redscale::ArenaHooks *redscaleSimArenaHooks() {
  static constexpr redscale::ArenaHooks hooks{
      [](uint64_t begin, uint64_t size) { addArena({begin, size}); },
      [](uint64_t begin, uint64_t size) { addPart({begin, size}); },
      [](uint64_t begin, uint64_t size) { removePart({begin, size}); },
  };
  return settings().checks ? &hooks : nullptr;
}

// Agents and threads stay until the process ends, ready for another hsa_init.
hsa_status_t hsa_shut_down() {
  int count = openCount;
  while (count > 0 && !openCount.compare_exchange_weak(count, count - 1)) {
  }
  return count > 0 ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_NOT_INITIALIZED;
}

hsa_status_t hsa_status_string(hsa_status_t status, const char **text) {
  for (auto [code, description] : statusTexts)
    if (text && code == unsigned(status))
      return answer(static_cast<void *>(text), description);
  return HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void *out) {
  if (!out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  switch (attribute) {
  case HSA_SYSTEM_INFO_VERSION_MAJOR:
  case HSA_SYSTEM_INFO_VERSION_MINOR:
    return answer<uint16_t>(out, 1);
  case HSA_SYSTEM_INFO_TIMESTAMP:
    return answer(out, timestamp());
  case HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY:
    return answer<uint64_t>(out, 1'000'000'000);
  case HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED:
  case HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED:
    return answer(out, true);
  case HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED:
    return answer(out, settings().sharedVirtualMemory);
  case HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT:
    return answer(out, false);
  default:
    return unknownAttribute(__func__, attribute);
  }
}

// No extension is complete here, so none is claimed.
hsa_status_t hsa_system_extension_supported(uint16_t, uint16_t, uint16_t, bool *result) {
  return result ? answer(result, false) : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

hsa_status_t hsa_agent_extension_supported(uint16_t extension, hsa_agent_t agent, uint16_t major,
                                           uint16_t minor, bool *result) {
  return Agent::find(agent) ? hsa_system_extension_supported(extension, major, minor, result)
                            : HSA_STATUS_ERROR_INVALID_AGENT;
}

// HIP checks each of the loader's entries for null before it calls one.
hsa_status_t hsa_system_get_major_extension_table(uint16_t extension, uint16_t major, size_t size,
                                                  void *table) {
  if (extension != HSA_EXTENSION_AMD_LOADER || major != 1) {
    report("%s: extension %u, version %u is not implemented", __func__, extension, major);
    return HSA_STATUS_ERROR;
  }
  if (!table)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  hsa_ven_amd_loader_1_03_pfn_t loader{.hsa_ven_amd_loader_query_host_address = queryHostAddress};
  std::memcpy(table, &loader, std::min(size, sizeof loader));
  return HSA_STATUS_SUCCESS;
}
