// Threads that take different paths at the end of a round start the next one together.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
// RUN: %compile -std=c++17 -arch=sm_86 -G %s -o %t && %run %t
// These kernels need no scheduler.
// RUN: rm -rf %t.d && mkdir %t.d && %nvcc -std=c++17 -arch=sm_86 -c %s -o %t.o --keep --keep-dir %t.d
// RUN: cat %t.d/*.ll | FileCheck %s --implicit-check-not=redscale-scheduled
// CHECK: define {{.*}}blockQueue
#include "Inputs/check.h"

__global__ void blockQueue(int *out, int *memory) {
  __shared__ int item;
  int t = rank();
  for (;;) {
    if (t == 0)
      item = atomicAdd(memory, 1);
    __syncthreads();
    if (item >= 5)
      break;
    out[t] += item + t;
    __syncthreads();
    if (t == 0)
      atomicAdd(memory + 1, 1);
  }
}

__global__ void warpQueue(int *out, int *memory) {
  int t = rank(), lane = t % 32;
  while (true) {
    int item = 0;
    if (lane == 0)
      item = atomicAdd(memory + t / 32, 1);
    item = __shfl_sync(wholeWarp, item, 0);
    if (item >= 4)
      break;
    out[t] += __reduce_add_sync(wholeWarp, lane * item);
    if (lane == 0)
      atomicAdd(memory + 8, 1);
  }
}

__global__ void untilAllAgree(int *out, int *memory) {
  int t = rank(), rest = t % 7, rounds = 0;
  bool isLast = t == int(blockDim.x) - 1;
  do {
    if (isLast)
      ++memory[0];
    ++rounds;
    if (!__syncthreads_or(rest-- > 0))
      break;
    if (isLast)
      ++memory[1];
  } while (true);
  out[t] = rounds;
}

__global__ void withContinue(int *out, int *memory) {
  __shared__ int turn;
  int t = rank(), round = 0;
  for (;;) {
    if (t == 3)
      turn = round;
    __syncthreads();
    int seen = turn;
    __syncthreads();
    if (seen == 6)
      break;
    out[t] += seen;
    ++round;
    if (t != 3)
      continue;
    atomicAdd(memory, 1);
  }
}

__global__ void withGoto(int *out, int *memory) {
  int t = rank(), lane = t % 32;
again:
  int round = 0;
  if (lane == 5)
    round = atomicAdd(memory + t / 32, 1);
  unsigned over = __ballot_sync(wholeWarp, round == 3);
  out[t] += __popc(__match_any_sync(wholeWarp, lane % 4));
  if (over)
    return;
  if (lane == 5)
    atomicAdd(memory + 8, 1);
  goto again;
}

// The test before the loop is the same as the one at its head.
__global__ void sameTestBefore(int *out, int *memory) {
  int t = rank(), lane = t % 32;
  for (int repeat = 0; repeat < 2; ++repeat) {
    if (lane == 0)
      atomicAdd(memory + 8, 1);
    for (;;) {
      int item = 0;
      if (lane == 0)
        item = atomicAdd(memory + t / 32, 1);
      item = __shfl_sync(wholeWarp, item, 0);
      if (item >= 4)
        break;
      atomicAdd(out + t, item + 11);
    }
  }
}

static __device__ __noinline__ int share(int value) { return __shfl_sync(wholeWarp, value, 0); }

__global__ void nestedThroughCall(int *out, int *memory) {
  int t = rank(), lane = t % 32;
  for (int outer = 0; outer < 3 + memory[9]; ++outer)
    for (;;) {
      int item = 0;
      if (lane == 0)
        item = atomicAdd(memory + t / 32, 1);
      item = share(item);
      if (item % 3 == 2)
        break;
      out[t] += item;
      if (lane == 0)
        atomicAdd(memory + 8, 1);
    }
}

int main() {
  CHECK(blockQueue, 80, 10 + 5 * t);
  CHECK(warpQueue, 64, 6 * 496);
  CHECK(untilAllAgree, 70, 7);
  CHECK(withContinue, 64, 15);
  CHECK(withGoto, 64, 4 * 8);
  CHECK(sameTestBefore, 64, 50);
  CHECK(nestedThroughCall, 64, 0 + 1 + 3 + 4 + 6 + 7);
  return failures;
}
