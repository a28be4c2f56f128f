/* Asynchronous copies: the C interface, and the C++ one that came before <cuda/pipeline>. */
#ifndef _CUDA_PIPELINE_H_
#define _CUDA_PIPELINE_H_

#include "cuda_awbarrier.h"
#include "cuda_pipeline_primitives.h"

#if defined(__CUDACC__)
namespace nvcuda {
namespace experimental {

// Each copy has ended when its call returns, so there is never anything to wait for.
class pipeline {
public:
  __device__ pipeline() : __batches(0) {}
  pipeline(const pipeline &) = delete;
  pipeline &operator=(const pipeline &) = delete;

  __device__ size_t commit() { return __batches++; }
  __device__ void commit_and_wait() { commit(); }
  __device__ void wait(size_t) {}
  template <unsigned _Batches> __device__ void wait_prior() {}
  template <class _Barrier> __device__ void arrive_on(_Barrier &) {}

private:
  size_t __batches;
};

template <size_t _Count, class _Type>
__REDSCALE_DEVICE auto segment(_Type *__first) -> _Type (*)[_Count] {
  return reinterpret_cast<_Type(*)[_Count]>(__first);
}

template <class _Type>
__REDSCALE_DEVICE void memcpy_async(_Type &__to, const _Type &__from, pipeline &) {
  __to = __from;
}

// If the source is shorter than the destination, the rest is filled with zeros.
template <class _Type, size_t _To, size_t _From>
__REDSCALE_DEVICE void memcpy_async(_Type (*__to)[_To], const _Type (*__from)[_From], pipeline &) {
  static_assert(_From <= _To, "the source must not be longer than the destination");
  for (size_t __i = 0; __i < _To; ++__i)
    (*__to)[__i] = __i < _From ? (*__from)[__i] : _Type();
}

} // namespace experimental
} // namespace nvcuda
#endif

#endif
