// A shuffle with a constant distance or lane may become any of several instructions. Each must read
// the lane that the CUDA C++ Programming Guide gives, in "Warp Shuffle Functions".
// RUN: %compile -std=c++17 %s -o %t && %run %t | FileCheck %s
// CHECK: 24576 results, 0 wrong
#include <cstdio>

constexpr int widthCount = 6;
__managed__ int sources[widthCount][32][4][32];

__global__ void shuffleLaneNumbers() {
  int lane = threadIdx.x;
#pragma unroll
  for (int power = 0; power < widthCount; ++power)
#pragma unroll
    for (int amount = 0; amount < 32; ++amount) {
      auto &results = sources[power][amount];
      results[0][lane] = __shfl_sync(~0U, lane, amount, 1 << power);
      results[1][lane] = __shfl_up_sync(~0U, lane, amount, 1 << power);
      results[2][lane] = __shfl_down_sync(~0U, lane, amount, 1 << power);
      results[3][lane] = __shfl_xor_sync(~0U, lane, amount, 1 << power);
    }
}

int main() {
  shuffleLaneNumbers<<<1, 32>>>();
  if (cudaDeviceSynchronize() != cudaSuccess)
    return 1;
  int count = 0, wrong = 0;
  for (int power = 0; power < widthCount; ++power)
    for (int amount = 0; amount < 32; ++amount)
      for (int lane = 0; lane < 32; ++lane) {
        int width = 1 << power, first = lane / width * width, end = first + width;
        int expected[] = {first + amount % width, lane - amount >= first ? lane - amount : lane,
                          lane + amount < end ? lane + amount : lane,
                          (lane ^ amount) < end ? lane ^ amount : lane};
        for (int kind = 0; kind < 4; ++kind, ++count)
          wrong += sources[power][amount][kind][lane] != expected[kind];
      }
  std::printf("%d results, %d wrong\n", count, wrong);
}
