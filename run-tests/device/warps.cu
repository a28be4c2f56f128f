// Shuffles, votes, matches, reductions and atomics give NVIDIA's results, in divergent code too.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/warps.expected -
#include "Inputs/differential.h"

#define ATOMIC(name, ...) *cell = old, RECORD(name(cell, __VA_ARGS__)), RECORD(*cell)
#define EVERY_SCOPE(name, ...)                                                                     \
  ATOMIC(name, __VA_ARGS__), ATOMIC(name##_block, __VA_ARGS__), ATOMIC(name##_system, __VA_ARGS__)

__device__ uint64_t globalCells[sampleCount];
__managed__ uint64_t managedCells[sampleCount];

struct Cases : Recorder {
  // Reading a lane outside the mask is undefined, so the lanes of a mask here form whole quads.
  __device__ void withinMask(unsigned mask) {
    int all = 0;
    RECORD(__shfl_sync(mask, a, b, 4)), RECORD(__shfl_xor_sync(mask, da, b % 4));
    RECORD(__ballot_sync(mask, a & 4)), RECORD(__any_sync(mask, a % 16 == 0));
    RECORD(__all_sync(mask, a % 16 != 0)), RECORD(__uni_sync(mask, b & 1));
    RECORD(__match_any_sync(mask, a % 5)), RECORD(__match_any_sync(mask, la >> 62));
    RECORD(__match_all_sync(mask, b, &all)), RECORD(all);
    RECORD(__reduce_add_sync(mask, a)), RECORD(__reduce_min_sync(mask, a)),
        RECORD(__reduce_max_sync(mask, a));
    RECORD(__reduce_min_sync(mask, int(a))), RECORD(__reduce_max_sync(mask, int(a)));
    RECORD(__reduce_and_sync(mask, a | c)), RECORD(__reduce_or_sync(mask, a & c)),
        RECORD(__reduce_xor_sync(mask, a));
  }

  template <class T> __device__ void integerAtomics(T *cell, T old, T value) {
    EVERY_SCOPE(atomicAdd, value), ATOMIC(atomicExch, value), ATOMIC(atomicMin, value),
        ATOMIC(atomicMax, value);
    ATOMIC(atomicAnd, value), ATOMIC(atomicOr, value), ATOMIC(atomicXor, value),
        EVERY_SCOPE(atomicCAS, value, T(7));
  }

  __device__ void atomics(void *memory) {
    integerAtomics<int>(static_cast<int *>(memory), a, b);
    integerAtomics<unsigned long long>(static_cast<unsigned long long *>(memory), la, lb);
    {
      unsigned *cell = static_cast<unsigned *>(memory), old = a;
      ATOMIC(atomicSub, b), ATOMIC(atomicInc, b), ATOMIC(atomicDec, b), ATOMIC(atomicMin, b);
    }
    {
      unsigned short *cell = static_cast<unsigned short *>(memory) + 1, old = a;
      ATOMIC(atomicCAS, uint16_t(b), uint16_t(c));
    }
    {
      // Whether a float atomic flushes denormals depends on the memory.
      float *cell = static_cast<float *>(memory), old = float(int(a));
      EVERY_SCOPE(atomicAdd, float(b)), ATOMIC(atomicExch, fb);
    }
    double *cell = static_cast<double *>(memory), old = da;
    EVERY_SCOPE(atomicAdd, db);
  }

  __device__ void run() {
    for (int width : {32, 8}) {
      RECORD(__shfl_sync(~0U, la, b, width)), RECORD(__shfl_up_sync(~0U, fa, c % 32, width));
      RECORD(__shfl_down_sync(~0U, a, c % 32, width)),
          RECORD(__shfl_xor_sync(~0U, a, c % 32, width));
    }
    withinMask(~0U);
    // Two groups in one instruction, then in the two arms of a branch.
    bool first = threadIdx.x / 4 % 3 == 0;
    unsigned mask = __match_any_sync(~0U, first);
    withinMask(mask);
    if (first) {
      withinMask(mask);
    } else {
      a = ~a;
      withinMask(mask);
    }
    __syncwarp();
    RECORD(__syncthreads_count(a & 1)), RECORD(__syncthreads_and(b != 2) != 0),
        RECORD(__syncthreads_or(b == 2) != 0);

    __shared__ uint64_t sharedCells[blockSize];
    atomics(&sharedCells[threadIdx.x]);
    unsigned index = blockIdx.x * blockSize + threadIdx.x;
#pragma unroll 1
    for (uint64_t *cell : {&globalCells[index], &managedCells[index], pinnedCell})
      atomics(cell);
  }
};

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
