// Accesses that C++ leaves undefined have the effect that they have on NVIDIA's GPUs.
// RUN: %compile -std=c++17 -w %s -o %t && %run env REDSCALE_SIM_CHECK=0 %t
#include "../Inputs/check.h"

__global__ void findLeast(const int *values, int *out) {
  int least;
  for (int i = 0; i < 4; ++i)
    if (values[i] < least || i == 0)
      least = values[i];
  *out = least;
}

__global__ void countTrue(const bool *flags, int *out) {
  if (flags[threadIdx.x])
    atomicAdd(out, 1);
}

__global__ void storeToNull() { *static_cast<int *>(nullptr) = 1; }

int main() {
  int *values = sharedArray<int>(4), *out = sharedArray<int>(2);
  values[0] = 7, values[1] = 5, values[2] = 9, values[3] = 6;
  findLeast<<<1, 1>>>(values, out);
  bool *flags = sharedArray<bool>(5);
  std::memcpy(flags, "\0\1\2\x80\xff", 5);
  countTrue<<<1, 5>>>(flags, out + 1);
  EXPECT(finished());
  EXPECT(out[0] == 5);
  EXPECT(out[1] == 4);
  storeToNull<<<1, 1>>>();
  EXPECT(!finished());
}
