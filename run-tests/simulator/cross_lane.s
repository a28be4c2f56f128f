// Moves between lanes. v100 holds each lane's number.
// RUN: %assemble %s -o %t && %execute %t | %check %s
.include "harness.inc"
begin
v_readlane_b32 s0, v100, 37
s_mov_b32 exec_lo, 0x300
v_readfirstlane_b32 s1, v100
s_mov_b32 exec_lo, -1
show s0, s1                                                          // CHECK: 00000005 00000008

v_mov_b32 v4, 0xff
.macro moved instruction:vararg
  v_mov_b32 v0, v4
  \instruction
  s_mov_b32 exec_lo, -1
  show v0
.endm

.macro with_even_lanes instruction:vararg
  v_mov_b32 v0, v4
  s_mov_b32 exec_lo, 0x55555555
  \instruction
  s_mov_b32 exec_lo, -1
  show v0
.endm

moved v_writelane_b32 v0, 9, 2
// CHECK-NEXT: [ff ff 9 ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff]
moved v_mov_b32 v0, v100 quad_perm:[1,0,3,3]
// CHECK-NEXT: [1 0 3 3 5 4 7 7 9 8 b b d c f f 11 10 13 13 15 14 17 17 19 18 1b 1b 1d 1c 1f 1f]
moved v_mov_b32 v0, v100 row_shl:3
// CHECK-NEXT: [3 4 5 6 7 8 9 a b c d e f ff ff ff 13 14 15 16 17 18 19 1a 1b 1c 1d 1e 1f ff ff ff]
moved v_mov_b32 v0, v100 row_shr:2 bound_ctrl:1
// CHECK-NEXT: [0 0 0 1 2 3 4 5 6 7 8 9 a b c d 0 0 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d]
moved v_mov_b32 v0, v100 row_ror:1
// CHECK-NEXT: [f 0 1 2 3 4 5 6 7 8 9 a b c d e 1f 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d 1e]
moved v_mov_b32 v0, v100 row_mirror
// CHECK-NEXT: [f e d c b a 9 8 7 6 5 4 3 2 1 0 1f 1e 1d 1c 1b 1a 19 18 17 16 15 14 13 12 11 10]
moved v_mov_b32 v0, v100 row_half_mirror row_mask:2 bank_mask:5
// CHECK-NEXT: [ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff ff 17 16 15 14 ff ff ff ff 1f 1e 1d 1c ff ff ff ff]
moved v_mov_b32 v0, v100 row_share:3
// CHECK-NEXT: [3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13 13]
moved v_add_nc_u32 v0, v100, v100 row_xmask:1
// CHECK-NEXT: [1 1 5 5 9 9 d d 11 11 15 15 19 19 1d 1d 21 21 25 25 29 29 2d 2d 31 31 35 35 39 39 3d 3d]
moved v_mov_b32 v0, v100 dpp8:[7,0,1,2,3,4,5,6]
// CHECK-NEXT: [7 0 1 2 3 4 5 6 f 8 9 a b c d e 17 10 11 12 13 14 15 16 1f 18 19 1a 1b 1c 1d 1e]
with_even_lanes v_mov_b32 v0, v100 row_xmask:1 bound_ctrl:1
// CHECK-NEXT: [0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff]
with_even_lanes v_mov_b32 v0, v100 row_xmask:1 fi:1
// CHECK-NEXT: [1 ff 3 ff 5 ff 7 ff 9 ff b ff d ff f ff 11 ff 13 ff 15 ff 17 ff 19 ff 1b ff 1d ff 1f ff]
moved ds_swizzle_b32 v0, v100 offset:swizzle(SWAP,16)
// CHECK-NEXT: [10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d 1e 1f 0 1 2 3 4 5 6 7 8 9 a b c d e f]
moved ds_swizzle_b32 v0, v100 offset:swizzle(BROADCAST,8,2)
// CHECK-NEXT: [2 2 2 2 2 2 2 2 a a a a a a a a 12 12 12 12 12 12 12 12 1a 1a 1a 1a 1a 1a 1a 1a]
moved ds_swizzle_b32 v0, v100 offset:swizzle(QUAD_PERM,3,2,1,0)
// CHECK-NEXT: [3 2 1 0 7 6 5 4 b a 9 8 f e d c 13 12 11 10 17 16 15 14 1b 1a 19 18 1f 1e 1d 1c]
moved ds_bpermute_b32 v0, v101, v100 offset:8
// CHECK-NEXT: [2 3 4 5 6 7 8 9 a b c d e f 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d 1e 1f 0 1]
moved ds_permute_b32 v0, v101, v100 offset:8
// CHECK-NEXT: [1e 1f 0 1 2 3 4 5 6 7 8 9 a b c d e f 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d]
with_even_lanes ds_bpermute_b32 v0, v101, v100 offset:4
// CHECK-NEXT: [0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff 0 ff]

s_mov_b32 s0, 0x89abcdef
s_mov_b32 s1, 0x01234567
moved v_permlane16_b32 v0, v100, s0, s1
// CHECK-NEXT: [f e d c b a 9 8 7 6 5 4 3 2 1 0 1f 1e 1d 1c 1b 1a 19 18 17 16 15 14 13 12 11 10]
moved v_permlanex16_b32 v0, v100, s0, s1
// CHECK-NEXT: [1f 1e 1d 1c 1b 1a 19 18 17 16 15 14 13 12 11 10 f e d c b a 9 8 7 6 5 4 3 2 1 0]

s_mov_b32 m0, 2
vector "v_movrels_b32 v0, v1", 1, 2, 3                               // CHECK-NEXT: 00000003
vector "v_movreld_b32 v0, v1", 7, 8, 9                               // CHECK-NEXT: dddddddd
show v2                                                              // CHECK-NEXT: 00000007
vector "v_swap_b32 v0, v1", 7                                        // CHECK-NEXT: 00000007
vector "v_swap_b16 v0.l, v1.h", 0x12345678                           // CHECK-NEXT: dddd1234
show v1                                                              // CHECK-NEXT: dddd5678
s_endpgm
