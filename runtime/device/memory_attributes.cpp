#include "runtime/device/memory_attributes.h"

#include "runtime/device/device.h"
#include "runtime/hip/library.h"

namespace redscale {

bool hasSystemFeature(hsa_system_info_t which) {
  bool supported = false;
  hip::api().hsa_system_get_info(which, &supported);
  return supported;
}

volatile uint32_t *hdpFlushRegister(const Device &device) {
  hsa_amd_hdp_flush_t registers{};
  hip::api().hsa_agent_get_info(device.agent, hsa_agent_info_t(HSA_AMD_AGENT_INFO_HDP_FLUSH),
                                &registers);
  return registers.HDP_MEM_FLUSH_CNTL;
}

std::optional<size_t> memoryAttribute(const Device &device, int which) {
  switch (which) {
  case CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED:
    return hasSystemFeature(HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED);
  case CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED:
    return hasSystemFeature(HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED);
  case CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS:
    return hdpFlushRegister(device) ? CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST : 0;
  case CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES:
    return CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
  case CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY:
  case CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING:
  case CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY:
  case CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS:
  case CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED:
    return 1;
  default:
    return std::nullopt;
  }
}

} // namespace redscale
