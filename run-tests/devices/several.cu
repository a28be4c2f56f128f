// Two devices keep their own contexts, modules and memory.
// REQUIRES: simulator
// RUN: %compile -std=c++17 %s -lcuda -o %t && env REDSCALE_SIM_DEVICES=2 %run %t | FileCheck %s
#include "../Inputs/partition.h"

__device__ int counter = 0;
__global__ void add(int *out, int amount) { *out = counter += amount; }

SCENARIO(twoDevices) {
  int *cells[2], count = 0;
  NEED(cudaGetDeviceCount(&count));
  SEE(count); // CHECK: count: 2
  for (int device : {0, 1}) {
    NEED(cudaSetDevice(device));
    cells[device] = deviceArray<int>(1);
    add<<<1, 1>>>(cells[device], 10 + device);
  }
  SEE(fetch(cells[1])); // CHECK-NEXT: : 11
  NEED(cudaMemcpyPeer(cells[1], 1, cells[0], 0, sizeof(int)));
  SEE(fetch(cells[1])); // CHECK-NEXT: : 10

  cudaPointerAttributes attributes{};
  NEED(cudaPointerGetAttributes(&attributes, cells[1]));
  SEE(attributes.device); // CHECK-NEXT: : 1

  Split split;
  CUdevResourceDesc descriptor = nullptr;
  CUgreenCtx green = nullptr;
  NEED(cuDevResourceGenerateDesc(&descriptor, split.groups, 1));
  SEE(cuGreenCtxCreate(&green, descriptor, 1, CU_GREEN_CTX_DEFAULT_STREAM)); // CHECK-NEXT: INVALID
  add<<<1, 1, 0, Partition(split.groups).stream()>>>(cells[0], 1);
  SEE(cudaGetLastError()); // CHECK-NEXT: cudaErrorInvalidResourceHandle
}
