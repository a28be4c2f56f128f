// Memory pools and stream-ordered allocation.
#include "generated/driver_bodies.h"

#include "runtime/memory/memory.h"
#include "runtime/memory/memory_pool.h"

namespace redscale::driver {

Status impl::cuDeviceGetDefaultMemPool(CUmemoryPool &pool, Device &device) {
  pool = MemoryPool::defaultOf(device)->handle();
  return success;
}

Status impl::cuDeviceGetMemPool(CUmemoryPool &pool, CUdevice device) {
  return MemoryPool::currentAt({CU_MEM_LOCATION_TYPE_DEVICE, device}, CU_MEM_ALLOCATION_TYPE_PINNED)
      .storeIn(pool);
}

Status impl::cuDeviceSetMemPool(CUdevice device, MemoryPool &pool) {
  return pool.makeCurrentAt({CU_MEM_LOCATION_TYPE_DEVICE, device}, CU_MEM_ALLOCATION_TYPE_PINNED);
}

Status impl::cuMemPoolCreate(CUmemoryPool &pool, const CUmemPoolProps &properties) {
  return MemoryPool::create(properties).storeIn(pool);
}

Status impl::cuMemPoolDestroy(MemoryPool &pool) { return pool.destroy(); }

Status impl::cuMemAllocAsync(CUdeviceptr &result, size_t size, Stream &stream) {
  return allocateInStream(stream, size, nullptr).storeIn(result);
}

Status impl::cuMemAllocFromPoolAsync(CUdeviceptr &result, size_t size, MemoryPool &pool,
                                     Stream &stream) {
  return allocateInStream(stream, size, &pool).storeIn(result);
}

Status impl::cuMemFreeAsync(CUdeviceptr base, Stream &stream) { return freeInStream(stream, base); }

Status impl::cuMemPoolTrimTo(MemoryPool &pool, size_t keep) { return pool.trim(keep); }

Status impl::cuMemPoolGetAttribute(MemoryPool &pool, CUmemPool_attribute which, void *value) {
  return pool.getAttribute(enumValue(which), value);
}

Status impl::cuMemPoolSetAttribute(MemoryPool &pool, CUmemPool_attribute which, void *value) {
  return pool.setAttribute(enumValue(which), value);
}

Status impl::cuMemPoolSetAccess(MemoryPool &pool, const CUmemAccessDesc *grants, size_t count) {
  return pool.setAccess({grants, count});
}

Status impl::cuMemPoolGetAccess(CUmemAccess_flags &flags, MemoryPool &pool,
                                const CUmemLocation &location) {
  return pool.accessFrom(location).storeIn(flags);
}

Status impl::cuMemPoolExportToShareableHandle(void *file, MemoryPool &pool,
                                              CUmemAllocationHandleType type,
                                              unsigned long long flags) {
  return pool.exportFile(enumValue(type), flags).storeIn(*static_cast<int *>(file));
}

Status impl::cuMemPoolImportFromShareableHandle(CUmemoryPool &pool, void *file,
                                                CUmemAllocationHandleType type,
                                                unsigned long long flags) {
  return MemoryPool::importFile(int(addressOf(file)), enumValue(type), flags).storeIn(pool);
}

Status impl::cuMemPoolExportPointer(CUmemPoolPtrExportData &data, CUdeviceptr base) {
  return MemoryPool::exportPointer(base, data.reserved);
}

Status impl::cuMemPoolImportPointer(CUdeviceptr &result, MemoryPool &pool,
                                    const CUmemPoolPtrExportData &data) {
  return pool.importPointer(data.reserved).storeIn(result);
}

} // namespace redscale::driver
