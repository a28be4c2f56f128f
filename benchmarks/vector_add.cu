// The small kernel file whose compile time scripts/bench measures.
#include <cuda_runtime.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

__global__ void add(const float *a, const float *b, float *sum, int count) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count)
    sum[index] = a[index] + b[index];
}

static void check(cudaError_t error) {
  if (error == cudaSuccess)
    return;
  fprintf(stderr, "%s\n", cudaGetErrorString(error));
  exit(1);
}

int main() {
  const int count = 50000, blockSize = 256;
  static float values[count];
  for (int index = 0; index < count; ++index)
    values[index] = index;

  float *input, *sum;
  check(cudaMalloc(&input, sizeof(values)));
  check(cudaMalloc(&sum, sizeof(values)));
  check(cudaMemcpy(input, values, sizeof(values), cudaMemcpyHostToDevice));
  add<<<(count + blockSize - 1) / blockSize, blockSize>>>(input, input, sum, count);
  check(cudaGetLastError());
  check(cudaMemcpy(values, sum, sizeof(values), cudaMemcpyDeviceToHost));
  check(cudaFree(input));
  check(cudaFree(sum));

  for (int index = 0; index < count; ++index)
    if (fabsf(values[index] - 2.0F * index) > 0)
      return 1;
  puts("correct");
}
