// Macros for tests of single instructions. simulator-run-kernel prints a line for each `show`: a
// register as eight hexadecimal digits if its lanes agree, and otherwise as a list of its lanes.

// Starts a kernel with its argument pointer in s[0:1] and its workgroup's id in s2, s3 and s4.
.macro kernel name, lds=0, scratch=0, vgprs=128, wave32=1
  .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_system_sgpr_workgroup_id_y 1
    .amdhsa_system_sgpr_workgroup_id_z 1
    .amdhsa_system_vgpr_workitem_id 2
    .amdhsa_kernarg_size 16
    .amdhsa_group_segment_fixed_size \lds
    .amdhsa_private_segment_fixed_size \scratch
    .amdhsa_enable_private_segment 1
    .amdhsa_float_denorm_mode_32 3
    .amdhsa_next_free_vgpr \vgprs
    .amdhsa_next_free_sgpr 104
    .amdhsa_wavefront_size32 \wave32
  .end_amdhsa_kernel
  .text
  .globl \name
  .protected \name
  .p2align 8
\name:
.endm

// Leaves the work-item's id in v100, four times that in v101, and 4096 bytes of global memory at
// s[102:103]. The macros own s[96:101] and v[102:103].
.macro begin lds=0, scratch=0
  kernel test, \lds, \scratch
  s_load_b128 s[100:103], s[0:1], 0
  v_mov_b32 v100, v0
  v_lshlrev_b32 v101, 2, v0
  s_waitcnt lgkmcnt(0)
.endm

.macro record value, separator
  v_mov_b32 v102, \value
  v_mov_b32 v103, \separator
  global_store_b32 v101, v102, s[100:101] offset:4
  v_mov_b32 v102, 0
  global_store_b32 v102, v103, s[100:101]
  s_add_u32 s100, s100, 132
  s_addc_u32 s101, s101, 0
.endm

.macro record_all first, rest:vararg
  .ifb \rest
    record \first, 10
  .else
    record \first, 32
    record_all \rest
  .endif
.endm

// Shows every lane of each register, and keeps SCC and EXEC. Only the first wave may use it.
.macro show registers:vararg
  s_waitcnt vmcnt(0) lgkmcnt(0)
  s_cselect_b32 s96, 1, 0
  s_mov_b32 s97, exec_lo
  s_mov_b32 exec_lo, -1
  record_all \registers
  s_mov_b32 exec_lo, s97
  s_cmp_lg_u32 s96, 0
.endm

.macro set64 move, low, high, value
  \move \low, (\value) & 0xffffffff
  \move \high, ((\value) >> 32) & 0xffffffff
.endm

// The sources are s[2:3] and s[4:5]. Shows s0, which was 0xdddddddd, and SCC.
.macro scalar instruction, a=0, b=0, scc=0, wide=0
  set64 s_mov_b32, s0, s1, 0xdddddddddddddddd
  set64 s_mov_b32, s2, s3, \a
  set64 s_mov_b32, s4, s5, \b
  s_cmp_lg_u32 \scc, 0
  \instruction
  .if \wide
    show s1, s0, s96
  .else
    show s0, s96
  .endif
.endm

// The same, showing s1 too.
.macro scalar64 instruction, a=0, b=0, scc=0
  scalar "\instruction", \a, \b, \scc, 1
.endm

// The sources are v1, v2 and v3. Shows v0, which was 0xdddddddd.
.macro vector instruction, a=0, b=0, c=0
  v_mov_b32 v0, 0xdddddddd
  v_mov_b32 v1, \a
  v_mov_b32 v2, \b
  v_mov_b32 v3, \c
  \instruction
  show v0
.endm

// The sources are v[2:3], v[4:5] and v[6:7]. Shows v1 and v0, which were 0xdddddddd.
.macro vector64 instruction, a=0, b=0, c=0
  set64 v_mov_b32, v0, v1, 0xdddddddddddddddd
  set64 v_mov_b32, v2, v3, \a
  set64 v_mov_b32, v4, v5, \b
  set64 v_mov_b32, v6, v7, \c
  \instruction
  show v1, v0
.endm
