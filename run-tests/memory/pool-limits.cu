// Pools on a small device, and under random use. No two live allocations may overlap, and no
// request may fail while there is memory for it.
// REQUIRES: simulator
// RUN: %compile -std=c++17 %s -lcuda -o %t && env REDSCALE_SIM_MEMORY_MB=256 %run %t | FileCheck %s
#include "../Inputs/gate.h"
#include "Inputs/pool.h"

#include <random>

static cudaMemPool_t hoardingPool() {
  cudaMemPool_t pool = newPool();
  uint64_t everything = UINT64_MAX;
  NEED(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &everything));
  return pool;
}

static size_t freeMib() {
  size_t free = 0;
  NEED(cudaMemGetInfo(&free, nullptr));
  return free / mib;
}

// CHECK-LABEL: {{^}}pressure
SCENARIO(pressure) {
  cudaMemPool_t pool = hoardingPool();
  cudaStream_t stream = newStream();
  for (size_t size : {mib, 40 * mib, 90 * mib, 150 * mib, 200 * mib}) {
    int *memory = allocate(size, pool, stream);
    put<<<1, 1, 0, stream>>>(memory + size / 4 - 1, 1);
    NEED(cudaFreeAsync(memory, stream));
  }
  NEED(cudaDeviceSynchronize());
  SEE(poolValue(pool, cudaMemPoolAttrReservedMemCurrent) / mib); // CHECK-NEXT: : 224

  // What a pool hoards, or a stream has freed, goes to whoever runs out.
  void *plain = nullptr;
  SEE(cudaMalloc(&plain, 200 * mib));                      // CHECK-NEXT: : cudaSuccess
  SEE(poolValue(pool, cudaMemPoolAttrReservedMemCurrent)); // CHECK-NEXT: : 0
  SEE(cudaMallocAsync(&plain, 100 * mib, stream)); // CHECK-NEXT: : cudaErrorMemoryAllocation
  NEED(cudaFreeAsync(plain, stream));
  SEE(cudaMallocAsync(&plain, 100 * mib, pool, stream)); // CHECK-NEXT: : cudaSuccess
  NEED(cudaFree(plain));
  SEE(cuMemRelease(create(200 * mib))); // CHECK-NEXT: : CUDA_SUCCESS
}

// CHECK-LABEL: {{^}}givingBack
SCENARIO(givingBack) {
  cudaStream_t busy = newStream(), idle = newStream();
  Gate gate;
  gate.hold(busy);
  size_t before = freeMib();
  void *plain = nullptr;
  NEED(cudaMalloc(&plain, 64 * mib));
  int *pooled = allocate(64 * mib, newPool(), idle);
  SEE((before - freeMib()) / 64); // CHECK-NEXT: : 2
  NEED(cudaFreeAsync(plain, busy));
  NEED(cudaFreeAsync(pooled, idle));
  NEED(cudaStreamSynchronize(idle));
  SEE((before - freeMib()) / 64); // CHECK-NEXT: : 1
  gate.open();
  NEED(cudaStreamSynchronize(busy));
  SEE((before - freeMib()) / 64); // CHECK-NEXT: : 0

  // HIP holds on to memory that a kernel has been given.
  cudaMemPool_t pool = hoardingPool();
  pooled = allocate(64 * mib, pool, idle);
  put<<<1, 1, 0, idle>>>(pooled, 1);
  NEED(cudaFreeAsync(pooled, idle));
  NEED(cudaStreamSynchronize(idle));
  SEE((before - freeMib()) / 64); // CHECK-NEXT: : 1
  NEED(cudaMemPoolTrimTo(pool, 0));
  SEE((before - freeMib()) / 64); // CHECK-NEXT: : 0
}

__global__ void countWrong(const int *memory, size_t count, int expected, int *wrong) {
  if (memory[0] != expected || memory[count / 2] != expected || memory[count - 1] != expected)
    atomicAdd(wrong, 1);
}

// CHECK-LABEL: {{^}}randomUse
SCENARIO(randomUse) {
  struct Held {
    int *memory;
    size_t count;
    int value;
    cudaStream_t stream;
  };
  cudaMemPool_t pool = newPool();
  cudaStream_t streams[] = {newStream(), newStream(), newStream()};
  cudaEvent_t event = newEvent(cudaEventDisableTiming);
  int *wrong = deviceArray<int>(1);
  std::vector<Held> held;
  std::minstd_rand next(7); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  auto checkAndFree = [&](Held one, cudaStream_t stream) {
    NEED(cudaEventRecord(event, one.stream));
    NEED(cudaStreamWaitEvent(stream, event));
    countWrong<<<1, 1, 0, stream>>>(one.memory, one.count, one.value, wrong);
    NEED(cudaFreeAsync(one.memory, stream));
  };
  for (int step = 0; step < 400; ++step) {
    cudaStream_t stream = streams[next() % 3];
    if (next() % 32 >= held.size()) {
      size_t count = 1 + next() % 2000;
      held.push_back({allocate(count * 4, pool, stream), count, step, stream});
      NEED(cuMemsetD32Async(address(held.back().memory), step, count, stream));
    } else {
      std::swap(held[next() % held.size()], held.back());
      checkAndFree(held.back(), stream);
      held.pop_back();
    }
    if (step % 100 == 99)
      NEED(cudaStreamSynchronize(stream));
  }
  for (const Held &one : held)
    checkAndFree(one, streams[0]);
  NEED(cudaDeviceSynchronize());
  SEE(fetch(wrong));                                          // CHECK-NEXT: : 0
  SEE(poolValue(pool, cudaMemPoolAttrReservedMemHigh) / mib); // CHECK-NEXT: : 32
  SEE(poolValue(pool, cudaMemPoolAttrReservedMemCurrent));    // CHECK-NEXT: : 0
}
