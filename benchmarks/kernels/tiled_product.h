// One of the twenty kernels, which also measures the simulator's speed.
#pragma once

#include "parameters.h"

// NOLINTNEXTLINE(misc-definitions-in-headers): a program includes it once.
extern "C" __global__ void tiledProduct(const float *a, const float *b, float *c, int size) {
  __shared__ float tileA[tile][tile], tileB[tile][tile];
  int row = blockIdx.y * tile + threadIdx.y, column = blockIdx.x * tile + threadIdx.x;
  float sum = 0;
  for (int first = 0; first < size; first += tile) {
    tileA[threadIdx.y][threadIdx.x] = a[row * size + first + threadIdx.x];
    tileB[threadIdx.y][threadIdx.x] = b[(first + threadIdx.y) * size + column];
    __syncthreads();
    for (int k = 0; k < tile; ++k)
      sum += tileA[threadIdx.y][k] * tileB[k][threadIdx.x];
    __syncthreads();
  }
  c[row * size + column] = sum;
}
