// CUDA 13's batches of copies, which do not say which copy was refused, and its batches of one.
#include "generated/driver_bodies.h"

namespace redscale::driver {

Status impl::cuMemcpyBatchAsync_v2(CUdeviceptr *to, CUdeviceptr *from, size_t *sizes, size_t count,
                                   CUmemcpyAttributes *attributes, size_t *firstCopies,
                                   size_t attributeCount, Stream &stream) {
  size_t refused = 0;
  return cuMemcpyBatchAsync(to, from, sizes, count, attributes, firstCopies, attributeCount,
                            &refused, stream);
}

Status impl::cuMemcpy3DBatchAsync_v2(size_t count, CUDA_MEMCPY3D_BATCH_OP *copies,
                                     unsigned long long flags, Stream &stream) {
  size_t refused = 0;
  return cuMemcpy3DBatchAsync(count, copies, &refused, flags, stream);
}

} // namespace redscale::driver
