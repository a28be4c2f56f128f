// Lets `clang -x hip` compile a benchmark's CUDA source, by giving CUDA's names to HIP's functions.
// The HIP packages come without headers.
#pragma once

#include <cstddef>
#include <cstdint>

#define __global__ __attribute__((global))

struct dim3 {
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  unsigned x, y, z;
};
using cudaStream_t = struct ihipStream_t *;
using cudaEvent_t = struct ihipEvent_t *;
using CUfunction = struct ihipModuleSymbol_t *;

enum cudaMemcpyKind : int {
  cudaMemcpyHostToDevice = 1,
  cudaMemcpyDeviceToHost = 2,
  cudaMemcpyDeviceToDevice = 3,
};
inline constexpr unsigned cudaStreamNonBlocking = 1, cudaEventDefault = 0,
                          cudaEventDisableTiming = 2;

extern "C" {
// clang compiles <<<...>>> to calls of these functions.
int __hipPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = nullptr);
int hipLaunchKernel(const void *, dim3, dim3, void **, size_t, cudaStream_t);

int hipExtStreamCreateWithCUMask(cudaStream_t *, uint32_t, const uint32_t *);

int cudaLaunchKernel(const void *, dim3, dim3, void **, size_t,
                     cudaStream_t) asm("hipLaunchKernel");
int cuLaunchKernel(CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                   cudaStream_t, void **, void **) asm("hipModuleLaunchKernel");
int cudaGetFuncBySymbol(CUfunction *, const void *) asm("hipGetFuncBySymbol");
int cudaLaunchHostFunc(cudaStream_t, void (*)(void *), void *) asm("hipLaunchHostFunc");
int cudaGetLastError() asm("hipGetLastError");
int cudaMalloc(void **, size_t) asm("hipMalloc");
int cudaHostAlloc(void **, size_t, unsigned) asm("hipHostMalloc");
int cudaMemcpyAsync(void *, const void *, size_t, cudaMemcpyKind,
                    cudaStream_t) asm("hipMemcpyAsync");
int cudaStreamCreateWithFlags(cudaStream_t *, unsigned) asm("hipStreamCreateWithFlags");
int cudaStreamSynchronize(cudaStream_t) asm("hipStreamSynchronize");
int cudaStreamDestroy(cudaStream_t) asm("hipStreamDestroy");
int cudaEventCreateWithFlags(cudaEvent_t *, unsigned) asm("hipEventCreateWithFlags");
int cudaEventRecord(cudaEvent_t, cudaStream_t) asm("hipEventRecord");
int cudaEventSynchronize(cudaEvent_t) asm("hipEventSynchronize");
}
