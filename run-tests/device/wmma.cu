// nvcuda::wmma multiplies in every shape, type and layout. The values are small, so sums are exact.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
#include "Inputs/check.h"

#include <cuda_bf16.h>
#include <mma.h>

#include <type_traits>

using namespace nvcuda::wmma;

constexpr int stride = 32;

template <int m, int n, int k, class Factor, class LayoutA, class LayoutB, class T, class Sum>
__global__ void multiply(const T *a, const T *b, Sum *c, layout_t layout) {
  fragment<matrix_a, m, n, k, Factor, LayoutA> left;
  fragment<matrix_b, m, n, k, Factor, LayoutB> right;
  fragment<accumulator, m, n, k, Sum> sums, ones;
  load_matrix_sync(left, a, stride);
  load_matrix_sync(right, b, stride);
  load_matrix_sync(sums, c, stride, layout);
  fill_fragment(ones, Sum(1));
  mma_sync(sums, left, right, sums);
  for (int i = 0; i < sums.num_elements; ++i)
    sums.x[i] += ones.x[i];
  store_matrix_sync(c, sums, stride, layout);
}

int at(bool rowMajor, int row, int column) {
  return rowMajor ? row * stride + column : column * stride + row;
}

template <int m, int n, int k, class T, class Sum, class LayoutA, class LayoutB, class Factor = T>
bool agrees(layout_t layout) {
  T *a = sharedArray<T>(stride * stride), *b = sharedArray<T>(stride * stride);
  Sum *c = sharedArray<Sum>(stride * stride);
  for (int i = 0; i < stride * stride; ++i) {
    a[i] = T(i * i % 11 - (std::is_unsigned_v<T> ? 0 : 5));
    b[i] = T(i * 7 % 13);
    c[i] = Sum(i % 17);
  }
  multiply<m, n, k, Factor, LayoutA, LayoutB><<<1, 32>>>(a, b, c, layout);
  bool same = finished();
  for (int row = 0; row < m; ++row)
    for (int column = 0; column < n; ++column) {
      int place = at(layout == mem_row_major, row, column), expected = place % 17 + 1;
      for (int i = 0; i < k; ++i)
        expected += int(a[at(std::is_same_v<LayoutA, row_major>, row, i)]) *
                    int(b[at(std::is_same_v<LayoutB, row_major>, i, column)]);
      same &= int(c[place]) == expected;
    }
  return same;
}

template <class T, class Sum> bool agreesInEveryShape() {
  return agrees<16, 16, 16, T, Sum, row_major, col_major>(mem_row_major) &&
         agrees<32, 8, 16, T, Sum, col_major, col_major>(mem_col_major) &&
         agrees<8, 32, 16, T, Sum, row_major, row_major>(mem_row_major);
}

int main() {
  EXPECT(agreesInEveryShape<__half, float>());
  EXPECT(agreesInEveryShape<__half, __half>());
  EXPECT(agreesInEveryShape<__nv_bfloat16, float>());
  EXPECT(agreesInEveryShape<signed char, int>());
  EXPECT(agreesInEveryShape<unsigned char, int>());
  EXPECT(agrees<16, 16, 8, float, float, col_major, row_major, precision::tf32>(mem_row_major));
  EXPECT(agrees<8, 8, 4, double, double, row_major, col_major>(mem_col_major));
}
