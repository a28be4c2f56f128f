// For tests that compare a kernel's results with ones computed on the host.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>

#define EXPECT(...) expect((__VA_ARGS__), #__VA_ARGS__, __LINE__)

inline void expect(bool holds, const char *text, int line) {
  if (holds)
    return;
  std::fprintf(stderr, "line %d: expected %s\n", line, text);
  std::exit(1);
}

// Zero-filled memory that host and device share.
template <class T> T *sharedArray(size_t count = 1) {
  void *memory = nullptr;
  EXPECT(cudaMallocHost(&memory, count * sizeof(T)) == cudaSuccess);
  return static_cast<T *>(std::memset(memory, 0, count * sizeof(T)));
}

inline bool finished() {
  return cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
}
