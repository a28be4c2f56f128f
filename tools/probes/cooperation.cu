// Shared memory, barriers, atomics and fences: what threads and blocks see of each other's work.
#include "probe.h"

#include <numeric>

constexpr unsigned blocks = 96, threads = 256, bins = 64;

__global__ void scan(const unsigned *values, unsigned *sums) {
  extern __shared__ unsigned partial[];
  partial[threadIdx.x] = values[threadNumber()];
  for (unsigned step = 1; step < blockDim.x; step *= 2) {
    __syncthreads();
    unsigned before = threadIdx.x >= step ? partial[threadIdx.x - step] : 0;
    __syncthreads();
    partial[threadIdx.x] += before;
  }
  sums[threadNumber()] = partial[threadIdx.x];
}

__global__ void histogram(const unsigned *values, float *counts) {
  __shared__ unsigned own[bins];
  if (threadIdx.x < bins)
    own[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&own[values[threadNumber()] % bins], 1);
  __syncthreads();
  if (threadIdx.x < bins)
    atomicAdd(&counts[threadIdx.x], float(own[threadIdx.x]));
}

__device__ unsigned finished;

/// The last block to finish adds up what the others wrote, which only the fences let it see.
__global__ void gather(const unsigned *values, volatile unsigned *parts, unsigned *total) {
  parts[blockIdx.x] = values[blockIdx.x];
  __threadfence();
  if (atomicAdd(&finished, 1) != gridDim.x - 1)
    return;
  __threadfence();
  for (unsigned block = 0; block < gridDim.x; ++block)
    *total += parts[block];
}

void probe() {
  std::vector<unsigned> values = randomValues<unsigned>(blocks * threads);
  DeviceArray<unsigned> input(values), sums(values.size()), parts(blocks), total(1);
  DeviceArray<float> counts(bins);
  scan<<<blocks, threads, threads * sizeof(unsigned)>>>(input, sums);
  histogram<<<blocks, threads>>>(input, counts);
  gather<<<blocks, 1>>>(input, parts, total);

  auto sum = [&](size_t from, size_t to) {
    return std::accumulate(values.begin() + from, values.begin() + to, 0U);
  };
  std::vector<float> rightCounts(bins);
  for (unsigned value : values)
    ++rightCounts[value % bins];
  expectEach("scan", sums.read(), [&](size_t i) { return sum(i - i % threads, i + 1); });
  expectEach("histogram", counts.read(), [&](size_t i) { return rightCounts[i]; });
  expectEach("sum across blocks", total.read(), [&](size_t) { return sum(0, blocks); });
}
