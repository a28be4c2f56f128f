// Runs a kernel in one block, and compares what each thread stores with what CUDA's rules give.
#pragma once

#include <cstdio>

constexpr unsigned wholeWarp = 0xffffffff;
constexpr int memoryWords = 2048;

inline int failures = 0;

/// `out` has a word for each thread. It and `memory` start as zeros.
using Kernel = void (*)(int *out, int *memory);

template <class Expected>
void check(const char *name, Kernel kernel, dim3 block, Expected expected, size_t sharedBytes = 0) {
  int *device = nullptr, out[1024];
  cudaMalloc(&device, sizeof out + memoryWords * sizeof(int));
  cudaMemset(device, 0, sizeof out + memoryWords * sizeof(int));
  kernel<<<1, block, sharedBytes>>>(device, device + 1024);
  cudaError_t error = cudaGetLastError();
  if (!error)
    error = cudaMemcpy(out, device, sizeof out, cudaMemcpyDeviceToHost);
  if (error) {
    printf("%s: %s\n", name, cudaGetErrorName(error));
    ++failures;
    return;
  }
  cudaFree(device);
  for (int t = 0; t < int(block.x * block.y * block.z); ++t)
    if (out[t] != int(expected(t))) {
      printf("%s: thread %d has %d, not %d\n", name, t, out[t], int(expected(t)));
      ++failures;
      return;
    }
}

/// The expected value is an expression in `t`, the thread's rank in the block.
#define CHECK(kernel, block, ...)                                                                  \
  check(#kernel, kernel, block, []([[maybe_unused]] int t) { return __VA_ARGS__; })

inline __device__ int rank() {
  return int((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x);
}

inline __device__ int peek(int *word) { return *static_cast<volatile int *>(word); }
inline __device__ void poke(int *word, int value) { *static_cast<volatile int *>(word) = value; }
