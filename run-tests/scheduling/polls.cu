// A loop waits for other lanes in whatever way it reads what they write.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
// RUN: %compile -std=c++17 -arch=sm_86 -G %s -o %t && %run %t
#include "Inputs/check.h"

#include <initializer_list>

// Each lane waits for the one above it. `word` is the flag, and `own` the value that it waits for.
#define CHAIN(name, ...)                                                                           \
  __global__ void name(int *out, int *word) {                                                      \
    int own = int(blockDim.x) - 1 - rank();                                                        \
    __VA_ARGS__;                                                                                   \
    out[rank()] = atomicAdd(word + 2, 1);                                                          \
    __threadfence();                                                                               \
    atomicExch(word, own + 1);                                                                     \
  }

#define READ_WITH(name, instruction)                                                               \
  CHAIN(name, for (int seen = -1; seen != own;) asm volatile(                                      \
                  instruction " %0, [%1];" : "=r"(seen) : "l"(word) : "memory"))

// NOLINTBEGIN(bugprone-infinite-loop): the PTX sets `seen`.
READ_WITH(acquire, "ld.acquire.gpu.b32")
READ_WITH(relaxed, "ld.relaxed.cta.b32")
READ_WITH(volatileLoad, "ld.volatile.b32")
// NOLINTEND(bugprone-infinite-loop)
CHAIN(uncached, while (__ldcv(word) != own) __threadfence_block())
CHAIN(byMaximum, while (atomicMax(word, -1) != own){})
CHAIN(asWide, while (atomicOr(reinterpret_cast<unsigned long long *>(word), 0) != own){})
CHAIN(asShort, while (atomicCAS(reinterpret_cast<unsigned short *>(word), 999, 0) != own){})
CHAIN(byVote, while (!__any_sync(1U << rank() % 32, peek(word) == own)){})

static __device__ void waitInPtx(int *word, int own) {
  asm volatile("{ .reg .pred p; .reg .b32 seen; again: ld.volatile.b32 seen, [%0];"
               "setp.ne.s32 p, seen, %1; @p bra again; }"
               :
               : "l"(word), "r"(own)
               : "memory");
}

static __device__ void waitThroughArray(int *word, int own) {
  int seen[4] = {-1, -1, -1, -1};
  for (int i = 0; seen[own % 4] != own; ++i)
    seen[i % 4] = peek(word);
}

static __device__ void waitThroughState(int *word, int own) {
  for (int state = 0; state != 2;)
    if (state == 0)
      state = peek(word) >= own;
    else if (atomicAdd(word, 0) == own)
      state = 2;
}

static __device__ void waitWithTwoEntries(int *word, int own) {
  if (own % 2)
    goto second;
first:
  if (peek(word) == own)
    return;
second:
  if (atomicAdd(word, 0) != own)
    goto first;
}

CHAIN(inPtx, waitInPtx(word, own))
CHAIN(throughArray, waitThroughArray(word, own))
CHAIN(throughState, waitThroughState(word, own))
CHAIN(withTwoEntries, waitWithTwoEntries(word, own))

// Peterson's lock, for each pair of lanes.
__global__ void peterson(int *out, int *memory) {
  int me = rank() % 2, *pair = memory + rank() / 2 * 4;
  for (int round = 0; round < 3; ++round) {
    poke(pair + me, 1);
    poke(pair + 2, 1 - me);
    __threadfence();
    while (peek(pair + 1 - me) && peek(pair + 2) != me) {
    }
    poke(pair + 3, peek(pair + 3) + 1);
    __threadfence();
    poke(pair + me, 0);
  }
  __syncthreads();
  out[rank()] = pair[3];
}

// A barrier of the program's own, for the whole block, between two that the hardware has.
__global__ void ownBarrier(int *out, int *) {
  __shared__ int arrived, words[48];
  int t = rank();
  for (int round = 0; round < 3; ++round) {
    if (t == 0)
      arrived = 0;
    __syncthreads();
    if (t % 3 == round) {
      poke(words + t, t);
      atomicAdd(&arrived, 1);
      while (peek(&arrived) < 48) {
      }
    } else {
      atomicExch(words + t, t);
      atomicInc(reinterpret_cast<unsigned *>(&arrived), 99);
      while (atomicAdd(&arrived, 0) < 48) {
      }
    }
    out[t] += peek(words + 47 - t);
    __syncthreads();
  }
}

int main() {
  for (Kernel kernel : {acquire, relaxed, volatileLoad, uncached, byMaximum, asWide, asShort, inPtx,
                        throughArray, throughState, withTwoEntries, byVote})
    CHECK(kernel, 40, 39 - t);
  CHECK(peterson, 64, 6);
  CHECK(ownBarrier, dim3(4, 3, 4), 3 * (47 - t));
  return failures;
}
