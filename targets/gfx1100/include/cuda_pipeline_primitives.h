/* Copies from global to shared memory. The GPU cannot do them in the background, so each has ended
   by the time its call returns. */
#ifndef _CUDA_PIPELINE_PRIMITIVES_H_
#define _CUDA_PIPELINE_PRIMITIVES_H_

#if defined(__CUDACC__)

__REDSCALE_DEVICE void __pipeline_memcpy_async(void *__restrict__ __shared,
                                               const void *__restrict__ __global, size_t __size,
                                               size_t __zeros = 0) {
  if (__size == 4)
    __nv_memcpy_async_shared_global_4(__shared, __global, __size - __zeros);
  else if (__size == 8)
    __nv_memcpy_async_shared_global_8(__shared, __global, __size - __zeros);
  else if (__size == 16)
    __nv_memcpy_async_shared_global_16(__shared, __global, __size - __zeros);
  else
    __trap();
}

__REDSCALE_DEVICE void __pipeline_commit() {}
__REDSCALE_DEVICE void __pipeline_wait_prior(size_t) {}

#endif

#endif
