// The memory functions that CUDA 13 adds to the runtime API: pools by location, and batches. Its
// batched copies no longer report which copy was refused.
#include "generated/cudart_bodies.h"

#include "runtime/array/copy_batch.h"
#include "runtime/memory/managed_batch.h"
#include "runtime/memory/memory_pool.h"

namespace redscale::cudart {

Status impl::cudaMemGetDefaultMemPool(cudaMemPool_t &pool, const cudaMemLocation &location,
                                      cudaMemAllocationType type) {
  return MemoryPool::defaultAt(std::bit_cast<CUmemLocation>(location), enumValue(type))
      .storeIn(pool);
}

Status impl::cudaMemGetMemPool(cudaMemPool_t &pool, const cudaMemLocation &location,
                               cudaMemAllocationType type) {
  return MemoryPool::currentAt(std::bit_cast<CUmemLocation>(location), enumValue(type))
      .storeIn(pool);
}

Status impl::cudaMemSetMemPool(const cudaMemLocation &location, cudaMemAllocationType type,
                               MemoryPool &pool) {
  return pool.makeCurrentAt(std::bit_cast<CUmemLocation>(location), enumValue(type));
}

Status impl::cudaMemPrefetchBatchAsync(void **starts, size_t *sizes, size_t count,
                                       cudaMemLocation *locations, size_t *firstRanges,
                                       size_t locationCount, unsigned long long flags,
                                       Stream &stream) {
  return prefetchBatch(stream, {static_cast<void *>(starts), sizes, count},
                       {reinterpret_cast<CUmemLocation *>(locations), firstRanges, locationCount},
                       flags);
}

Status impl::cudaMemDiscardBatchAsync(void **starts, size_t *sizes, size_t count,
                                      unsigned long long flags, Stream &stream) {
  return discardBatch(stream, {static_cast<void *>(starts), sizes, count}, flags);
}

// Our discard keeps the contents, so this is only a prefetch.
Status impl::cudaMemDiscardAndPrefetchBatchAsync(void **starts, size_t *sizes, size_t count,
                                                 cudaMemLocation *locations, size_t *firstRanges,
                                                 size_t locationCount, unsigned long long flags,
                                                 Stream &stream) {
  return cudaMemPrefetchBatchAsync(starts, sizes, count, locations, firstRanges, locationCount,
                                   flags, stream);
}

Status impl::cudaMemcpyBatchAsync_13(void *const *to, const void *const *from, const size_t *sizes,
                                     size_t count, cudaMemcpyAttributes *attributes,
                                     size_t *firstCopies, size_t attributeCount, Stream &stream) {
  // The casts are safe: CUDA 12's function only reads these arrays too.
  return cudaMemcpyBatchAsync(const_cast<void **>(to), const_cast<void **>(from),
                              const_cast<size_t *>(sizes), count, attributes, firstCopies,
                              attributeCount, nullptr, stream);
}

Status impl::cudaMemcpy3DBatchAsync_13(size_t count, cudaMemcpy3DBatchOp *boxes,
                                       unsigned long long flags, Stream &stream) {
  return cudaMemcpy3DBatchAsync(count, boxes, nullptr, flags, stream);
}

Status impl::cudaMemcpyWithAttributesAsync(void *to, const void *from, size_t size,
                                           cudaMemcpyAttributes *attributes, Stream &stream) {
  CUdeviceptr target = addressOf(to), source = addressOf(from);
  size_t first = 0;
  return copyBatch(
      stream,
      {&target, &source, &size, 1, reinterpret_cast<CUmemcpyAttributes *>(attributes), &first, 1},
      nullptr, /*takesLegacyStream=*/true);
}

Status impl::cudaMemcpy3DWithAttributesAsync(cudaMemcpy3DBatchOp *box, unsigned long long flags,
                                             Stream &stream) {
  return copyBatch(stream, reinterpret_cast<CUDA_MEMCPY3D_BATCH_OP *>(box), 1, flags, nullptr,
                   /*takesLegacyStream=*/true);
}

} // namespace redscale::cudart
