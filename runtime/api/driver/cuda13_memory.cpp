// The memory functions that CUDA 13 adds to the driver API: pools by location, and batches. Its
// batched copies no longer report which copy was refused.
#include "generated/driver_bodies.h"

#include "runtime/array/copy_batch.h"
#include "runtime/memory/managed_batch.h"
#include "runtime/memory/memory_pool.h"

namespace redscale::driver {

Status impl::cuMemGetDefaultMemPool(CUmemoryPool &pool, const CUmemLocation &location,
                                    CUmemAllocationType type) {
  return MemoryPool::defaultAt(location, enumValue(type)).storeIn(pool);
}

Status impl::cuMemGetMemPool(CUmemoryPool &pool, const CUmemLocation &location,
                             CUmemAllocationType type) {
  return MemoryPool::currentAt(location, enumValue(type)).storeIn(pool);
}

Status impl::cuMemSetMemPool(const CUmemLocation &location, CUmemAllocationType type,
                             MemoryPool &pool) {
  return pool.makeCurrentAt(location, enumValue(type));
}

Status impl::cuMemPrefetchBatchAsync(CUdeviceptr *starts, size_t *sizes, size_t count,
                                     CUmemLocation *locations, size_t *firstRanges,
                                     size_t locationCount, unsigned long long flags,
                                     Stream &stream) {
  return prefetchBatch(stream, {starts, sizes, count}, {locations, firstRanges, locationCount},
                       flags);
}

Status impl::cuMemDiscardBatchAsync(CUdeviceptr *starts, size_t *sizes, size_t count,
                                    unsigned long long flags, Stream &stream) {
  return discardBatch(stream, {starts, sizes, count}, flags);
}

// Our discard keeps the contents, so this is only a prefetch.
Status impl::cuMemDiscardAndPrefetchBatchAsync(CUdeviceptr *starts, size_t *sizes, size_t count,
                                               CUmemLocation *locations, size_t *firstRanges,
                                               size_t locationCount, unsigned long long flags,
                                               Stream &stream) {
  return cuMemPrefetchBatchAsync(starts, sizes, count, locations, firstRanges, locationCount, flags,
                                 stream);
}

Status impl::cuMemcpyBatchAsync_v2(CUdeviceptr *to, CUdeviceptr *from, size_t *sizes, size_t count,
                                   CUmemcpyAttributes *attributes, size_t *firstCopies,
                                   size_t attributeCount, Stream &stream) {
  return cuMemcpyBatchAsync(to, from, sizes, count, attributes, firstCopies, attributeCount,
                            nullptr, stream);
}

Status impl::cuMemcpy3DBatchAsync_v2(size_t count, CUDA_MEMCPY3D_BATCH_OP *boxes,
                                     unsigned long long flags, Stream &stream) {
  return cuMemcpy3DBatchAsync(count, boxes, nullptr, flags, stream);
}

Status impl::cuMemcpyWithAttributesAsync(CUdeviceptr to, CUdeviceptr from, size_t size,
                                         CUmemcpyAttributes *attributes, Stream &stream) {
  size_t first = 0;
  return copyBatch(stream, {&to, &from, &size, 1, attributes, &first, 1}, nullptr,
                   /*takesLegacyStream=*/true);
}

Status impl::cuMemcpy3DWithAttributesAsync(CUDA_MEMCPY3D_BATCH_OP *box, unsigned long long flags,
                                           Stream &stream) {
  return copyBatch(stream, box, 1, flags, nullptr, /*takesLegacyStream=*/true);
}

} // namespace redscale::driver
