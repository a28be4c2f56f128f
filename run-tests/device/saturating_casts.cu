// A conversion to an integer saturates, as PTX's cvt does, on both sides of every power of two.
// RUN: %compile -std=c++17 %s -o %t && %run %t | FileCheck %s
// CHECK-COUNT-8: {{^}}0 wrong
// CHECK: from a short: 0
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>

constexpr int exponents = 70, count = exponents * 6;

__device__ void convert(int &to, float from) { to = __float2int_rz(from); }
__device__ void convert(int &to, double from) { to = __double2int_rz(from); }
__device__ void convert(unsigned &to, float from) { to = __float2uint_rz(from); }
__device__ void convert(unsigned &to, double from) { to = __double2uint_rz(from); }
template <class Long, class Real> __device__ void convert(Long &to, Real from) { to = from; }

template <class Integer, class Real> __global__ void convertAll(Integer *to, const Real *from) {
  convert(to[threadIdx.x], from[threadIdx.x]);
}

template <class Integer, class Real> void check() {
  Real *from = nullptr;
  Integer *to = nullptr;
  cudaMallocManaged(&from, count * sizeof(Real));
  cudaMallocManaged(&to, count * sizeof(Integer));
  for (int index = 0; index < count; ++index) {
    Real power = index / 6 + 1 < exponents ? std::ldexp(1, index / 6) : INFINITY;
    Real towards[] = {0, power, INFINITY};
    from[index] = std::nextafter(power, towards[index % 3]) * (index % 6 < 3 ? 1 : -1);
  }
  convertAll<<<1, count>>>(to, from);
  int wrong = cudaDeviceSynchronize() != cudaSuccess;
  using Limits = std::numeric_limits<Integer>;
  for (int index = 0; index < count; ++index)
    wrong +=
        to[index] != Integer(std::clamp<long double>(from[index], Limits::min(), Limits::max()));
  std::printf("%d wrong\n", wrong);
}

// LLVM would like to skip the float.
__global__ void fromShort(short value) { printf("from a short: %u\n", __float2uint_rz(value)); }

int main() {
  check<int, float>(), check<unsigned, float>(), check<long, float>(), check<size_t, float>();
  check<int, double>(), check<unsigned, double>(), check<long, double>(), check<size_t, double>();
  fromShort<<<1, 1>>>(-5);
  return cudaDeviceSynchronize() != cudaSuccess;
}
