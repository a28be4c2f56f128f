// Casts of NaNs, and of numbers that the integer cannot hold.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t
// RUN: %run %t 0 | diff %S/Inputs/casts.expected -
// RUN: %run %t 1 | diff %S/Inputs/casts.expected -
#include "Inputs/table.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <initializer_list>

template <int known, class From, class To> __global__ void cast(Row *row) {
  constexpr double infinity = __builtin_huge_val(), nan = __builtin_nan("");
#pragma unroll
  for (double x : {nan,   -nan, infinity, -infinity, 17.9,   -0.5,    -1.5, 200.,
                   -200., 300., 40000.,   -40000.,   70000., -70000., 3e9,  -3e9,
                   5e9,   1e19, -1e19,    2e19,      2e38,   -2e38,   1e300})
    row->add(static_cast<To>(operand<known & left>(From(x))));
}

template <int known, class From> void rowsFrom(const char *name) {
  printf("%s\n", name);
  ROW(cast, From, bool);
  ROW(cast, From, char);
  ROW(cast, From, signed char);
  ROW(cast, From, unsigned char);
  ROW(cast, From, short);
  ROW(cast, From, unsigned short);
  ROW(cast, From, int);
  ROW(cast, From, unsigned);
  ROW(cast, From, long long);
  ROW(cast, From, unsigned long long);
}

template <int known> void table() {
  rowsFrom<known & left, __half>("__half");
  rowsFrom<known & left, __nv_bfloat16>("__nv_bfloat16");
  rowsFrom<known & left, float>("float");
  rowsFrom<known & left, double>("double");
  ROW(cast, float, Int128);
  ROW(cast, float, Unsigned128);
  ROW(cast, double, Int128);
  ROW(cast, double, Unsigned128);
}

int main(int argc, char **argv) { chosenOperands(argc, argv) ? table<left>() : table<neither>(); }
