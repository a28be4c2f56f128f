// PTX's calls, jump tables, stack, vector registers and declarations give NVIDIA's results.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/ptx_control.expected -
#include "Inputs/ptx_cases.h"

struct Triple {
  uint32_t first;
  uint16_t second;
  uint64_t third;
};

extern "C" {
__device__ __noinline__ uint32_t mix(uint32_t x, uint64_t y) { return x * 3 + uint32_t(y >> 7); }
__device__ __noinline__ uint32_t halve(uint32_t x, uint64_t) { return x / 2; }
__device__ __noinline__ float scale(float x, const float *factor) { return x * *factor; }

__device__ __noinline__ Triple rotate(Triple in) {
  return {uint32_t(in.third), uint16_t(in.first), in.second};
}

__device__ __noinline__ void storeIfOdd(uint32_t *to, uint32_t x) {
  asm volatile("{ .reg .pred even; setp.eq.u32 even, %0, 0; @even ret; }" ::"r"(x % 2) : "memory");
  *to = x;
}
}

// NVIDIA's compiler drops a function, or a part of its result, that only PTX uses.
__device__ Triple (*rotation)(Triple) = rotate;

__constant__ uint32_t constantWords[4];
__device__ uint32_t globalWords[4];

// clang-format off
#define WORDS(text) PTX(text, r, r, r, r)
#define CONSTANT(expression) PTX("mov.u64 %0, " expression ";", l, r, r, r)
#define ARGUMENTS "{ .param .b32 x, result; .param .b64 y; st.param.b32 [x], %1; st.param.b64 [y+0], %2;"

struct Cases : Recorder {
  __device__ void calls() {
    RECORD(mix(a, lb)), RECORD(scale(fa, &fb)), RECORD(rotation({a, 2, lc}).first);
    PTX(ARGUMENTS "call.uni (result), mix, (x, y); ld.param.b32 %0, [result]; }", r, r, l, r)
    PTX("call (%0), mix, (%1, 1024);", r, r, l, r)
    PTX("{ .param .align 8 .b8 in[16], out[16]; .reg .b64 t; st.param.b32 [in], %1; st.param.b16 [in+4], %2;"
        "st.param.b64 [in+8], %3; call (out), rotate, (in); ld.param.u32 t, [out]; ld.param.b64 %0, [out+8];"
        "mad.lo.u64 %0, t, 65536, %0; }", l, r, h, l)

    uint32_t result;
    asm volatile(ARGUMENTS "shape: .callprototype (.param .b32 _) _ (.param .b32 _, .param .b64 _);"
                 "call (result), %3, (x, y), shape; ld.param.b32 %0, [result]; }"
                 : "=r"(result) : "r"(a), "l"(lb), "l"(c % 3 ? mix : halve));
    record("call through a prototype", result);
    asm volatile(ARGUMENTS ".reg .b64 f; mov.u64 f, halve; either: .calltargets mix, halve;"
                 "call (result), f, (x, y), either; ld.param.b32 %0, [result]; }"
                 : "=r"(result) : "r"(a), "l"(lb));
    record("call through a list", result);
    float product;
    asm volatile("{ .param .b32 x, result; .param .b64 y; st.param.f32 [x], %1; st.param.b64 [y], %2;"
                 "shape: .callprototype (.param .b32 _) _ (.param .b32 _, .param .b64 _);"
                 "call (result), %3, (x, y), shape; ld.param.f32 %0, [result]; }"
                 : "=f"(product) : "f"(fa), "l"(&fb), "l"(scale) : "memory");
    RECORD(product);
    storeIfOdd(&result, b);
    record("ret", result);
  }

  __device__ void jumpsAndStack() {
    WORDS("{ .reg .u32 i; rem.u32 i, %3, 3; table: .branchtargets ADD, XOR, END; mov.u32 %0, 9; brx.idx i, table;"
          "ADD: add.u32 %0, %1, %2; bra END; XOR: xor.b32 %0, %1, %2; END: }")
    WORDS("{ .reg .u32 i; and.b32 i, %3, 1; mov.u32 %0, %1; table: .branchtargets L<2>; brx.idx i, table;"
          "L0: add.u32 %0, %0, %2; L1: }")
    WORDS("{ .reg .u64 top, size, p, q; stacksave.u64 top; cvt.u64.u32 size, %3; and.b64 size, size, 48;"
          "add.u64 size, size, 16; alloca.u64 p, size, 16; alloca.u64 q, 8; st.local.u32 [p+12], %1;"
          "st.local.u32 [q], %2; cvta.local.u64 p, p; ld.u32 %0, [p+12]; stackrestore.u64 top; }")
    auto *words = static_cast<volatile uint32_t *>(alloca(4 * (a % 7 + 1)));
    for (uint32_t i = 0; i <= a % 7; ++i)
      words[i] = b + i;
    auto *more = static_cast<volatile uint32_t *>(alloca(4 * (b % 50 + 1)));
    more[0] = more[b % 50] = 0;
    RECORD(words[c % (a % 7 + 1)]);
  }

  __device__ void declarations() {
    WORDS("{ .reg .v4 .u32 v; mov.v4.u32 v, {%1, %2, %3, 7}; sub.u32 v.x, v.g, v.z; mad.lo.u32 %0, v.r, v.w, v.y; }")
    PTX("{ .reg .v2 .u32 v<2>; mov.v2.u32 v0, {%1, %2}; mov.v2.u32 v1, v0; mov.u32 v1.x, %3; mov.b64 %0, v1; }", l, r, r, r)
    WORDS("{ .local .v4 .s8 t[2]; .reg .v4 .s32 v; st.local.u32 [t+4], %1; ld.local.v4.s8 v, [t+4]; add.s32 %0, v.y, v.a; }")
    WORDS("{ .reg .v4 .u32 v; mov.v4.u32 v, %%ntid; mov.u32 v.z, %%tid.w; mad.lo.u32 %0, v.x, v.y, v.z; }")
    WORDS("{ .global .u32 g[2][2] = {{1, 2}, {3, -4}}; .reg .u32 i; rem.u32 i, %1, 3; ld.global.u32 %0, g[3]; }")
    WORDS("{ .const .align 8 .f32 k[] = {1.5, 0f40400000}; .reg .u64 p; mov.u64 p, k + 4; ld.const.b32 %0, [p]; }")
    WORDS("{ .global .u16 g[5] = {7, 8}; .reg .u64 p; mov.u64 p, g[1]; ld.global.u16 %0, [p]; }")
    WORDS("{ .reg .align 8 .u32 t; .pragma \"nounroll\"; pmevent 1; mov.b32 t, %1; mov.b32 %0, t; }")
    CONSTANT("1 < 2 ? 3 : 4") CONSTANT("(-1 < 0) + 2 * (-1 < 0U) + 4 * ((.u64)-1 > 1) + 8 * ((.s64)~0U <= 0)")
    CONSTANT("!0 && 2 || 0") CONSTANT("(1 == 1) + 2 * (1 != 1) + 4 * (2 >= 2) + 8 * (1.0 < 2.5)")
    CONSTANT("-8 >> 1") CONSTANT("0xfffffffffffffff8 >> 1") CONSTANT("-7 / 2") CONSTANT("-7U / 2") CONSTANT("-7 %% 3")
    CONSTANT("+3 * WARP_SZ") CONSTANT("0 ? 1 : 0 ? 2 : 5") CONSTANT("~0 >> 60") CONSTANT("010 + 0b11") CONSTANT("(-1 & -2) >> 60")
    PTX("mov.f64 %0, 1.0 / 3.0 + 2.0 * -1.25;", d, r, r, r)
  }

  __device__ void lessCommonForms() {
    WORDS("{ .reg .pred p, q; setp.lt.u32 q, %1, %3; lop3.and.b32 %0|p, %1, %2, %3, 0x80, q; @p not.b32 %0, %0; }")
    WORDS("{ .reg .pred p, q; setp.lt.u32 q, %1, %3; lop3.or.b32 _|p, %1, %2, %3, 0x80, q; selp.u32 %0, 1, 0, p; }")
    PTX("{ .reg .b32 t; cvt.rna.satfinite.tf32.f32 t, %1; mov.b32 %0, t; }", f, f, f, f)
    WORDS("{ .reg .b64 policy; createpolicy.range.global.L2::evict_last.b64 policy, [globalWords], 4, 16;"
          "createpolicy.cvt.L2.b64 policy, policy; ld.global.L2::cache_hint.u32 %0, [globalWords], policy; }")
    WORDS("mov.u32 %0, %%dynamic_smem_size;") PTX("mov.u64 %0, %%current_graph_exec;", l, r, r, r)

    const uint32_t *pointers[] = {&constantWords[a % 4], &globalWords[a % 4], &b};
    RECORD(__isConstant(pointers[c % 3])), RECORD(__isGlobal(pointers[c % 3]));
  }

  // Two pairs of warps, each at a barrier of its own.
  __device__ void countedReductions() {
    uint32_t barrier = 1 + threadIdx.x / 64, result;
#define REDUCE(text, holds) \
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %2, 0; " text " }" : "=r"(result) : "r"(barrier), "r"(uint32_t(holds))); \
    record(text, result);
    REDUCE("bar.red.popc.u32 %0, %1, 64, p;", a % 3)
    REDUCE("barrier.red.popc.aligned.u32 %0, %1, 64, !p;", b % 5)
    REDUCE("bar.red.and.pred p, %1, 64, p; selp.u32 %0, 1, 0, p;", lb % 97)
    REDUCE("barrier.cta.red.or.pred p, %1, 64, !p; selp.u32 %0, 1, 0, p;", lc % 97)
  }

  __device__ void run() {
    calls();
    jumpsAndStack();
    declarations();
    lessCommonForms();
    countedReductions();
  }
};
// clang-format on

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
