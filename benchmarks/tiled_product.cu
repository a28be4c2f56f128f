// Times a tiled 256 x 256 matrix product on the device, and the plain triple loop on the host, in
// turn. It prints the median milliseconds of each.
#include "kernels/tiled_product.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

constexpr int side = 256, rounds = 15;

void plainProduct(const float *a, const float *b, float *c, int n);

template <class Work> static double milliseconds(Work work) {
  auto start = std::chrono::steady_clock::now();
  work();
  std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;
  return elapsed.count();
}

static double median(std::vector<double> samples) {
  std::sort(samples.begin(), samples.end());
  return samples[samples.size() / 2];
}

int main() {
  constexpr int cells = side * side;
  float *a = nullptr;
  if (cudaMallocManaged(&a, 3 * cells * sizeof(float)) != cudaSuccess)
    return 1;
  float *b = a + cells, *c = b + cells;
  // Small integers, so that both products are exact.
  for (int i = 0; i < 2 * cells; ++i)
    a[i] = float(i * 7 % 11);
  std::vector<float> expected(cells);
  std::vector<double> onHost, onDevice;
  for (int round = 0; round < rounds; ++round) {
    onHost.push_back(milliseconds([&] { plainProduct(a, b, expected.data(), side); }));
    onDevice.push_back(milliseconds([&] {
      tiledProduct<<<dim3(side / tile, side / tile), dim3(tile, tile)>>>(a, b, c, side);
      cudaDeviceSynchronize();
    }));
  }
  if (!std::equal(expected.begin(), expected.end(), c)) {
    std::fputs("the products differ\n", stderr);
    return 1;
  }
  std::printf("%f %f\n", median(onDevice), median(onHost));
}
