// The values of device attributes. An attribute that is not listed reads as 0: it is a capability
// that we lack, or a limit of such a capability.
#include "common/targets.h"
#include "generated/api_tables.h"
#include "runtime/base/limits.h"
#include "runtime/device/device.h"
#include "runtime/device/memory_attributes.h"
#include "runtime/device/texture_limits.h"
#include "runtime/hip/library.h"

#include <algorithm>

namespace redscale {
namespace {

constexpr unsigned amdVendorId = 0x1002;

size_t valueOf(const Device &device, int which) {
  const cudaDeviceProp &hardware = device.hardware;
  switch (which) {
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
    return computeCapability / 10;
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
    return computeCapability % 10;
  case CU_DEVICE_ATTRIBUTE_WARP_SIZE:
    return limits::warpSize;
  case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
    return limits::threadsPerBlock;
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X:
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y:
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z:
    return limits::blockDim[which - CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X];
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X:
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y:
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z:
    return limits::gridDim[which - CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X];
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR:
    return limits::blocksPerSm;
  case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK:
    return limits::sharedPerBlock;
  case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR:
    return limits::sharedPerSm;
  case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN:
    return limits::sharedPerBlockOptIn;
  case CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY:
  case CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK:
    return 64 << 10;
  case CU_DEVICE_ATTRIBUTE_MAX_PITCH:
    return limits::pitch;
  case CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO:
    return 32;

  case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT:
    return device.topology.sms;
  case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR:
    return limits::simdsPerSm * limits::wavesPerSimd * limits::warpSize;
  case CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR:
    return limits::simdsPerSm * device.target.vgprsPerSimd * limits::warpSize;
  case CU_DEVICE_ATTRIBUTE_CLOCK_RATE:
    return hardware.clockRate;
  case CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE:
    return hardware.memoryClockRate;
  case CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH:
    return hardware.memoryBusWidth;
  case CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE:
    return hardware.l2CacheSize;
  case CU_DEVICE_ATTRIBUTE_INTEGRATED:
    return hardware.integrated;
  case CU_DEVICE_ATTRIBUTE_ECC_ENABLED:
    return hardware.ECCEnabled;
  case CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT:
    return hardware.asyncEngineCount;
  // HIP's hostNativeAtomicSupported means the three atomics of PCI Express, whereas CUDA's means
  // all atomics. So HIP's property answers the "partial" attribute.
  case CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED:
    return hardware.hostNativeAtomicSupported;
  case CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID:
    return hardware.pciDomainID;
  case CU_DEVICE_ATTRIBUTE_PCI_BUS_ID:
    return hardware.pciBusID;
  case CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID:
    return hardware.pciDeviceID;
  case CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID:
    return device.topology.chipId << 16 | amdVendorId;
  case CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID:
    return device.ordinal;
  case CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID:
  case CU_DEVICE_ATTRIBUTE_NUMA_ID:
    return -1;

  case CU_DEVICE_ATTRIBUTE_GPU_OVERLAP:
  case CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS:
  case CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH:
  case CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS:
  case CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR:
  case CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT:
  case CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED:
    return 1;
  default:
    return memoryAttribute(device, which).value_or(limits::textureAttribute(which).value_or(0));
  }
}

} // namespace

Result<int> Device::attribute(int which) const {
  if (which <= 0 || which >= CU_DEVICE_ATTRIBUTE_MAX)
    return invalidValue("there is no such device attribute");
  bool denied = std::ranges::find(deniedCapabilities, which) != deniedCapabilities.end();
  return denied ? 0 : static_cast<int>(valueOf(*this, which));
}

} // namespace redscale
