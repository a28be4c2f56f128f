// A memory pool's attributes, its reuse policies, and which devices may access it.
#include "runtime/memory/memory_pool.h"

#include "runtime/device/device.h"
#include "runtime/device/location.h"
#include "runtime/memory/peer.h"

#include <cstring>

namespace redscale {
namespace {

template <class T> Status write(void *slot, T value) {
  std::memcpy(slot, &value, sizeof value);
  return success;
}

template <class T> T read(const void *slot) {
  T value;
  std::memcpy(&value, slot, sizeof value);
  return value;
}

} // namespace

Status MemoryPool::getAttribute(int which, void *value) {
  switch (which) {
  case CU_MEMPOOL_ATTR_ALLOCATION_TYPE:
    return write(value, properties.allocType);
  case CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES:
    return write(value,
                 origin == Origin::Imported ? CU_MEM_HANDLE_TYPE_NONE : properties.handleTypes);
  case CU_MEMPOOL_ATTR_LOCATION_ID:
    return write(value, properties.location.id);
  case CU_MEMPOOL_ATTR_LOCATION_TYPE:
    return write(value, properties.location.type);
  case CU_MEMPOOL_ATTR_MAX_POOL_SIZE:
    return write<uint64_t>(value, properties.maxSize);
  case CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED:
    return write(value, 0);
  default:
    return readUsage(which, value);
  }
}

Status MemoryPool::readUsage(int which, void *value) {
  if (Status status = checkNotImported(); status.failed())
    return status;
  std::lock_guard lock(mutex);
  switch (which) {
  case CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES:
    return write<int>(value, followsEvents);
  case CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC:
    return write<int>(value, opportunistic);
  case CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES:
    return write<int>(value, addsDependencies);
  case CU_MEMPOOL_ATTR_RELEASE_THRESHOLD:
    return write(value, threshold);
  case CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT:
    return write(value, reserved.current);
  case CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH:
    return write(value, reserved.high);
  case CU_MEMPOOL_ATTR_USED_MEM_CURRENT:
    return write(value, used.current);
  case CU_MEMPOOL_ATTR_USED_MEM_HIGH:
    return write(value, used.high);
  default:
    return invalidValue("there is no such pool attribute");
  }
}

Status MemoryPool::setAttribute(int which, const void *value) {
  if (Status status = checkNotImported(); status.failed())
    return status;
  std::lock_guard lock(mutex);
  switch (which) {
  case CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES:
    followsEvents = read<int>(value);
    return success;
  case CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC:
    opportunistic = read<int>(value);
    return success;
  case CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES:
    addsDependencies = read<int>(value);
    return success;
  case CU_MEMPOOL_ATTR_RELEASE_THRESHOLD:
    threshold = read<uint64_t>(value);
    return success;
  case CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH:
  case CU_MEMPOOL_ATTR_USED_MEM_HIGH: {
    if (read<uint64_t>(value))
      return invalidValue("a high-water mark can only be reset, with 0");
    Gauge &gauge = which == CU_MEMPOOL_ATTR_USED_MEM_HIGH ? used : reserved;
    gauge.high = gauge.current;
    return success;
  }
  default:
    return invalidValue("no such pool attribute can be set");
  }
}

Status MemoryPool::grant(const CUmemAccessDesc &access) {
  if (Status status = checkAccessFlags(access.flags); status.failed())
    return status;
  if (!isDevice(access.location))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "only a device's access to a pool can be changed");
  if (Status status = findDevice(access.location.id).status(); status.failed())
    return status;
  Device &accessor = *devices()[access.location.id];
  if (access.flags == CU_MEM_ACCESS_FLAGS_PROT_READ)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a pool cannot be made read-only");
  if (access.flags == CU_MEM_ACCESS_FLAGS_PROT_NONE) {
    if (isOnDevice() && &accessor == &device)
      return fail(CUDA_ERROR_INVALID_DEVICE, "a device always has access to its own pools");
    accessors.erase(accessor.ordinal);
    return success;
  }
  if (isOnDevice())
    if (Status status = openToPeer(device, accessor); status.failed())
      return status;
  accessors.insert(accessor.ordinal);
  return success;
}

Status MemoryPool::setAccess(std::span<const CUmemAccessDesc> grants) {
  if (!grants.empty() && !grants.data())
    return invalidValue("the list is null");
  std::lock_guard lock(mutex);
  Status status;
  for (size_t i = 0; i < grants.size() && status.ok(); ++i)
    status = grant(grants[i]);
  for (const auto &[base, entry] : live)
    addressSpace::update(base,
                         [&](Allocation &stored) { stored.deviceBase = deviceAddress(base); });
  return status;
}

Result<CUmemAccess_flags> MemoryPool::accessFrom(const CUmemLocation &location) {
  if (Status status = checkLocation(location); status.failed())
    return status;
  std::lock_guard lock(mutex);
  bool allowed = isDevice(location) ? accessors.contains(location.id) : !isOnDevice();
  return allowed ? CU_MEM_ACCESS_FLAGS_PROT_READWRITE : CU_MEM_ACCESS_FLAGS_PROT_NONE;
}

} // namespace redscale
