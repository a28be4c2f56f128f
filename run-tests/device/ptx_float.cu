// Inline PTX on floats gives NVIDIA's results, in every rounding mode.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/ptx_float.expected -
#include "Inputs/ptx_cases.h"

// clang-format off
#define EVERY_MODE(macro, ...) \
  macro("rn", __VA_ARGS__) macro("rz", __VA_ARGS__) macro("rm", __VA_ARGS__) \
  macro("rp", __VA_ARGS__)
#define ROUNDED(mode, type, k) \
  PTX2("add." mode type, k, k, k) PTX2("sub." mode type, k, k, k) PTX2("mul." mode type, k, k, k) \
  PTX3("fma." mode type, k, k, k, k) PTX2("div." mode type, k, k, k) PTX1("rcp." mode type, k, k) \
  PTX1("sqrt." mode type, k, k)
#define TO_INTEGERS(mode, type, k) \
  PTX1("cvt." mode "i.s32" type, r, k) PTX1("cvt." mode "i.u64" type, l, k) \
  PTX1("cvt." mode "i" type type, k, k)
#define FROM_INTEGERS(mode, type, k) \
  PTX1("cvt." mode type ".u32", k, r) PTX1("cvt." mode type ".s64", k, l)
#define NARROWED(mode, unused) \
  PTX1("cvt." mode ".f32.f64", f, d) PTX1("cvt." mode ".f16.f32", x, f) \
  PTX1("cvt." mode ".f16.f64", x, d)
#define CONVERSIONS(type, k) \
  EVERY_MODE(TO_INTEGERS, type, k) EVERY_MODE(FROM_INTEGERS, type, k) \
  PTX1("cvt.rzi.sat.u32" type, r, k) PTX1("cvt.rzi.s64" type, l, k) \
  PTX1("cvt.rni.sat.u8" type, r, k) PTX1("cvt.rni.s8" type, r, k) PTX1("cvt.rmi.s16" type, h, k) \
  PTX1("cvt.rpi.u16" type, h, k)
#define RELATION(name) PREDICATE("setp." name ".f32 p, %1, %2", f, f)
#define UNROUNDED(type, k) \
  PTX1("abs" type, k, k) PTX1("neg" type, k, k) PTX2("min" type, k, k, k) \
  PTX2("max" type, k, k, k)
#define TEST(name) \
  PREDICATE("testp." name ".f32 p, %1", f, f) PREDICATE("testp." name ".f64 p, %1", d, d)
#define SMALL(type, k) \
  UNROUNDED(type, k) PTX3("fma.rn" type, k, k, k, k) PTX3("fma.rn.relu" type, k, k, k, k) \
  PTX2("min.NaN" type, k, k, k) PTX2("max.xorsign.abs" type, k, k, k)
#define HALF(type, k) \
  SMALL(type, k) PTX2("add" type, k, k, k) PTX2("sub.sat" type, k, k, k) \
  PTX2("mul.ftz" type, k, k, k) PTX3("fma.rn.sat" type, k, k, k, k) \
  PTX2("set.ge" type type, k, k, k) PTX2("set.neu.u32" type, r, k, k)

struct Cases : Recorder {
  __device__ void run() {
    EVERY_MODE(ROUNDED, ".f32", f) EVERY_MODE(ROUNDED, ".f64", d) ROUNDED("rn", ".ftz.f32", f)
    UNROUNDED(".f32", f) UNROUNDED(".ftz.f32", f) UNROUNDED(".f64", d)
    PTX2("add.sat.f32", f, f, f) PTX3("mad.rz.sat.f32", f, f, f, f) PTX2("mul.f64", d, d, d)
    PTX2("max.NaN.f32", f, f, f) PTX2("min.xorsign.abs.f32", f, f, f)
    PTX2("copysign.f32", f, f, f) PTX2("copysign.f64", d, d, d)
    PTX("add.f32 %0, %1, 0f3FC00000;", f, f, f, f) PTX("mul.f64 %0, %1, 0.1;", d, d, d, d)

    CONVERSIONS(".f16", x) CONVERSIONS(".f32", f) CONVERSIONS(".f64", d) EVERY_MODE(NARROWED, 0)
    PTX1("cvt.f32.f16", f, x) PTX1("cvt.f64.f16", d, x) PTX1("cvt.f64.f32", d, f)
    PTX1("cvt.ftz.f64.f32", d, f) PTX1("cvt.sat.f32.f32", f, f) PTX1("cvt.rpi.ftz.s32.f32", r, f)
    PTX1("cvt.rn.f32.s8", f, r) PTX1("cvt.f32.bf16", f, y) 
    PTX("{ .reg .b32 t; cvt.rna.tf32.f32 t, %1; mov.b32 %0, t; }", f, f, f, f)
    PTX1("cvt.rn.bf16.f32", y, f) PTX1("cvt.rz.bf16.f32", y, f) PTX1("cvt.rn.relu.f16.f32", x, f)
    PTX1("cvt.rn.satfinite.f16.f32", x, f) PTX2("cvt.rn.f16x2.f32", X, f, f)
    PTX2("cvt.rz.relu.f16x2.f32", X, f, f) PTX2("cvt.rn.satfinite.bf16x2.f32", Y, f, f)

    RELATION("eq") RELATION("ne") RELATION("lt") RELATION("le") RELATION("gt") RELATION("ge")
    RELATION("equ") RELATION("neu") RELATION("ltu") RELATION("leu") RELATION("gtu") RELATION("geu")
    RELATION("num") RELATION("nan") RELATION("eq.ftz")
    PREDICATE("setp.ltu.f64 p, %1, %2", d, d) PREDICATE("setp.gt.f16 p, %1, %2", x, x)
    PREDICATE(".reg .pred q; setp.le.f16x2 q|p, %1, %2", X, X)
    PTX2("set.lt.f32.f32", f, f, f) PTX2("set.gt.s32.f64", r, d, d) PTX3("slct.f32.f32", f, f, f, f)
    TEST("finite") TEST("infinite") TEST("number") TEST("notanumber") TEST("normal") TEST("subnormal")

    HALF(".f16", x) HALF(".f16x2", X) SMALL(".bf16", y) SMALL(".bf16x2", Y)
  }
};
// clang-format on

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
