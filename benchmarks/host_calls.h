// What the benchmarks of host calls share. Each is compiled twice: by our nvcc, and for HIP.
#pragma once

#ifdef __HIP__
#include "hip_names.h"
#else
#include <cuda.h>
#endif

#include <cstdio>
#include <cstdlib>

inline void require(bool holds, const char *what) {
  if (!holds) {
    std::fprintf(stderr, "failed: %s\n", what);
    std::exit(1);
  }
}

#define NEED(...) require((__VA_ARGS__) == 0, #__VA_ARGS__)

/// Allocates zeroed memory that both the host and the device can access.
inline int *pinnedCells(size_t count) {
  void *cells = nullptr;
  NEED(cudaHostAlloc(&cells, count * sizeof(int), 0));
  __builtin_memset(cells, 0, count * sizeof(int));
  return static_cast<int *>(cells);
}

#ifdef __HIP__
/// Creates a stream that is confined to 16 SMs.
inline cudaStream_t newMaskedStream() {
  const uint32_t mask[] = {0xffff, 0};
  cudaStream_t stream = nullptr;
  NEED(hipExtStreamCreateWithCUMask(&stream, 2, mask));
  return stream;
}
#else
inline CUdevResourceDesc describeSixteenSms() {
  CUdevResource whole, group;
  unsigned count = 1;
  CUdevResourceDesc descriptor = nullptr;
  NEED(cuDeviceGetDevResource(0, &whole, CU_DEV_RESOURCE_TYPE_SM));
  NEED(cuDevSmResourceSplitByCount(&group, &count, &whole, nullptr, 0, 16));
  NEED(cuDevResourceGenerateDesc(&descriptor, &group, 1));
  return descriptor;
}

inline CUgreenCtx newGreenContext(CUdevResourceDesc descriptor) {
  CUgreenCtx green = nullptr;
  NEED(cuGreenCtxCreate(&green, descriptor, 0, CU_GREEN_CTX_DEFAULT_STREAM));
  return green;
}

inline cudaStream_t newStreamIn(CUgreenCtx green) {
  cudaStream_t stream = nullptr;
  NEED(cuGreenCtxStreamCreate(&stream, green, CU_STREAM_NON_BLOCKING, 0));
  return stream;
}

inline cudaStream_t newMaskedStream() { return newStreamIn(newGreenContext(describeSixteenSms())); }
#endif
