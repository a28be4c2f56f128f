// C++ overloads that take a kernel by its typed pointer.
#ifndef __REDSCALE_OVERLOADS_KERNELS_H
#define __REDSCALE_OVERLOADS_KERNELS_H

#include <cuda_runtime_api.h>

template <class __Kernel>
static inline cudaError_t cudaLaunchKernel(__Kernel *__kernel, dim3 __grid, dim3 __block,
                                           void **__args, size_t __shared = 0,
                                           cudaStream_t __stream = 0) {
  return ::cudaLaunchKernel((const void *)__kernel, __grid, __block, __args, __shared, __stream);
}

template <class __Kernel>
static inline cudaError_t cudaLaunchCooperativeKernel(__Kernel *__kernel, dim3 __grid, dim3 __block,
                                                      void **__args, size_t __shared = 0,
                                                      cudaStream_t __stream = 0) {
  return ::cudaLaunchCooperativeKernel((const void *)__kernel, __grid, __block, __args, __shared,
                                       __stream);
}

template <class... __Params>
static inline cudaError_t __redscale_launchWith(const cudaLaunchConfig_t *__config,
                                                const void *__kernel, const __Params &...__values) {
  void *__args[] = {(void *)__builtin_addressof(__values)..., nullptr};
  return ::cudaLaunchKernelExC(__config, __kernel, __args);
}

template <class... __Params, class... __Args>
static inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *__config,
                                             void (*__kernel)(__Params...), __Args &&...__args) {
  return __redscale_launchWith<__Params...>(__config, (const void *)__kernel,
                                            static_cast<__Args &&>(__args)...);
}

#if REDSCALE_CUDA_API >= 12010
template <class... __Args>
static inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *__config,
                                             cudaKernel_t __kernel, __Args &&...__args) {
  return __redscale_launchWith(__config, (const void *)__kernel, __args...);
}

template <class __Kernel>
inline cudaError_t cudaGetKernel(cudaKernel_t *__result, __Kernel *__kernel) {
  return ::cudaGetKernel(__result, (const void *)__kernel);
}
#endif

template <class __Kernel>
inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *__result, __Kernel *__kernel) {
  return ::cudaFuncGetAttributes(__result, (const void *)__kernel);
}

template <class __Kernel>
inline cudaError_t cudaFuncSetAttribute(__Kernel *__kernel, cudaFuncAttribute __which,
                                        int __value) {
  return ::cudaFuncSetAttribute((const void *)__kernel, __which, __value);
}

template <class __Kernel>
inline cudaError_t cudaFuncSetCacheConfig(__Kernel *__kernel, cudaFuncCache __config) {
  return ::cudaFuncSetCacheConfig((const void *)__kernel, __config);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
template <class __Kernel>
__REDSCALE_DEPRECATED inline cudaError_t cudaFuncSetSharedMemConfig(__Kernel *__kernel,
                                                                    cudaSharedMemConfig __config) {
  return ::cudaFuncSetSharedMemConfig((const void *)__kernel, __config);
}
#pragma GCC diagnostic pop

#if REDSCALE_CUDA_API >= 12030
template <class __Kernel>
inline cudaError_t cudaFuncGetName(const char **__result, __Kernel *__kernel) {
  return ::cudaFuncGetName(__result, (const void *)__kernel);
}
#endif

template <class __Kernel>
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    int *__blocks, __Kernel __kernel, int __threads, size_t __shared, unsigned int __flags) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(__blocks, (const void *)__kernel,
                                                                  __threads, __shared, __flags);
}

template <class __Kernel>
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *__blocks, __Kernel __kernel,
                                                                 int __threads, size_t __shared) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessor(__blocks, (const void *)__kernel,
                                                         __threads, __shared);
}

template <class __Kernel>
inline cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *__shared, __Kernel *__kernel,
                                                             int __blocks, int __threads) {
  return ::cudaOccupancyAvailableDynamicSMemPerBlock(__shared, (const void *)__kernel, __blocks,
                                                     __threads);
}

// The runtime library searches for the best block size, with the same code as the driver API.
extern "C" cudaError_t __redscaleBestBlockSize(int *, int *, const void *, size_t (*)(void *, int),
                                               void *, int, unsigned int);

template <class __SharedFor, class __Kernel>
inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
    int *__blocks, int *__threads, __Kernel __kernel, __SharedFor __sharedFor,
    int __threadLimit = 0, unsigned int __flags = 0) {
  return __redscaleBestBlockSize(
      __blocks, __threads, (const void *)__kernel,
      [](void *__callable, int __size) -> size_t { return (*(__SharedFor *)__callable)(__size); },
      __builtin_addressof(__sharedFor), __threadLimit, __flags);
}

template <class __SharedFor, class __Kernel>
inline cudaError_t
cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *__blocks, int *__threads, __Kernel __kernel,
                                               __SharedFor __sharedFor, int __threadLimit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(__blocks, __threads, __kernel,
                                                                 __sharedFor, __threadLimit);
}

template <class __Kernel>
inline cudaError_t
cudaOccupancyMaxPotentialBlockSizeWithFlags(int *__blocks, int *__threads, __Kernel __kernel,
                                            size_t __shared = 0, int __threadLimit = 0,
                                            unsigned int __flags = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      __blocks, __threads, __kernel, [__shared](int) { return __shared; }, __threadLimit, __flags);
}

template <class __Kernel>
inline cudaError_t cudaOccupancyMaxPotentialBlockSize(int *__blocks, int *__threads,
                                                      __Kernel __kernel, size_t __shared = 0,
                                                      int __threadLimit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeWithFlags(__blocks, __threads, __kernel, __shared,
                                                     __threadLimit);
}

template <class __Kernel>
inline cudaError_t cudaOccupancyMaxPotentialClusterSize(int *__size, __Kernel *__kernel,
                                                        const cudaLaunchConfig_t *__config) {
  return ::cudaOccupancyMaxPotentialClusterSize(__size, (const void *)__kernel, __config);
}

template <class __Kernel>
inline cudaError_t cudaOccupancyMaxActiveClusters(int *__count, __Kernel *__kernel,
                                                  const cudaLaunchConfig_t *__config) {
  return ::cudaOccupancyMaxActiveClusters(__count, (const void *)__kernel, __config);
}

#endif
