// The HSA functions that list and describe agents.
#include "simulator/device/agent.h"
#include "simulator/hsa/query.h"

#include <hsa/hsa_ext_image.h>

#include <cstdio>

namespace redscale::sim {
namespace {

constexpr char isaName[] = "amdgcn-amd-amdhsa--gfx1100";
constexpr hsa_isa_t theIsa{1100};

hsa_status_t answerText(void *out, const char *text) {
  std::memcpy(out, text, std::strlen(text) + 1);
  return HSA_STATUS_SUCCESS;
}

// HIP takes its pitch alignment from the image extension, and divides by zero without it. With no
// read-write handles it concludes that images are not supported, which is true.
std::optional<hsa_status_t> imageInfo(unsigned attribute, void *out) {
  switch (attribute) {
  case HSA_AGENT_INFO_EXTENSIONS:
    return answer(out, std::array<uint8_t, 128>{1 << HSA_EXTENSION_IMAGES});
  case HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES:
    return answer<uint32_t>(out, 0);
  case HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES:
  case HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS:
    return answer<uint32_t>(out, 16);
  case HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS:
  case HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS:
  case HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS:
    return answer<uint32_t>(out, 16384);
  case HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS:
    return answer<uint32_t>(out, 8192);
  case HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS:
  case HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS:
    return answer(out, std::array<uint32_t, 2>{16384, 16384});
  case HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS:
    return answer(out, std::array<uint32_t, 3>{16384, 16384, 8192});
  default:
    return std::nullopt;
  }
}

std::optional<hsa_status_t> computeInfo(const Agent &gpu, unsigned attribute, void *out) {
  switch (attribute) {
  case HSA_AGENT_INFO_FEATURE:
    return answer(out, HSA_AGENT_FEATURE_KERNEL_DISPATCH);
  case HSA_AGENT_INFO_PROFILE:
    return answer(out, HSA_PROFILE_BASE);
  case HSA_AGENT_INFO_WAVEFRONT_SIZE:
    return answer<uint32_t>(out, isa::waveSize);
  case HSA_AGENT_INFO_WORKGROUP_MAX_DIM:
    return answer(out,
                  std::array<uint16_t, 3>{maxWorkgroupSize, maxWorkgroupSize, maxWorkgroupSize});
  case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE:
    return answer(out, maxWorkgroupSize);
  case HSA_AGENT_INFO_QUEUE_MIN_SIZE:
    return answer(out, minQueueSize);
  case HSA_AGENT_INFO_QUEUE_MAX_SIZE:
    return answer(out, maxQueueSize);
  case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
  case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT:
    return answer<uint32_t>(out, 2 * gpu.wgpCount);
  case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU:
    return answer<uint32_t>(out, simdsPerWgp / 2);
  case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU:
    return answer<uint32_t>(out, simdsPerWgp / 2 * wavesPerSimd);
  case HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES:
    return answer<uint32_t>(out, std::min(gpu.wgpCount, shaderEngines));
  case HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE:
    return answer<uint32_t>(out, gpu.wgpCount > shaderEngines ? arraysPerEngine : 1);
  case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES:
    return answer(out, true);
  case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY:
    return answer(out, isa::shaderClockMHz);
  case HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY:
    return answer(out, isa::realtimeHz);
  default:
    return std::nullopt;
  }
}

std::optional<hsa_status_t> boardInfo(Agent &gpu, unsigned attribute, void *out) {
  switch (attribute) {
  case HSA_AGENT_INFO_NAME:
    return answerText(out, "gfx1100");
  case HSA_AGENT_INFO_VENDOR_NAME:
    return answerText(out, "Redscale");
  case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
    return answerText(out, "Simulated gfx1100");
  case HSA_AMD_AGENT_INFO_UUID: {
    char uuid[21];
    std::snprintf(uuid, sizeof uuid, "GPU-51301100%08x", gpu.node);
    return answerText(out, uuid);
  }
  case HSA_AMD_AGENT_INFO_CHIP_ID:
    return answer<uint32_t>(out, 0x744c);
  case HSA_AMD_AGENT_INFO_BDFID:
    return answer<uint32_t>(out, (2 + gpu.node) << 8);
  case HSA_AMD_AGENT_INFO_DOMAIN:
  case HSA_AMD_AGENT_INFO_ASIC_REVISION:
  case HSA_AMD_AGENT_INFO_NUM_SDMA_XGMI_ENG:
    return answer<uint32_t>(out, 0);
  case HSA_AMD_AGENT_INFO_NUM_XCC:
    return answer<uint32_t>(out, 1);
  case HSA_AMD_AGENT_INFO_NUM_SDMA_ENG:
    return answer<uint32_t>(out, 2);
  case HSA_AGENT_INFO_CACHE_SIZE:
    return answer(out, std::array<uint32_t, 4>{32 << 10, 6 << 20, 96 << 20, 0});
  case HSA_AMD_AGENT_INFO_CACHELINE_SIZE:
    return answer<uint32_t>(out, 64);
  case HSA_AMD_AGENT_INFO_MEMORY_WIDTH:
    return answer<uint32_t>(out, 384);
  case HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY:
    return answer<uint32_t>(out, 1250);
  case HSA_AMD_AGENT_INFO_MEMORY_AVAIL:
    return answer<uint64_t>(out, gpu.memorySize - gpu.memoryUsed);
  case HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES:
    return answer<uint64_t>(out, 0);
  case HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS:
    return answer(out, false);
  case HSA_AMD_AGENT_INFO_HDP_FLUSH:
    return answer(out, hsa_amd_hdp_flush_t{&gpu.flushRegisters[0], &gpu.flushRegisters[1]});
  case HSA_AMD_AGENT_INFO_NEAREST_CPU:
    return answer(out, agents().front().handle());
  // ROCm 7's maximum and current scratch limit. ROCm 6's header has no names for them.
  case 0xa116:
  case 0xa117:
    return answer<uint64_t>(out, gpu.memorySize);
  default:
    return std::nullopt;
  }
}

} // namespace
} // namespace redscale::sim

using namespace redscale::sim;

hsa_status_t hsa_iterate_agents(hsa_status_t (*callback)(hsa_agent_t, void *), void *data) {
  if (agents().empty())
    return HSA_STATUS_ERROR_NOT_INITIALIZED;
  if (!callback)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  for (const Agent &agent : agents())
    if (hsa_status_t status = callback(agent.handle(), data))
      return status;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_agent_get_info(hsa_agent_t handle, hsa_agent_info_t attribute, void *out) {
  Agent *agent = Agent::find(handle);
  if (!agent)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (!out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  // AMD's attributes lie outside this enum's range.
  auto key = std::bit_cast<unsigned>(attribute);
  switch (key) {
  case HSA_AGENT_INFO_DEVICE:
    return answer(out, agent->isGpu() ? HSA_DEVICE_TYPE_GPU : HSA_DEVICE_TYPE_CPU);
  case HSA_AGENT_INFO_NODE:
  case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID:
    return answer<uint32_t>(out, agent->node);
  case HSA_AGENT_INFO_VERSION_MAJOR:
  case HSA_AGENT_INFO_VERSION_MINOR:
    return answer<uint16_t>(out, 1);
  default:
    break;
  }
  if (!agent->isGpu())
    return key == HSA_AGENT_INFO_NAME ? answerText(out, "host") : unknownAttribute(__func__, key);
  if (auto status = computeInfo(*agent, key, out))
    return *status;
  if (auto status = boardInfo(*agent, key, out))
    return *status;
  if (auto status = imageInfo(key, out))
    return *status;
  return unknownAttribute(__func__, key);
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t handle, hsa_status_t (*callback)(hsa_isa_t, void *),
                                    void *data) {
  const Agent *agent = Agent::find(handle);
  if (!agent)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (!callback)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return agent->isGpu() ? callback(theIsa, data) : HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t isa, hsa_isa_info_t attribute, void *out) {
  if (isa.handle != theIsa.handle)
    return HSA_STATUS_ERROR_INVALID_ISA;
  if (attribute == HSA_ISA_INFO_NAME_LENGTH)
    return answer<uint32_t>(out, sizeof isaName);
  if (attribute == HSA_ISA_INFO_NAME)
    return answer(out, isaName);
  return unknownAttribute(__func__, attribute);
}
