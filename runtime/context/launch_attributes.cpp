#include "runtime/context/launch_attributes.h"

#include "runtime/base/limits.h"

#include <algorithm>

namespace redscale {

Status LaunchAttributes::set(int which, const CUlaunchAttributeValue &value) {
  switch (which) {
  case CU_LAUNCH_ATTRIBUTE_COOPERATIVE:
    cooperative = value.cooperative;
    break;
  case CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION:
    if (uint64_t(value.clusterDim.x) * value.clusterDim.y * value.clusterDim.z > 1)
      return fail(CUDA_ERROR_NOT_SUPPORTED, "RDNA has no thread block clusters");
    break;
  case CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT:
  case CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT:
    return fail(CUDA_ERROR_NOT_SUPPORTED, "only a launch in a stream can signal an event");
  case CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE:
    if (value.deviceUpdatableKernelNode.deviceUpdatable)
      return fail(CUDA_ERROR_NOT_SUPPORTED, "a kernel cannot update a graph's nodes");
    break;
  case CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE:
    // The mode is read through sharedMemCarveout: every member of the union starts at the same
    // place.
    if (value.sharedMemCarveout > CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE)
      return invalidValue("unknown shared memory mode");
    sharedMemoryMode = value.sharedMemCarveout;
    break;
  // The rest are hints and permissions, so a launch that ignores them is still correct.
  case CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION:
    mayOverlap = value.programmaticStreamSerializationAllowed;
    break;
  case CU_LAUNCH_ATTRIBUTE_PRIORITY:
    priority = std::clamp(value.priority, limits::greatestPriority, limits::leastPriority);
    break;
  case CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN:
    syncDomain = enumValue(value.memSyncDomain);
    break;
  case CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE:
    clusterPolicy = enumValue(value.clusterSchedulingPolicyPreference);
    break;
  case CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
    carveout = value.sharedMemCarveout;
    break;
  case CU_LAUNCH_ATTRIBUTE_IGNORE:
  case CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW:
  case CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION:
  case CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
  case CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING:
  case CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE:
    break;
  default:
    return invalidValue("a launch cannot have this attribute");
  }
  return success;
}

} // namespace redscale
