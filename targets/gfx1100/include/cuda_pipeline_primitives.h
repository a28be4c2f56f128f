/* Copies from global to shared memory. The GPU cannot do them in the background, so each has ended
   by the time its call returns. */
#ifndef _CUDA_PIPELINE_PRIMITIVES_H_
#define _CUDA_PIPELINE_PRIMITIVES_H_

#if defined(__CUDACC__)

__REDSCALE_DEVICE void __pipeline_memcpy_async(void *__restrict__ __shared,
                                               const void *__restrict__ __global, size_t __size,
                                               size_t __zeros = 0) {
  unsigned __to = __cvta_generic_to_shared(__shared), __read = __size - __zeros;
#define __REDSCALE_COPY(size)                                                                      \
  __asm__ __volatile__("cp.async.ca.shared.global [%0], [%1], " #size ", %2;"                      \
                       :                                                                           \
                       : "r"(__to), "l"(__global), "r"(__read)                                     \
                       : "memory")
  if (__size == 4)
    __REDSCALE_COPY(4);
  else if (__size == 8)
    __REDSCALE_COPY(8);
  else if (__size == 16)
    __REDSCALE_COPY(16);
  else
    __trap();
#undef __REDSCALE_COPY
}

__REDSCALE_DEVICE void __pipeline_commit() {}
__REDSCALE_DEVICE void __pipeline_wait_prior(size_t) {}

#endif

#endif
