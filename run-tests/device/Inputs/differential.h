// Runs expressions on edge values and seeded random ones, and prints a digest of each one's
// results. A test's .expected file is what the same source printed on an NVIDIA H100 or H200, built
// by NVIDIA's nvcc with -std=c++17 -arch=sm_86. Given a file name, the program also writes every
// result there, so that two machines' can be compared to find the input on which they differ.
#pragma once

#ifdef CODE_OBJECT
#include <cuda.h>
#endif

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <random>
#include <type_traits>
#include <vector>

#define ANYWHERE __host__ __device__
#define RECORD(...) record(#__VA_ARGS__, canonical(__VA_ARGS__))

constexpr unsigned sampleCount = 2048, blockSize = 128, maxCases = 1024, nameSize = 96;

template <class To, class From> ANYWHERE To bitCast(const From &from) {
  To to;
  memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

// Three operands of each kind.
struct Sample {
  uint32_t a, b, c;
  uint32_t ha, hb, hc; // pairs of halves
  uint32_t ba, bb, bc; // pairs of bfloat16
  float fa, fb, fc;
  uint64_t la, lb, lc;
  double da, db, dc;
};

// CUDA does not define the payload of a NaN, so all count as one.
template <class T> ANYWHERE std::enable_if_t<std::is_integral_v<T>, uint64_t> canonical(T x) {
  return x;
}
inline ANYWHERE uint64_t canonical(float x) { return x != x ? 0x7fffffff : bitCast<uint32_t>(x); }
inline ANYWHERE uint64_t canonical(double x) { return x != x ? ~0ULL : bitCast<uint64_t>(x); }
inline ANYWHERE uint64_t canonical(float2 v) { return canonical(v.x) | canonical(v.y) << 32; }
inline ANYWHERE uint64_t canonical(float4 v) {
  return canonical(float2{v.x, v.y}) * 31 + canonical(float2{v.z, v.w});
}

inline ANYWHERE uint32_t canonicalPair(uint32_t bits, uint32_t infinity) {
  uint32_t low = bits & 0xffff, high = bits >> 16;
  return ((low & 0x7fff) > infinity ? 0x7fff : low) | ((high & 0x7fff) > infinity ? 0x7fff : high)
                                                          << 16;
}

// A test derives from this, and gives it a run() that records its cases.
struct Recorder : Sample {
  uint64_t *results;
  char *names; // null in all threads but one
  uint64_t *pinnedCell;

  ANYWHERE __noinline__ void record(const char *name, uint64_t value) {
    *results = value;
    results += sampleCount;
    for (unsigned i = 0; names && i + 1 < nameSize && name[i]; ++i)
      names[i] = name[i];
    names += names ? nameSize : 0;
  }
};

class SampleSource {
public:
  Sample next(unsigned index) {
    Sample s{};
    fill(index, s.a, s.b, s.c, [&](int edge) { return uint32_t(integer(32, edge)); });
    fill(index, s.la, s.lb, s.lc, [&](int edge) { return integer(64, edge); });
    fill(index, s.fa, s.fb, s.fc,
         [&](int edge) { return bitCast<float>(uint32_t(real(8, 23, edge))); });
    fill(index, s.da, s.db, s.dc, [&](int edge) { return bitCast<double>(real(11, 52, edge)); });
    fill(index, s.ha, s.hb, s.hc, [&](int edge) { return pair(5, 10, edge); });
    fill(index, s.ba, s.bb, s.bc, [&](int edge) { return pair(8, 7, edge); });
    // Cancellation shows whether a multiply-add is fused.
    if (index % 8 == 7) {
      s.fc = -s.fa * s.fb;
      s.dc = -s.da * s.db;
    }
    return s;
  }

private:
  static constexpr unsigned edges = 32;

  // First every pair of edge values, then random ones.
  template <class T, class F> void fill(unsigned index, T &a, T &b, T &c, F make) {
    bool isEdge = index < edges * edges;
    a = make(isEdge ? int(index % edges) : -1);
    b = make(isEdge ? int(index / edges) : -1);
    c = make(isEdge ? int(random() % edges) : -1);
  }

  uint64_t integer(unsigned bits, int edge) {
    uint64_t top = 1ULL << (bits - 1), value = random(), shape = random();
    const uint64_t sizes[] = {0,         1,
                              2,         15,
                              31,        32,
                              64,        0x7f,
                              0x80,      0xff,
                              0x7fff,    0x8000,
                              0x1000001, 0x7f80017f807f8001U >> (64 - bits),
                              top - 1,   top / 2 + top / (1 << 25)};
    if (edge >= 0)
      return edge % 2 ? ~sizes[edge / 2] : sizes[edge / 2];
    return shape % 2 ? value : (value >> shape / 4 % 64) ^ -(shape / 2 % 2);
  }

  uint64_t real(int exponentBits, int mantissaBits, int edge) {
    const uint64_t unit = 1ULL << mantissaBits, bias = (1 << (exponentBits - 1)) - 1;
    const uint64_t one = bias * unit, infinity = (2 * bias + 1) * unit, sign = infinity + unit;
    auto power = [&](uint64_t exponent) { return one + std::min(exponent, bias) * unit; };
    const uint64_t sizes[] = {0,
                              1,
                              unit - 1,
                              unit,
                              one - unit,
                              one - 1,
                              one,
                              one + 1,
                              one + unit / 2,
                              power(1) + unit / 4,
                              power(16) - 1,
                              power(31),
                              power(63),
                              infinity - 1,
                              infinity,
                              infinity + unit / 2};
    if (edge >= 0)
      return sizes[edge / 2] + edge % 2 * sign;
    uint64_t value = random() & (2 * sign - 1), shape = random();
    // Mostly of middling size, and often with few digits, which makes ties.
    if (shape % 4 != 0)
      value = (value & ~infinity) | (bias - std::min<uint64_t>(bias, 26) +
                                     shape / 16 % std::min<uint64_t>(2 * bias, 60)) *
                                        unit;
    return shape / 4 % 2 ? value
                         : value >> shape / 1024 % mantissaBits << shape / 1024 % mantissaBits;
  }

  uint32_t pair(int exponentBits, int mantissaBits, int edge) {
    uint64_t low = real(exponentBits, mantissaBits, edge);
    return uint32_t(low | real(exponentBits, mantissaBits, -1) << 16);
  }

  std::mt19937_64 random{1100}; // NOLINT(bugprone-random-generator-seed): the digests depend on it.
};

struct Recording {
  Sample samples[sampleCount];
  uint64_t results[maxCases][sampleCount];
  uint64_t pinnedCells[sampleCount];
  char names[maxCases][nameSize];

  template <class Cases> ANYWHERE Cases start(unsigned index) {
    Cases cases{};
    static_cast<Recorder &>(cases) = {samples[index], &results[0][index],
                                      index == 0 ? names[0] : nullptr, &pinnedCells[index]};
    return cases;
  }
};

template <class Cases> __global__ void __launch_bounds__(blockSize) runCases(Recording *recording) {
  recording->start<Cases>(blockIdx.x * blockSize + threadIdx.x).run();
}

// With -DCODE_OBJECT, the kernel comes from that file.
template <class Cases> bool launch(Recording *recording) {
#ifdef CODE_OBJECT
  CUmodule module = nullptr;
  CUfunction kernel = nullptr;
  void *arguments[] = {&recording};
  return cuModuleLoad(&module, CODE_OBJECT) == CUDA_SUCCESS &&
         cuModuleGetFunction(&kernel, module, "_Z8runCasesI5CasesEvP9Recording") == CUDA_SUCCESS &&
         cuLaunchKernel(kernel, sampleCount / blockSize, 1, 1, blockSize, 1, 1, 0, nullptr,
                        arguments, nullptr) == CUDA_SUCCESS;
#else
  runCases<Cases><<<sampleCount / blockSize, blockSize>>>(recording);
  return cudaGetLastError() == cudaSuccess;
#endif
}

template <class Cases, bool onHost = false> int printDigests(int argc, char **argv) {
  Recording *recording = nullptr;
  if (cudaMallocHost(&recording, sizeof *recording) != cudaSuccess)
    return 1;
  memset(recording->names, 0, sizeof recording->names);
  SampleSource source;
  for (unsigned i = 0; i < sampleCount; ++i)
    recording->samples[i] = source.next(i);

  if constexpr (onHost) {
    for (unsigned i = 0; i < sampleCount; ++i)
      recording->start<Cases>(i).run();
  } else {
    if (!launch<Cases>(recording) || cudaDeviceSynchronize() != cudaSuccess)
      return 1;
  }

  unsigned count = 0;
  for (; count < maxCases && recording->names[count][0]; ++count) {
    uint64_t digest = 0;
    for (uint64_t value : recording->results[count]) {
      digest = (digest ^ value) * 0x9e3779b97f4a7c15 + 1;
      digest ^= digest >> 29;
    }
    printf("%08x %s%s\n", unsigned(digest), onHost ? "host " : "", recording->names[count]);
  }
  if (FILE *file = argc > 1 ? fopen(argv[1], "ab") : nullptr) {
    fwrite(recording->results, sizeof recording->results[0], count, file);
    fclose(file);
  }
  return cudaFreeHost(recording) != cudaSuccess;
}
