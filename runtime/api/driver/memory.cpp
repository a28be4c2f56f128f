// Memory allocation, and queries about pointers.
#include "generated/driver_bodies.h"

#include "runtime/memory/deferred_free.h"
#include "runtime/memory/managed.h"
#include "runtime/memory/memory.h"
#include "runtime/memory/memory_pool.h"

#include <cstring>

namespace redscale::driver {
namespace {

constexpr Status emptySize = invalidValue("the size is 0");
constexpr Status unknownPointer = invalidValue("CUDA does not know this pointer");

template <class T> Status put(void *slot, T value) {
  std::memcpy(slot, &value, sizeof(T));
  return success;
}

/// Returns the range that pointer queries report. For a mapping, that is its whole reservation.
AddressRange rangeAround(Address address, const Allocation *known) {
  return addressSpace::reservationAt(address).value_or(
      known ? AddressRange{known->base, known->size} : AddressRange{});
}

/// Returns an id that is equal for all allocations in the same physical memory.
uint64_t blockIdOf(const Allocation &known) {
  return known.physical ? known.physical->handle() : known.pool ? known.block.base : known.id;
}

uint64_t handleTypesOf(const Allocation &known) {
  return known.physical ? known.physical->properties.requestedHandleTypes
         : known.pool   ? known.pool->properties.handleTypes
                        : CU_MEM_HANDLE_TYPE_NONE;
}

/// Writes one pointer attribute to `slot`. If `known` is null, writes the attribute's default
/// value.
Status readAttribute(void *slot, int which, Address address, const Allocation *known) {
  bool managed = known && known->isManaged();
  auto seenFrom = [&](Address Allocation::*base) {
    return known && known->*base ? known->*base + (address - known->base) : 0;
  };
  switch (which) {
  case CU_POINTER_ATTRIBUTE_CONTEXT:
    return put(slot, known ? known->context : nullptr);
  case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
    if (!known)
      return put(slot, 0);
    return put(slot,
               known->isInHostMemory() && !managed ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE);
  case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
    return put(slot, seenFrom(&Allocation::deviceBase));
  case CU_POINTER_ATTRIBUTE_HOST_POINTER:
    return put(slot, known ? seenFrom(&Allocation::hostBase) : address);
  case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
    return put(slot, known ? known->device->ordinal : CU_DEVICE_INVALID);
  case CU_POINTER_ATTRIBUTE_BUFFER_ID:
    return put(slot, known ? known->id : 0);
  case CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID:
    return put(slot, known ? blockIdOf(*known) : 0);
  case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
    return put(slot, rangeAround(address, known).base);
  case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
    return put(slot, rangeAround(address, known).size);
  case CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR:
    return put(slot, known ? known->block.base : 0);
  case CU_POINTER_ATTRIBUTE_MAPPING_SIZE:
    return put(slot, known ? known->block.size : 0);
  case CU_POINTER_ATTRIBUTE_ACCESS_FLAGS:
    return put(slot, known ? known->access : 0);
  case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
    return put(slot, known ? handleTypesOf(*known) : 0);
  case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
    return put(slot, known && known->pool ? known->pool->handle() : nullptr);
  case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS:
    return put<int>(slot, known && known->syncMemops);
  case CU_POINTER_ATTRIBUTE_IS_MANAGED:
    return put<int>(slot, managed);
  case CU_POINTER_ATTRIBUTE_MAPPED:
    return put<int>(slot, known != nullptr);
  case CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE:
    return put<int>(slot, known && known->kind == Allocation::Kind::Device);
  case CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
  case CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE:
    return put(slot, 0);
  case CU_POINTER_ATTRIBUTE_P2P_TOKENS:
    return fail(CUDA_ERROR_NOT_SUPPORTED, "there are no GPUDirect tokens");
  default:
    return invalidValue("there is no such pointer attribute");
  }
}

} // namespace

Status impl::cuMemGetInfo(Context &current, size_t *free, size_t *total) {
  awaitFrees();
  return current.device.memoryInfo(free, total);
}

Status impl::cuMemAlloc(Context &current, CUdeviceptr &result, size_t size) {
  return size ? allocateDevice(current, size).storeIn(result) : emptySize;
}

Status impl::cuMemAllocPitch(Context &current, CUdeviceptr &result, size_t &pitch, size_t width,
                             size_t height, unsigned int elementSize) {
  if (elementSize != 4 && elementSize != 8 && elementSize != 16)
    return invalidValue("the element size must be 4, 8 or 16");
  return width && height ? allocatePitched(current, pitch, width, height).storeIn(result)
                         : emptySize;
}

Status impl::cuMemAllocManaged(Context &current, CUdeviceptr &result, size_t size,
                               unsigned int flags) {
  return size ? allocateManaged(current, size, flags).storeIn(result) : emptySize;
}

Status impl::cuMemFree(Context & /*current*/, CUdeviceptr base) { return freeDevice(base); }

Status impl::cuMemHostAlloc(Context &current, void *&result, size_t size, unsigned int flags) {
  return storePointer(allocatePinned(current, size, flags), result);
}

Status impl::cuMemAllocHost(Context &current, void *&result, size_t size) {
  return cuMemHostAlloc(current, result, size, 0);
}

Status impl::cuMemFreeHost(Context & /*current*/, void *base) {
  return freePinned(addressOf(base));
}

Status impl::cuMemHostRegister(Context &current, void *base, size_t size, unsigned int flags) {
  return registerHost(current, addressOf(base), size, flags);
}

Status impl::cuMemHostUnregister(Context & /*current*/, void *base) {
  return unregisterHost(addressOf(base));
}

Status impl::cuMemHostGetDevicePointer(Context & /*current*/, CUdeviceptr &result, void *host,
                                       unsigned int flags) {
  return devicePointerOf(addressOf(host), flags).storeIn(result);
}

Status impl::cuMemHostGetFlags(Context & /*current*/, unsigned int &flags, void *host) {
  return hostFlagsOf(addressOf(host)).storeIn(flags);
}

Status impl::cuMemGetAddressRange(Context & /*current*/, CUdeviceptr *base, size_t *size,
                                  CUdeviceptr address) {
  std::optional<Allocation> known = findOrRegister(address, findCurrentContext);
  if (!known)
    return fail(CUDA_ERROR_NOT_FOUND, "no allocation contains this address");
  setIfWanted(base, known->base);
  setIfWanted(size, known->size);
  return success;
}

Status impl::cuPointerGetAttribute(void *slot, CUpointer_attribute which, CUdeviceptr address) {
  std::optional<Allocation> known = findOrRegister(address, findCurrentContext);
  if (!known)
    return unknownPointer;
  if (enumValue(which) == CU_POINTER_ATTRIBUTE_HOST_POINTER && !known->hostBase)
    return invalidValue("the host cannot reach this memory");
  if (enumValue(which) == CU_POINTER_ATTRIBUTE_DEVICE_POINTER && !known->deviceBase)
    return invalidValue("no device has been given access to this memory");
  return readAttribute(slot, enumValue(which), address, &*known);
}

Status impl::cuPointerGetAttributes(unsigned int count, CUpointer_attribute *which, void **slots,
                                    CUdeviceptr address) {
  std::optional<Allocation> known = findOrRegister(address, findCurrentContext);
  for (unsigned i = 0; i < count; ++i) {
    if (!slots[i])
      return invalidValue("a result pointer is null");
    if (Status status =
            readAttribute(slots[i], enumValue(which[i]), address, known ? &*known : nullptr);
        status.failed())
      return status;
  }
  return success;
}

Status impl::cuPointerSetAttribute(const void *value, CUpointer_attribute which,
                                   CUdeviceptr address) {
  if (enumValue(which) != CU_POINTER_ATTRIBUTE_SYNC_MEMOPS)
    return invalidValue("this pointer attribute cannot be set");
  bool on = *static_cast<const unsigned char *>(value);
  return addressSpace::update(address, [on](Allocation &known) { known.syncMemops = on; })
             ? success
             : unknownPointer;
}

} // namespace redscale::driver
