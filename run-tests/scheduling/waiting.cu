// Lanes of a warp make progress while others of it wait for them.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
// RUN: %compile -std=c++17 -arch=sm_86 -G %s -o %t && %run %t
#include "Inputs/check.h"

// Each lock guards memory[2], and every thread gives the total once all have had their turn.
static __device__ void addUnguarded(int *memory) {
  __threadfence();
  poke(memory + 2, peek(memory + 2) + 1);
  __threadfence();
}

static __device__ void giveTotal(int *out, int *memory) {
  __syncthreads();
  out[rank()] = peek(memory + 2);
}

__global__ void spinLock(int *out, int *memory) {
  while (atomicCAS(memory, 0, 1) != 0) {
  }
  addUnguarded(memory);
  atomicExch(memory, 0);
  giveTotal(out, memory);
}

__global__ void tryLock(int *out, int *memory) {
  for (bool done = false; !done;)
    if (atomicExch(memory, 1) == 0) {
      addUnguarded(memory);
      poke(memory, 0);
      done = true;
    }
  giveTotal(out, memory);
}

__global__ void ticketLock(int *out, int *memory) {
  for (int round = 0; round < rank() % 3; ++round) {
    int ticket = atomicAdd(memory + 1, 1);
    while (peek(memory) != ticket)
      __nanosleep(10);
    addUnguarded(memory);
    atomicAdd(memory, 1);
  }
  giveTotal(out, memory);
}

__global__ void sharedLockWithBackoff(int *out, int *memory) {
  __shared__ int lock;
  if (rank() == 0)
    lock = 0;
  __syncthreads();
  while (atomicOr(&lock, 1))
    while (atomicAdd(&lock, 0)) {
    }
  addUnguarded(memory);
  atomicAnd(&lock, 0);
  giveTotal(out, memory);
}

__global__ void twoLocks(int *out, int *memory) {
  int *first = memory + 4 + rank() % 2;
  while (atomicCAS(first, 0, 1)) {
  }
  while (atomicCAS(memory, 0, 1)) {
  }
  addUnguarded(memory);
  atomicExch(memory, 0);
  atomicExch(first, 0);
  giveTotal(out, memory);
}

// The lock is one bit of a word, so this looks much like a lock-free update.
__global__ void bitLock(int *out, int *memory) {
  int unlocked = 0;
  do
    unlocked = peek(memory) & ~1;
  while (atomicCAS(memory, unlocked, unlocked | 1) != unlocked);
  addUnguarded(memory);
  atomicAdd(memory, 1);
  giveTotal(out, memory);
}

// This looks much like drawing tickets from a queue.
__global__ void countingLock(int *out, int *memory) {
  while (atomicAdd(memory, 1) > 0) {
  }
  addUnguarded(memory);
  atomicExch(memory, 0);
  giveTotal(out, memory);
}

// A thread that gives up would show in the total.
__global__ void boundedSpin(int *out, int *memory) {
  int tries = 0;
  while (atomicCAS(memory, 0, 1) != 0 && ++tries < 10'000'000) {
  }
  if (tries < 10'000'000) {
    addUnguarded(memory);
    atomicExch(memory, 0);
  }
  giveTotal(out, memory);
}

__global__ void chainDownwards(int *out, int *memory) {
  int t = rank();
  while (peek(memory) != int(blockDim.x) - 1 - t) {
  }
  out[t] = atomicAdd(memory + 1, 2);
  __threadfence();
  atomicAdd(memory, 1);
}

// Even lanes send ten numbers to their odd neighbours through a mailbox of one word.
__global__ void producersAndConsumers(int *out, int *memory) {
  int t = rank(), *box = memory + t / 2;
  if (t % 2) {
    for (int count = 0; count < 10; ++count) {
      int item = 0;
      while (!(item = atomicExch(box, 0))) {
      }
      out[t] += item;
    }
  } else {
    for (int item = 1; item <= 10; ++item)
      while (atomicCAS(box, 0, item + t)) {
      }
  }
}

// Lane 0 waits for another warp, which waits for lane 1.
__global__ void throughAnotherWarp(int *out, int *memory) {
  int t = rank();
  if (t == 0) {
    while (!peek(memory + 1)) {
    }
    out[t] = peek(memory + 1);
  } else if (t == 32) {
    while (!peek(memory)) {
    }
    poke(memory + 1, peek(memory) + 1);
  }
  if (t == 1)
    poke(memory, 6);
}

// The lanes of each quad take the lock as one.
__global__ void lockForQuads(int *out, int *memory) {
  unsigned quad = 0xFU << rank() % 32 / 4 * 4;
  for (int isBusy = 1; isBusy;) {
    if (rank() % 4 == 0)
      isBusy = atomicCAS(memory, 0, 1);
    isBusy = __shfl_sync(quad, isBusy, 0, 4);
  }
  for (int turn = 0; turn < 4; ++turn) {
    if (rank() % 4 == turn)
      addUnguarded(memory);
    __syncwarp(quad);
  }
  if (rank() % 4 == 3)
    atomicExch(memory, 0);
  giveTotal(out, memory);
}

// What looks like one value for the whole warp is read by each lane at a time of its own. An H200
// gives this result with -G. Optimised, NVIDIA's compiler takes the branch to be uniform.
__global__ void branchOnWhatWasRead(int *out, int *memory) {
  while (atomicCAS(memory, 0, 1) != 0) {
  }
  int seen = peek(memory + 2);
  addUnguarded(memory);
  atomicExch(memory, 0);
  __syncthreads();
  if (seen % 4 == 0)
    out[rank()] = __popc(__ballot_sync(wholeWarp, seen < 8));
  else
    atomicAdd(out + rank(), __popc(__ballot_sync(wholeWarp, seen < 8)));
}

__global__ void keepsItsValues(int *out, int *memory) {
  int t = rank(), table[8];
  double scale = t + 0.5;
  long long wide = (1LL << 40) + t;
  for (int i = 0; i < 8; ++i)
    table[(i + t) % 8] = i + peek(memory + 3);
  for (int round = 0; round < 3; ++round) {
    while (atomicCAS(memory, 0, 1) != 0)
      scale += peek(memory + 3);
    wide += table[(round + t) % 8];
    scale *= 2;
    atomicExch(memory, 0);
  }
  out[t] = int(scale) + int(wide - (1LL << 40));
}

int main() {
  CHECK(spinLock, 70, 70);
  CHECK(tryLock, 64, 64);
  CHECK(ticketLock, 48, 48);
  CHECK(sharedLockWithBackoff, 64, 64);
  CHECK(twoLocks, 40, 40);
  CHECK(bitLock, 40, 40);
  CHECK(countingLock, 40, 40);
  CHECK(boundedSpin, 40, 40);
  CHECK(chainDownwards, 50, 2 * (49 - t));
  CHECK(producersAndConsumers, 64, t % 2 ? 55 + 10 * (t - 1) : 0);
  CHECK(throughAnotherWarp, 64, t == 0 ? 7 : 0);
  CHECK(lockForQuads, 64, 64);
  CHECK(branchOnWhatWasRead, 32, 8);
  CHECK(keepsItsValues, 40, 8 * t + 4 + t + 3);
  return failures;
}
