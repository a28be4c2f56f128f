// A test of this kind prints a table of results. Its .expected file is what an NVIDIA GPU printed
// with every operand hidden from the compiler. The program's argument says which operands the
// compiler knows instead, and the table must not change.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>

using Int128 = __int128;
using Unsigned128 = unsigned __int128;

enum Known { neither = 0, left = 1, right = 2, both = 3 };

static __device__ volatile unsigned char zeroByte;

template <class T> __device__ __noinline__ T hide(T value) {
  unsigned char bytes[sizeof value];
  memcpy(bytes, &value, sizeof value);
  for (unsigned char &byte : bytes)
    byte ^= zeroByte;
  memcpy(&value, bytes, sizeof value);
  return value;
}

template <bool isKnown, class T> __device__ __forceinline__ T operand(T value) {
  return isKnown ? value : hide(value);
}

struct Row {
  Unsigned128 cells[64];
  int count;

  template <class T> __device__ __forceinline__ void add(T value) {
    cells[count++] = Unsigned128(value) & ~Unsigned128(0) >> (128 - 8 * sizeof value);
  }
};

inline void printRow(const char *name, void (*kernel)(Row *)) {
  Row *row = nullptr;
  if (cudaMallocManaged(&row, sizeof *row))
    exit(1);
  row->count = 0;
  kernel<<<1, 1>>>(row);
  if (cudaDeviceSynchronize())
    exit(1);
  printf("%s:", name);
  for (int i = 0; i < row->count; ++i) {
    auto high = (unsigned long long)(row->cells[i] >> 64), low = (unsigned long long)row->cells[i];
    high ? printf(" %llx%016llx", high, low) : printf(" %llx", low);
  }
  printf("\n");
  cudaFree(row);
}

/// Prints the row that `kernel<known, ...>` fills.
#define ROW(kernel, ...) printRow(#kernel " " #__VA_ARGS__, kernel<known, __VA_ARGS__>)

/// The program's argument.
inline int chosenOperands(int argc, char **argv) { return argc > 1 ? argv[1][0] - '0' : neither; }
