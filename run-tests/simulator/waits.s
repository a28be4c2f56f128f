// RDNA3 ISA, "Data Dependency Resolution": a result may be used or overwritten only once an
// s_waitcnt has proved that it has arrived.
// DEFINE: %{with} = %assemble %s -o %t -Wa,-defsym,CASE=
// DEFINE: %{early} = not %execute %t 2>&1 | FileCheck %s --check-prefixes EARLY
// EARLY: missing s_waitcnt: the result of
.include "harness.inc"
begin lds=512, scratch=16
v_mov_b32 v10, s102
v_mov_b32 v11, s103

// RUN: %{with}1 && %{early},READ
.if CASE == 1
  global_load_b64 v[1:2], v101, s[102:103]
  v_add_nc_u32 v3, 1, v2
// READ-SAME: 'global_load_b64 v[1:2], v101, s[102:103]' may not have arrived
// READ-NEXT: at 'v_add_nc_u32_e32 v3, 1, v2' in kernel test
// READ-NEXT: HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION

// Overwritten, here by the second half of a dual instruction.
// RUN: %{with}2 && %{early}
.elseif CASE == 2
  scratch_load_b32 v1, off, off
  v_dual_mov_b32 v2, 0 :: v_dual_mov_b32 v1, 0

// A store is not in VMcnt, so it does not push the load out.
// RUN: %{with}3 && %{early}
.elseif CASE == 3
  global_atomic_add_u32 v1, v101, v100, s[102:103] glc
  global_store_b32 v101, v100, s[102:103]
  s_waitcnt vmcnt(1) lgkmcnt(0)
  v_mov_b32 v3, v1

// Scalar loads return in any order.
// RUN: %{with}4 && %{early}
.elseif CASE == 4
  s_load_b32 s8, s[102:103], 0
  s_load_b32 s9, s[102:103], 4
  s_waitcnt lgkmcnt(1)
  s_mov_b32 s10, s8

// So one may be all that has finished.
// RUN: %{with}5 && %{early}
.elseif CASE == 5
  ds_load_b32 v1, v101
  s_load_b32 s9, s[102:103], 4
  s_waitcnt lgkmcnt(1)
  v_mov_b32 v3, v1

// A flat load is in both counters.
// RUN: %{with}6 && %{early}
// RUN: %{with}7 && %{early}
.elseif CASE == 6 || CASE == 7
  flat_load_b32 v1, v[10:11]
  s_waitcnt vmcnt(CASE - 6) lgkmcnt(7 - CASE)
  v_mov_b32 v3, v1

// Loads of different kinds may overtake each other.
// RUN: %{with}8 && %{early}
.elseif CASE == 8
  global_load_b32 v1, v101, s[102:103]
  ds_load_b32 v1, v101

// A load's address is no exception.
// RUN: %{with}9 && %{early}
.elseif CASE == 9
  ds_bpermute_b32 v1, v101, v101
  ds_load_b32 v1, v1

// The first of two loads into a register has arrived, and the second has not.
// RUN: %{with}10 && %{early}
.elseif CASE == 10
  global_load_d16_b16 v1, v101, s[102:103]
  global_load_d16_hi_b16 v1, v101, s[102:103]
  s_waitcnt vmcnt(1)
  ds_store_b16_d16_hi v101, v1

// RUN: %{with}11 && %{early}
.elseif CASE == 11
  s_sendmsg_rtn_b64 s[8:9], sendmsg(MSG_RTN_GET_REALTIME)
  v_mov_b32 v1, s9

// Each of these waits just long enough.
// RUN: %{with}0 && %execute %t | %check %s
.else
  global_load_b32 v1, v101, s[102:103]
  global_load_b32 v2, v101, s[102:103]
  global_load_d16_b16 v3, v101, s[102:103]
  global_load_d16_hi_b16 v3, v101, s[102:103]
  s_waitcnt vmcnt(3)
  v_add_nc_u32 v1, 5, v1
  s_waitcnt_vmcnt null, 1
  ds_store_b16 v101, v3
  ds_store_b32 v101, v1
  ds_load_b32 v4, v101
  s_load_b32 s8, s[102:103], 0
  ds_store_b32 v101, v2 offset:128
  s_waitcnt lgkmcnt(1)
  v_add_nc_u32 v4, 1, v4
  flat_load_b32 v5, v[10:11]
  flat_load_b32 v6, v[10:11]
  s_waitcnt vmcnt(1) lgkmcnt(1)
  v_add_nc_u32 v4, v5, v4
  // A counter holds no more than 63.
  global_load_b32 v7, v101, s[102:103]
  .rept 63
  global_load_b32 v8, v101, s[102:103]
  .endr
  v_add_nc_u32 v4, v7, v4
  show v4 // CHECK: 00000006
.endif
s_endpgm
