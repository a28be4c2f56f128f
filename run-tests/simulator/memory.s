// Global, scratch, flat, LDS and scalar memory.
// RUN: %assemble %s -o %t && %execute %t | %check %s
.include "harness.inc"
begin lds=1024, scratch=32
v_lshlrev_b32 v20, 4, v100
v_mov_b32 v4, 0x8091a2b3
v_mov_b32 v5, 2
v_mov_b32 v6, 3
v_mov_b32 v7, v100
global_store_b128 v20, v[4:7], s[102:103]
vector "global_load_b32 v0, v20, s[102:103] offset:12"
// CHECK: [0 1 2 3 4 5 6 7 8 9 a b c d e f 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d 1e 1f]
vector "global_load_i8 v0, v20, s[102:103]"                          // CHECK-NEXT: ffffffb3
vector "global_load_u16 v0, v20, s[102:103] offset:1"                // CHECK-NEXT: 000091a2
vector "global_load_i16 v0, v20, s[102:103] offset:2"                // CHECK-NEXT: ffff8091
vector "global_load_d16_i8 v0, v20, s[102:103]"                      // CHECK-NEXT: ddddffb3
vector "global_load_d16_hi_b16 v0, v20, s[102:103]"                  // CHECK-NEXT: a2b3dddd
global_store_d16_hi_b8 v20, v4, s[102:103] offset:5
v_add_co_u32 v10, vcc_lo, s102, 20
v_add_co_ci_u32 v11, null, s103, 0, vcc_lo
vector64 "global_load_b64 v[0:1], v[10:11], off offset:-16"         // CHECK-NEXT: 00000003 00009102

s_mov_b32 s8, 24
s_load_b64 s[0:1], s[102:103], s8 offset:16
show s0, s1                                                         // CHECK-NEXT: 00000003 00000002

// An idle lane's address does not matter.
v_lshlrev_b32 v21, 24, v100
v_mov_b32 v0, 0
s_mov_b32 exec_lo, 1
global_load_u8 v0, v21, s[102:103]
s_mov_b32 exec_lo, -1
show v0            // CHECK-NEXT: [b3 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0]

// Each lane has its own scratch, which flat addresses reach too.
s_mov_b32 s32, 16
v_mov_b32 v5, 2
v_mov_b32 v6, 3
v_mov_b32 v7, v100
scratch_store_b96 off, v[5:7], s32 offset:-4
vector "scratch_load_b32 v0, v1, off offset:4", 16
// CHECK-NEXT: [0 1 2 3 4 5 6 7 8 9 a b c d e f 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d 1e 1f]
s_mov_b64 s[0:1], src_private_base
vector "flat_load_b32 v0, v[1:2]", 12, s1                            // CHECK-NEXT: 00000002

// The offsets of the two-address forms count elements.
ds_store_2addr_stride64_b32 v101, v7, v6 offset0:1 offset1:2
vector64 "ds_load_2addr_b32 v[0:1], v2 offset0:65 offset1:128", 8   // CHECK-NEXT: 00000003 00000003
v_mov_b32 v0, 20
ds_load_2addr_b32 v[0:1], v0 offset0:64 offset1:66
show v0, v1                                                         // CHECK-NEXT: 00000005 00000007
s_mov_b64 s[0:1], src_shared_base
vector "flat_load_b32 v0, v[1:2] offset:256", v101, s1
// CHECK-NEXT: [0 1 2 3 4 5 6 7 8 9 a b c d e f 10 11 12 13 14 15 16 17 18 19 1a 1b 1c 1d 1e 1f]
ds_store_b32 v101, v100 offset:1024
vector "ds_load_b32 v0, v101 offset:1024"                            // CHECK-NEXT: 00000000

// Lanes take turns at an atomic, and glc returns what each found.
vector "global_atomic_add_u32 v0, v1, v2, s[102:103] glc", 2048, 2
// CHECK-NEXT: [0 2 4 6 8 a c e 10 12 14 16 18 1a 1c 1e 20 22 24 26 28 2a 2c 2e 30 32 34 36 38 3a 3c 3e]

// Shows what global memory and LDS hold after the operation, and what each returned.
.macro atomic global, lds, type, old, data
  v_mov_b32 v1, \old
  v_mov_b32 v2, \data
  global_store_b32 v101, v1, s[102:103]
  ds_store_b32 v101, v1
  global_atomic_\global\()_\type v3, v101, v2, s[102:103] glc
  ds_\lds\()_rtn_\type v4, v101, v2
  global_load_b32 v5, v101, s[102:103]
  ds_load_b32 v6, v101
  show v5, v6, v3, v4
.endm

atomic swap, storexchg, b32, 1, 2                 // CHECK-NEXT: 00000002 00000002 00000001 00000001
atomic sub, sub, u32, 1, 2                        // CHECK-NEXT: ffffffff ffffffff 00000001 00000001
atomic min, min, i32, 1, -1                       // CHECK-NEXT: ffffffff ffffffff 00000001 00000001
atomic min, min, u32, 1, -1                       // CHECK-NEXT: 00000001 00000001 00000001 00000001
atomic max, max, i32, 1, -1                       // CHECK-NEXT: 00000001 00000001 00000001 00000001
atomic max, max, u32, 1, -1                       // CHECK-NEXT: ffffffff ffffffff 00000001 00000001
atomic and, and, b32, 12, 10                      // CHECK-NEXT: 00000008 00000008 0000000c 0000000c
atomic or, or, b32, 12, 10                        // CHECK-NEXT: 0000000e 0000000e 0000000c 0000000c
atomic xor, xor, b32, 12, 10                      // CHECK-NEXT: 00000006 00000006 0000000c 0000000c
atomic inc, inc, u32, 4, 5                        // CHECK-NEXT: 00000005 00000005 00000004 00000004
atomic inc, inc, u32, 5, 5                        // CHECK-NEXT: 00000000 00000000 00000005 00000005
atomic dec, dec, u32, 0, 5                        // CHECK-NEXT: 00000005 00000005 00000000 00000000
atomic dec, dec, u32, 9, 5                        // CHECK-NEXT: 00000005 00000005 00000009 00000009
atomic dec, dec, u32, 5, 5                        // CHECK-NEXT: 00000004 00000004 00000005 00000005
atomic add, add, f32, 0x3f800000, 0x40000000      // CHECK-NEXT: 40400000 40400000 3f800000 3f800000
atomic max, max, f32, 0xbf800000, 0xc0000000      // CHECK-NEXT: bf800000 bf800000 bf800000 bf800000

// The new value comes first, then the expected one. Only the first lane finds that.
vector "global_atomic_cmpswap_b32 v0, v1, v[2:3], s[102:103] glc", 2048, 7, 64
// CHECK-NEXT: [40 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7]
vector "ds_cmpstore_rtn_b32 v0, v1, v2, v3", 260, 9, 1
// CHECK-NEXT: [1 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9]
vector64 "global_atomic_add_u64 v2, v[4:5], s[102:103]", 3072, 0x88000000
// CHECK-NEXT: dddddddd dddddddd
vector64 "global_load_b64 v[0:1], v2, s[102:103]", 3072             // CHECK-NEXT: 00000011 00000000
s_endpgm
