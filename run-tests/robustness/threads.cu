// Eight threads create, use and destroy contexts and streams, under ThreadSanitizer.
// REQUIRES: simulator && !sanitized
// RUN: %compile -std=c++17 -c %s -o %t.o
// RUN: clang++ -fsanitize=thread %t.o -L%build/sanitized/thread/lib64 -lcudart -lcuda -o %t \
// RUN:   -Wl,--disable-new-dtags,-rpath,%build/sanitized/thread/lib64:%build/lib/redscale/cxx
// RUN: env TSAN_OPTIONS=ignore_noninstrumented_modules=1:suppressions=%S/Inputs/tsan.txt \
// RUN:   %run setarch -R %t 2>&1 | FileCheck %s --implicit-check-not=ThreadSanitizer
// The optimised runtime has different timing, so the program runs with that too.
// RUN: %nvcc %t.o -lcuda -o %t.plain && %run %t.plain | FileCheck %s
#include "../Inputs/partition.h"

#include <atomic>
#include <thread>

constexpr int threadCount = 8, roundCount = 25;

__global__ void count(int *cell) { atomicAdd(cell, 1); }

template <class Work> void inThreads(Work work) {
  std::vector<std::thread> threads;
  threads.reserve(threadCount);
  for (int i = 0; i < threadCount; ++i)
    threads.emplace_back([=] {
      for (int round = 0; round < roundCount; ++round)
        work(i, round);
    });
  for (std::thread &thread : threads)
    thread.join();
}

// CHECK-LABEL: ownContexts
SCENARIO(ownContexts) {
  int *total = deviceArray<int>(1);
  cudaEvent_t shared = newEvent();
  inThreads([=](int thread, int round) {
    Split split;
    Partition part(&split.groups[thread % 2]);
    CUstream stream = part.stream();
    NEED(cuCtxPushCurrent(part.context));
    count<<<1, 1, 0, stream>>>(total);
    NEED(cudaEventRecord(shared, stream));
    NEED(cudaStreamWaitEvent(nullptr, shared));
    count<<<1, 1>>>(total);
    count<<<1, 1, 0, cudaStreamPerThread>>>(total);
    NEED(cudaGetLastError());
    if (round % 2)
      NEED(cuStreamDestroy(stream));
    if (round % 3)
      NEED(cuCtxSynchronize());
    NEED(cuCtxPopCurrent(nullptr));
    NEED(cuGreenCtxDestroy(part.green));
  });
  NEED(cudaDeviceSynchronize());
  SEE(fetch(total)); // CHECK-NEXT: fetch(total): 600
}

// CHECK-LABEL: sharedContext
SCENARIO(sharedContext) {
  int *total = deviceArray<int>(1);
  cudaStream_t shared = newStream();
  static std::atomic<int> called{0};
  inThreads([=](int thread, int round) {
    cudaStream_t own = newStream(round % 2);
    int *scratch = deviceArray<int>(1);
    for (cudaStream_t stream : {own, shared, cudaStreamLegacy, cudaStreamPerThread})
      count<<<1, 1, 0, stream>>>(total);
    NEED(cudaMemcpyAsync(scratch, &thread, sizeof thread, cudaMemcpyHostToDevice, own));
    NEED(cudaLaunchHostFunc(own, [](void *) { ++called; }, nullptr));
    NEED(cudaStreamSynchronize(own));
    NEED(fetch(scratch) != thread);
    NEED(cudaStreamDestroy(own));
    NEED(cudaFree(scratch));
  });
  NEED(cudaDeviceSynchronize());
  SEE(fetch(total));  // CHECK-NEXT: fetch(total): 800
  SEE(called.load()); // CHECK-NEXT: 200
}

// Each thread destroys what its neighbour is using. Calls may fail; those that succeed must count.
// CHECK-LABEL: destroyedUnderfoot
SCENARIO(destroyedUnderfoot) {
  int *total = deviceArray<int>(1);
  static std::atomic<CUgreenCtx> greens[threadCount];
  static std::atomic<int> launched{0};
  inThreads([=](int thread, int) {
    Split split;
    CUdevResourceDesc descriptor = nullptr;
    CUgreenCtx green = nullptr;
    CUstream stream = nullptr;
    NEED(cuDevResourceGenerateDesc(&descriptor, split.groups, 1));
    NEED(cuGreenCtxCreate(&green, descriptor, 0, CU_GREEN_CTX_DEFAULT_STREAM));
    cuGreenCtxDestroy(greens[thread].exchange(green));
    if (cuGreenCtxStreamCreate(&stream, green, CU_STREAM_NON_BLOCKING, 0) == CUDA_SUCCESS)
      for (int i = 0; i < 5; ++i) {
        count<<<1, 1, 0, stream>>>(total);
        launched += cudaGetLastError() == cudaSuccess;
      }
    cuGreenCtxDestroy(greens[(thread + 1) % threadCount]);
  });
  NEED(cudaDeviceSynchronize());
  SEE(launched > 0 && fetch(total) == launched); // CHECK-NEXT: yes
}

// CHECK-LABEL: createdContexts
SCENARIO(createdContexts) {
  static std::atomic<int> right{0};
  inThreads([](int, int round) {
    CUcontext context = nullptr;
    NEED(cuInit(0));
    NEED(round % 2 ? cuCtxCreate(&context, 0, 0) : cuDevicePrimaryCtxRetain(&context, 0));
    NEED(cuCtxSetCurrent(context));
    int *cell = deviceArray<int>(1);
    count<<<1, 1>>>(cell);
    right += fetch(cell) == 1;
    NEED(round % 2 ? cuCtxDestroy(context) : cuDevicePrimaryCtxRelease(0));
  });
  SEE(right.load()); // CHECK-NEXT: 200
}
