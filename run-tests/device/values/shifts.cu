// Shifts by the width or more.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t
// RUN: %run %t 0 | diff %S/Inputs/shifts.expected -
// RUN: %run %t 1 | diff %S/Inputs/shifts.expected -
// RUN: %run %t 2 | diff %S/Inputs/shifts.expected -
// RUN: %run %t 3 | diff %S/Inputs/shifts.expected -
#include "Inputs/table.h"

#include <initializer_list>
#include <type_traits>

template <int known, class T, class Count> __device__ __forceinline__ void add(Row &row, Count by) {
  T value = operand<known & left>(T(T(0x87) << (8 * sizeof(T) - 8) | 0x21));
  Count count = operand<(known & right) != 0>(by);
  T updated = value;
  row.add(updated <<= count);
  row.add(value >> count);
}

template <int known, class T, class Count> __global__ void shift(Row *row) {
  constexpr int width = sizeof(T) < 4 ? 32 : 8 * sizeof(T);
#pragma unroll
  for (int count :
       {7, 8, 16, width - 1, width, width + 1, 2 * width + 3, 256, 65536 + 1, -1, -width})
    add<known, T>(*row, Count(count));
}

template <int known, class T> __global__ void shiftByLong(Row *row) {
#pragma unroll
  for (long long count : {1LL << 32, (1LL << 32) + 1, (1LL << 32) + 200, -(1LL << 32) + 2})
    add<known, T>(*row, count);
}

template <int known, class T> void rowsOf(const char *name) {
  printf("%s\n", name);
  // By a negative count, NVIDIA's GPUs fill only one half of an __int128 with its sign.
  if constexpr (!std::is_same_v<T, Int128>) {
    ROW(shift, T, int);
    ROW(shift, T, signed char);
    ROW(shift, T, unsigned long long);
  }
  ROW(shiftByLong, T);
}

template <int known> void table() {
  rowsOf<known, signed char>("signed char");
  rowsOf<known, unsigned char>("unsigned char");
  rowsOf<known, short>("short");
  rowsOf<known, unsigned short>("unsigned short");
  rowsOf<known, int>("int");
  rowsOf<known, unsigned>("unsigned");
  rowsOf<known, long long>("long long");
  rowsOf<known, unsigned long long>("unsigned long long");
  rowsOf<known, Int128>("__int128");
  rowsOf<known, Unsigned128>("unsigned __int128");
}

int main(int argc, char **argv) {
  void (*tables[])() = {table<neither>, table<left>, table<right>, table<both>};
  tables[chosenOperands(argc, argv)]();
}
