// Everyday code that relies on what C++ leaves undefined. The optimiser knows these patterns, and
// would rewrite them as if the undefined case could not happen. NVIDIA's optimiser does that to
// BitIsZero, ByPowerOfTwo and ByEither, whose rows were recorded with -G.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t
// RUN: %run %t 0 | diff %S/Inputs/idioms.expected -
// RUN: %run %t 1 | diff %S/Inputs/idioms.expected -
// RUN: %compile -std=c++17 -arch=sm_86 -G %s -o %t && %run %t 0 | diff %S/Inputs/idioms.expected -
#include "Inputs/table.h"

#include <cmath>
#include <initializer_list>

using Long = long long;
using Wide = unsigned long long;

#define IDIOM(name, type, ...)                                                                     \
  struct name {                                                                                    \
    static __device__ auto of(type n) { __VA_ARGS__; }                                             \
  }

IDIOM(LowBits, int, return (1u << n) - 1);
IDIOM(HighBits, int, return ~0u << (32 - n));
IDIOM(LowBitsFromTop, int, return ~0u >> (32 - n));
IDIOM(WideLowBits, int, return (Wide(1) << 2 * n) - 1);
IDIOM(Field, int, return hide(0x87654321u) >> 4 & ((1u << n) - 1));
IDIOM(SignExtension, int, return int(hide(0x87654321u) << (32 - n)) >> (32 - n));
IDIOM(Funnel, int, return hide(0x87654321u) << n | hide(0x0fedcba9u) >> (32 - n));
IDIOM(Rotation, int, unsigned x = hide(0x87654321u); return x << n | x >> (32 - n));
IDIOM(HasBit, int, return (hide(~0u) & 1u << n) != 0);
IDIOM(BitIsZero, int, return 1u << n == 0);
IDIOM(CountAfterShift, int, return (hide(6u) << n) + (n >= 32 ? 100 : 200));
IDIOM(Digits, int, int count = 0; while (count < 99 && hide(~0u) >> (n + count))++ count;
      return count);

template <int known, class Idiom> __global__ void shift(Row *row) {
#pragma unroll
  for (int n : {0, 1, 31, 32, 33, 64})
    row->add(Idiom::of(operand<known & left>(n)));
}

IDIOM(RoundedUp, int, return (hide(100) + n - 1) / n);
IDIOM(TestAfterwards, int, int mean = hide(100) / n; return n == 0 ? 55 : mean);
IDIOM(Bucket, unsigned, return hide(100u) % n);
IDIOM(RowAndColumn, int, int i = hide(100); return i / n * 1000 + i % n);
IDIOM(ColumnAndRow, unsigned, unsigned i = hide(100u), column = i % n;
      return i / n * 1000 + column);
IDIOM(WideRowAndColumn, Wide, Wide i = hide(Wide(100) << 32); return i / n * 1000 + i % n);
IDIOM(ByPowerOfTwo, int, return hide(100u) / (1u << (32 - n)));
IDIOM(ByEither, int, return hide(100) / (hide(n) ? 4 : 0));
IDIOM(Widened, unsigned, return Wide(hide(100u)) / n);
IDIOM(SignedWidened, int, return Long(hide(-100)) / n);

template <int known, class Idiom> __global__ void divide(Row *row) {
#pragma unroll
  for (int n : {0, 1, 7})
    row->add(Idiom::of(operand<known & left>(n)));
}

struct Fields {
  int small : 5;
  unsigned large : 20;
};
enum Level : unsigned char {};

IDIOM(ClampAfterwards, float, return min(max(int(n), 0), 255));
IDIOM(Floor, float, return int(floorf(n)));
// NOLINTNEXTLINE(bugprone-incorrect-roundings)
IDIOM(Pixel, float, return (unsigned char)(n * 255 + 0.5f));
IDIOM(Sample, float, return short(n * 32768));
IDIOM(Index, float, return size_t(n));
IDIOM(AndBack, float, return __float_as_uint(float(int(n))));
IDIOM(Accumulate, float, int sum = 5; return sum += n);
IDIOM(AccumulateByte, float, unsigned char sum = 5; return sum *= n);
IDIOM(BitFields, float, Fields fields; fields.small = n; fields.large = n;
      return fields.small * 0x100000 + fields.large);
IDIOM(Enumeration, float, return int(Level(n)));
IDIOM(FloatToNearest, float, return lrintf(n));
IDIOM(FloatAwayFromZero, float, return llroundf(n));
IDIOM(DoubleToNearest, double, return llrint(n));
IDIOM(DoubleAwayFromZero, double, return lround(n));

template <int known, class Idiom> __global__ void cast(Row *row) {
#pragma unroll
  for (float n : {1.5f, -1.5f, 300.f, 3e10f, -3e10f, 1e30f, -INFINITY, NAN})
    row->add(Idiom::of(operand<known & left>(n)));
}

template <int known> void table() {
  ROW(shift, LowBits);
  ROW(shift, HighBits);
  ROW(shift, LowBitsFromTop);
  ROW(shift, WideLowBits);
  ROW(shift, Field);
  ROW(shift, SignExtension);
  ROW(shift, Funnel);
  ROW(shift, Rotation);
  ROW(shift, HasBit);
  ROW(shift, BitIsZero);
  ROW(shift, CountAfterShift);
  ROW(shift, Digits);
  ROW(divide, RoundedUp);
  ROW(divide, TestAfterwards);
  ROW(divide, Bucket);
  ROW(divide, RowAndColumn);
  ROW(divide, ColumnAndRow);
  ROW(divide, WideRowAndColumn);
  ROW(divide, ByPowerOfTwo);
  ROW(divide, ByEither);
  ROW(divide, Widened);
  ROW(divide, SignedWidened);
  ROW(cast, ClampAfterwards);
  ROW(cast, Floor);
  ROW(cast, Pixel);
  ROW(cast, Sample);
  ROW(cast, Index);
  ROW(cast, AndBack);
  ROW(cast, Accumulate);
  ROW(cast, AccumulateByte);
  ROW(cast, BitFields);
  ROW(cast, Enumeration);
  ROW(cast, FloatToNearest);
  ROW(cast, FloatAwayFromZero);
  ROW(cast, DoubleToNearest);
  ROW(cast, DoubleAwayFromZero);
}

int main(int argc, char **argv) { chosenOperands(argc, argv) ? table<left>() : table<neither>(); }
