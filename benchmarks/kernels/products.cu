// C = A x B on square matrices of halves, accumulated in floats. A is row-major and B column-major.
// check_products.cpp runs the kernels.
#include "parameters.h"

#include <cuda_fp16.h>
#include <mma.h>

// In the kernels on matrix units, a block of four warps makes 64 x 64 sums, and a warp 32 x 32.
constexpr int blockDepth = 32, paddedDepth = blockDepth + 8;
using Lines = __half[blockSide][paddedDepth];

static __device__ void fetch(Lines &lines, const __half *first, int size) {
#pragma unroll
  for (int line = 0; line < blockSide; line += 32) {
    int own = line + threadIdx.x / 4, depth = threadIdx.x % 4 * 8;
    *reinterpret_cast<uint4 *>(&lines[own][depth]) =
        *reinterpret_cast<const uint4 *>(&first[own * size + depth]);
  }
}

static __device__ void loadMatrices(unsigned (&parts)[4], const __half *row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(parts[0]), "=r"(parts[1]), "=r"(parts[2]), "=r"(parts[3])
               : "r"(unsigned(__cvta_generic_to_shared(row))));
}

static __device__ void multiplyAdd(float (&c)[4], const unsigned *a, const unsigned *b) {
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
               "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
               : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
}

extern "C" {

// The textbook tiled kernel: each thread computes one element.
__global__ void plain(const __half *a, const __half *b, float *c, int size) {
  __shared__ __half rows[tile][tile], columns[tile][tile];
  int x = threadIdx.x, y = threadIdx.y;
  float sum = 0;
  for (int first = 0; first < size; first += tile) {
    rows[y][x] = a[(blockIdx.y * tile + y) * size + first + x];
    columns[y][x] = b[(blockIdx.x * tile + y) * size + first + x];
    __syncthreads();
    for (int k = 0; k < tile; ++k)
      sum += __half2float(rows[y][k]) * __half2float(columns[x][k]);
    __syncthreads();
  }
  c[(blockIdx.y * tile + y) * size + blockIdx.x * tile + x] = sum;
}

__global__ void withMmaSync(const __half *a, const __half *b, float *c, int size) {
  __shared__ __align__(16) Lines rows, columns;
  int lane = threadIdx.x % 32, top = threadIdx.x / 64 * 32, left = threadIdx.x / 32 % 2 * 32;
  float sums[2][4][4] = {};
  for (int first = 0; first < size; first += blockDepth) {
    fetch(rows, &a[blockIdx.y * blockSide * size + first], size);
    fetch(columns, &b[blockIdx.x * blockSide * size + first], size);
    __syncthreads();
#pragma unroll
    for (int k = 0; k < blockDepth; k += 16) {
      unsigned partsA[2][4], partsB[2][4];
#pragma unroll
      for (int i = 0; i < 2; ++i) {
        loadMatrices(partsA[i], &rows[top + 16 * i + lane % 16][k + lane / 16 * 8]);
        loadMatrices(partsB[i], &columns[left + 16 * i + lane / 16 * 8 + lane % 8][k + (lane & 8)]);
      }
#pragma unroll
      for (int i = 0; i < 2; ++i)
#pragma unroll
        for (int j = 0; j < 4; ++j)
          multiplyAdd(sums[i][j], partsA[i], &partsB[j / 2][j % 2 * 2]);
    }
    __syncthreads();
  }
  c += (blockIdx.y * blockSide + top + lane / 4) * size + blockIdx.x * blockSide + left +
       lane % 4 * 2;
#pragma unroll
  for (int i = 0; i < 2; ++i)
#pragma unroll
    for (int j = 0; j < 4; ++j)
#pragma unroll
      for (int part = 0; part < 4; ++part)
        c[(16 * i + part / 2 * 8) * size + 8 * j + part % 2] = sums[i][j][part];
}

__global__ void withWmma(const __half *a, const __half *b, float *c, int size) {
  using namespace nvcuda::wmma;
  __shared__ __align__(32) Lines rows, columns;
  int top = threadIdx.x / 64 * 32, left = threadIdx.x / 32 % 2 * 32;
  fragment<accumulator, 16, 16, 16, float> sums[4];
  for (auto &each : sums)
    fill_fragment(each, 0);
  for (int first = 0; first < size; first += blockDepth) {
    fetch(rows, &a[blockIdx.y * blockSide * size + first], size);
    fetch(columns, &b[blockIdx.x * blockSide * size + first], size);
    __syncthreads();
#pragma unroll
    for (int k = 0; k < blockDepth; k += 16) {
      fragment<matrix_a, 16, 16, 16, __half, row_major> partsA[2];
      fragment<matrix_b, 16, 16, 16, __half, col_major> partsB[2];
#pragma unroll
      for (int i = 0; i < 2; ++i) {
        load_matrix_sync(partsA[i], &rows[top + 16 * i][k], paddedDepth);
        load_matrix_sync(partsB[i], &columns[left + 16 * i][k], paddedDepth);
      }
#pragma unroll
      for (int i = 0; i < 4; ++i)
        mma_sync(sums[i], partsA[i / 2], partsB[i % 2], sums[i]);
    }
    __syncthreads();
  }
  c += (blockIdx.y * blockSide + top) * size + blockIdx.x * blockSide + left;
#pragma unroll
  for (int i = 0; i < 4; ++i)
    store_matrix_sync(&c[i / 2 * 16 * size + i % 2 * 16], sums[i], size, mem_row_major);
}
}
