// Runs each kernel of products.cu once, and compares its results with the host's.
#include "launcher.h"
#include "parameters.h"

#include <cuda_fp16.h>

int main(int argc, char **argv) {
  if (argc != 2) {
    std::fputs("usage: check_products CODE-OBJECT\n", stderr);
    return 2;
  }
  constexpr int size = 256, count = size * size;
  auto a = randoms<__half>(count, -1, 1), b = randoms<__half>(count, -1, 1);
  std::vector<double> expected(count);
  for (int i = 0; i < count; ++i)
    for (int k = 0; k < size; ++k)
      expected[i] += float(a[i / size * size + k]) * float(b[i % size * size + k]);

  Launcher gpu(argv[1]);
  auto check = [&](const char *kernel, unsigned side, dim3 block) {
    std::vector<float> c(count);
    gpu.run(kernel, {size / side, size / side}, block, 0, a, b, c, size);
    for (int i = 0; i < count; ++i)
      gpu.expect(c[i], expected[i], 1e-4);
  };
  check("plain", tile, {tile, tile});
  check("withMmaSync", blockSide, 128);
  check("withWmma", blockSide, 128);
}
