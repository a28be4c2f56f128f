// Virtual memory management.
#include "generated/driver_bodies.h"

namespace redscale::driver {
namespace {

constexpr Status badFlags = invalidValue("the flags must be 0");

Status checkSharing(const CUmemAllocationHandleType &type) {
  if (enumValue(type) == CU_MEM_HANDLE_TYPE_FABRIC)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "memory can be shared only by file descriptor");
  return enumValue(type) == CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
             ? success
             : invalidValue("the handle type is not one of this platform");
}

} // namespace

Status impl::cuMemGetAllocationGranularity(size_t &granularity,
                                           const CUmemAllocationProp &properties,
                                           CUmemAllocationGranularity_flags option) {
  if (unsigned(enumValue(option)) > CU_MEM_ALLOC_GRANULARITY_RECOMMENDED)
    return invalidValue("there is no such kind of granularity");
  granularity = mappingGranularity;
  return PhysicalMemory::checkProperties(properties).status();
}

Status impl::cuMemAddressReserve(CUdeviceptr &base, size_t size, size_t alignment, CUdeviceptr hint,
                                 unsigned long long flags) {
  return flags ? badFlags : reserveAddresses(size, alignment, hint).storeIn(base);
}

Status impl::cuMemAddressFree(CUdeviceptr base, size_t size) { return freeAddresses(base, size); }

Status impl::cuMemCreate(CUmemGenericAllocationHandle &handle, size_t size,
                         const CUmemAllocationProp &properties, unsigned long long flags) {
  return flags ? badFlags : PhysicalMemory::create(size, properties).storeIn(handle);
}

Status impl::cuMemRelease(PhysicalMemory &memory) { return memory.release(); }

Status impl::cuMemRetainAllocationHandle(CUmemGenericAllocationHandle &handle, void *address) {
  Found<PhysicalMemory> memory = memoryMappedAt(addressOf(address));
  if (memory.failed())
    return memory.status();
  handle = (*memory)->handle();
  return (*memory)->retain();
}

Status impl::cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp &properties,
                                                    PhysicalMemory &memory) {
  properties = memory.properties;
  return success;
}

Status impl::cuMemMap(CUdeviceptr base, size_t size, size_t offset,
                      CUmemGenericAllocationHandle handle, unsigned long long flags) {
  return flags ? badFlags : mapMemory(base, size, offset, handle);
}

Status impl::cuMemUnmap(CUdeviceptr base, size_t size) { return unmapMemory(base, size); }

Status impl::cuMemSetAccess(CUdeviceptr base, size_t size, const CUmemAccessDesc *grants,
                            size_t count) {
  return setAccess(base, size, {grants, count});
}

Status impl::cuMemGetAccess(unsigned long long &flags, const CUmemLocation &location,
                            CUdeviceptr address) {
  return accessOf(address, location).storeIn(flags);
}

Status impl::cuMemExportToShareableHandle(void *file, PhysicalMemory &memory,
                                          CUmemAllocationHandleType type,
                                          unsigned long long flags) {
  if (Status status = flags ? badFlags : checkSharing(type); status.failed())
    return status;
  return memory.exportFile().storeIn(*static_cast<int *>(file));
}

Status impl::cuMemImportFromShareableHandle(CUmemGenericAllocationHandle &handle, void *file,
                                            CUmemAllocationHandleType type) {
  if (Status status = checkSharing(type); status.failed())
    return status;
  // The descriptor does not say which device has the memory, and this call works without a context.
  // So we assume the current device, or else the first.
  Found<Context> current = findCurrentContext();
  Device &device = current.ok() ? (*current)->device : *devices().front();
  return PhysicalMemory::import(device, int(addressOf(file))).storeIn(handle);
}

} // namespace redscale::driver
