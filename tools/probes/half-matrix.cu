// 16-bit floats, and the matrix instructions that take them.
#include "probe.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

#include <cmath>

constexpr int side = 16, area = side * side;

/// Rounds a normal number to the nearest one that has `bits` significant bits.
float rounded(double value, int bits) {
  int exponent = 0;
  double fraction = std::frexp(value, &exponent);
  return float(std::ldexp(std::rint(std::ldexp(fraction, bits)), exponent - bits));
}

template <class Small> void rounding(const char *what, int bits) {
  std::vector<float> a = randomValues<float>(1024), b = randomValues<float>(1024);
  auto sums = onDevice<float>(
      a, b, [] __device__(float x, float y) { return float(Small(x + 3) + Small(y + 40)); });
  expectEach(what, sums, [&](size_t i) {
    return rounded(double(rounded(a[i] + 3, bits)) + rounded(b[i] + 40, bits), bits);
  });
}

template <class Small> __global__ void multiply(const Small *a, const Small *b, float *c) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, side, side, side, Small, row_major> left;
  fragment<matrix_b, side, side, side, Small, row_major> right;
  fragment<accumulator, side, side, side, float> sums;
  load_matrix_sync(left, a, side);
  load_matrix_sync(right, b, side);
  fill_fragment(sums, 1.0F);
  mma_sync(sums, left, right, sums);
  store_matrix_sync(c, sums, side, mem_row_major);
}

/// The factors are small integers, so every sum is exact.
template <class Small> void product(const char *what) {
  std::vector<int> numbers;
  std::vector<Small> factors;
  for (uint8_t bits : randomValues<uint8_t>(2 * area))
    factors.emplace_back(float(numbers.emplace_back(bits % 15 - 7)));
  DeviceArray<Small> both(factors);
  DeviceArray<float> results(area);
  multiply<Small><<<1, 32>>>(both, both + area, results);
  expectEach(what, results.read(), [&](size_t i) {
    int sum = 1;
    for (int k = 0; k < side; ++k)
      sum += numbers[i / side * side + k] * numbers[area + k * side + i % side];
    return float(sum);
  });
}

void probe() {
  rounding<__half>("sum of halves", 11);
  rounding<__nv_bfloat16>("sum of bfloat16s", 8);
  product<__half>("product of half matrices");
  product<__nv_bfloat16>("product of bfloat16 matrices");
}
