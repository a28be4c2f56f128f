// A relocatable object that 0.1.0 compiled links with new code, and both work.
// RUN: %nvcc -std=c++17 -arch=sm_86 -rdc=true %s %S/Inputs/released_unit.o -o %t && %run %t
#include "Inputs/check.h"

__global__ void releasedKernel(int *out, int *memory);
__device__ int releasedFunction(int value);

__global__ void callsReleased(int *out, int *) {
  out[rank()] = releasedFunction(rank()) + __syncthreads_count(1);
}

__global__ void scheduledBesideIt(int *out, int *memory) {
  while (peek(memory) != 31 - rank()) {
  }
  out[rank()] = atomicAdd(memory, 1);
}

int main() {
  CHECK(releasedKernel, 64, (t ^ 1) + 53200);
  CHECK(callsReleased, 32, 32 + (t < 31 ? t + 1 : t));
  CHECK(scheduledBesideIt, 32, 31 - t);
  return failures;
}
