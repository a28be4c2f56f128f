// A block's barriers wait for each thread that has not exited, wherever it is.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
// RUN: %compile -std=c++17 -arch=sm_86 -G %s -o %t && %run %t
#include "Inputs/check.h"

#include <cooperative_groups.h>

static __device__ int countAt(int barrier, int threads, bool holds) {
  int count = 0;
  asm volatile("{ .reg .pred p; setp.ne.s32 p, %3, 0; barrier.red.popc.u32 %0, %1, %2, p; }"
               : "=r"(count)
               : "r"(barrier), "r"(threads), "r"(int(holds))
               : "memory");
  return count;
}

__global__ void inBothArms(int *out, int *) {
  __shared__ int words[70];
  int t = rank();
  if (t % 3) {
    words[t] = t;
    __barrier_sync(0);
    out[t] = words[69 - t];
  } else {
    atomicExch(words + t, t);
    __barrier_sync(0);
    atomicAdd(out + t, words[69 - t]);
  }
}

// PTX promises this only for barrier.sync. An H200 gives it too, unless the code is built with -G.
__global__ void syncthreadsInBothArms(int *out, int *) {
  __shared__ int words[64];
  int t = rank();
  if (t % 3) {
    words[t] = t;
    __syncthreads();
    out[t] = words[63 - t];
  } else {
    atomicExch(words + t, t);
    __syncthreads();
    atomicAdd(out + t, words[63 - t]);
  }
}

__global__ void inDifferentRounds(int *out, int *memory) {
  __shared__ int words[64];
  int t = rank();
  for (int round = 0; round < 3 + *memory; ++round)
    if (round == t % 3) {
      words[t] = round;
      __barrier_sync(0);
      out[t] = words[63 - t];
    }
}

__global__ void storeAndReturn(int *out, int *) {
  __shared__ int words[64];
  int t = rank();
  if (t % 2) {
    words[t] = 5 * t;
    return;
  }
  __syncthreads();
  out[t] = words[63 - t];
}

// In each round, the upper half of the threads that are left hands over its sums and returns.
__global__ void returnInLoop(int *out, int *) {
  __shared__ int sums[64];
  int t = rank(), sum = t;
  for (int half = int(blockDim.x) / 2; half > 0; half /= 2) {
    if (t >= half) {
      sums[t] = sum;
      return;
    }
    __syncthreads();
    sum += sums[t + half];
  }
  out[t] = sum;
}

__global__ void overwriteWhatTheReturnedStored(int *out, int *) {
  int t = rank();
  if (t % 2) {
    out[t - 1] = -1;
    return;
  }
  __syncthreads();
  out[t] = 9;
}

__global__ void countAfterReturns(int *out, int *) {
  int t = rank();
  if (t / 32 == 0 || t / 32 == 2 || t % 4 == 0)
    return;
  out[t] = __syncthreads_count(t % 2) + 1000 * __syncthreads_and(t % 4) +
           10000 * __syncthreads_or(t % 4 == 0);
}

__global__ void countWhileOthersReturn(int *out, int *) {
  int t = rank();
  for (int round = 0; round <= t / 20; ++round)
    out[t] += __syncthreads_count(1);
}

// This is what the PTX ISA says, and what an H200 gives with -G. Optimised, it loses votes.
__global__ void countInBothArms(int *out, int *) {
  int t = rank();
  if (t % 2)
    out[t] = countAt(1, 64, true);
  else
    atomicAdd(out + t, countAt(1, 64, t < 10));
}

// The second warp has 8 lanes, and counts as 32.
__global__ void namedFromBothArms(int *out, int *) {
  __shared__ int words[40];
  int t = rank();
  if (t % 2) {
    words[t] = t;
    __barrier_sync_count(3, 64);
    out[t] = words[39 - t];
  } else {
    atomicExch(words + t, t);
    __barrier_sync_count(3, 64);
    atomicAdd(out + t, words[39 - t]);
  }
}

constexpr int allShared = 48 * 1024, lastWord = allShared / 4 - 1;

__global__ void usesAllDynamic(int *out, int *) {
  extern __shared__ int dynamic[];
  int t = rank();
  dynamic[lastWord - t] = dynamic[t] = t;
  int count = __syncthreads_count(1) + countAt(2, 64, true);
  out[t] = count + dynamic[lastWord - 63 + t] + dynamic[t];
}

__global__ void usesAllStatic(int *out, int *) {
  __shared__ int words[allShared / 4];
  int t = rank();
  words[lastWord - t] = t;
  int count = __syncthreads_count(1);
  out[t] = count + words[lastWord - 63 + t];
}

__global__ void usesAllWithLargeTiles(int *out, int *) {
  extern __shared__ int dynamic[];
  auto tile = cooperative_groups::tiled_partition<64>(cooperative_groups::this_thread_block());
  dynamic[lastWord - rank()] = rank();
  out[rank()] = tile.shfl(dynamic[lastWord - rank()], 40);
}

template <int bytes> void checkStaticBytes(Kernel kernel) {
  cudaFuncAttributes attributes{};
  cudaFuncGetAttributes(&attributes, kernel);
  if (attributes.sharedSizeBytes != bytes ||
      attributes.maxDynamicSharedSizeBytes != allShared - bytes) {
    printf("%zu static and %d dynamic bytes\n", attributes.sharedSizeBytes,
           attributes.maxDynamicSharedSizeBytes);
    ++failures;
  }
}

int main() {
  CHECK(inBothArms, 70, 69 - t);
  CHECK(syncthreadsInBothArms, 64, 63 - t);
  CHECK(inDifferentRounds, 64, (63 - t) % 3);
  CHECK(storeAndReturn, 64, t % 2 ? 0 : 5 * (63 - t));
  CHECK(returnInLoop, 64, t ? 0 : 2016);
  CHECK(overwriteWhatTheReturnedStored, 64, t % 2 ? 0 : 9);
  CHECK(countAfterReturns, 108, t / 32 % 2 && t % 4 ? 1022 : 0);
  CHECK(countWhileOthersReturn, 60, t < 20 ? 60 : t < 40 ? 100 : 120);
  CHECK(countInBothArms, 64, 37);
  CHECK(namedFromBothArms, 40, 39 - t);
  CHECK(usesAllStatic, 64, 127 - t);
  check("usesAllDynamic", usesAllDynamic, 64, [](int) { return 191; }, allShared);
  check(
      "usesAllWithLargeTiles", usesAllWithLargeTiles, 128, [](int t) { return t / 64 * 64 + 40; },
      allShared);
  checkStaticBytes<0>(usesAllDynamic);
  checkStaticBytes<allShared>(usesAllStatic);
  return failures;
}
