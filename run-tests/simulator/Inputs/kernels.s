// The kernels of simulator-hsa-test. Each takes two pointers, here in s[8:9] and s[10:11].
.include "harness.inc"

.macro small_kernel name
  kernel \name, vgprs=8
  s_load_b128 s[8:11], s[0:1], 0
  v_mov_b32 v1, 0
  v_mov_b32 v2, 1
  s_waitcnt lgkmcnt(0)
.endm

small_kernel store_hardware_id
  s_getreg_b32 s5, hwreg(HW_REG_HW_ID1)
  v_lshlrev_b32 v1, 2, s2
  v_mov_b32 v2, s5
  global_store_b32 v1, v2, s[8:9]
  s_endpgm

small_kernel copy_word
  global_load_b32 v2, v1, s[10:11]
  s_waitcnt vmcnt(0)
  global_store_b32 v1, v2, s[8:9]
  s_endpgm

small_kernel count_groups
  s_mov_b32 exec_lo, 1
  global_atomic_add_u32 v1, v2, s[8:9]
  s_endpgm

small_kernel count_forever
1:
  global_atomic_add_u32 v1, v2, s[8:9]
  s_branch 1b

small_kernel spin_until_set
1:
  global_load_b32 v2, v1, s[8:9] glc dlc
  s_waitcnt vmcnt(0)
  v_cmp_eq_u32 vcc_lo, 0, v2
  s_cbranch_vccnz 1b
  s_endpgm

// Counts itself in the first word, and waits until that reaches the second.
small_kernel meet
  s_mov_b32 exec_lo, 1
  global_atomic_add_u32 v1, v2, s[8:9]
1:
  global_load_b64 v[2:3], v1, s[8:9] glc dlc
  s_waitcnt vmcnt(0)
  v_cmp_ne_u32 vcc_lo, v2, v3
  s_cbranch_vccnz 1b
  s_endpgm

// Adds 1 to this work-item's cell of an 8 x 8 x 8 array.
small_kernel mark_4x3x2
  v_bfe_u32 v3, v0, 0, 10
  v_bfe_u32 v4, v0, 10, 10
  v_bfe_u32 v5, v0, 20, 10
  v_mad_u32_u24 v3, s2, 4, v3
  v_mad_u32_u24 v4, s3, 3, v4
  v_mad_u32_u24 v5, s4, 2, v5
  v_lshl_add_u32 v4, v5, 3, v4
  v_lshl_add_u32 v3, v4, 3, v3
  v_lshlrev_b32 v3, 2, v3
  global_atomic_add_u32 v3, v2, s[8:9]
  s_endpgm

// The argument is an amd_signal_t, whose value is at offset 8.
small_kernel raise_signal
  s_mov_b32 exec_lo, 1
  v_mov_b32 v3, 0
  global_atomic_add_u64 v1, v[2:3], s[8:9] offset:8
  s_waitcnt_vscnt null, 0
  s_sendmsg sendmsg(MSG_INTERRUPT)
  s_endpgm

small_kernel trap
  s_trap 2
  s_endpgm

.data
.p2align 3
.globl pointer
.type pointer, @object
.size pointer, 8
pointer:
  .quad table + 4
table:
  .long 11, 22
