// C++ overloads that take typed pointers and device variables.
//
// Overloads whose meaning depends on the default stream are static, so that files compiled with
// different default streams never share one.
#ifndef __REDSCALE_OVERLOADS_MEMORY_H
#define __REDSCALE_OVERLOADS_MEMORY_H

#include <cuda_runtime_api.h>
#include <redscale_impl/overloads/batches.h>

template <class __T> inline void **__redscale_untyped(__T **__pointer) {
  return (void **)(void *)__pointer;
}

template <class __T> inline cudaError_t cudaMalloc(__T **__result, size_t __size) {
  return ::cudaMalloc(__redscale_untyped(__result), __size);
}

template <class __T>
inline cudaError_t cudaMallocPitch(__T **__result, size_t *__pitch, size_t __width,
                                   size_t __height) {
  return ::cudaMallocPitch(__redscale_untyped(__result), __pitch, __width, __height);
}

template <class __T>
inline cudaError_t cudaMallocManaged(__T **__result, size_t __size,
                                     unsigned int __flags = cudaMemAttachGlobal) {
  return ::cudaMallocManaged(__redscale_untyped(__result), __size, __flags);
}

template <class __T>
inline cudaError_t cudaHostAlloc(__T **__result, size_t __size, unsigned int __flags) {
  return ::cudaHostAlloc(__redscale_untyped(__result), __size, __flags);
}

inline cudaError_t cudaMallocHost(void **__result, size_t __size, unsigned int __flags) {
  return ::cudaHostAlloc(__result, __size, __flags);
}

template <class __T>
inline cudaError_t cudaMallocHost(__T **__result, size_t __size, unsigned int __flags = 0) {
  return ::cudaHostAlloc(__redscale_untyped(__result), __size, __flags);
}

template <class __T>
inline cudaError_t cudaHostGetDevicePointer(__T **__result, void *__host, unsigned int __flags) {
  return ::cudaHostGetDevicePointer(__redscale_untyped(__result), __host, __flags);
}

template <class __T>
static inline cudaError_t cudaMallocAsync(__T **__result, size_t __size, cudaStream_t __stream) {
  return ::cudaMallocAsync(__redscale_untyped(__result), __size, __stream);
}

template <class __T>
static inline cudaError_t cudaMallocAsync(__T **__result, size_t __size, cudaMemPool_t __pool,
                                          cudaStream_t __stream) {
  return ::cudaMallocFromPoolAsync(__redscale_untyped(__result), __size, __pool, __stream);
}

template <class __T>
static inline cudaError_t cudaMallocFromPoolAsync(__T **__result, size_t __size,
                                                  cudaMemPool_t __pool, cudaStream_t __stream) {
  return ::cudaMallocFromPoolAsync(__redscale_untyped(__result), __size, __pool, __stream);
}

template <class __T>
static inline cudaError_t cudaStreamAttachMemAsync(cudaStream_t __stream, __T *__pointer,
                                                   size_t __size = 0,
                                                   unsigned int __flags = cudaMemAttachSingle) {
  return ::cudaStreamAttachMemAsync(__stream, (void *)__pointer, __size, __flags);
}

#if REDSCALE_CUDA_API >= 12020 && REDSCALE_CUDA_API < 13000
template <class __T>
inline cudaError_t cudaMemAdvise(__T *__pointer, size_t __size, cudaMemoryAdvise __advice,
                                 cudaMemLocation __location) {
  return ::cudaMemAdvise_v2((const void *)__pointer, __size, __advice, __location);
}

template <class __T>
static inline cudaError_t cudaMemPrefetchAsync(__T *__pointer, size_t __size,
                                               cudaMemLocation __location, unsigned int __flags,
                                               cudaStream_t __stream = 0) {
  return ::cudaMemPrefetchAsync_v2((const void *)__pointer, __size, __location, __flags, __stream);
}
#endif

#if REDSCALE_CUDA_API >= 12080 && REDSCALE_CUDA_API < 13000
template <class __To, class __From>
static inline cudaError_t cudaMemcpyBatchAsync(__To **__to, __From **__from, size_t *__sizes,
                                               size_t __count, cudaMemcpyAttributes *__attributes,
                                               size_t *__firstCopies, size_t __attributeCount,
                                               size_t *__failed, cudaStream_t __stream) {
  return ::cudaMemcpyBatchAsync(__redscale_untyped(__to), __redscale_untyped(__from), __sizes,
                                __count, __attributes, __firstCopies, __attributeCount, __failed,
                                __stream);
}

template <class __To, class __From>
static inline cudaError_t cudaMemcpyBatchAsync(__To **__to, __From **__from, size_t *__sizes,
                                               size_t __count, cudaMemcpyAttributes __attributes,
                                               size_t *__failed, cudaStream_t __stream) {
  size_t __first = 0;
  return cudaMemcpyBatchAsync(__to, __from, __sizes, __count, &__attributes, &__first, 1, __failed,
                              __stream);
}
#endif

#if REDSCALE_CUDA_API >= 12080
template <class __T>
inline cudaError_t cudaLibraryGetGlobal(__T **__result, size_t *__size, cudaLibrary_t __library,
                                        const char *__name) {
  return ::cudaLibraryGetGlobal(__redscale_untyped(__result), __size, __library, __name);
}

template <class __T>
inline cudaError_t cudaLibraryGetManaged(__T **__result, size_t *__size, cudaLibrary_t __library,
                                         const char *__name) {
  return ::cudaLibraryGetManaged(__redscale_untyped(__result), __size, __library, __name);
}

template <class __T>
inline cudaError_t cudaLibraryGetUnifiedFunction(__T **__result, cudaLibrary_t __library,
                                                 const char *__name) {
  return ::cudaLibraryGetUnifiedFunction(__redscale_untyped(__result), __library, __name);
}
#endif

// Only CUDA source has device variables. Elsewhere a symbol argument is already an address.
#ifdef __CUDACC__
template <class __T> inline const void *__redscale_symbol(const __T &__variable) {
  return (const void *)__builtin_addressof(__variable);
}

template <class __T> inline cudaError_t cudaGetSymbolAddress(void **__result, const __T &__symbol) {
  return ::cudaGetSymbolAddress(__result, __redscale_symbol(__symbol));
}

template <class __T> inline cudaError_t cudaGetSymbolSize(size_t *__result, const __T &__symbol) {
  return ::cudaGetSymbolSize(__result, __redscale_symbol(__symbol));
}

template <class __T>
static inline cudaError_t cudaMemcpyToSymbol(const __T &__symbol, const void *__from, size_t __size,
                                             size_t __offset = 0,
                                             cudaMemcpyKind __kind = cudaMemcpyHostToDevice) {
  return ::cudaMemcpyToSymbol(__redscale_symbol(__symbol), __from, __size, __offset, __kind);
}

template <class __T>
static inline cudaError_t
cudaMemcpyToSymbolAsync(const __T &__symbol, const void *__from, size_t __size, size_t __offset = 0,
                        cudaMemcpyKind __kind = cudaMemcpyHostToDevice, cudaStream_t __stream = 0) {
  return ::cudaMemcpyToSymbolAsync(__redscale_symbol(__symbol), __from, __size, __offset, __kind,
                                   __stream);
}

template <class __T>
static inline cudaError_t cudaMemcpyFromSymbol(void *__to, const __T &__symbol, size_t __size,
                                               size_t __offset = 0,
                                               cudaMemcpyKind __kind = cudaMemcpyDeviceToHost) {
  return ::cudaMemcpyFromSymbol(__to, __redscale_symbol(__symbol), __size, __offset, __kind);
}

template <class __T>
static inline cudaError_t cudaMemcpyFromSymbolAsync(void *__to, const __T &__symbol, size_t __size,
                                                    size_t __offset = 0,
                                                    cudaMemcpyKind __kind = cudaMemcpyDeviceToHost,
                                                    cudaStream_t __stream = 0) {
  return ::cudaMemcpyFromSymbolAsync(__to, __redscale_symbol(__symbol), __size, __offset, __kind,
                                     __stream);
}
#endif

#endif
