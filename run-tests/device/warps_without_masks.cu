// Below sm_70, the warp functions and PTX instructions without a mask work on the active lanes.
// RUN: %compile -std=c++17 -arch=sm_60 %s -o %t && %run %t
#include "Inputs/check.h"

#include <cassert>

__global__ void exchange() {
  int lane = int(threadIdx.x), other = 0;
  assert(__shfl(lane, 3, 8) == lane / 8 * 8 + 3 && __shfl_xor(lane + 0.5, 1) == (lane ^ 1) + 0.5);
  assert(__shfl_up(lane, 2) == (lane < 2 ? lane : lane - 2));
  assert(__shfl_down(float(lane), 2) == float(lane < 30 ? lane + 2 : lane));
  asm volatile("shfl.bfly.b32 %0, %1, 4, 31;" : "=r"(other) : "r"(lane));
  assert(other == (lane ^ 4));
  if (lane % 2)
    return;

  assert(__ballot(lane < 8) == 0x55 && __all(lane % 2 == 0) && __any(lane == 30));
  assert(ballot(lane > 28) == 1U << 30 && !all(lane != 2) && !any(lane == 31));
  asm volatile("{ .reg .pred p; setp.lt.s32 p, %1, 4; vote.ballot.b32 %0, p; }"
               : "=r"(other)
               : "r"(lane));
  assert(other == 5);
}

int main() {
  exchange<<<1, 32>>>();
  EXPECT(finished());
}
