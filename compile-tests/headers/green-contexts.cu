// The fault that this project exists for: a header advertises CUDA 12.4 or later, a version guard
// switches Green Contexts on, and the code does not compile.
// RUN: %nvcc -std=c++17 -c %s -o %t.o
// RUN: %nvcc %t.o -lcuda -o %t
// RUN: %t
#include <cuda.h>

#ifndef GUARDED
static_assert(CUDA_VERSION >= 12040, "Green Contexts are promised");
#endif

// cuInit has not been called, so each call must fail, and none may crash.
int main() {
#if CUDA_VERSION >= 12040
  CUgreenCtx green = nullptr;
  CUdevResourceDesc descriptor = nullptr;
  CUcontext context = nullptr;
  if (cuGreenCtxCreate(&green, descriptor, 0, CU_GREEN_CTX_DEFAULT_STREAM) == CUDA_SUCCESS ||
      cuCtxFromGreenCtx(&context, green) == CUDA_SUCCESS ||
      cuGreenCtxDestroy(green) == CUDA_SUCCESS)
    return 1;
#endif
#if CUDA_VERSION >= 12050
  CUstream stream = nullptr;
  if (cuGreenCtxStreamCreate(&stream, green, CU_STREAM_NON_BLOCKING, 0) == CUDA_SUCCESS)
    return 1;
#endif
  return 0;
}
