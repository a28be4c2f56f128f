// Primary contexts, and how the runtime API uses them beside the driver API.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/primary.expected -
#include "../Inputs/gate.h"

SCENARIO(retainAndRelease) {
  CUcontext first = nullptr, second = nullptr;
  CUdeviceptr pointer = 0;
  NEED(cuInit(0));
  SEE(cuDevicePrimaryCtxRelease(0));
  SEE(cuDevicePrimaryCtxReset(0));
  SEE(cuDevicePrimaryCtxRetain(&first, 77));
  SEE(cuDevicePrimaryCtxRetain(&first, 0));
  SEE(cuDevicePrimaryCtxRetain(&second, 0));
  SEE(first == second && currentContext() == nullptr);
  SEE(cuCtxDestroy(first));
  NEED(cuCtxSetCurrent(first));
  SEE(cuDevicePrimaryCtxRelease(0));
  SEE(primaryIsActive());
  SEE(cuDevicePrimaryCtxRelease(0));
  SEE(primaryIsActive());
  SEE(currentContext() == first);
  SEE(cuMemAlloc(&pointer, 4));
  SEE(cuCtxSetCurrent(first));
  SEE(cuDevicePrimaryCtxRetain(&second, 0));
  SEE(first == second);
  SEE(cuMemAlloc(&pointer, 4));
}

SCENARIO(driverReset) {
  CUcontext primary = nullptr;
  CUdeviceptr pointer = 0, other = 0;
  NEED(cuInit(0));
  NEED(cuDevicePrimaryCtxRetain(&primary, 0));
  NEED(cuCtxSetCurrent(primary));
  NEED(cuMemAlloc(&pointer, 4));
  SEE(cuDevicePrimaryCtxReset(0));
  SEE(primaryIsActive());
  SEE(cuMemAlloc(&other, 4));
  SEE(cuDevicePrimaryCtxRetain(&primary, 0));
  SEE(cuMemFree(pointer));
  SEE(cuDevicePrimaryCtxRelease(0));
  SEE(primaryIsActive());
  SEE(cuDevicePrimaryCtxRelease(0));
  SEE(primaryIsActive());
}

SCENARIO(flags) {
  unsigned value = 99;
  int active = 9;
  NEED(cuInit(0));
  SEE(cudaGetDeviceFlags(&value));
  SEE(value);
  SEE(cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_YIELD));
  SEE(cuDevicePrimaryCtxSetFlags(0, 0x1000));
  SEE(cuDevicePrimaryCtxSetFlags(0, CU_CTX_MAP_HOST));
  SEE(cuDevicePrimaryCtxGetState(0, &value, &active));
  SEE(value);
  SEE(active);
  SEE(cuDevicePrimaryCtxGetState(0, nullptr, &active));
  SEE(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync | cudaDeviceMapHost));
  SEE(primaryIsActive());
  SEE(cudaSetDeviceFlags(0x1000));
  SEE(cudaSetDeviceFlags(3));
  usePrimary();
  SEE(cudaGetDeviceFlags(&value));
  SEE(value);
  SEE(cuCtxGetFlags(&value));
  SEE(value);
  SEE(cuDevicePrimaryCtxGetState(0, &value, &active));
  SEE(value);
  SEE(cudaDeviceReset());
  usePrimary();
  SEE(cudaGetDeviceFlags(&value));
  SEE(value);
}

SCENARIO(runtimeStartsLazily) {
  int number = -1;
  cudaDeviceProp properties{};
  SEE(cudaGetDeviceCount(&number));
  SEE(cudaGetDevice(&number));
  SEE(cudaGetDeviceProperties(&properties, 0));
  SEE(primaryIsActive());
  SEE(cudaInitDevice(0, cudaDeviceScheduleSpin, cudaInitDeviceFlagsAreValid));
  SEE(primaryIsActive());
  SEE(currentContext() == nullptr);
  SEE(cudaInitDevice(77, 0, 0));
  SEE(cudaInitDevice(0, 0, 2));
  SEE(cudaFree(nullptr));
  CUcontext primary = currentContext();
  SEE(primary != nullptr);
  std::thread([primary] {
    SEE(cudaDeviceSynchronize());
    SEE(currentContext() == primary);
  }).join();
}

__device__ int counter = 5;
__global__ void increment() { ++counter; }

static int incremented() {
  int value = 0;
  increment<<<1, 1>>>();
  NEED(cudaMemcpyFromSymbol(&value, counter, sizeof value));
  return value;
}

SCENARIO(runtimeInDriverContext) {
  CUcontext own = nullptr;
  NEED(cuInit(0));
  NEED(cuCtxCreate(&own, 0, 0));
  SEE(incremented());
  SEE(incremented());
  SEE(currentContext() == own);
  SEE(primaryIsActive());
  SEE(usePrimary() == own);
  SEE(incremented());
  NEED(cuCtxSetCurrent(own));
  SEE(incremented());
  std::thread([own] { NEED(cuCtxDestroy(own)); }).join();
  SEE(cudaDeviceSynchronize() != cudaSuccess);
}

SCENARIO(runtimeReset) {
  int *cell = deviceArray<int>(1);
  CUcontext primary = currentContext();
  SEE(incremented());
  SEE(cudaDeviceReset());
  SEE(primaryIsActive());
  SEE(currentContext() == primary);
  SEE(incremented());
  SEE(currentContext() == primary);
  SEE(cudaFree(cell));
  SEE(cudaThreadSynchronize());
  SEE(cudaThreadExit());
  SEE(primaryIsActive());
  SEE(cudaDeviceReset());
  usePrimary();
  SEE(cuDevicePrimaryCtxRelease(0));
  SEE(primaryIsActive());
  cudaGetLastError();
  SEE(incremented());
}

SCENARIO(lastError) {
  CUdeviceptr pointer = 0;
  SEE(cudaGetLastError());
  SEE(cudaSetDevice(-1));
  std::thread([] { SEE(cudaPeekAtLastError()); }).join();
  SEE(cudaFree(nullptr));
  SEE(cuMemAlloc(&pointer, 0));
  SEE(cudaPeekAtLastError());
  SEE(cudaMalloc(static_cast<void **>(nullptr), 4));
  SEE(cudaGetLastError());
  SEE(cudaGetLastError());
  Gate gate;
  cudaStream_t stream = newStream();
  gate.hold(stream);
  SEE(cudaStreamQuery(stream));
  SEE(cudaGetLastError());
}

SCENARIO(afterFork) {
  usePrimary();
  if (fork() == 0) {
    void *pointer = nullptr;
    SEE(cuInit(0));
    SEE(cudaMalloc(&pointer, 4));
    _exit(0);
  }
  wait(nullptr);
  SEE(incremented());
}
