// C++ overloads for CUDA 13's batches of copies and prefetches, which take typed pointers or one
// setting for the whole batch.
#ifndef __REDSCALE_OVERLOADS_BATCHES_H
#define __REDSCALE_OVERLOADS_BATCHES_H

#include <cuda_runtime_api.h>

#if REDSCALE_CUDA_API >= 13000
template <class __To, class __From>
static inline cudaError_t
cudaMemcpyBatchAsync(__To *const *__to, __From *const *__from, const size_t *__sizes,
                     size_t __count, cudaMemcpyAttributes *__attributes, size_t *__firstCopies,
                     size_t __attributeCount, cudaStream_t __stream) {
  return ::cudaMemcpyBatchAsync((void *const *)__to, (const void *const *)__from, __sizes, __count,
                                __attributes, __firstCopies, __attributeCount, __stream);
}

template <class __To, class __From>
static inline cudaError_t
cudaMemcpyBatchAsync(__To *const *__to, __From *const *__from, const size_t *__sizes,
                     size_t __count, cudaMemcpyAttributes __attributes, cudaStream_t __stream) {
  size_t __first = 0;
  return cudaMemcpyBatchAsync(__to, __from, __sizes, __count, &__attributes, &__first, 1, __stream);
}

#define __REDSCALE_PREFETCH_OVERLOADS(__name)                                                      \
  template <class __T>                                                                             \
  static inline cudaError_t __name(__T **__starts, size_t *__sizes, size_t __count,                \
                                   cudaMemLocation *__locations, size_t *__firstRanges,            \
                                   size_t __locationCount, unsigned long long __flags,             \
                                   cudaStream_t __stream) {                                        \
    return ::__name((void **)__starts, __sizes, __count, __locations, __firstRanges,               \
                    __locationCount, __flags, __stream);                                           \
  }                                                                                                \
  template <class __T>                                                                             \
  static inline cudaError_t __name(__T **__starts, size_t *__sizes, size_t __count,                \
                                   cudaMemLocation __location, unsigned long long __flags,         \
                                   cudaStream_t __stream) {                                        \
    size_t __first = 0;                                                                            \
    return __name(__starts, __sizes, __count, &__location, &__first, 1, __flags, __stream);        \
  }
__REDSCALE_PREFETCH_OVERLOADS(cudaMemPrefetchBatchAsync)
__REDSCALE_PREFETCH_OVERLOADS(cudaMemDiscardAndPrefetchBatchAsync)
#undef __REDSCALE_PREFETCH_OVERLOADS
#endif

#if REDSCALE_CUDA_API >= 13020
template <class __To, class __From>
static inline cudaError_t cudaMemcpyAsync(__To __to, __From __from, size_t __size,
                                          cudaMemcpyAttributes *__attributes,
                                          cudaStream_t __stream) {
  return ::cudaMemcpyWithAttributesAsync((void *)__to, (const void *)__from, __size, __attributes,
                                         __stream);
}
#endif

#endif
