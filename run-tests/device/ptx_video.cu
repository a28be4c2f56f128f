// PTX's video instructions, constant expressions and variables give NVIDIA's results.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/ptx_video.expected -
#include "Inputs/ptx_cases.h"

__device__ uint32_t primes[4] = {2, 3, 5, 7};

// clang-format off
#define WORDS(text) PTX(text, r, r, r, r)
#define SCALAR(name) \
  WORDS(name ".u32.u32.u32 %0, %1, %2;") WORDS(name ".s32.s32.u32.sat %0, %1, %2;") \
  WORDS(name ".u32.s32.s32.sat %0, %1.h1, %2.b2;") WORDS(name ".s32.u32.s32.add %0, %1.b0, %2, %3;") \
  WORDS(name ".s32.s32.s32.min %0, %1.h0, %2.h1, %3;") WORDS(name ".u32.u32.u32 %0.b1, %1, %2, %3;")
#define TWO(name) \
  WORDS(name "2.u32.u32.u32 %0, %1, %2, %3;") WORDS(name "2.s32.s32.u32.sat %0, %1, %2, %3;") \
  WORDS(name "2.u32.s32.s32.add %0, %1, %2, %3;") WORDS(name "2.u32.u32.s32.sat %0.h1, %1.h03, %2.h11, %3;")
#define FOUR(name) \
  WORDS(name "4.u32.u32.u32.sat %0, %1, %2, %3;") WORDS(name "4.s32.s32.s32.sat %0, %1, %2, %3;") \
  WORDS(name "4.u32.u32.u32.add %0, %1, %2, %3;") WORDS(name "4.s32.s32.u32 %0.b310, %1.b0172, %2.b4443, %3;")
#define EVERY_WIDTH(name) SCALAR(name) TWO(name) FOUR(name)
#define SHIFT(name) \
  PTX(name ".u32.u32.u32.clamp.add %0, %1, %2, %3;", r, r, n, r) WORDS(name ".s32.s32.u32.wrap %0, %1, %2;") \
  WORDS(name ".u32.u32.u32.wrap %0, %1.h1, %2.b1;") WORDS(name ".s32.s32.u32.sat.wrap %0, %1.b0, %2;")
#define MAD(modifiers) \
  WORDS("vmad.u32.u32.u32" modifiers " %0, %1, %2, %3;") WORDS("vmad.s32.s32.s32" modifiers " %0, %1, %2, %3;") \
  WORDS("vmad.s32.u32.s32" modifiers " %0, %1.h1, %2.b2, -%3;") WORDS("vmad.s32.u32.u32" modifiers " %0, -%1.h0, %2.h1, %3;") \
  WORDS("vmad.u32.u32.u32" modifiers " %0, -%1.b3, -%2.h0, %3;") WORDS("vmad.u32.u32.u32.po" modifiers " %0, %1.h0, %2.h0, %3;") \
  WORDS("vmad.s32.s32.u32.po" modifiers " %0, %1.h1, %2, %3;") WORDS("vmad.s32.s32.s32" modifiers " %0, %1, -%2, %3;")

struct Cases : Recorder {
  __device__ void run() {
    EVERY_WIDTH("vadd") EVERY_WIDTH("vsub") EVERY_WIDTH("vabsdiff")
    EVERY_WIDTH("vmin") EVERY_WIDTH("vmax") TWO("vavrg") FOUR("vavrg") SHIFT("vshl") SHIFT("vshr")
    WORDS("vset.s32.u32.lt %0, %1, %2;") WORDS("vset.u32.u32.ge.add %0, %1.b0, %2.b1, %3;")
    WORDS("vset2.s32.s32.gt %0, %1, %2, %3;") WORDS("vset4.u32.u32.ne.add %0, %1, %2, %3;")
    WORDS("vset4.u32.s32.le %0.b20, %1, %2, %3;") WORDS("vset4.u32.u32.eq %0, %1, %2, %3;")

    WORDS("lop3.b32 %0, %1, %2, %3, (0xf0 & 0xcc) | 0xaa;")
    WORDS("and.b32 %0, %1, ~((1 << 4) - 1) ^ 3;")
    WORDS("add.s32 %0, %1, 100 - 7 * 3 - -(9 / 2) + (64 >> 2 + 1);")
    PTX("fma.rn.f32 %0, %1, .5, -(2.0);", f, f, f, f)
    WORDS("ld.global.u32 %0, [primes + 4 * 3];")
    WORDS("{ .local .u32 t[2]; st.local.u32 [t], %1; st.local.u32 [t+4], %2; ld.local.u32 %0, [t+4]; }")
    WORDS("{ .shared .align 8 .b8 cells[128][4]; .reg .u32 at, me; mov.u32 at, cells; mov.u32 me, %%tid.x;"
          "mad.lo.u32 at, me, 4, at; st.shared.u32 [at], %1; bar.sync 0; ld.shared.u32 %0, [cells+20]; }")

    MAD("") MAD(".sat") MAD(".shr7") MAD(".sat.shr15")
  }
};
// clang-format on

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
