// mma.sync, ldmatrix and movmatrix have NVIDIA's layouts. The values are small, so sums are exact.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/ptx_matrix.expected -
#include "Inputs/small_float_cases.h"

#define MMA(form, constraint, Sum, c0, c1, c2, c3, factors)                                        \
  {                                                                                                \
    Sum d[4] = {Sum(c0), Sum(c1), Sum(c2), Sum(c3)};                                               \
    asm volatile("mma.sync.aligned." form " " factors ";"                                          \
                 : constraint(d[0]), constraint(d[1]), constraint(d[2]), constraint(d[3])          \
                 : "r"(v[0]), "r"(v[1]), "r"(v[2]), "r"(v[3]), "r"(v[4]), "r"(v[5]));              \
    record(form, ((canonical(d[0]) * 31 + canonical(d[1])) * 31 + canonical(d[2])) * 31 +          \
                     canonical(d[3]));                                                             \
  }
#define FOUR "{%0, %1, %2, %3}"
#define TWO "{%0, %1}"
#define LONG "{%4, %5, %6, %7}, {%8, %9}"
#define SHORT "{%4, %5}, {%8}"
#define FLOATS(form, factors)                                                                      \
  MMA(form, "+f", float, a % 9, b % 9, c % 9, 1, FOUR ", " factors ", " FOUR)
#define INTEGERS(form, sums, factors)                                                              \
  MMA(form, "+r", uint32_t, a, b, c, 1, sums ", " factors ", " sums)

// Up to eight sums, four registers of each factor, and sparse metadata.
#define WIDE(form, operands)                                                                       \
  {                                                                                                \
    uint32_t d[8];                                                                                 \
    memcpy(d, sums, sizeof d);                                                                     \
    asm volatile("mma." form " " operands ";"                                                      \
                 : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3]), "+r"(d[4]), "+r"(d[5]),         \
                   "+r"(d[6]), "+r"(d[7])                                                          \
                 : "r"(v[0]), "r"(v[1]), "r"(v[2]), "r"(v[3]), "r"(v[4]), "r"(v[5]), "r"(v[6]),    \
                   "r"(v[7]), "r"(metadata));                                                      \
    uint64_t digest = 0;                                                                           \
    for (uint32_t word : d)                                                                        \
      digest = digest * 31 + word;                                                                 \
    record(form, digest);                                                                          \
  }
#define EIGHT "{%0, %1, %2, %3, %4, %5, %6, %7}"
#define PAIRS "{%8, %9}, {%12, %13}"
#define QUADS "{%8, %9, %10, %11}, {%12, %13, %14, %15}"
#define DENSE(form, sums, factors) WIDE("sync.aligned." form, sums ", " factors ", " sums)
#define SPARSE(form, sums, factors, selector)                                                      \
  WIDE("sp::ordered_metadata.sync.aligned." form, sums ", " factors ", " sums ", %16, " #selector)

struct Cases : Recorder {
  uint32_t v[8], sums[8], metadata;

  // A number from 1 to 8 with either sign, different for each index.
  __device__ float small(unsigned index) const {
    unsigned bits = (la + lb * 3 + threadIdx.x + 1) * 0x9e3779b97f4a7c15 >> 4 * index & 15;
    return bits < 8 ? bits + 1.0F : 7.0F - bits;
  }

  __device__ void products() {
    for (unsigned i = 0; i < 6; ++i)
      v[i] = bitCast<uint32_t>(__floats2half2_rn(small(i), small(i + 6)));
    FLOATS("m16n8k16.row.col.f32.f16.f16.f32", LONG)
    FLOATS("m16n8k8.row.col.f32.f16.f16.f32", SHORT)
    MMA("m16n8k16.row.col.f16.f16.f16.f16", "+r", uint32_t, v[1], v[5], 0, 0,
        TWO ", " LONG ", " TWO)
    MMA("m16n8k8.row.col.f16.f16.f16.f16", "+r", uint32_t, v[1], v[5], 0, 0,
        TWO ", " SHORT ", " TWO)

    for (unsigned i = 0; i < 6; ++i)
      v[i] = bitCast<uint32_t>(__floats2bfloat162_rn(small(i), small(i + 6)));
    FLOATS("m16n8k16.row.col.f32.bf16.bf16.f32", LONG)
    FLOATS("m16n8k8.row.col.f32.bf16.bf16.f32", SHORT)

    // The low 13 bits of a tf32 do not count.
    for (unsigned i = 0; i < 6; ++i)
      v[i] = bitCast<uint32_t>(small(i)) | 0x1fff;
    FLOATS("m16n8k8.row.col.f32.tf32.tf32.f32", LONG)
    FLOATS("m16n8k4.row.col.f32.tf32.tf32.f32", SHORT)

    for (unsigned i = 0; i < 6; ++i)
      v[i] = (la + threadIdx.x) * 0x9e3779b97f4a7c15 >> 5 * i;
    INTEGERS("m16n8k32.row.col.s32.s8.s8.s32", FOUR, LONG)
    INTEGERS("m16n8k32.row.col.satfinite.s32.u8.s8.s32", FOUR, LONG)
    INTEGERS("m16n8k16.row.col.s32.s8.u8.s32", FOUR, SHORT)
    INTEGERS("m8n8k16.row.col.s32.u8.u8.s32", TWO, "{%4}, {%8}")
    INTEGERS("m16n8k64.row.col.s32.s4.u4.s32", FOUR, LONG)
    INTEGERS("m16n8k32.row.col.s32.u4.s4.s32", FOUR, SHORT)
    INTEGERS("m8n8k32.row.col.s32.s4.s4.s32", TWO, "{%4}, {%8}")

    double first = a % 9, second = b % 9;
    asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
                 : "+d"(first), "+d"(second)
                 : "d"(double(small(0))), "d"(double(small(1))));
    RECORD(first), RECORD(second);
  }

  template <class Make> static __device__ void fill(uint32_t (&words)[8], Make make) {
    for (unsigned i = 0; i < 8; ++i)
      words[i] = bitCast<uint32_t>(make(i));
  }

  __device__ void fillWithBits() {
    fill(v, [&](unsigned i) { return uint32_t((la + threadIdx.x) * 0x9e3779b97f4a7c15 >> 4 * i); });
    fill(sums, [&](unsigned i) { return i % 2 ? a : b + i; });
  }

  // `choices` has the eight nibbles to pick from.
  __device__ void pickMetadata(uint32_t choices) {
    metadata = 0;
    for (unsigned i = 0; i < 8; ++i)
      metadata =
          metadata << 4 |
          (choices >> 4 * ((lc + threadIdx.x + 1) * 0x9e3779b97f4a7c15 >> (40 + 3 * i) & 7) & 15);
  }

  // The sums are fractions, so that none comes out as a zero of either sign.
  __device__ void wideProducts() {
    constexpr uint32_t ascending = 0x48c9de4e;
    pickMetadata(ascending);
    fill(v, [&](unsigned i) { return __floats2half2_rn(small(i), small(i + 8)); });
    fill(sums, [&](unsigned i) { return __floats2half2_rn(i + 0.5F, small(i) + 0.5F); });
    SPARSE("m16n8k16.row.col.f16.f16.f16.f16", TWO, PAIRS, 1)
    SPARSE("m16n8k32.row.col.f16.f16.f16.f16", TWO, QUADS, 0)
    DENSE("m8n8k4.row.col.f16.f16.f16.f16", FOUR, PAIRS)
    DENSE("m8n8k4.col.row.f16.f16.f16.f16", FOUR, PAIRS)
    WIDE("sync.aligned.m8n8k4.row.row.f32.f16.f16.f16", EIGHT ", " PAIRS ", " FOUR)

    fill(sums, [&](unsigned i) { return small(i) + 0.5F; });
    DENSE("m8n8k4.row.col.f32.f16.f16.f32", EIGHT, PAIRS)
    DENSE("m8n8k4.col.col.f32.f16.f16.f32", EIGHT, PAIRS)
    SPARSE("m16n8k16.row.col.f32.f16.f16.f32", FOUR, PAIRS, 3)
    SPARSE("m16n8k32.row.col.f32.f16.f16.f32", FOUR, QUADS, 1)
    pickMetadata(0x123674be);
    WIDE("sp.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", FOUR ", " PAIRS ", " FOUR ", %16, 0")

    pickMetadata(ascending);
    fill(v, [&](unsigned i) { return __floats2bfloat162_rn(small(i), small(i + 8)); });
    SPARSE("m16n8k16.row.col.f32.bf16.bf16.f32", FOUR, PAIRS, 2)
    SPARSE("m16n8k32.row.col.f32.bf16.bf16.f32", FOUR, QUADS, 0)

    pickMetadata(0x4e4e4e4e);
    fill(v, [&](unsigned i) { return small(i); });
    SPARSE("m16n8k8.row.col.f32.tf32.tf32.f32", FOUR, PAIRS, 1)
    SPARSE("m16n8k16.row.col.f32.tf32.tf32.f32", FOUR, QUADS, 1)

    pickMetadata(ascending);
    fillWithBits();
    SPARSE("m16n8k32.row.col.s32.s8.u8.s32", FOUR, PAIRS, 1)
    SPARSE("m16n8k64.row.col.s32.u8.s8.s32", FOUR, QUADS, 0)
    SPARSE("m16n8k32.row.col.satfinite.s32.s8.s8.s32", FOUR, PAIRS, 0)
    SPARSE("m16n8k64.row.col.s32.s4.u4.s32", FOUR, PAIRS, 1)
    SPARSE("m16n8k128.row.col.s32.s4.s4.s32", FOUR, QUADS, 0)
    DENSE("m8n8k128.row.col.s32.b1.b1.s32.xor.popc", TWO, "{%8}, {%12}")
    DENSE("m16n8k128.row.col.s32.b1.b1.s32.and.popc", FOUR, "{%8, %9}, {%12}")
    DENSE("m16n8k256.row.col.s32.b1.b1.s32.xor.popc", FOUR, "{%8, %9, %10, %11}, {%12, %13}")
  }

  __device__ void roundedProducts(){
#define ROUNDED(mode)                                                                              \
  {                                                                                                \
    double first = small(2) / 7.0, second = small(3) / 9.0;                                        \
    asm volatile("mma.sync.aligned.m8n8k4.row.col." mode                                           \
                 ".f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"                                \
                 : "+d"(first), "+d"(second)                                                       \
                 : "d"(small(0) / 3.0), "d"(small(1) / 11.0));                                     \
    record("m8n8k4.f64." mode, canonical(first) * 31 + canonical(second));                         \
  }
      ROUNDED("rn") ROUNDED("rz") ROUNDED("rm") ROUNDED("rp")}

  __device__ void moves() {
    __shared__ uint4 rows[blockSize];
    rows[threadIdx.x] = {a + threadIdx.x, ha, hc, bc};
    __syncwarp();
    unsigned at = __cvta_generic_to_shared(&rows[threadIdx.x ^ 5]), x, y, z, w;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
                 : "r"(at)
                 : "memory");
    RECORD(x), RECORD(y), RECORD(z), RECORD(w);
    asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2];"
                 : "=r"(x), "=r"(y)
                 : "r"(at)
                 : "memory");
    RECORD(x), RECORD(y);
    asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];"
                 : "=r"(x)
                 : "l"(&rows[threadIdx.x])
                 : "memory");
    RECORD(x);
    asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(x) : "r"(hc));
    RECORD(x);
  }

  __device__ void run() {
    products();
    moves();
    wideProducts();
    roundedProducts();
  }
};

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
