// The unmodified Thrust, CUB and libcu++ give the same results as the C++ library on the host.
// RUN: %nvcc -std=c++17 -arch=sm_86 %s -o %t && %run %t
#include "Inputs/check.h"

#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/device/device_select.cuh>
#include <cuda/atomic>
#include <cuda/barrier>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include <algorithm>
#include <numeric>
#include <vector>

constexpr int count = 20000, threads = 128;

template <class T> std::vector<T> onHost(const thrust::device_vector<T> &values) {
  std::vector<T> copy(values.size());
  thrust::copy(values.begin(), values.end(), copy.begin());
  return copy;
}

struct IsOdd {
  __host__ __device__ bool operator()(int value) const { return value & 1; }
};

__global__ void sortAndScan(int *values) {
  int keys[2] = {values[2 * threadIdx.x], values[2 * threadIdx.x + 1]};
  cub::BlockRadixSort<int, threads, 2>().Sort(keys);
  cub::BlockScan<int, threads>().InclusiveSum(keys, keys);
  values[2 * threadIdx.x] = keys[0];
  values[2 * threadIdx.x + 1] = keys[1];
}

__global__ void handOver(const int *values, long *total) {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ int staged[threads];
  if (threadIdx.x == 0)
    init(&barrier, threads);
  __syncthreads();
  cuda::memcpy_async(&staged[threadIdx.x], &values[blockIdx.x * threads + threadIdx.x], sizeof(int),
                     barrier);
  barrier.arrive_and_wait();
  cuda::atomic_ref<long, cuda::thread_scope_system>(*total) += staged[threads - 1 - threadIdx.x];
}

int main() {
  std::vector<int> input(count), expected;
  for (int i = 0; i < count; ++i)
    input[i] = i * 7919 % 10007 - 5000;
  thrust::device_vector<int> values(input.begin(), input.end()), results(count + 1);
  int *raw = values.data().get();

  EXPECT(thrust::reduce(values.begin(), values.end()) == std::reduce(input.begin(), input.end()));

  long *total = sharedArray<long>();
  handOver<<<4, threads>>>(raw, total);
  EXPECT(finished() && *total == std::reduce(input.begin(), input.begin() + 4 * threads));

  size_t bytes = 0;
  auto select = [&](void *room) {
    return cub::DeviceSelect::If(room, bytes, raw, results.begin(), results.begin() + count, count,
                                 IsOdd());
  };
  EXPECT(select(nullptr) == cudaSuccess &&
         select(thrust::device_vector<char>(bytes).data().get()) == cudaSuccess);
  results.resize(results.back());
  std::copy_if(input.begin(), input.end(), std::back_inserter(expected), IsOdd());
  EXPECT(onHost(results) == expected);

  sortAndScan<<<1, threads>>>(raw);
  std::sort(input.begin(), input.begin() + 2 * threads);
  std::partial_sum(input.begin(), input.begin() + 2 * threads, input.begin());
  EXPECT(finished() && onHost(values) == input);

  thrust::inclusive_scan(values.begin(), values.end(), values.begin());
  std::partial_sum(input.begin(), input.end(), input.begin());
  EXPECT(onHost(values) == input);

  thrust::sort(values.begin(), values.end());
  std::sort(input.begin(), input.end());
  EXPECT(onHost(values) == input);
}
