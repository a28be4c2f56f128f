// A file whose compile time goes to Thrust and CUB.
// TIDY-FLAGS: -D__CUDACC_VER_MAJOR__=12 -D__CUDACC_VER_MINOR__=9 -D__CUDA_ARCH_LIST__=860
#include <thrust/device_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include <cstdio>

struct Scramble {
  __host__ __device__ int operator()(int value) const { return value * 7919 % 10007; }
};

int main() try {
  thrust::device_vector<int> values(10007);
  thrust::sequence(values.begin(), values.end());
  thrust::transform(values.begin(), values.end(), values.begin(), Scramble());
  thrust::sort(values.begin(), values.end());
  int sum = thrust::reduce(values.begin(), values.end());
  thrust::inclusive_scan(values.begin(), values.end(), values.begin());
  return values.back() != sum;
} catch (const std::exception &error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
