// Memory pools and stream-ordered allocation.
#include "generated/cudart_bodies.h"

#include "runtime/device/location.h"
#include "runtime/memory/memory.h"
#include "runtime/memory/memory_pool.h"

namespace redscale::cudart {

Status impl::cudaDeviceGetDefaultMemPool(cudaMemPool_t &pool, Device &device) {
  pool = MemoryPool::defaultOf(device)->handle();
  return success;
}

Status impl::cudaDeviceGetMemPool(cudaMemPool_t &pool, int device) {
  return MemoryPool::currentAt({CU_MEM_LOCATION_TYPE_DEVICE, device}, CU_MEM_ALLOCATION_TYPE_PINNED)
      .storeIn(pool);
}

Status impl::cudaDeviceSetMemPool(int device, MemoryPool &pool) {
  return pool.makeCurrentAt({CU_MEM_LOCATION_TYPE_DEVICE, device}, CU_MEM_ALLOCATION_TYPE_PINNED);
}

Status impl::cudaMemPoolCreate(cudaMemPool_t &pool, const cudaMemPoolProps &properties) {
  return MemoryPool::create(asDriver<CUmemPoolProps>(properties)).storeIn(pool);
}

Status impl::cudaMemPoolDestroy(MemoryPool &pool) { return pool.destroy(); }

Status impl::cudaMallocAsync(void *&result, size_t size, Stream &stream) {
  return storePointer(allocateInStream(stream, size, nullptr), result);
}

Status impl::cudaMallocFromPoolAsync(void *&result, size_t size, MemoryPool &pool, Stream &stream) {
  return storePointer(allocateInStream(stream, size, &pool), result);
}

Status impl::cudaFreeAsync(void *base, Stream &stream) {
  return freeInStream(stream, addressOf(base));
}

Status impl::cudaMemPoolTrimTo(MemoryPool &pool, size_t keep) { return pool.trim(keep); }

Status impl::cudaMemPoolGetAttribute(MemoryPool &pool, cudaMemPoolAttr which, void *value) {
  return pool.getAttribute(enumValue(which), value);
}

Status impl::cudaMemPoolSetAttribute(MemoryPool &pool, cudaMemPoolAttr which, void *value) {
  return pool.setAttribute(enumValue(which), value);
}

Status impl::cudaMemPoolSetAccess(MemoryPool &pool, const cudaMemAccessDesc *grants, size_t count) {
  return pool.setAccess({reinterpret_cast<const CUmemAccessDesc *>(grants), count});
}

Status impl::cudaMemPoolGetAccess(cudaMemAccessFlags &flags, MemoryPool &pool,
                                  const cudaMemLocation &location) {
  Result<CUmemAccess_flags> access = pool.accessFrom(asDriver<CUmemLocation>(location));
  if (access.ok())
    flags = cudaMemAccessFlags(*access);
  return access.status();
}

Status impl::cudaMemPoolExportToShareableHandle(void *file, MemoryPool &pool,
                                                cudaMemAllocationHandleType type,
                                                unsigned int flags) {
  return pool.exportFile(enumValue(type), flags).storeIn(*static_cast<int *>(file));
}

Status impl::cudaMemPoolImportFromShareableHandle(cudaMemPool_t &pool, void *file,
                                                  cudaMemAllocationHandleType type,
                                                  unsigned int flags) {
  return MemoryPool::importFile(int(addressOf(file)), enumValue(type), flags).storeIn(pool);
}

Status impl::cudaMemPoolExportPointer(cudaMemPoolPtrExportData &data, void *base) {
  return MemoryPool::exportPointer(addressOf(base), data.reserved);
}

Status impl::cudaMemPoolImportPointer(void *&result, MemoryPool &pool,
                                      const cudaMemPoolPtrExportData &data) {
  return storePointer(pool.importPointer(data.reserved), result);
}

} // namespace redscale::cudart
