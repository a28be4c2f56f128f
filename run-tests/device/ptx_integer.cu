// Inline PTX on integers, bits and predicates gives NVIDIA's results.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/ptx_integer.expected -
#include "Inputs/ptx_cases.h"

// clang-format off
#define EVERY_WIDTH(macro, sign) macro(sign "16", h) macro(sign "32", r) macro(sign "64", l)
#define ARITHMETIC(type, k) \
  PTX2("add." type, k, k, k) PTX2("sub." type, k, k, k) PTX2("mul.lo." type, k, k, k) \
  PTX2("mul.hi." type, k, k, k) PTX3("mad.lo." type, k, k, k, k) PTX3("mad.hi." type, k, k, k, k) \
  PTX3("sad." type, k, k, k, k) PTX2("min." type, k, k, k) PTX2("max." type, k, k, k) \
  PTX2("shr." type, k, k, r) PREDICATE("setp.lt." type " p, %1, %2", k, k) \
  PTX2("set.ge.u32." type, r, k, k)
#define SIGNED(type, k) PTX1("abs." type, k, k) PTX1("neg." type, k, k)
#define LOGIC(type, k) \
  PTX2("and." type, k, k, k) PTX2("or." type, k, k, k) PTX2("xor." type, k, k, k) \
  PTX1("not." type, k, k) PTX1("cnot." type, k, k) PTX2("shl." type, k, k, r) \
  PTX2("shr." type, k, k, n) PTX3("slct." type ".s32", k, k, k, r)
#define EITHER_SIGN(s) \
  EVERY_WIDTH(ARITHMETIC, s) PTX2("mul.wide." s "16", r, h, h) PTX2("mul.wide." s "32", l, r, r) \
  PTX3("mad.wide." s "32", l, r, r, l) PTX2("mul24.lo." s "32", r, r, r) \
  PTX2("mul24.hi." s "32", r, r, r) PTX3("mad24.lo." s "32", r, r, r, r) \
  PTX3("mad24.hi." s "32", r, r, r, r) PTX2("div." s "32", r, r, z) PTX2("rem." s "32", r, r, z) \
  PTX2("div." s "64", l, l, Z) PTX2("rem." s "64", l, l, Z) PTX1("bfind." s "32", r, r) \
  PTX1("bfind." s "64", r, l) PTX1("bfind.shiftamt." s "32", r, r) \
  PTX3("bfe." s "32", r, r, r, r) PTX3("bfe." s "64", l, l, n, n) \
  PTX2("szext.clamp." s "32", r, r, n) PTX2("szext.wrap." s "32", r, r, r) \
  PTX3("dp4a." s "32.u32", r, r, r, r) PTX3("dp4a." s "32.s32", r, r, r, r) \
  PTX3("dp2a.lo." s "32.u32", r, r, r, r) PTX3("dp2a.hi." s "32.s32", r, r, r, r) \
  PTX2("cvt.pack.sat." s "16.s32", r, r, r) PTX3("cvt.pack.sat." s "8.s32.b32", r, r, r, r) \
  PTX3("cvt.pack.sat." s "4.s32.b32", r, r, r, r) PTX1("cvt." s "8.s32", r, r) \
  PTX1("cvt.sat." s "8.s32", r, r) PTX1("cvt.sat." s "16.u64", h, l) \
  PTX1("cvt.sat." s "32.s64", r, l) PTX1("cvt." s "64.s16", l, h) PTX1("cvt." s "32.u8", r, r)

// Big-number libraries keep the carry flag alive from one function to the next.
__device__ inline uint32_t addSettingCarry(uint32_t a, uint32_t b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ inline uint32_t addUsingCarry(uint32_t a, uint32_t b) {
  asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

struct Cases : Recorder {
  __device__ void run() {
    EITHER_SIGN("u") EITHER_SIGN("s") EVERY_WIDTH(SIGNED, "s") EVERY_WIDTH(LOGIC, "b")
    PTX2("add.sat.s32", r, r, r) PTX2("sub.sat.s32", r, r, r)
    PTX3("mad.hi.sat.s32", r, r, r, r) PTX3("mad24.hi.sat.s32", r, r, r, r)
    PTX1("cvt.sat.s32.u32", r, r) PTX1("cvt.sat.u64.s32", l, r)
    PTX1("popc.b32", r, r) PTX1("popc.b64", r, l) PTX1("clz.b32", r, r) PTX1("clz.b64", r, l)
    PTX1("brev.b32", r, r) PTX1("brev.b64", l, l)
    PTX("bfi.b32 %0, %1, %2, %3, 9;", r, r, r, r) PTX("bfi.b32 %0, %1, %2, 5, %3;", r, r, r, r)
    PTX("bfi.b64 %0, %1, %2, %3, 40;", l, l, l, n)
    PTX2("bmsk.clamp.b32", r, n, n) PTX2("bmsk.wrap.b32", r, r, r)
    PTX3("shf.l.clamp.b32", r, r, r, r) PTX3("shf.l.wrap.b32", r, r, r, r)
    PTX3("shf.r.clamp.b32", r, r, r, r) PTX3("shf.r.wrap.b32", r, r, r, r)
    PTX("lop3.b32 %0, %1, %2, %3, 0xea;", r, r, r, r) PTX("lop3.b32 %0, %1, %2, %3, 0x1d;", r, r, r, r)
    PTX3("prmt.b32", r, r, r, r) PTX("prmt.b32 %0, %1, %2, 0x9174;", r, r, r, r)
    PTX3("prmt.b32.f4e", r, r, r, r) PTX3("prmt.b32.b4e", r, r, r, r) PTX3("prmt.b32.rc8", r, r, r, r)
    PTX3("prmt.b32.ecl", r, r, r, r) PTX3("prmt.b32.ecr", r, r, r, r) PTX3("prmt.b32.rc16", r, r, r, r)

    PTX("add.cc.u32 %0, %1, %2; addc.cc.u32 %0, %0, %3; addc.u32 %0, %0, 0;", r, r, r, r)
    PTX("sub.cc.u32 %0, %1, %2; subc.cc.u32 %0, %0, %3; subc.u32 %0, %0, 0;", r, r, r, r)
    PTX("add.cc.s64 %0, %1, %2; addc.s64 %0, %0, %3;", l, l, l, l)
    PTX("mad.lo.cc.u32 %0, %1, %2, %3; madc.hi.cc.u32 %0, %1, %2, %0; addc.u32 %0, %0, 0;", r, r, r, r)
    PTX("mad.hi.cc.s64 %0, %1, %2, %3; madc.lo.u64 %0, %1, %2, %0;", l, l, l, l)

    PREDICATE("setp.hi.u32 p, %1, %2", r, r) PREDICATE("setp.ls.u32 p, %1, %2", r, r)
    PREDICATE("setp.lo.u32 p, %1, 9; setp.hs.xor.u32 p, %1, %2, !p", r, r)
    PREDICATE(".reg .pred q; setp.gt.s32 q, %1, 0; setp.le.and.s32 q|p, %1, %2, q", r, r)
    PREDICATE(".reg .pred q; setp.eq.b32 q|p, %1, %2; not.pred q, q; and.pred p, p, q", r, r)
    PTX2("set.ne.f32.u32", f, r, r)
            uint32_t low = addSettingCarry(a, b);
    RECORD(addUsingCarry(low, c));
  }
};
// clang-format on

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
