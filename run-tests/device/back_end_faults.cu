// Programs that LLVM 22's code generator gets wrong unless compiler/workarounds prevents it.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
#include "../scheduling/Inputs/check.h"

// All lanes choose the same one of two variables on the stack.
static __device__ __noinline__ int readChosen(int index) {
  int first[40], second[40], third[40];
  for (int i = 0; i < 40; ++i)
    poke(first + i, 1), poke(second + i, 2), poke(third + i, 3);
  int *early = blockIdx.x == 0 ? first : second, *late = gridDim.x != 1 ? second : third;
  return 10 * peek(early + index) + peek(late + index);
}

__global__ void chooseOnTheStack(int *out, int *) { out[rank()] = readChosen(rank()); }

static __device__ __noinline__ void bump(int *word) { ++*word; }

static __device__ __noinline__ int passChosen() {
  int first = 10, second = 20, third = 30;
  bump(blockIdx.x == 0 ? &first : &second);
  bump(blockIdx.y != 0 ? &second : &third);
  return first * 10000 + second * 100 + third;
}

__global__ void passOnTheStack(int *out, int *) { out[rank()] = passChosen(); }

// Some lanes get to the last arm directly, and others by way of the loop.
__global__ void castInSharedArm(int *out, int *memory) {
  int t = rank();
  long long wide = peek(memory) + t + 100LL;
  int result = peek(memory + 1) + 7;
  bool isTaken = t % 4 == 0;
  if (!isTaken)
    for (int round = 0; round < t % 4 && !isTaken; ++round)
      isTaken = atomicAdd(memory + 2 + t, 1) == 1;
  if (isTaken) {
    poke(memory + 100 + t, 1);
    result = int(wide);
  }
  out[t] = result;
}

// A cycle with two entries, and one branch that leads to both.
template <bool isOdd> __host__ __device__ unsigned jumpAbout(unsigned value, volatile int *steps) {
  if (value % 2 == isOdd)
    goto second;
first:
  value = value * 21 + ++steps[0];
middle:
  value ^= ++steps[1];
  if ((steps[1] % 3 == 1) == isOdd)
    goto first;
second:
  value = value * 3 + ++steps[2];
  if (steps[2] < 3)
    goto middle;
  return value;
}

template <bool isOdd> unsigned jumpOnHost(int t) {
  int steps[3] = {};
  return jumpAbout<isOdd>(t, steps);
}

template <bool isOdd> __global__ void twoEntries(int *out, int *memory) {
  out[rank()] = int(jumpAbout<isOdd>(rank(), memory + 3 * rank()));
}

// The shuffled value is in a scalar register, and is one of three that are added.
__global__ void shuffleOfUniform(int *out, int *memory) {
  unsigned t = threadIdx.x;
  if (t == 0)
    atomicMax(memory + 64 + blockIdx.x, 1);
  __syncthreads();
  unsigned sum = t * 1961 + __shfl_up_sync(wholeWarp, blockIdx.x, 3, 4);
  sum += memory[(t + 8) % 64];
  __syncthreads();
  out[t] = int(sum * 3 + (t * 2654435761U >> 7));
}

int main() {
  CHECK(shuffleOfUniform, 32, t * 1961 * 3 + (t * 2654435761U >> 7));
  CHECK(twoEntries<true>, 32, jumpOnHost<true>(t));
  CHECK(twoEntries<false>, 32, jumpOnHost<false>(t));
  CHECK(chooseOnTheStack, 32, 13);
  CHECK(passOnTheStack, 32, 112031);
  CHECK(castInSharedArm, 32, t % 4 == 1 ? 7 : t + 100);
  return failures;
}
