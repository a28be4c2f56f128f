// A child that is forked after initialisation gets errors and can exit. The parent is not
// disturbed.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | FileCheck %s
#include "../Inputs/scenario.h"

__global__ void awaitAndCount(volatile int *go, int *count) {
  while (!*go) {
  }
  ++*count;
}

// CHECK-LABEL: whileAKernelRuns
SCENARIO(whileAKernelRuns) {
  int *go = pinnedArray<int>(1), *count = deviceArray<int>(1);
  cudaStream_t stream = newStream();
  cudaEvent_t event = newEvent();
  awaitAndCount<<<1, 1, 0, stream>>>(go, count);
  NEED(cudaEventRecord(event, stream));

  if (fork() == 0) {
    alarm(SCENARIO_SECONDS);
    void *memory = nullptr;
    awaitAndCount<<<1, 1>>>(go, count);
    SEE(cudaGetLastError());            // CHECK-NEXT: cudaErrorInitializationError
    SEE(cudaMalloc(&memory, 1));        // CHECK-NEXT: cudaErrorInitializationError
    SEE(cudaStreamSynchronize(stream)); // CHECK-NEXT: cudaErrorInitializationError
    SEE(cudaEventDestroy(event));       // CHECK-NEXT: cudaErrorInitializationError
    SEE(cudaFree(count));               // CHECK-NEXT: cudaErrorInitializationError
    SEE(cudaDeviceReset());             // CHECK-NEXT: cudaErrorInitializationError
    SEE(cuInit(0));                     // CHECK-NEXT: CUDA_ERROR_NOT_INITIALIZED
    // Not _exit: the runtime's exit handlers and HIP's run here too, without their threads.
    std::exit(0);
  }
  int status = -1;
  wait(&status);
  SEE(status); // CHECK-NEXT: status: 0
  *go = 1;
  SEE(cudaEventSynchronize(event)); // CHECK-NEXT: cudaSuccess
  SEE(fetch(count));                // CHECK-NEXT: fetch(count): 1
}
