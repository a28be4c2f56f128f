// The lanes that a mask names meet, by whatever paths they come.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
// RUN: %compile -std=c++17 -arch=sm_86 -G %s -o %t && %run %t
#include "Inputs/check.h"

#include <mma.h>

// The arms use their results in different ways, so that no optimiser can merge them.
#define IN_BOTH_ARMS(name, condition, first, second)                                               \
  __global__ void name(int *out, int *) {                                                          \
    int t = rank();                                                                                \
    if (condition)                                                                                 \
      out[t] = int(first);                                                                         \
    else                                                                                           \
      atomicAdd(out + t, int(second));                                                             \
  }

IN_BOTH_ARMS(shuffles, t % 2, __shfl_xor_sync(wholeWarp, t, 1), __shfl_xor_sync(wholeWarp, -t, 3))
IN_BOTH_ARMS(wideShuffles, t % 32 < 7, __shfl_sync(wholeWarp, 2.0 * t, 31),
             __shfl_sync(wholeWarp, 3.0 * t, 2))
IN_BOTH_ARMS(ballots, t % 4 == 0, __ballot_sync(wholeWarp, 1), __ballot_sync(wholeWarp, t % 4 == 3))
IN_BOTH_ARMS(votes, t % 32 == 9, __any_sync(wholeWarp, t < 32), __any_sync(wholeWarp, 0))
IN_BOTH_ARMS(matches, t % 2, __match_any_sync(wholeWarp, t / 4),
             __match_any_sync(wholeWarp, t >> 2))
IN_BOTH_ARMS(reductions, t % 32 < 10, __reduce_add_sync(wholeWarp, 1),
             __reduce_add_sync(wholeWarp, 100))
IN_BOTH_ARMS(halves, t % 2, __shfl_xor_sync(0xFFFFU << (t & 16), t, 5),
             __shfl_xor_sync(0xFFFFU << (t & 16), -t, 5))
// These are only divergent if a warp spans several rows of the block.
IN_BOTH_ARMS(byRow, threadIdx.y % 2, __reduce_add_sync(wholeWarp, 1),
             __reduce_add_sync(wholeWarp, 100))
IN_BOTH_ARMS(byColumn, threadIdx.x / 32 == 0, __popc(__ballot_sync(wholeWarp, 1)),
             __popc(__ballot_sync(wholeWarp, 0)))

// This one is divergent in any block, because the quotient rounds towards zero.
IN_BOTH_ARMS(byNegativeIndex, (int(blockIdx.x * blockDim.x + threadIdx.x) - 64) / 32 % 2,
             __reduce_add_sync(wholeWarp, 1), __reduce_add_sync(wholeWarp, 100))

__global__ void oneAfterTheOther(int *out, int *) {
  int t = rank(), first = 0, second = 0;
  if (t % 32 < 16)
    first = __shfl_xor_sync(wholeWarp, t, 16);
  atomicAdd(out + t, first);
  if (t % 32 >= 16)
    second = __shfl_xor_sync(wholeWarp, 2 * t, 16);
  atomicAdd(out + t, second);
}

__global__ void differentRounds(int *out, int *memory) {
  int t = rank();
  for (int round = 0; round < 4 + *memory; ++round)
    if (round == t % 4)
      out[t] = __shfl_xor_sync(wholeWarp, 100 * round + t, 1);
}

// Every path leads to the shuffle, but some take a few rounds.
__global__ void afterContinue(int *out, int *memory) {
  int t = rank(), sum = 0, shuffles = 0;
  for (int round = *memory;; ++round) {
    if (round % 4 < t % 4)
      continue;
    sum += __shfl_xor_sync(wholeWarp, t, 1);
    if (++shuffles == 3)
      break;
  }
  out[t] = sum;
}

// Odd lanes run their first two shuffles in the loop, and even lanes only their first.
__global__ void insideAndAfterLoop(int *out, int *memory) {
  int t = rank(), value = t;
  for (int round = 0; round <= t % 2 + *memory; ++round)
    value = 2 * __shfl_xor_sync(wholeWarp, value, 1);
  if (t % 2 == 0)
    value = 3 * __shfl_xor_sync(wholeWarp, value, 1);
  out[t] = __shfl_xor_sync(wholeWarp, value, 1);
}

// Each lane meets the one below and then the one above, with no branch to tell them apart.
__global__ void chainOfPairs(int *out, int *memory) {
  int t = rank(), lane = t % 32;
  __syncwarp(unsigned(3ULL << lane >> 1));
  memory[t + 1] = memory[t] + 1;
  __syncwarp(3U << lane);
  out[t] = memory[t + 1];
}

__global__ void shufflesAlongChain(int *out, int *memory) {
  int t = rank(), lane = t % 32, sum = lane;
  for (int side = 0; side < 2 + *memory; ++side) {
    int below = __shfl_sync(unsigned(3ULL << (lane + side) >> 1), sum, max(lane + side - 1, 0));
    sum += side == 0 && lane > 0 ? below : 0;
  }
  out[t] = sum;
}

// The barriers pair up, and then one arm's shuffle meets the one after the branch.
__global__ void afterBarrierInBothArms(int *out, int *memory) {
  int t = rank(), value = t;
  if (threadIdx.y % 2) {
    __barrier_sync(0);
    value = 2 * __shfl_xor_sync(wholeWarp, value, 16);
  } else {
    atomicAdd(memory, 1);
    __barrier_sync(0);
  }
  value = __shfl_xor_sync(wholeWarp, value, 16);
  if (threadIdx.y % 2 == 0)
    value += __shfl_xor_sync(wholeWarp, 1000, 16);
  out[t] = value;
}

__global__ void unusedResult(int *out, int *) {
  int t = rank();
  if (t % 32 == 4)
    __shfl_sync(wholeWarp, 77, 0);
  else
    out[t] = __shfl_sync(wholeWarp, t, 4);
}

__global__ void everyCase(int *out, int *memory) {
  int t = rank();
  switch (t % 3) {
  case 0:
    memory[t] = t;
    __syncwarp();
    out[t] = memory[t ^ 1];
    break;
  case 1:
    atomicExch(memory + t, t);
    __syncwarp();
    atomicAdd(out + t, memory[t ^ 1]);
    break;
  default:
    atomicAdd(memory + t, t);
    __syncwarp();
    atomicMax(out + t, memory[t ^ 1]);
  }
}

__global__ void storeAndReturn(int *out, int *) {
  __shared__ int words[64];
  int t = rank();
  if (t % 2) {
    words[t] = 5 * t;
    return;
  }
  __syncwarp();
  out[t] = words[t + 1];
}

__global__ void someHaveReturned(int *out, int *) {
  int t = rank();
  if (t % 4 == 3)
    return;
  if (t % 2)
    out[t] = __popc(__ballot_sync(wholeWarp, 1));
  else
    atomicAdd(out + t, __popc(__ballot_sync(wholeWarp, 1)));
}

// The whole warp must be together again for the product.
__global__ void productAfterwards(int *out, int *memory) {
  using namespace nvcuda::wmma;
  int t = rank();
  while (atomicCAS(memory, 0, 1)) {
  }
  atomicExch(memory, 0);
  __syncwarp();
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, col_major> b;
  fragment<accumulator, 16, 16, 16, float> c;
  fill_fragment(a, 2.0F), fill_fragment(b, 3.0F), fill_fragment(c, 1.0F);
  int other = t % 2 ? __shfl_xor_sync(wholeWarp, t, 1) : -__shfl_xor_sync(wholeWarp, -t, 1);
  mma_sync(c, a, b, c);
  out[t] = int(c.x[0]) + __shfl_xor_sync(wholeWarp, t % 2 ? -other : other, 1);
}

int main() {
  CHECK(shuffles, 64, t % 2 ? 1 - t : t ^ 3);
  CHECK(wideShuffles, 64, t % 32 < 7 ? 3 * (t | 31) : 2 * ((t & ~31) + 2));
  CHECK(ballots, 64, 0x99999999);
  CHECK(votes, 64, t < 32);
  CHECK(matches, 64, 0xFU << (t & 28));
  CHECK(reductions, 64, 2210);
  CHECK(halves, 64, t % 2 ? -(t ^ 5) : t ^ 5);
  CHECK(byRow, dim3(16, 4), 1616);
  CHECK(byRow, dim3(32, 2), t < 32 ? 3200 : 32);
  CHECK(byColumn, dim3(48, 2), t < 32 ? 32 : 16);
  CHECK(byColumn, 64, t < 32 ? 32 : 0);
  CHECK(byNegativeIndex, 32, 131);
  CHECK(oneAfterTheOther, 64, t % 32 < 16 ? 2 * (t ^ 16) : t ^ 16);
  CHECK(differentRounds, 64, 100 * ((t ^ 1) % 4) + (t ^ 1));
  CHECK(afterContinue, 64, 3 * (t ^ 1));
  CHECK(insideAndAfterLoop, 64, t % 2 ? 6 * (t - 1) : 4 * (t + 1));
  CHECK(chainOfPairs, 32, t + 1);
  CHECK(shufflesAlongChain, 64, t % 32 * (t % 32 + 1) / 2);
  CHECK(afterBarrierInBothArms, dim3(16, 4), t & 16 ? 1000 : 3 * t + 16);
  CHECK(afterBarrierInBothArms, dim3(32, 2), t < 32 ? 1000 + (t ^ 16) : 2 * t);
  CHECK(unusedResult, 64, t % 32 == 4 ? 0 : 77);
  CHECK(everyCase, 64, t ^ 1);
  CHECK(storeAndReturn, 64, t % 2 ? 0 : 5 * (t + 1));
  CHECK(someHaveReturned, 40, t % 4 == 3 ? 0 : t < 32 ? 24 : 6);
  CHECK(productAfterwards, 32, 97 + (t % 2 ? -t : t));
  return failures;
}
