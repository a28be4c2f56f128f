// A fault in a kernel becomes an error code that stays, and the process lives on.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/sticky.expected -
#include "../Inputs/gate.h"
#include "../Inputs/partition.h"

#include <cassert>

__global__ void store(int *where) { *where = 1; }
__global__ void trap() { __trap(); }
__global__ void expectZero(int value) { assert(value == 0); }

static void afterwards(cudaStream_t stream, cudaEvent_t event) {
  void *pointer = nullptr;
  CUdeviceptr raw = 0;
  int number = 0;
  SEE(cudaDeviceSynchronize());
  SEE(cudaGetLastError());
  SEE(cudaGetLastError());
  SEE(cudaPeekAtLastError());
  SEE(cudaMalloc(&pointer, 4));
  SEE(cuMemAlloc(&raw, 4));
  SEE(cudaStreamQuery(stream));
  SEE(cudaEventSynchronize(event));
  SEE(cudaGetDeviceCount(&number));
  SEE(cudaGetDevice(&number));
  SEE(cudaSetDevice(0));
  SEE(cuDeviceGetAttribute(&number, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0));
  SEE(currentContext() != nullptr);
  std::thread([] { SEE(cudaDeviceSynchronize()); }).join();
  SEE(cudaStreamDestroy(stream));
  SEE(cudaEventDestroy(event));
}

SCENARIO(nullAddress) {
  cudaStream_t stream = newStream();
  cudaEvent_t event = newEvent();
  store<<<1, 1>>>(nullptr);
  afterwards(stream, event);
}

SCENARIO(queriesAndCallbacks) {
  int *cell = deviceArray<int>(1), *pinned = pinnedArray<int>(1), device = -1;
  cudaStream_t stream = newStream();
  cudaPointerAttributes attributes{};
  CUstream another = nullptr;
  unsigned flags = 0;
  size_t free = 0;
  static std::atomic<int> status{-1};
  Gate gate;
  gate.hold(stream);
  trap<<<1, 1, 0, stream>>>();
  NEED(cudaStreamAddCallback(
      stream, [](cudaStream_t, cudaError_t result, void *) { status = result; }, nullptr, 0));
  gate.open();
  SEE(cudaStreamSynchronize(stream));
  SEE(soon([] { return status != -1; }));
  SEE(status.load());
  SEE(cuCtxGetDevice(&device));
  SEE(cuCtxPushCurrent(currentContext()));
  SEE(cuCtxPopCurrent(nullptr));
  SEE(cudaPointerGetAttributes(&attributes, cell));
  SEE(cudaStreamGetFlags(stream, &flags));
  SEE(cuStreamCreate(&another, 0));
  SEE(cudaMemGetInfo(&free, &free));
  SEE(cudaFreeHost(pinned));
  CUcontext context = nullptr;
  CUgreenCtx green = nullptr;
  SEE(cuGreenCtxCreate(&green, nullptr, 0, CU_GREEN_CTX_DEFAULT_STREAM));
  SEE(cuCtxCreate(&context, 0, 0));
}

SCENARIO(wildAddress) {
  store<<<1, 1>>>(reinterpret_cast<int *>(0x7000000000001000));
  SEE(cudaDeviceSynchronize() != cudaSuccess);
}

SCENARIO(trapping) {
  cudaStream_t stream = newStream();
  cudaEvent_t event = newEvent();
  trap<<<1, 1>>>();
  afterwards(stream, event);
}

SCENARIO(failedAssert) {
  expectZero<<<1, 1>>>(0);
  SEE(cudaDeviceSynchronize());
  expectZero<<<1, 1>>>(1);
  SEE(cudaDeviceSynchronize());
  SEE(cuCtxSynchronize());
}

SCENARIO(duringCopyAndCallbacks) {
  int *cell = deviceArray<int>(1), value = 0;
  static std::atomic<int> called{0};
  Gate gate;
  gate.hold(nullptr);
  trap<<<1, 1>>>();
  NEED(cudaLaunchHostFunc(nullptr, [](void *) { called = 1; }, nullptr));
  gate.open();
  SEE(cudaMemcpy(&value, cell, sizeof value, cudaMemcpyDeviceToHost));
  SEE(soon([] { return called != 0; }));
  SEE(cudaFree(cell));
}

SCENARIO(behindManyLaunches) {
  int *cell = deviceArray<int>(1);
  trap<<<1, 1>>>();
  for (int i = 0; i < 40000; ++i)
    store<<<1, 1>>>(cell);
  SEE(cudaDeviceSynchronize());
}

SCENARIO(inGreenContext) {
  usePrimary();
  Split split;
  Partition one(&split.groups[0]), two(&split.groups[1]);
  CUstream faulty = one.stream(), bystander = two.stream();
  trap<<<1, 1, 0, faulty>>>();
  SEE(cuStreamSynchronize(faulty));
  SEE(cuStreamSynchronize(bystander));
  SEE(cuCtxSynchronize());
  SEE(cuGreenCtxDestroy(one.green));
}

SCENARIO(reset) {
  void *pointer = nullptr;
  trap<<<1, 1>>>();
  SEE(cudaDeviceSynchronize());
  SEE(cudaDeviceReset());
  SEE(cudaGetLastError());
  SEE(cudaMalloc(&pointer, 4));
  SEE(cudaDeviceSynchronize());
}
