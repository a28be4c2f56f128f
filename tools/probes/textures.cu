// Texture fetches from an array, with wrapping and filtering.
#include "probe.h"

constexpr int side = 32;

void probe() {
  std::vector<float> texels;
  for (uint8_t bits : randomValues<uint8_t>(side * side))
    texels.push_back(bits);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeArray;
  NEED(cudaMallocArray(&resource.res.array.array, &format, side, side));
  constexpr size_t rowBytes = side * sizeof(float);
  NEED(cudaMemcpy2DToArray(resource.res.array.array, 0, 0, texels.data(), rowBytes, rowBytes, side,
                           cudaMemcpyHostToDevice));
  cudaTextureDesc sampling{};
  sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeWrap;
  sampling.filterMode = cudaFilterModeLinear;
  sampling.normalizedCoords = 1;
  cudaTextureObject_t texture = 0;
  NEED(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));

  // At a corner, four texels have equal weights, and their mean is exact.
  std::vector<uint8_t> x = randomValues<uint8_t>(1024), y = randomValues<uint8_t>(1024);
  auto means = onDevice<float>(x, y, [texture] __device__(uint8_t column, uint8_t row) {
    return tex2D<float>(texture, float(column + 1) / side, float(row + 1) / side);
  });
  auto at = [&](int column, int row) { return texels[row % side * side + column % side]; };
  expectEach("filtered texel", means, [&](size_t i) {
    return (at(x[i], y[i]) + at(x[i] + 1, y[i]) + at(x[i], y[i] + 1) + at(x[i] + 1, y[i] + 1)) / 4;
  });
}
