// Every lane takes part in a shuffle, even if only one lane goes on to use its result.
// RUN: %compile %s -o %t && %run %t
#include "Inputs/check.h"

template <int width> __global__ void sumTiles(const double *values, double *sums) {
  double sum = values[threadIdx.x];
#pragma unroll
  for (int distance = width / 2; distance > 0; distance /= 2)
    sum += __shfl_down_sync(~0U, sum, distance, width);
  if (threadIdx.x % width == 0)
    sums[threadIdx.x] = sum;
}

template <int width> void check() {
  double *values = sharedArray<double>(32), *sums = sharedArray<double>(32);
  for (int lane = 0; lane < 32; ++lane)
    values[lane] = lane;
  sumTiles<width><<<1, 32>>>(values, sums);
  EXPECT(finished());
  for (int first = 0; first < 32; first += width)
    EXPECT(sums[first] == width * (first + (width - 1) / 2.0));
}

int main() {
  check<2>();
  check<4>();
  check<8>();
  check<16>();
  check<32>();
}
