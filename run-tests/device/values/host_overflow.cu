// A host loop that checks a kernel's products overflows as the kernel does.
// RUN: %compile -O3 %s -o %t && %run %t
#include "../Inputs/check.h"

__global__ void square(int *squares) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  squares[i] = unsigned(i) * i;
}

int main() {
  constexpr int count = 70 * 1024;
  int *squares = sharedArray<int>(count);
  square<<<count / 1024, 1024>>>(squares);
  EXPECT(finished());
  for (int i = 0; i < count; ++i)
    EXPECT(squares[i] == i * i);
}
