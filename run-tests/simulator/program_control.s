// Branches, calls, the barrier and the state registers, in a workgroup of four waves.
// RUN: %assemble %s -o %t && %execute %t 128 | %check %s
.include "harness.inc"
begin lds=4
// Each wave adds to a word, the later ones after a sleep. The last leaves before the barrier.
  v_readfirstlane_b32 s10, v100
  v_mov_b32 v1, 0
  s_cmp_eq_u32 s10, 96
  s_cbranch_scc1 leave
  ds_store_b32 v1, v1
  s_waitcnt lgkmcnt(0)
  s_barrier
  s_cmp_eq_u32 s10, 0
  s_cbranch_scc1 1f
  s_sleep 10
1:
  ds_add_u32 v1, v100
  s_waitcnt lgkmcnt(0)
  s_barrier
  s_cmp_eq_u32 s10, 0
  s_cbranch_scc0 leave
  ds_load_b32 v0, v1
show v0                                                              // CHECK: 000011d0

// A loop that drops one lane in each round.
  s_mov_b32 s0, 0
  v_mov_b32 v0, 0
2:
  s_add_u32 s0, s0, 1
  v_add_nc_u32 v0, 2, v0
  v_cmpx_le_u32 s0, v100
  s_cbranch_execnz 2b
  s_mov_b32 exec_lo, -1
show s0                                                              // CHECK-NEXT: 00000020
show v0
// CHECK-NEXT: [2 4 6 8 a c e 10 12 14 16 18 1a 1c 1e 20 22 24 26 28 2a 2c 2e 30 32 34 36 38 3a 3c 3e 40]

  s_mov_b32 s0, 1
  s_call_b64 s[30:31], triple
  s_getpc_b64 s[4:5]
  s_add_u32 s4, s4, triple@rel32@lo+4
  s_addc_u32 s5, s5, triple@rel32@hi+12
  s_swappc_b64 s[30:31], s[4:5]
  s_trap 3
show s0                                                              // CHECK-NEXT: 00000009

// The descriptor asks for denormals, DX10 clamping and IEEE mode.
scalar "s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 10)"                 // CHECK-NEXT: 000003f0 00000000
  s_round_mode 6
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 1
scalar "s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 8)"                  // CHECK-NEXT: 000000d6 00000000

// The clock moves on.
  s_sendmsg_rtn_b64 s[10:11], sendmsg(MSG_RTN_GET_REALTIME)
3:
  s_sendmsg_rtn_b64 s[12:13], sendmsg(MSG_RTN_GET_REALTIME)
  s_waitcnt lgkmcnt(0)
  s_cmp_eq_u64 s[10:11], s[12:13]
  s_cbranch_scc1 3b
  v_cmp_lt_u64 s0, s[10:11], s[12:13]
show s0                                                              // CHECK-NEXT: ffffffff

// Registers start with stale values, not zeros.
  v_cmp_ne_u32 s0, 0, v90
show s0                                                              // CHECK-NEXT: ffffffff
  s_branch leave

triple:
  s_mul_i32 s0, s0, 3
  s_setpc_b64 s[30:31]
leave:
s_endpgm
