// CUDA 3's way to launch: the shape and the arguments are set on the function first.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/setters.expected -
#include "../Inputs/scenario.h"

__global__ void accumulate(int *sum, int amount, float factor) {
  extern __shared__ int cells[];
  cells[threadIdx.x] = int(float(amount) * factor);
  atomicAdd(sum, cells[threadIdx.x]);
}

static CUfunction accumulateFunction() {
  CUfunction function = nullptr;
  usePrimary();
  NEED(cudaGetFuncBySymbol(&function, reinterpret_cast<const void *>(accumulate)));
  return function;
}

SCENARIO(launches) {
  CUfunction function = accumulateFunction();
  int *sum = deviceArray<int>(1);
  SEE(cuFuncSetBlockShape(function, 4, 1, 2));
  SEE(cuFuncSetSharedSize(function, 4 * sizeof(int)));
  SEE(cuParamSetv(function, 0, &sum, sizeof sum));
  SEE(cuParamSeti(function, 8, 2));
  SEE(cuParamSetf(function, 12, 1.5F));
  SEE(cuParamSetSize(function, 16));
  SEE(cuLaunch(function));
  SEE(fetch(sum));
  SEE(cuLaunchGrid(function, 5, 2));
  SEE(fetch(sum));
  cudaStream_t stream = newStream();
  SEE(cuParamSeti(function, 8, 200));
  SEE(cuLaunchGridAsync(function, 1, 3, stream));
  NEED(cuStreamSynchronize(stream));
  SEE(fetch(sum));
}

SCENARIO(mistakes) {
  CUfunction function = accumulateFunction();
  int *sum = deviceArray<int>(1);
  SEE(cuFuncSetBlockShape(nullptr, 1, 1, 1));
  SEE(cuFuncSetBlockShape(function, 0, 1, 1));
  SEE(cuFuncSetBlockShape(function, 1024, 2, 1));
  SEE(cuFuncSetSharedSize(function, 1 << 20));
  SEE(cuParamSetSize(function, 1 << 20));
  SEE(cuParamSeti(function, 1 << 20, 0));
  SEE(cuParamSetv(function, 0, nullptr, 4));
  NEED(cuFuncSetBlockShape(function, 1, 1, 1));
  NEED(cuFuncSetSharedSize(function, 4));
  NEED(cuParamSetv(function, 0, &sum, sizeof sum));
  NEED(cuParamSetSize(function, 16));
  SEE(cuLaunchGrid(function, 0, 1));
  SEE(cuLaunchGrid(function, 1, 70000));
}

SCENARIO(doubles) {
  double value = 0.1;
  SEE(cudaSetDoubleForDevice(&value));
  SEE(value == 0.1);
  SEE(cudaSetDoubleForHost(&value));
  SEE(value == 0.1);
  SEE(cudaSetDoubleForHost(nullptr));
}
