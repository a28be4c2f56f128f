#include "blur.h"

#include <memory>
#include <stdexcept>

namespace {

constexpr int blockSize = 128;

void check(cudaError_t error) {
  if (error != cudaSuccess)
    throw std::runtime_error(cudaGetErrorString(error));
}

using DeviceBuffer = std::unique_ptr<float, cudaError_t (*)(void *)>;

DeviceBuffer allocate(size_t bytes) {
  float *memory = nullptr;
  check(cudaMalloc(&memory, bytes));
  return {memory, cudaFree};
}

} // namespace

__global__ void blurKernel(const float *in, float *out, int count) {
  // The block's samples, and one more on each side.
  __shared__ float tile[blockSize + 2];
  int first = blockIdx.x * blockSize;
  for (int slot = threadIdx.x; slot < blockSize + 2; slot += blockSize) {
    int source = first + slot - 1;
    tile[slot] = source >= 0 && source < count ? in[source] : 0;
  }
  __syncthreads();

  int i = first + threadIdx.x;
  if (i < count)
    out[i] = (tile[threadIdx.x] + tile[threadIdx.x + 1] + tile[threadIdx.x + 2]) / 3;
}

std::vector<float> blur(const std::vector<float> &samples) {
  if (samples.empty())
    return {};
  int count = static_cast<int>(samples.size());
  size_t bytes = samples.size() * sizeof(float);
  DeviceBuffer in = allocate(bytes), out = allocate(bytes);
  check(cudaMemcpy(in.get(), samples.data(), bytes, cudaMemcpyHostToDevice));
  blurKernel<<<(count + blockSize - 1) / blockSize, blockSize>>>(in.get(), out.get(), count);
  check(cudaGetLastError());
  std::vector<float> result(samples.size());
  check(cudaMemcpy(result.data(), out.get(), bytes, cudaMemcpyDeviceToHost));
  return result;
}
