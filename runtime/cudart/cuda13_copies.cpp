// CUDA 13's batches of copies, which do not say which copy was refused, and its batches of one.
#include "generated/cudart_bodies.h"

namespace redscale::cudart {

Status impl::cudaMemcpyBatchAsync_13(void *const *to, const void *const *from, const size_t *sizes,
                                     size_t count, cudaMemcpyAttributes *attributes,
                                     size_t *firstCopies, size_t attributeCount, Stream &stream) {
  // CUDA 12 only read these arrays too.
  size_t refused = 0;
  return cudaMemcpyBatchAsync(const_cast<void **>(to), const_cast<void **>(from),
                              const_cast<size_t *>(sizes), count, attributes, firstCopies,
                              attributeCount, &refused, stream);
}

Status impl::cudaMemcpy3DBatchAsync_13(size_t count, cudaMemcpy3DBatchOp *copies,
                                       unsigned long long flags, Stream &stream) {
  size_t refused = 0;
  return cudaMemcpy3DBatchAsync(count, copies, &refused, flags, stream);
}

} // namespace redscale::cudart
