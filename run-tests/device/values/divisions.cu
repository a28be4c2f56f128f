// Division and remainder by zero, and of the least integer by -1.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t
// RUN: %run %t 0 | diff %S/Inputs/divisions.expected -
// RUN: %run %t 1 | diff %S/Inputs/divisions.expected -
// RUN: %run %t 2 | diff %S/Inputs/divisions.expected -
// RUN: %run %t 3 | diff %S/Inputs/divisions.expected -
#include "Inputs/table.h"

#include <initializer_list>

struct Quotient {
  template <class T> static __device__ T of(T x, T y) { return x / y; }
};

struct Remainder {
  template <class T> static __device__ T of(T x, T y) { return x %= y; }
};

template <int known, class Operation, class T, int divisor> __global__ void divide(Row *row) {
  constexpr T least = T(Unsigned128(1) << (8 * sizeof(T) - 1));
#pragma unroll
  for (T x : {T(0), T(1), T(17), T(-17), T(-1), least, T(~least), T(0xfedcba98), T(0x123456789)})
    row->add(Operation::of(operand<known & left>(x), operand<(known & right) != 0>(T(divisor))));
}

template <int known, class T> void rowsOf(const char *name) {
  printf("%s\n", name);
  ROW(divide, Quotient, T, 0);
  ROW(divide, Remainder, T, 0);
  ROW(divide, Quotient, T, -1);
  ROW(divide, Remainder, T, -1);
}

template <int known> void table() {
  rowsOf<known, signed char>("signed char");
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
