// Device code keeps a long double in the host's format, and computes with it as a double.
// RUN: %compile -std=c++17 %s -o %t && %run %t | FileCheck %s
// RUN: %compile -std=c++17 -G -rdc=true %s -o %t && %run %t | FileCheck %s
#include "../Inputs/check.h"

#include <cfloat>
#include <cmath>

struct Sample {
  char tag;
  long double value;
};

__device__ Sample initial = {'a', 2.5L};
__managed__ long double scale = 4;

__device__ __noinline__ Sample scaled(Sample sample, long double factor) {
  sample.value *= factor;
  return sample;
}

__global__ void compute(long double step, Sample *out) {
  __shared__ long double shared;
  shared = scaled(initial, scale).value;
  *out = {shared > step ? 'y' : 'n', -shared / 8 - step + int(step)};
  // CHECK: 10.000000 -3.500000
  printf("%f %f\n", shared, step);
}

__global__ void convert(const long double *wide, double *narrow, long double *back) {
  narrow[threadIdx.x] = wide[threadIdx.x];
  back[threadIdx.x] = narrow[threadIdx.x];
}

int main() {
  auto *out = sharedArray<Sample>();
  compute<<<1, 1>>>(-3.5L, out);
  EXPECT(finished() && out->tag == 'y' && out->value == -0.75L);

  const long double least = DBL_TRUE_MIN;
  const long double values[] = {0,           -0.L,        1 / 3.L,      -1e300L,       1e400L,
                                -1e-400L,    DBL_MAX,     DBL_MIN,      least,         least / 2,
                                least * 1.5, least * 2.5, least * 0.51, DBL_MIN / 3.L, -INFINITY};
  constexpr int count = sizeof values / sizeof *values;
  auto *wide = sharedArray<long double>(count + 1), *back = sharedArray<long double>(count + 1);
  auto *narrow = sharedArray<double>(count + 1);
  std::memcpy(wide, values, sizeof values);
  wide[count] = NAN;
  convert<<<1, count + 1>>>(wide, narrow, back);
  EXPECT(finished() && std::isnan(narrow[count]) && std::isnan(back[count]));
  for (int i = 0; i < count; ++i) {
    EXPECT(narrow[i] == double(values[i]) && back[i] == narrow[i]);
    EXPECT(std::signbit(back[i]) == std::signbit(values[i]));
  }
}
