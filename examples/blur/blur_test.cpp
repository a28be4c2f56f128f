// Blurs COUNT samples on the GPU, and compares the result with the CPU's.
#include "blur.h"

#include <cmath>
#include <cstdio>
#include <exception>
#include <string>

int main(int argc, char **argv) try {
  if (argc != 2) {
    std::fprintf(stderr, "usage: blur_test COUNT\n");
    return 2;
  }
  std::vector<float> samples(std::stoul(argv[1]));
  for (size_t i = 0; i < samples.size(); ++i)
    samples[i] = static_cast<float>(i * i % 17);

  std::vector<float> blurred = blur(samples);
  size_t right = 0;
  for (size_t i = 0; i < samples.size(); ++i) {
    float before = i > 0 ? samples[i - 1] : 0;
    float after = i + 1 < samples.size() ? samples[i + 1] : 0;
    right += std::abs(blurred[i] - (before + samples[i] + after) / 3) < 1e-5f;
  }
  std::printf("%zu of %zu samples are right\n", right, samples.size());
  return right == samples.size() ? 0 : 1;
} catch (const std::exception &error) {
  std::fprintf(stderr, "blur_test: %s\n", error.what());
  return 1;
}
