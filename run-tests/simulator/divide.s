// The division sequence that LLVM emits must give IEEE 754's quotient in each case of scaling.
// RUN: %assemble %s -o %t && %execute %t | %check %s
// RUN: env REDSCALE_SIM_NO_AVX2=1 %execute %t | %check %s
.include "harness.inc"
begin
.macro quotient
  v_div_scale_f32 v4, null, v2, v2, v1
  v_rcp_f32 v5, v4
  v_fma_f32 v6, -v4, v5, 1.0
  v_fmac_f32 v5, v6, v5
  v_div_scale_f32 v6, vcc_lo, v1, v2, v1
  v_mul_f32 v7, v6, v5
  v_fma_f32 v8, -v4, v7, v6
  v_fmac_f32 v7, v8, v5
  v_fma_f32 v4, -v4, v7, v6
  v_div_fmas_f32 v4, v4, v5, v7
  v_div_fixup_f32 v0, v4, v2, v1
.endm

vector quotient, 1.0, 0x40400000                                     // CHECK: 3eaaaaab
// A huge quotient, then one that overflows.
vector quotient, 0x7f000000, 0x40400000                              // CHECK-NEXT: 7e2aaaab
vector quotient, 0xff000000, 3                                       // CHECK-NEXT: ff800000
// A denormal denominator, and one whose reciprocal is denormal.
vector quotient, 1, 3                                                // CHECK-NEXT: 3eaaaaab
vector quotient, 0x7e000000, 0x7f400000                              // CHECK-NEXT: 3e2aaaab
// Denormal quotients, with a tie that goes to even.
vector quotient, 1.0, 0x7f400000                                     // CHECK-NEXT: 002aaaab
vector quotient, 0x00800000, 0x40400000                              // CHECK-NEXT: 002aaaab
vector quotient, 3, 2.0                                              // CHECK-NEXT: 00000002
vector quotient, 1, 0x7f000000                                       // CHECK-NEXT: 00000000
// A tiny numerator.
vector quotient, 0x00800000, 0x3ec00000                              // CHECK-NEXT: 012aaaab
vector quotient, -1.0, 0                                             // CHECK-NEXT: ff800000
vector quotient, 0, -2.0                                             // CHECK-NEXT: 80000000
vector quotient, 1.0, 0x7f800000                                     // CHECK-NEXT: 00000000
vector quotient, 0, 0                                                // CHECK-NEXT: ffc00000
s_endpgm
