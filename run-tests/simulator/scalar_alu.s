// The scalar ALU. Each line shows the result and SCC.
// RUN: %assemble %s -o %t && %execute %t | %check %s
.include "harness.inc"
begin
scalar "s_add_u32 s0, s2, s4", 0xffffffff, 2                         // CHECK: 00000001 00000001
scalar "s_sub_u32 s0, s2, s4", 1, 2                                 // CHECK-NEXT: ffffffff 00000001
scalar "s_addc_u32 s0, s2, s4", 0xfffffffe, 1, 1                    // CHECK-NEXT: 00000000 00000001
scalar "s_subb_u32 s0, s2, s4", 5, 4, 1                             // CHECK-NEXT: 00000000 00000000
scalar "s_add_i32 s0, s2, s4", 0x7fffffff, 1                        // CHECK-NEXT: 80000000 00000001
scalar "s_add_i32 s0, s2, s4", -1, 1, 1                             // CHECK-NEXT: 00000000 00000000
scalar "s_sub_i32 s0, s2, s4", 0x80000000, 1                        // CHECK-NEXT: 7fffffff 00000001
scalar "s_lshl2_add_u32 s0, s2, s4", 0x40000001, 3                  // CHECK-NEXT: 00000007 00000001
scalar "s_mul_i32 s0, s2, s4", -3, 5, 1                             // CHECK-NEXT: fffffff1 00000001
scalar "s_mul_hi_u32 s0, s2, s4", -1, 5                             // CHECK-NEXT: 00000004 00000000
scalar "s_mul_hi_i32 s0, s2, s4", -1, 5                             // CHECK-NEXT: ffffffff 00000000
scalar "s_abs_i32 s0, s2", -7                                       // CHECK-NEXT: 00000007 00000001
scalar "s_absdiff_i32 s0, s2, s4", 0x80000000, 1                    // CHECK-NEXT: 7fffffff 00000001
scalar "s_min_i32 s0, s2, s4", -1, 1                                // CHECK-NEXT: ffffffff 00000001
scalar "s_min_u32 s0, s2, s4", -1, 1                                // CHECK-NEXT: 00000001 00000000
scalar "s_max_i32 s0, s2, s4", -1, 1                                // CHECK-NEXT: 00000001 00000000

scalar "s_and_b32 s0, s2, s4", 12, 3, 1                             // CHECK-NEXT: 00000000 00000000
scalar "s_or_b32 s0, s2, s4", 12, 10                                // CHECK-NEXT: 0000000e 00000001
scalar "s_xor_b32 s0, s2, s4", 12, 10                               // CHECK-NEXT: 00000006 00000001
scalar "s_nand_b32 s0, s2, s4", 12, 10                              // CHECK-NEXT: fffffff7 00000001
scalar "s_nor_b32 s0, s2, s4", 12, 10                               // CHECK-NEXT: fffffff1 00000001
scalar "s_xnor_b32 s0, s2, s4", 12, 10                              // CHECK-NEXT: fffffff9 00000001
scalar "s_and_not1_b32 s0, s2, s4", 12, 10                          // CHECK-NEXT: 00000004 00000001
scalar "s_or_not1_b32 s0, s2, s4", 12, 10                           // CHECK-NEXT: fffffffd 00000001
scalar "s_lshl_b32 s0, s2, s4", 1, 33                               // CHECK-NEXT: 00000002 00000001
scalar "s_ashr_i32 s0, s2, s4", 0x80000000, 4                       // CHECK-NEXT: f8000000 00000001
scalar "s_bfe_u32 s0, s2, s4", 0xabcd, 0x80004                      // CHECK-NEXT: 000000bc 00000001
scalar "s_bfe_i32 s0, s2, s4", 0xabcd, 0x80004                      // CHECK-NEXT: ffffffbc 00000001
scalar "s_bfm_b32 s0, s2, s4", 4, 8                                 // CHECK-NEXT: 00000f00 00000000
scalar "s_brev_b32 s0, s2", 6                                       // CHECK-NEXT: 60000000 00000000
scalar "s_bcnt1_i32_b64 s0, s[2:3]", 0xf00000001                    // CHECK-NEXT: 00000005 00000001
scalar "s_bcnt0_i32_b32 s0, s2", 7                                  // CHECK-NEXT: 0000001d 00000001
scalar "s_ctz_i32_b32 s0, s2", 0                                    // CHECK-NEXT: ffffffff 00000000
scalar "s_ctz_i32_b64 s0, s[2:3]", 1<<40                            // CHECK-NEXT: 00000028 00000000
scalar "s_clz_i32_u64 s0, s[2:3]", 1                                // CHECK-NEXT: 0000003f 00000000
scalar "s_cls_i32 s0, s2", 0xffff0000                               // CHECK-NEXT: 00000010 00000000
scalar "s_sext_i32_i8 s0, s2", 0x180                                // CHECK-NEXT: ffffff80 00000000
scalar "s_bitset0_b32 s0, s2", 4                                    // CHECK-NEXT: ddddddcd 00000000
scalar "s_bitset1_b32 s0, s2", 33                                   // CHECK-NEXT: dddddddf 00000000
scalar "s_pack_ll_b32_b16 s0, s2, s4", 0x11112222, 0x33334444       // CHECK-NEXT: 44442222 00000000
scalar "s_pack_lh_b32_b16 s0, s2, s4", 0x11112222, 0x33334444       // CHECK-NEXT: 33332222 00000000
scalar "s_pack_hl_b32_b16 s0, s2, s4", 0x11112222, 0x33334444       // CHECK-NEXT: 44441111 00000000
scalar "s_pack_hh_b32_b16 s0, s2, s4", 0x11112222, 0x33334444       // CHECK-NEXT: 33331111 00000000
scalar "s_cselect_b32 s0, s2, s4", 1, 2, 0                          // CHECK-NEXT: 00000002 00000000
scalar "s_cmov_b32 s0, s2", 1, 2, 0                                 // CHECK-NEXT: dddddddd 00000000

scalar64 "s_lshl_b64 s[0:1], s[2:3], s4", 3, 31            // CHECK-NEXT: 00000001 80000000 00000001
scalar64 "s_lshr_b64 s[0:1], s[2:3], s4", 1<<63, 63        // CHECK-NEXT: 00000000 00000001 00000001
scalar64 "s_bfe_i64 s[0:1], s[2:3], s4", 0x80000000, 0x200000
// CHECK-NEXT: ffffffff 80000000 00000001
scalar64 "s_not_b64 s[0:1], s[2:3]", 0xffffffff            // CHECK-NEXT: ffffffff 00000000 00000001

// Inline constants fill the operand's width. A literal has 32 bits.
scalar64 "s_mov_b64 s[0:1], -2"                            // CHECK-NEXT: ffffffff fffffffe 00000000
scalar64 "s_mov_b64 s[0:1], 0x80000000"                    // CHECK-NEXT: 00000000 80000000 00000000
scalar64 "s_mov_b64 s[0:1], -4.0"                          // CHECK-NEXT: c0100000 00000000 00000000
scalar "s_mov_b32 s0, 0.15915494"                                   // CHECK-NEXT: 3e22f983 00000000
scalar "s_add_u32 null, s2, s4", -1, 1                              // CHECK-NEXT: dddddddd 00000001
scalar "s_mov_b32 s0, null"                                         // CHECK-NEXT: 00000000 00000000

scalar "s_movk_i32 s0, 0xfffe"                                      // CHECK-NEXT: fffffffe 00000000
scalar "s_cmovk_i32 s0, 0x8000", 0, 0, 1                            // CHECK-NEXT: ffff8000 00000001
scalar "s_addk_i32 s0, 0xffff"                                      // CHECK-NEXT: dddddddc 00000000
scalar "s_mulk_i32 s0, 2"                                           // CHECK-NEXT: bbbbbbba 00000000
scalar "s_cmpk_eq_i32 s2, 0xffff", -1                               // CHECK-NEXT: dddddddd 00000001
scalar "s_cmpk_eq_u32 s2, 0xffff", -1                               // CHECK-NEXT: dddddddd 00000000
scalar "s_cmp_lt_i32 s2, s4", -1, 0                                 // CHECK-NEXT: dddddddd 00000001
scalar "s_cmp_lt_u32 s2, s4", -1, 0                                 // CHECK-NEXT: dddddddd 00000000
scalar "s_cmp_lg_u64 s[2:3], 0", 1<<32                              // CHECK-NEXT: dddddddd 00000001
scalar "s_bitcmp1_b32 s2, 3", 8                                     // CHECK-NEXT: dddddddd 00000001

s_mov_b32 m0, 2
scalar "s_movrels_b32 s0, s2", 7, 9                                 // CHECK-NEXT: 00000009 00000000

s_mov_b32 exec_lo, 0xff
scalar "s_and_saveexec_b32 s0, s2", 0x0f0f                          // CHECK-NEXT: 000000ff 00000001
scalar "s_and_not1_saveexec_b32 s0, s2", 0xff                       // CHECK-NEXT: 0000000f 00000001
scalar "s_or_saveexec_b32 s0, s2", 1                                // CHECK-NEXT: 000000f0 00000001
scalar "s_xor_saveexec_b32 s0, s2", 0xf1                            // CHECK-NEXT: 000000f1 00000000
s_endpgm
