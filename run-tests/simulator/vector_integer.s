// The vector ALU on integers.
// RUN: %assemble %s -o %t && %execute %t | %check %s
// RUN: env REDSCALE_SIM_NO_AVX2=1 %execute %t | %check %s
.include "harness.inc"
begin
vector "v_add_nc_u32 v0, v1, v2", -1, 2                              // CHECK: 00000001
vector "v_add_nc_u32 v0, v1, v2 clamp", -1, 2                        // CHECK-NEXT: ffffffff
vector "v_sub_nc_u32 v0, v1, v2 clamp", 1, 2                         // CHECK-NEXT: 00000000
vector "v_subrev_nc_u32 v0, v1, v2", 1, 3                            // CHECK-NEXT: 00000002
vector "v_add_nc_i32 v0, v1, v2 clamp", 0x7fffffff, 2                // CHECK-NEXT: 7fffffff
vector "v_sub_nc_i32 v0, v1, v2 clamp", 0x80000000, 2                // CHECK-NEXT: 80000000
vector "v_add3_u32 v0, v1, v2, v3", 1, 2, -4                         // CHECK-NEXT: ffffffff
vector "v_mul_lo_u32 v0, v1, v2", 0x10001, 0x10001                   // CHECK-NEXT: 00020001
vector "v_mul_hi_u32 v0, v1, v2", -1, -1                             // CHECK-NEXT: fffffffe
vector "v_mul_hi_i32 v0, v1, v2", -1, -1                             // CHECK-NEXT: 00000000
vector "v_mul_u32_u24 v0, v1, v2", 0x1ffffff, 2                      // CHECK-NEXT: 01fffffe
vector "v_mul_i32_i24 v0, v1, v2", 0xffffff, 2                       // CHECK-NEXT: fffffffe
vector "v_mul_hi_u32_u24 v0, v1, v2", -1, -1                         // CHECK-NEXT: 0000ffff
vector "v_mad_i32_i24 v0, v1, v2, v3", 0xffffff, 2, 5                // CHECK-NEXT: 00000003
vector "v_mad_i32_i16 v0, v1.h, v2.l, v3", 0xfffe0001, 3, 1          // CHECK-NEXT: fffffffb
vector "v_min_i32 v0, v1, v2", -1, 1                                 // CHECK-NEXT: ffffffff
vector "v_max3_u32 v0, v1, v2, v3", 1, -1, 2                         // CHECK-NEXT: ffffffff
vector "v_med3_i32 v0, v1, v2, v3", 9, -1, 2                         // CHECK-NEXT: 00000002
vector "v_maxmin_i32 v0, v1, v2, v3", 9, -1, 5                       // CHECK-NEXT: 00000005
vector "v_minmax_u32 v0, v1, v2, v3", 9, -1, 5                       // CHECK-NEXT: 00000009

vector "v_lshlrev_b32 v0, v1, v2", 33, 3                             // CHECK-NEXT: 00000006
vector "v_ashrrev_i32 v0, v1, v2", 4, 0x80000000                     // CHECK-NEXT: f8000000
vector "v_lshl_add_u32 v0, v1, v2, v3", 3, 4, 1                      // CHECK-NEXT: 00000031
vector "v_add_lshl_u32 v0, v1, v2, v3", 3, 4, 1                      // CHECK-NEXT: 0000000e
vector "v_lshl_or_b32 v0, v1, v2, v3", 3, 4, 0x11                    // CHECK-NEXT: 00000031
vector "v_and_or_b32 v0, v1, v2, v3", 12, 10, 1                      // CHECK-NEXT: 00000009
vector "v_xad_u32 v0, v1, v2, v3", 12, 10, 1                         // CHECK-NEXT: 00000007
vector "v_alignbit_b32 v0, v1, v2, 36", 0x12345678, 0x9abcdef0       // CHECK-NEXT: 89abcdef
vector "v_alignbyte_b32 v0, v1, v2, 3", 0x12345678, 0x9abcdef0       // CHECK-NEXT: 3456789a
vector "v_bfe_u32 v0, v1, v2, v3", 0xabcd, 4, 8                      // CHECK-NEXT: 000000bc
vector "v_bfe_i32 v0, v1, v2, v3", 0xabcd, 4, 8                      // CHECK-NEXT: ffffffbc
vector "v_bfe_u32 v0, v1, v2, v3", -1, 0, 32                         // CHECK-NEXT: 00000000
vector "v_bfi_b32 v0, v1, v2, v3", 0xff00, 0x1234, 0x5678            // CHECK-NEXT: 00001278
vector "v_bfm_b32 v0, v1, v2", 4, 8                                  // CHECK-NEXT: 00000f00
vector "v_bfrev_b32 v0, v1", 6                                       // CHECK-NEXT: 60000000
vector "v_clz_i32_u32 v0, v1", 0                                     // CHECK-NEXT: ffffffff
vector "v_ctz_i32_b32 v0, v1", 24                                    // CHECK-NEXT: 00000003
vector "v_cls_i32 v0, v1", 0x3fffffff                                // CHECK-NEXT: 00000002
vector "v_bcnt_u32_b32 v0, v1, v2", 0xf1, 2                          // CHECK-NEXT: 00000007
vector "v_perm_b32 v0, v1, v2, v3", 0x11223344, 0x55668877, 0x07000c0d // CHECK-NEXT: 117700ff
vector "v_perm_b32 v0, v1, v2, v3", 0x11223344, 0x55668877, 0x0b0a0908 // CHECK-NEXT: 000000ff
vector "v_sad_u8 v0, v1, v2, v3", 0x01ff0510, 0x02000510, 1          // CHECK-NEXT: 00000101
vector "v_msad_u8 v0, v1, v2, v3", 0x01ff0510, 0x02000510, 1         // CHECK-NEXT: 00000002
vector "v_sad_u32 v0, v1, v2, v3", 3, 10, 1                          // CHECK-NEXT: 00000008
vector "v_dot4_u32_u8 v0, v1, v2, v3", 0xff010203, 0x02010101, 1     // CHECK-NEXT: 00000205
vector "v_dot4_i32_iu8 v0, v1, v2, v3 neg_lo:[1,0,0]", 0xff, 0xff, 0 // CHECK-NEXT: ffffff01
vector "v_dot8_i32_iu4 v0, v1, v2, v3 neg_lo:[1,1,0]", 0xf2, 0xf3, 0 // CHECK-NEXT: 00000007
vector "v_mbcnt_lo_u32_b32 v0, v1, 1", 0x55555555
// CHECK-NEXT: [1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 a a b b c c d d e e f f 10 10 11]

vector64 "v_lshlrev_b64 v[0:1], v2, v[4:5]", 95, 3                  // CHECK-NEXT: 00000001 80000000
vector64 "v_ashrrev_i64 v[0:1], v2, v[4:5]", 36, 1<<63              // CHECK-NEXT: ffffffff f8000000
vector64 "v_mad_u64_u32 v[0:1], s0, v2, v4, v[6:7]", -1, -1, 2<<32  // CHECK-NEXT: 00000000 00000001
show s0                                                              // CHECK-NEXT: ffffffff
vector64 "v_mad_i64_i32 v[0:1], null, v2, v4, v[6:7]", -2, 3, 1     // CHECK-NEXT: ffffffff fffffffb

// Lanes 2 and up carry, and the carry goes into the next sum.
v_add_co_u32 v4, vcc_lo, -2, v100
vector "v_add_co_ci_u32 v0, s0, v1, v2, vcc_lo", -2, 1
// CHECK-NEXT: [ffffffff ffffffff 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0]
show vcc_lo, s0                                                     // CHECK-NEXT: fffffffc fffffffc
v_sub_co_u32 v4, vcc_lo, v100, 3
v_subrev_co_ci_u32 v4, s0, 5, v100, vcc_lo
show vcc_lo, s0                                                     // CHECK-NEXT: 00000007 0000001f

// A 16-bit result leaves the other half alone.
vector "v_add_nc_u16 v0.l, v1.h, v2.l", 0xffff0000, 3                // CHECK-NEXT: dddd0002
vector "v_sub_nc_i16 v0.h, v1.l, v2.l clamp", 0x8000, 1              // CHECK-NEXT: 8000dddd
vector "v_mad_u16 v0.l, v1.l, v2.l, v3.h", 3, 4, 0x50000             // CHECK-NEXT: dddd0011
vector "v_ashrrev_i16 v0.l, 17, v1.l", 0x8000                        // CHECK-NEXT: ddddc000
vector "v_mov_b16 v0.h, v1.l", 0x1234                                // CHECK-NEXT: 1234dddd
s_mov_b32 s0, 0x00050001
vector "v_add_nc_u16 v0.l, s0, v1.l op_sel:[1,0,0]", 1               // CHECK-NEXT: dddd0006
vector "v_pk_add_u16 v0, v1, v2", 0x0001ffff, 0x00020001             // CHECK-NEXT: 00030000
vector "v_pk_sub_i16 v0, v1, v2 clamp", 0x80000005, 0x00010007       // CHECK-NEXT: 8000fffe
vector "v_pk_add_u16 v0, v1, 3 op_sel_hi:[1,0]", 0x00100020          // CHECK-NEXT: 00130023
vector "v_pk_add_u16 v0, v1, 3", 0x00100020                          // CHECK-NEXT: 00100023
vector "v_pk_lshlrev_b16 v0, v1, v2", 0x00010004, 0x80030003         // CHECK-NEXT: 00060030
vector "v_pk_max_i16 v0, v0, v1 op_sel:[0,1] op_sel_hi:[1,0]", 0x00018000 // CHECK-NEXT: dddd0001

// Idle lanes keep their values, and a dual instruction reads before it writes.
s_mov_b32 vcc_lo, 0xa
v_mov_b32 v0, 7
s_mov_b32 exec_lo, 0xf
v_cndmask_b32 v0, 1, 2, vcc_lo
s_mov_b32 exec_lo, -1
show v0             // CHECK-NEXT: [1 2 1 2 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7]
vector "v_dual_mov_b32 v0, v1 :: v_dual_add_nc_u32 v1, v0, v2", 5, 1 // CHECK-NEXT: 00000005
show v1                                                              // CHECK-NEXT: ddddddde
vector "v_dual_cndmask_b32 v0, v1, v2 :: v_dual_mov_b32 v5, 0", 5, 6
// CHECK-NEXT: [5 6 5 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5]
s_endpgm
