// libcu++'s and cooperative groups' ways of waiting work between the lanes of one warp.
// RUN: %nvcc -std=c++17 -arch=sm_86 %s -o %t && %run %t
#include "Inputs/check.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/latch>
#include <cuda/semaphore>

namespace cg = cooperative_groups;

__device__ cuda::binary_semaphore<cuda::thread_scope_device> mutex(1);
__device__ cuda::counting_semaphore<cuda::thread_scope_device, 3> seats(3);

__global__ void binarySemaphore(int *out, int *memory) {
  mutex.acquire();
  ++*memory;
  mutex.release();
  __syncthreads();
  out[rank()] = *memory;
}

__global__ void countingSemaphore(int *out, int *memory) {
  seats.acquire();
  out[rank()] = atomicAdd(memory, 1) < 3;
  atomicSub(memory, 1);
  seats.release();
}

__global__ void atomicWait(int *out, int *memory) {
  int t = rank();
  cuda::atomic_ref<int, cuda::thread_scope_block> own(memory[t]), below(memory[(t + 39) % 40]);
  if (t != 39)
    own.wait(0);
  out[t] = t == 39 ? 0 : own.load();
  below.store(out[t] + 1);
  below.notify_all();
}

__global__ void latchInBothArms(int *out, int *memory) {
  using Latch = cuda::latch<cuda::thread_scope_device>;
  auto &gate = *reinterpret_cast<Latch *>(memory + 64);
  int t = rank();
  if (t == 0)
    new (&gate) Latch(blockDim.x);
  __syncthreads();
  if (t % 2) {
    memory[t] = t;
    gate.arrive_and_wait();
    out[t] = memory[t - 1];
  } else {
    memory[t] = -t;
    gate.count_down();
    gate.wait();
    atomicAdd(out + t, memory[t + 1]);
  }
}

__global__ void barrierInBothArms(int *out, int *memory) {
  using Barrier = cuda::barrier<cuda::thread_scope_block>;
  __shared__ alignas(Barrier) char storage[sizeof(Barrier)];
  auto *barrier = reinterpret_cast<Barrier *>(storage);
  int t = rank();
  if (t == 0)
    init(barrier, blockDim.x);
  __syncthreads();
  if (t % 2) {
    memory[t] = t;
    barrier->arrive_and_wait();
    out[t] = memory[t - 1];
  } else {
    memory[t] = -t;
    barrier->wait(barrier->arrive());
    atomicAdd(out + t, memory[t + 1]);
  }
}

__global__ void tilesInBothArms(int *out, int *) {
  auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  int t = rank();
  for (int round = 0; round <= t / 8; ++round)
    if (t % 3 == 0)
      out[t] += cg::reduce(tile, 10, cg::plus<int>());
    else
      atomicAdd(out + t, cg::reduce(tile, 10, cg::plus<int>()));
}

__global__ void heapUnderLock(int *out, int *memory) {
  mutex.acquire();
  auto *cell = static_cast<volatile int *>(malloc(sizeof(int)));
  *cell = ++*memory;
  mutex.release();
  __syncthreads();
  out[rank()] = __reduce_add_sync(wholeWarp, *cell);
  free(const_cast<int *>(cell));
}

int main() {
  CHECK(binarySemaphore, 64, 64);
  CHECK(countingSemaphore, 40, 1);
  CHECK(atomicWait, 40, 39 - t);
  CHECK(latchInBothArms, 40, t % 2 ? 1 - t : t + 1);
  CHECK(barrierInBothArms, 64, t % 2 ? 1 - t : t + 1);
  CHECK(tilesInBothArms, 32, 80 * (t / 8 + 1));
  CHECK(heapUnderLock, 32, 32 * 33 / 2);
  return failures;
}
