// A boolean keeps its value for a lane that leaves a loop while other lanes go on.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
// RUN: %compile -std=c++17 -arch=sm_86 -G %s -o %t && %run %t
#include "../scheduling/Inputs/check.h"

// The lock makes lanes reach the loop at different times, and the goto skips its first update.
__global__ void enterAfterLock(int *out, int *memory) {
  __shared__ int lock, items;
  int t = rank();
  if (t == 0)
    lock = items = 0;
  __syncthreads();
  while (atomicExch(&lock, 1))
    while (peek(&lock)) {
    }
  __threadfence_block();
  atomicAdd(memory, 1);
  atomicExch(&lock, 0);

  int &round = memory[100 + t] = 0;
  if (memory[1] % 3 == 0)
    goto middle;
again:
  if (t & 3)
    out[t] = out[t] * 10 + 1;
middle:
  if (round++ < 2) {
    for (int item = 0; (item = atomicAdd(&items, 1)) < 4;)
      atomicAdd(memory + 2, item);
    goto again;
  }
}

// The remaining kernels have no scheduler. Each uses a boolean after its loop.
__global__ void hasLooped(int *out, int *memory) {
  int t = rank();
  bool looped = peek(memory);
  while (atomicAdd(memory + 1 + t, 1) < t % 4)
    looped = true;
  out[t] = looped;
}

__global__ void toggles(int *out, int *memory) {
  int t = rank();
  bool isOdd = peek(memory);
  while (atomicAdd(memory + 1 + t, 1) < t % 5)
    isOdd = !isOdd;
  out[t] = isOdd;
}

__global__ void previousTest(int *out, int *memory) {
  int t = rank(), seen = 0;
  bool previous = false, current = t % 2;
  do {
    previous = current;
    seen = atomicAdd(memory + t, 1);
    current = (seen + t) % 3 == 0;
  } while (seen < t % 4);
  out[t] = previous;
}

__global__ void isFirstRound(int *out, int *memory) {
  int t = rank();
  for (bool isFirst = true;; isFirst = false)
    if (atomicAdd(memory + t, 1) >= t % 3) {
      if (isFirst)
        poke(out + t, 1);
      break;
    }
}

int main() {
  CHECK(enterAfterLock, 64, t & 3 ? 11 : 0);
  CHECK(hasLooped, 32, t % 4 != 0);
  CHECK(toggles, 32, t % 5 % 2);
  CHECK(previousTest, 32, t % 4 ? (t % 4 - 1 + t) % 3 == 0 : t % 2);
  CHECK(isFirstRound, 32, t % 3 == 0);
  return failures;
}
