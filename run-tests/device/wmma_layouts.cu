// Each element of a wmma fragment is in the lane and the place where NVIDIA's GPUs have it, through
// mma.h and through PTX. The .expected file is what this printed on an NVIDIA H100 or H200.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/wmma_layouts.expected -
#include "Inputs/check.h"

#include <cuda_bf16.h>
#include <mma.h>

#include <cstdint>

using namespace nvcuda::wmma;
namespace bits = experimental::precision;

constexpr unsigned mostElements = 16, cellCount = 1024;
using Lanes = int[32][mostElements];

// One lane's elements, and a digest of them all.
void print(const char *name, Lanes &lanes) {
  EXPECT(finished());
  uint32_t digest = 0;
  for (auto &lane : lanes)
    for (int element : lane)
      digest = (digest ^ element) * 0x9e3779b1 + 1;
  printf("%08x %s:", digest, name);
  for (int i = 0; i < int(mostElements) && lanes[5][i]; ++i)
    printf(" %d", lanes[5][i]);
  printf("\n");
  memset(lanes, 0, sizeof lanes);
}

// Counts up from 1, as far as T is exact.
template <class T> T *numbers(uint32_t limit, uint32_t step = 1) {
  static T *cells = sharedArray<T>(cellCount);
  for (uint32_t i = 0; i < cellCount; ++i)
    cells[i] = T(int(i * step % limit + 1));
  return cells;
}

template <class Fragment> __device__ void save(Lanes &lanes, const Fragment &values) {
  for (int i = 0; i < values.num_storage_elements; ++i)
    lanes[threadIdx.x][i] = int(values.x[i]);
}

template <class Fragment, class T, class... Layout>
__global__ void load(Lanes *lanes, const T *memory, unsigned stride, Layout... layout) {
  Fragment values;
  load_matrix_sync(values, memory, stride, layout...);
  save(*lanes, values);
}

template <class Type, int k, class... Operation>
__global__ void multiplyBits(Lanes *lanes, const int *memory, Operation... operation) {
  fragment<matrix_a, 8, 8, k, Type, row_major> a;
  fragment<matrix_b, 8, 8, k, Type, col_major> b, filled;
  fragment<accumulator, 8, 8, k, int> sums;
  load_matrix_sync(a, memory, 2 * k);
  load_matrix_sync(b, memory + 128, k);
  fill_fragment(filled, 13);
  fill_fragment(sums, 1000);
  if constexpr (k == 128) {
    bmma_sync(sums, a, b, sums, operation...);
    bmma_sync(sums, a, filled, sums);
  } else {
    mma_sync(sums, a, b, sums);
    mma_sync(sums, a, filled, sums, true);
  }
  store_matrix_sync(**lanes, sums, mostElements, mem_col_major);
}

// Without a stride, the lines of a matrix follow each other.
__global__ void multiplyInPtx(Lanes *lanes, const __half *memory) {
  __shared__ __align__(32) float staged[256];
  // clang-format off
#define EIGHT(r) "{" r "0, " r "1, " r "2, " r "3, " r "4, " r "5, " r "6, " r "7}"
  asm volatile("{ .reg .b32 a<8>, b<8>, c<4>; .reg .f32 d<8>;"
               "wmma.load.a.sync.aligned.col.m32n8k16.global.f16 " EIGHT("a") ", [%0];"
               "wmma.load.b.sync.aligned.m32n8k16.row.f16 " EIGHT("b") ", [%0+64];"
               "wmma.load.c.sync.aligned.row.m32n8k16.f16 {c0, c1, c2, c3}, [%0], 16;"
               "wmma.mma.sync.aligned.col.row.m32n8k16.f32.f16 " EIGHT("d") ", " EIGHT("a") ", " EIGHT("b") ", {c0, c1, c2, c3};"
               "wmma.store.d.sync.aligned.col.m32n8k16.shared.f32 [%1], " EIGHT("d") "; }"
               :
               : "l"(memory), "r"(unsigned(__cvta_generic_to_shared(staged)))
               : "memory");
  // clang-format on
  __syncwarp();
  for (unsigned i = 0; i < 8; ++i)
    (*lanes)[threadIdx.x][i] = int(staged[8 * threadIdx.x + i]);
}

#define SHOW(kernel, ...) (kernel<<<1, 32>>>(lanes, __VA_ARGS__), print(#kernel, *lanes))
#define FACTOR(T, limit, stride, ...)                                                              \
  load<fragment<__VA_ARGS__>><<<1, 32>>>(lanes, numbers<T>(limit), stride);                        \
  print(#__VA_ARGS__, *lanes)
#define FACTORS(T, limit, ...)                                                                     \
  FACTOR(T, limit, 32, matrix_a, __VA_ARGS__, row_major);                                          \
  FACTOR(T, limit, 32, matrix_a, __VA_ARGS__, col_major);                                          \
  FACTOR(T, limit, 32, matrix_b, __VA_ARGS__, row_major);                                          \
  FACTOR(T, limit, 32, matrix_b, __VA_ARGS__, col_major)
#define SUMS(T, ...)                                                                               \
  for (layout_t layout : {mem_row_major, mem_col_major}) {                                         \
    load<fragment<accumulator, __VA_ARGS__, T>><<<1, 32>>>(lanes, numbers<T>(1024), 32, layout);   \
    print("accumulator, " #__VA_ARGS__ ", " #T, *lanes);                                           \
  }
#define SHAPE(...)                                                                                 \
  FACTORS(__half, 1024, __VA_ARGS__, __half);                                                      \
  FACTORS(__nv_bfloat16, 251, __VA_ARGS__, __nv_bfloat16);                                         \
  FACTORS(unsigned char, 251, __VA_ARGS__, unsigned char);                                         \
  SUMS(__half, __VA_ARGS__) SUMS(float, __VA_ARGS__) SUMS(int, __VA_ARGS__)

int main() {
  auto *lanes = sharedArray<Lanes>();
  SHAPE(16, 16, 16)
  SHAPE(32, 8, 16)
  SHAPE(8, 32, 16)
  FACTORS(float, 1024, 16, 16, 8, precision::tf32);
  SUMS(float, 16, 16, 8)
  FACTORS(double, 1024, 8, 8, 4, double);
  SUMS(double, 8, 8, 4)
  FACTOR(int, 1024, 64, matrix_a, 8, 8, 32, bits::s4, row_major);
  FACTOR(int, 1024, 32, matrix_b, 8, 8, 32, bits::u4, col_major);
  SUMS(int, 8, 8, 32)
  FACTOR(int, 1024, 256, matrix_a, 8, 8, 128, bits::b1, row_major);
  FACTOR(int, 1024, 128, matrix_b, 8, 8, 128, bits::b1, col_major);
  SUMS(int, 8, 8, 128)

  const int *random = numbers<int>(0xfffffffe, 0x9e3779b1);
  SHOW((multiplyBits<bits::s4, 32>), random);
  SHOW((multiplyBits<bits::u4, 32>), random);
  SHOW((multiplyBits<bits::b1, 128>), random, experimental::bmmaBitOpAND);
  SHOW(multiplyInPtx, numbers<__half>(13));
}
