// Lanes wait for each other and meet inside calls: to other units, through pointers, and recursive.
// RUN: %nvcc -std=c++17 -arch=sm_86 -rdc=true %s %S/Inputs/other_unit.cu -o %t && %run %t
// RUN: %nvcc -std=c++17 -arch=sm_86 -rdc=true -G %s %S/Inputs/other_unit.cu -o %t && %run %t
#include "Inputs/check.h"

__device__ void lock(int *word);
__device__ void unlock(int *word);
__device__ int fromNeighbour(int value);

static __device__ void giveTotal(int *out, int *memory) {
  __syncthreads();
  out[rank()] = peek(memory + 1);
}

__global__ void lockInOtherUnit(int *out, int *memory) {
  lock(memory);
  ++memory[1];
  unlock(memory);
  giveTotal(out, memory);
}

static __device__ __noinline__ bool tryLock(int *word) { return atomicCAS(word, 0, 1) == 0; }

__global__ void pollInCall(int *out, int *memory) {
  while (!tryLock(memory)) {
  }
  poke(memory + 1, peek(memory + 1) + 1);
  unlock(memory);
  giveTotal(out, memory);
}

__global__ void callInBothArms(int *out, int *) {
  int t = rank();
  if (t % 2)
    out[t] = fromNeighbour(t);
  else
    atomicAdd(out + t, fromNeighbour(-t));
}

struct Sender {
  __device__ virtual int trade(int value) const { return fromNeighbour(value); }
};
struct Doubler : Sender {
  __device__ int trade(int value) const override { return fromNeighbour(2 * value) + 1000; }
};

__global__ void virtualCalls(int *out, int *) {
  Sender plain;
  Doubler doubler;
  Sender *volatile chosen = rank() % 2 ? &plain : &doubler;
  out[rank()] = chosen->trade(rank());
}

__device__ void (*volatile steps[])(int *) = {lock, unlock};

__global__ void lockThroughPointers(int *out, int *memory) {
  steps[0](memory);
  ++memory[1];
  steps[1](memory);
  giveTotal(out, memory);
}

struct Trail {
  int depths[3];
};

// Each level keeps a variable whose address the next one is given.
static __device__ __noinline__ int tradeAtDepth(int depth, Trail trail, int *above) {
  int own = depth;
  trail.depths[depth % 3] += depth;
  *above += 100;
  if (depth == 0)
    return fromNeighbour(trail.depths[0] + trail.depths[1] + trail.depths[2]);
  int below = tradeAtDepth(depth - 1, trail, &own);
  return below + own - depth;
}

__global__ void meetAtDifferentDepths(int *out, int *) {
  int top = 0;
  out[rank()] = tradeAtDepth(rank() % 5, {}, &top);
}

static __device__ __noinline__ int countLeaves(int depth, int *memory);

static __device__ __noinline__ int countBothSides(int depth, int *memory) {
  return countLeaves(depth - 1, memory) + countLeaves(depth - 1, memory);
}

static __device__ __noinline__ int countLeaves(int depth, int *memory) {
  if (depth > 0)
    return countBothSides(depth, memory);
  lock(memory);
  ++memory[1];
  unlock(memory);
  return 1;
}

__global__ void lockInMutualRecursion(int *out, int *memory) {
  int leaves = countLeaves(rank() % 3, memory);
  giveTotal(out, memory);
  out[rank()] += 1000 * leaves;
}

static __device__ __noinline__ void sumHalves(int *words, int half) {
  if (half < 32)
    sumHalves(words, 2 * half);
  if (rank() < half)
    words[rank()] += words[rank() + half];
  __syncthreads();
}

__global__ void barrierInRecursion(int *out, int *) {
  __shared__ int words[64];
  words[rank()] = rank();
  __syncthreads();
  sumHalves(words, 1);
  out[rank()] = words[0];
}

int main() {
  CHECK(lockInOtherUnit, 64, 64);
  CHECK(pollInCall, 40, 40);
  CHECK(callInBothArms, 64, t % 2 ? 1 - t : t + 1);
  CHECK(virtualCalls, 64, t % 2 ? 2 * (t - 1) : t + 1001);
  CHECK(lockThroughPointers, 40, 40);
  CHECK(meetAtDifferentDepths, 64, (t ^ 1) % 5 * ((t ^ 1) % 5 + 1) / 2 + t % 5 * 100);
  CHECK(lockInMutualRecursion, 36, 84 + (1000 << t % 3));
  CHECK(barrierInRecursion, 64, 2016);
  return failures;
}
