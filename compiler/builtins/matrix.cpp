// mma.sync with NVIDIA's layouts, on RDNA3's WMMA instructions where they have the type.
// Lane 4g + t holds parts t and t + 4 of rows g and g + 8 of A, and the same parts of column g of
// B. A part is one register. Of the result it holds columns 2t and 2t + 1 of those two rows.
#include "compiler/builtins/lanes.h"

namespace {

template <class T, unsigned count> using Vector = T __attribute__((ext_vector_type(count)));
using FragmentA = Vector<uint32_t, 4>;
using FragmentB = Vector<uint32_t, 2>;
using Line = Vector<uint32_t, 8>;
using Floats = Vector<float, 8>;
using Integers = Vector<int, 8>;

} // namespace

// Declared by their intrinsics' names, since clang's builtins would tie this file to one GPU.
#define WMMA(name) __asm("llvm.amdgcn.wmma." name)
Floats wmma(Vector<_Float16, 16>, Vector<_Float16, 16>, Floats)
    WMMA("f32.16x16x16.f16.v8f32.v16f16");
Floats wmma(Vector<short, 16>, Vector<short, 16>, Floats) WMMA("f32.16x16x16.bf16.v8f32.v16i16");
Integers wmma(bool, Vector<int, 4>, bool, Vector<int, 4>, Integers, bool)
    WMMA("i32.16x16x16.iu8.v8i32.v4i32");
Integers wmma(bool, Vector<int, 2>, bool, Vector<int, 2>, Integers, bool)
    WMMA("i32.16x16x16.iu4.v8i32.v2i32");
uint32_t moveInRow(uint32_t old, uint32_t sent, unsigned control, unsigned rows, unsigned banks,
                   bool zeroIfInvalid) __asm("llvm.amdgcn.update.dpp.i32");

extern "C" const __attribute__((address_space(4))) int __oclc_ISA_version;

namespace {

// RDNA2 has no WMMA, and RDNA4's has other layouts.
bool hasWmma() { return __oclc_ISA_version / 1000 == 11; }

// Neighbours first trade parts, so that even lanes have only upper rows and odd lanes lower ones.
Line rowOf(FragmentA a, unsigned row) {
  bool isOdd = laneId() % 2;
  Line line;
#pragma unroll
  for (unsigned half = 0; half < 2; ++half) {
    uint32_t upper = a[2 * half], lower = a[2 * half + 1];
    uint32_t nextUpper = fromLane(upper, laneId() ^ 1), nextLower = fromLane(lower, laneId() ^ 1);
    uint32_t pair[] = {isOdd ? nextLower : upper, isOdd ? lower : nextUpper};
#pragma unroll
    for (unsigned part = 0; part < 4; ++part)
      line[4 * half + part] = fromLane(pair[part % 2], row % 8 * 4 + row / 8 + part / 2 * 2);
  }
  return line;
}

Line columnOf(FragmentB b, unsigned column) {
  Line line;
#pragma unroll
  for (unsigned part = 0; part < 8; ++part)
    line[part] = fromLane(b[part / 4], column * 4 + part % 4);
  return line;
}

// Register r of lane n + 16h gets the product of lane 2r + h's row and lane n's column. These are
// dealt so that lane 4g + t gets rows g and g ^ 1, and the same 8 below, of column 2t + g % 2. It
// then trades the rows that are not its own for the other column, with the lane 4 away.
template <class T, class Multiply>
Vector<T, 4> onWmma(FragmentA a, FragmentB b, Multiply multiply) {
  unsigned lane = laneId();
  auto sums = __builtin_bit_cast(Line, multiply(rowOf(a, lane / 2 % 4 + lane % 2 * 4 + (lane & 8)),
                                                columnOf(b, lane % 4 * 2 + lane / 4 % 2)));
  // RDNA3 ISA, "DPP16": shifts by four lanes, which only odd or even groups of four receive.
  constexpr unsigned fromAbove = 0x104, fromBelow = 0x114, everyRow = 15, odd = 10, even = 5;
  Vector<uint32_t, 4> own;
#pragma unroll
  for (unsigned half = 0; half < 2; ++half) {
    Vector<uint32_t, 4> rows = half ? sums.hi : sums.lo;
    uint32_t evenRow = lane & 8 ? rows.z : rows.x, oddRow = lane & 8 ? rows.w : rows.y;
    own[2 * half] = moveInRow(evenRow, oddRow, fromBelow, everyRow, odd, false);
    own[2 * half + 1] = moveInRow(oddRow, evenRow, fromAbove, everyRow, even, false);
  }
  return __builtin_bit_cast(Vector<T, 4>, own);
}

// `product` multiplies the elements at one offset of two parts.
template <unsigned bits, class T, class Product>
Vector<T, 4> onAlu(FragmentA a, FragmentB b, Vector<T, 4> c, Product product) {
#pragma unroll
  for (unsigned index = 0; index < 4; ++index) {
    Line row = rowOf(a, laneId() / 4 + index / 2 * 8),
         column = columnOf(b, laneId() % 4 * 2 + index % 2);
#pragma unroll
    for (unsigned offset = 0; offset < 8 * 32; offset += bits)
      c[index] += product(row[offset / 32] >> offset % 32, column[offset / 32] >> offset % 32);
  }
  return c;
}

float asTf32(uint32_t bits) { return __builtin_bit_cast(float, bits & 0xffffe000); }
float asBFloat(uint32_t bits) { return __builtin_bit_cast(float, bits << 16); }
float asHalf(uint32_t bits) { return __builtin_bit_cast(_Float16, uint16_t(bits)); }

template <class Element, float (*decode)(uint32_t)>
Vector<float, 4> multiplyFloats(FragmentA a, FragmentB b, Vector<float, 4> c) {
  if (!hasWmma())
    return onAlu<16, float>(a, b, c, [](uint32_t x, uint32_t y) { return decode(x) * decode(y); });
  return c + onWmma<float>(a, b, [](Line row, Line column) {
           using Elements = Vector<Element, 16>;
           return wmma(__builtin_bit_cast(Elements, row), __builtin_bit_cast(Elements, column),
                       Floats(0));
         });
}

template <unsigned bits, bool isSigned> int asInteger(uint32_t word) {
  word <<= 32 - bits;
  return isSigned ? int(word) >> (32 - bits) : int(word >> (32 - bits));
}

template <unsigned bits, bool signedA, bool signedB>
Vector<int, 4> multiplyIntegers(FragmentA a, FragmentB b) {
  if (!hasWmma())
    return onAlu<bits, int>(a, b, 0, [](uint32_t x, uint32_t y) {
      return asInteger<bits, signedA>(x) * asInteger<bits, signedB>(y);
    });
  return onWmma<int>(a, b, [](Line row, Line column) {
    // One instruction takes 16 elements.
    constexpr unsigned parts = bits / 2;
    Integers sums = 0;
#pragma unroll
    for (unsigned first = 0; first < 8; first += parts) {
      Vector<int, parts> x, y;
      for (unsigned part = 0; part < parts; ++part) {
        x[part] = row[first + part];
        y[part] = column[first + part];
      }
      sums = wmma(signedA, x, signedB, y, sums, false);
    }
    return sums;
  });
}

double doubleFromLane(double value, unsigned lane) {
  auto words = __builtin_bit_cast(Vector<uint32_t, 2>, value);
  return __builtin_bit_cast(double,
                            Vector<uint32_t, 2>{fromLane(words.x, lane), fromLane(words.y, lane)});
}

// A sparse register has half of two dense parts, and `spread` gives one of them.
template <class Spread> FragmentA spreadOut(FragmentB sparse, Spread spread) {
  FragmentA dense;
#pragma unroll
  for (unsigned index = 0; index < 4; ++index) {
    unsigned part = laneId() % 4 + index / 2 * 4;
    dense[index] =
        spread(fromLane(sparse[index % 2], laneId() / 4 * 4 + part / 2), index % 2, part);
  }
  return dense;
}

// Puts two elements where a nibble of metadata says, among four.
template <unsigned bits> uint64_t place(uint32_t pair, uint32_t nibble) {
  constexpr uint64_t mask = (1U << bits) - 1;
  return (pair & mask) << (nibble & 3) * bits | (pair >> bits & mask) << (nibble >> 2 & 3) * bits;
}

// In m8n8k4, lines 0 to 3 of a product are in four lanes, and lines 4 to 7 are 16 lanes above.
unsigned laneOfLine(unsigned line) { return (laneId() & 12) + line % 4 + line / 4 * 16; }

// A lane has either one line of the factor, or one depth of four lines.
float quadElement(FragmentB factor, bool holdsLines, unsigned line, unsigned depth) {
  unsigned lane = laneOfLine(holdsLines ? line : line / 4 * 4 + depth);
  unsigned index = holdsLines ? depth : line % 4;
  uint32_t low = fromLane(factor.x, lane), high = fromLane(factor.y, lane);
  return asHalf((index < 2 ? low : high) >> index % 2 * 16);
}

const LDS char *rowAddress(const LDS char *own, unsigned matrix, unsigned row) {
  return __builtin_bit_cast(const LDS char *,
                            fromLane(__builtin_bit_cast(uint32_t, own), 8 * matrix + row));
}

template <class T> T loadFrom(const LDS char *address) {
  using Aliasing [[gnu::may_alias]] = T;
  return *reinterpret_cast<const LDS Aliasing *>(address);
}

} // namespace

extern "C" {

Vector<float, 4> __redscale_mma_f16(FragmentA a, FragmentB b, Vector<float, 4> c) {
  return multiplyFloats<_Float16, asHalf>(a, b, c);
}

Vector<float, 4> __redscale_mma_bf16(FragmentA a, FragmentB b, Vector<float, 4> c) {
  return multiplyFloats<short, asBFloat>(a, b, c);
}

Vector<float, 4> __redscale_mma_tf32(FragmentA a, FragmentB b, Vector<float, 4> c) {
  return onAlu<32, float>(a, b, c, [](uint32_t x, uint32_t y) { return asTf32(x) * asTf32(y); });
}

#define INTEGER_PRODUCT(types, ...)                                                                \
  Vector<int, 4> __redscale_mma_##types(FragmentA a, FragmentB b) {                                \
    return multiplyIntegers<__VA_ARGS__>(a, b);                                                    \
  }
INTEGER_PRODUCT(u8_u8, 8, false, false)
INTEGER_PRODUCT(u8_s8, 8, false, true)
INTEGER_PRODUCT(s8_u8, 8, true, false)
INTEGER_PRODUCT(s8_s8, 8, true, true)
INTEGER_PRODUCT(u4_u4, 4, false, false)
INTEGER_PRODUCT(u4_s4, 4, false, true)
INTEGER_PRODUCT(s4_u4, 4, true, false)
INTEGER_PRODUCT(s4_s4, 4, true, true)

Vector<int, 4> __redscale_mma_xor(FragmentA a, FragmentB b) {
  return onAlu<32, int>(a, b, 0, [](uint32_t x, uint32_t y) { return __builtin_popcount(x ^ y); });
}

Vector<int, 4> __redscale_mma_and(FragmentA a, FragmentB b) {
  return onAlu<32, int>(a, b, 0, [](uint32_t x, uint32_t y) { return __builtin_popcount(x & y); });
}

// Lane `holder` of each four has the metadata of both rows. A tf32 counts as two halves.
FragmentA __redscale_spread_halves(FragmentB sparse, uint32_t metadata, uint32_t holder) {
  metadata = fromLane(metadata, laneId() / 4 * 4 + holder);
  return spreadOut(sparse, [&](uint32_t word, unsigned row, unsigned part) {
    return uint32_t(place<16>(word, metadata >> (row * 16 + part / 2 * 4)) >> part % 2 * 32);
  });
}

// Here each row's metadata has a lane of its own. Two 4-bit integers count as a byte.
FragmentA __redscale_spread_bytes(FragmentB sparse, uint32_t metadata, uint32_t holder) {
  return spreadOut(sparse, [&](uint32_t word, unsigned row, unsigned part) {
    return uint32_t(place<8>(word >> part % 2 * 16,
                             fromLane(metadata, laneId() / 4 * 4 + holder + row) >> part * 4));
  });
}

// With sums of halves a lane has one row. With floats it has parts of two.
Floats __redscale_mma_on_quads(FragmentB a, FragmentB b, Floats c, uint32_t aHoldsRows,
                               uint32_t bHoldsColumns, uint32_t cIsHalves, uint32_t dIsHalves) {
  unsigned lane = laneId();
  Floats d;
#pragma unroll
  for (unsigned i = 0; i < 8; ++i) {
    unsigned row = lane / 16 * 4 + (dIsHalves ? lane % 4 : (lane & 1) + (i & 2));
    unsigned column = dIsHalves ? i : (i & 5) + (lane & 2);
    auto ofRow = [&](float own) {
      return __builtin_bit_cast(float,
                                fromLane(__builtin_bit_cast(uint32_t, own), laneOfLine(row)));
    };
    float sum = c[i];
    if (cIsHalves && !dIsHalves) {
      float left = ofRow(c[i & 5]), right = ofRow(c[i | 2]);
      sum = lane & 2 ? right : left;
    }
#pragma unroll
    for (unsigned depth = 0; depth < 4; ++depth)
      sum += quadElement(a, aHoldsRows, row, depth) * quadElement(b, bHoldsColumns, column, depth);
    d[i] = sum;
  }
  return d;
}

double __redscale_fma_f64(double a, double b, double c, int mode);

Vector<double, 2> __redscale_mma_rounded_f64(double a, double b, Vector<double, 2> c, int mode) {
#pragma unroll
  for (unsigned k = 0; k < 4; ++k)
    for (unsigned index = 0; index < 2; ++index)
      c[index] =
          __redscale_fma_f64(doubleFromLane(a, laneId() / 4 * 4 + k),
                             doubleFromLane(b, (laneId() % 4 * 2 + index) * 4 + k), c[index], mode);
  return c;
}

// Lanes 8n to 8n + 7 have the addresses of the rows of matrix n.
uint32_t __redscale_load_matrix(const LDS char *own, uint32_t matrix) {
  return loadFrom<uint32_t>(rowAddress(own, matrix, laneId() / 4) + laneId() % 4 * 4);
}

uint32_t __redscale_load_matrix_transposed(const LDS char *own, uint32_t matrix) {
  auto element = [&](unsigned half) -> uint32_t {
    return loadFrom<uint16_t>(rowAddress(own, matrix, laneId() % 4 * 2 + half) + laneId() / 4 * 2);
  };
  return element(0) | element(1) << 16;
}

uint32_t __redscale_transpose_matrix(uint32_t pair) {
  auto element = [&](unsigned half) -> uint32_t {
    return uint16_t(fromLane(pair, (laneId() % 4 * 2 + half) * 4 + laneId() / 8) >>
                    laneId() / 4 % 2 * 16);
  };
  return element(0) | element(1) << 16;
}
}
