#include "runtime/device/location.h"

#include "runtime/device/device.h"

#include <unistd.h>

namespace redscale {
namespace {

/// Node 0 always exists, though a Linux kernel without NUMA support does not list it.
bool isNumaNode(int node) {
  return node == 0 ||
         access(("/sys/devices/system/node/node" + std::to_string(node)).c_str(), F_OK) == 0;
}

} // namespace

bool isOnHost(const CUmemLocation &location) {
  int type = enumValue(location.type);
  return type >= CU_MEM_LOCATION_TYPE_HOST && type <= CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT;
}

bool isDevice(const CUmemLocation &location) {
  return enumValue(location.type) == CU_MEM_LOCATION_TYPE_DEVICE;
}

Status checkLocation(const CUmemLocation &location) {
  if (isDevice(location))
    return findDevice(location.id).ok() ? success
                                        : invalidValue("there is no device with this ordinal");
  if (!isOnHost(location))
    return invalidValue("unknown location type");
  return location.type != CU_MEM_LOCATION_TYPE_HOST_NUMA || isNumaNode(location.id)
             ? success
             : invalidValue("the host has no such NUMA node");
}

Status checkAccessFlags(const CUmemAccess_flags &flags) {
  int access = enumValue(flags);
  return access == CU_MEM_ACCESS_FLAGS_PROT_NONE || access == CU_MEM_ACCESS_FLAGS_PROT_READ ||
                 access == CU_MEM_ACCESS_FLAGS_PROT_READWRITE
             ? success
             : invalidValue("unknown access flags");
}

} // namespace redscale
