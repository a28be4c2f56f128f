// The vector ALU on floats, with its modifiers and modes.
// RUN: %assemble %s -o %t && %execute %t | %check %s
// RUN: env REDSCALE_SIM_NO_AVX2=1 %execute %t | %check %s
.include "harness.inc"
begin
vector "v_add_f32 v0, v1, v2", 1.0, 2.0                              // CHECK: 40400000
vector "v_subrev_f32 v0, v1, v2", 1.0, 4.0                           // CHECK-NEXT: 40400000
vector "v_mul_f32 v0, -|v1|, v2", -2.0, 4.0                          // CHECK-NEXT: c1000000
vector "v_add_f32 v0, neg(1.0), -|0.5|"                              // CHECK-NEXT: bfc00000
vector "v_add_f32 v0, v1, v2 clamp", 1.0, 0.5                        // CHECK-NEXT: 3f800000
vector "v_add_f32 v0, v1, v2 clamp", 0x7fc00000, 0.5                 // CHECK-NEXT: 00000000
vector "v_mul_dx9_zero_f32 v0, v1, v2", 0, 0x7f800000                // CHECK-NEXT: 00000000
vector "v_cndmask_b32 v0, 0, -v1, exec_lo", 2.0                      // CHECK-NEXT: c0000000

// (1 + 2^-12)^2 - (1 + 2^-11) is 2^-24 only if fused.
vector "v_fma_f32 v0, v1, v1, -v2", 0x3f800800, 0x3f801000           // CHECK-NEXT: 33800000
vector "v_fmac_f32 v0, v1, v2", 0x5ddddddd, 2.0                      // CHECK-NEXT: 5ddddddd
vector "v_fmaak_f32 v0, v1, v2, 0x40400000", 2.0, 4.0                // CHECK-NEXT: 41300000
vector "v_fmamk_f32 v0, v1, 0x40400000, v2", 2.0, 4.0                // CHECK-NEXT: 41200000
vector "v_dual_mul_f32 v0, v1, v2 :: v_dual_fmac_f32 v1, v2, v3", 2.0, 4.0, 0.5
// CHECK-NEXT: 41000000
show v1                                                              // CHECK-NEXT: 40800000

vector "v_min_f32 v0, v1, v2", 0, 0x80000000                         // CHECK-NEXT: 80000000
vector "v_max_f32 v0, v1, v2", 0x80000000, 0                         // CHECK-NEXT: 00000000
vector "v_max_f32 v0, v1, v2", 0x7fc00000, -1.0                      // CHECK-NEXT: bf800000
vector "v_max_f32 v0, v1, v2", 1.0, 0x7f800001                       // CHECK-NEXT: 7fc00001
vector "v_med3_f32 v0, v1, v2, v3", 4.0, -1.0, 2.0                   // CHECK-NEXT: 40000000
vector "v_med3_f32 v0, v1, v2, v3", 0x7fc00000, 4.0, 2.0             // CHECK-NEXT: 40000000
vector "v_minmax_f32 v0, v1, v2, v3", 4.0, 1.0, 2.0                  // CHECK-NEXT: 40000000

vector "v_trunc_f32 v0, v1", 0xc0200000                              // CHECK-NEXT: c0000000
vector "v_floor_f32 v0, v1", 0xc0200000                              // CHECK-NEXT: c0400000
vector "v_ceil_f32 v0, v1", -0.5                                     // CHECK-NEXT: 80000000
vector "v_rndne_f32 v0, v1", 0x40200000                              // CHECK-NEXT: 40000000
vector "v_fract_f32 v0, v1", 0xb0000000                              // CHECK-NEXT: 3f7fffff
vector "v_ldexp_f32 v0, v1, v2", 1.0, -149                           // CHECK-NEXT: 00000001
vector "v_frexp_mant_f32 v0, v1", 3                                  // CHECK-NEXT: 3f400000
vector "v_frexp_exp_i32_f32 v0, v1", 3                               // CHECK-NEXT: ffffff6d
vector "v_frexp_exp_i32_f32 v0, v1", 0x7f800000                      // CHECK-NEXT: 00000000

vector "v_rcp_f32 v0, v1", -4.0                                      // CHECK-NEXT: be800000
vector "v_rsq_f32 v0, v1", 4.0                                       // CHECK-NEXT: 3f000000
vector "v_sqrt_f32 v0, v1", 0x41100000                               // CHECK-NEXT: 40400000
vector "v_exp_f32 v0, v1", -2.0                                      // CHECK-NEXT: 3e800000
vector "v_log_f32 v0, v1", 0x41000000                                // CHECK-NEXT: 40400000
vector "v_log_f32 v0, v1", 1                                         // CHECK-NEXT: ff800000
vector "v_sin_f32 v0, v1", 0x3f400000                                // CHECK-NEXT: bf800000
vector "v_sin_f32 v0, v1", 0x80000000                                // CHECK-NEXT: 80000000
vector "v_cos_f32 v0, v1", 0x3e800000                                // CHECK-NEXT: 00000000
vector "v_cos_f32 v0, v1", 0x7f7fffff                                // CHECK-NEXT: 3f800000

// A literal is the high half of a double.
vector64 "v_add_f64 v[0:1], 0x40450000, 0.5"                        // CHECK-NEXT: 40454000 00000000
vector64 "v_mul_f64 v[0:1], -v[2:3], 2.0", 0x3ff0000000000001       // CHECK-NEXT: c0000000 00000001
vector64 "v_fma_f64 v[0:1], v[2:3], v[2:3], -1.0", 0x3ff0000000400000
// CHECK-NEXT: 3e200000 00200000
vector64 "v_ldexp_f64 v[0:1], 1.0, v2", -1074                       // CHECK-NEXT: 00000000 00000001
vector64 "v_rsq_f64 v[0:1], 4.0"                                    // CHECK-NEXT: 3fe00000 00000000
vector64 "v_floor_f64 v[0:1], -0.5"                                 // CHECK-NEXT: bff00000 00000000
// 2/pi is 0x1.45f306dc9c882a53f84eafa3eap-1.
vector64 "v_trig_preop_f64 v[0:1], 1.0, 0"                          // CHECK-NEXT: 3fe45f30 6dc9c882
vector64 "v_trig_preop_f64 v[0:1], 1.0, 1"                          // CHECK-NEXT: 3c94a7f0 9d5f47d4

vector "v_add_f16 v0.h, v1.l, v1.h", 0x40003c00                      // CHECK-NEXT: 4200dddd
vector "v_mul_f16 v0.l, -v1.h, 0.5", 0x40000000                      // CHECK-NEXT: ddddbc00
vector "v_fma_f16 v0.l, v1.l, v1.l, -v2.l", 0x3c01, 0x3c02           // CHECK-NEXT: dddd0010
vector "v_rcp_f16 v0.l, v1.l", 0x4400                                // CHECK-NEXT: dddd3400
vector "v_ldexp_f16 v0.l, 1.0, v1.l", 0xffe8                         // CHECK-NEXT: dddd0001
vector "v_pk_add_f16 v0, v1, v2 neg_hi:[0,1]", 0x40003c00, 0x3c003c00 // CHECK-NEXT: 3c004000
vector "v_pk_mul_f16 v0, v1, 2.0 op_sel_hi:[1,0]", 0x40003c00        // CHECK-NEXT: 44004000
vector "v_pk_fma_f16 v0, v1, v1, v1 op_sel:[1,0,0]", 0x40003c00      // CHECK-NEXT: 46004200
vector "v_fma_mix_f32 v0, -v1, v2, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,1]", 0x40003c00, 4.0
// CHECK-NEXT: c0e00000
vector "v_fma_mixhi_f16 v0, v1, v2, v3", 2.0, 2.0, 1.0               // CHECK-NEXT: 4500dddd
vector "v_dot2_f32_f16 v0, v1, v2, v3", 0x40003c00, 0x44004200, 1.0  // CHECK-NEXT: 41400000
vector "v_dot2_f32_bf16 v0, v1, v2, v3", 0x40003f80, 0x40804040, 1.0 // CHECK-NEXT: 41400000

vector "v_cvt_i32_f32 v0, v1", 0xc0200000                            // CHECK-NEXT: fffffffe
vector "v_cvt_i32_f32 v0, v1", 0x4f000000                            // CHECK-NEXT: 7fffffff
vector "v_cvt_i32_f32 v0, v1", 0x7fc00000                            // CHECK-NEXT: 00000000
vector "v_cvt_u32_f32 v0, v1", -1.0                                  // CHECK-NEXT: 00000000
vector "v_cvt_u32_f32 v0, v1", 0x7f800000                            // CHECK-NEXT: ffffffff
vector "v_cvt_floor_i32_f32 v0, v1", -0.5                            // CHECK-NEXT: ffffffff
vector "v_cvt_nearest_i32_f32 v0, v1", 0x40200000                    // CHECK-NEXT: 00000003
vector "v_cvt_f32_u32 v0, v1", -1                                    // CHECK-NEXT: 4f800000
vector "v_cvt_f32_i32 v0, v1", 0x1000003                             // CHECK-NEXT: 4b800002
vector "v_cvt_f32_ubyte2 v0, v1", 0x01030507                         // CHECK-NEXT: 40400000
vector "v_cvt_f16_f32 v0.l, v1", 0x477ff000                          // CHECK-NEXT: dddd7c00
vector "v_cvt_f32_f16 v0, v1.h", 0x00010000                          // CHECK-NEXT: 33800000
vector "v_cvt_i16_f16 v0.l, v1.l", 0xfbff                            // CHECK-NEXT: dddd8000
vector "v_cvt_pk_rtz_f16_f32 v0, v1, v2", 0x3f803fff, 0xc8000000     // CHECK-NEXT: fbff3c01
vector "v_cvt_pk_i16_i32 v0, v1, v2", 70000, -3                      // CHECK-NEXT: fffd7fff
vector "v_sat_pk_u8_i16 v0.l, v1", 0xffff0100                        // CHECK-NEXT: dddd00ff
vector "v_pack_b32_f16 v0, v1.h, -v2.l", 0x3c000000, 0x4000          // CHECK-NEXT: c0003c00
vector64 "v_cvt_f64_u32 v[0:1], v2", -1                             // CHECK-NEXT: 41efffff ffe00000
vector64 "v_cvt_f32_f64 v0, v[2:3]", 0x3ff0000010000001             // CHECK-NEXT: dddddddd 3f800001

// Floats round up and doubles down. Then floats round down, and toward zero.
s_round_mode 9
vector "v_add_f32 v0, v1, v2", 1.0, 1                                // CHECK-NEXT: 3f800001
vector64 "v_add_f64 v[0:1], 1.0, -v[2:3]", 1                        // CHECK-NEXT: 3fefffff ffffffff
vector "v_add_f16 v0.l, -1.0, -v1.l", 1                              // CHECK-NEXT: ddddbc01
s_round_mode 2
vector "v_cvt_f32_u32 v0, v1", 0                                     // CHECK-NEXT: 00000000
vector "v_cvt_f32_u32 v0, v1", -1                                    // CHECK-NEXT: 4f7fffff
vector "v_rndne_f32 v0, v1", 0x3fc00000                              // CHECK-NEXT: 40000000
s_round_mode 3
vector "v_mul_f32 v0, v1, v1", 0x7f000000                            // CHECK-NEXT: 7f7fffff
s_round_mode 0

// Floats flush denormals, on the way in and out. Moves and doubles do not.
vector "v_mul_f32 v0, v1, v2", 0x80800000, 0.5                       // CHECK-NEXT: 80400000
s_denorm_mode 12
vector "v_mul_f32 v0, v1, v2", 0x80800000, 0.5                       // CHECK-NEXT: 80000000
vector "v_mul_f32 v0, v1, v2", 0x00400000, 4.0                       // CHECK-NEXT: 00000000
vector "v_mov_b32 v0, v1", 1                                         // CHECK-NEXT: 00000001
vector64 "v_add_f64 v[0:1], v[2:3], v[2:3]", 1                      // CHECK-NEXT: 00000000 00000002

// The output scale works only outside IEEE mode.
vector "v_add_f32 v0, v1, v1 mul:4", 1.0                             // CHECK-NEXT: 40000000
s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1), 0
vector "v_add_f32 v0, v1, v1 mul:4", 1.0                             // CHECK-NEXT: 41000000
vector "v_add_f32 v0, v1, v1 div:2", 1.0                             // CHECK-NEXT: 3f800000
s_endpgm
