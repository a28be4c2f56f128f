// What the simulator cannot or must not run is an error that names it.
// DEFINE: %{with} = %assemble %s -o %t -Wa,-defsym,
// DEFINE: %{refused} = not %execute %t 2>&1 | FileCheck %s --check-prefix
.include "harness.inc"

// RUN: %{with}UNKNOWN=1 && %{refused} UNKNOWN
.ifdef UNKNOWN
begin
  v_cubeid_f32 v0, v1, v2, v3
// UNKNOWN:      illegal instruction: the simulator does not know v_cubeid_f32
// UNKNOWN-NEXT: at 'v_cubeid_f32 v0, v1, v2, v3' in kernel test
// UNKNOWN-NEXT: HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION
.endif

// RUN: %{with}GARBAGE=1 && %{refused} GARBAGE
.ifdef GARBAGE
begin
  .long 0xffffffff
// GARBAGE:      these bytes are not a gfx1100 instruction
// GARBAGE-NEXT: at '.long 0xffffffff'
.endif

// RUN: %{with}MODIFIER=1 && %{refused} MODIFIER
.ifdef MODIFIER
begin
  ds_add_u32 v0, v1 gds
// MODIFIER: the modifier 'gds' is not modelled
.endif

// RUN: %{with}REGISTER=1 && %{refused} REGISTER
.ifdef REGISTER
begin
  global_load_b64 v[127:128], v0, s[102:103]
// REGISTER: it names a VGPR beyond the count in the kernel descriptor
.endif

// RUN: %{with}JUMP=1 && %{refused} JUMP
.ifdef JUMP
begin
  s_setpc_b64 s[102:103]
// JUMP: the wave jumped out of its code object
.endif

// RUN: %{with}MISALIGNED=1 && %{refused} MISALIGNED
.ifdef MISALIGNED
begin
  global_atomic_add_u32 v101, v0, s[102:103] offset:2
// MISALIGNED: the atomic's address is misaligned
// MISALIGNED: HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION
.endif

// RUN: %{with}WMMA=1 && %{refused} WMMA
.ifdef WMMA
begin
  v_wmma_f32_16x16x16_f16 v[16:23], v[0:7], v[8:15], 0
// WMMA: lanes 16 to 31 of A and B must repeat lanes 0 to 15
.endif

// No handler claims this memory fault, so the process aborts.
// RUN: %{with}STACK=1 && not --crash %execute %t 2>&1 | FileCheck %s --check-prefix STACK
.ifdef STACK
begin scratch=64
  scratch_store_b32 off, v0, off offset:64
// STACK: memory access fault {{.*}} the address is beyond the thread's stack
.endif

// RUN: %{with}WAVE64=1 -mwavefrontsize64 && %{refused} WAVE64
.ifdef WAVE64
kernel test, wave32=0
// WAVE64: cannot launch test: wave64 is not modelled
.endif

// RUN: %{with}UNDEFINED=1 -Wl,-z,undefs && %{refused} UNDEFINED
.ifdef UNDEFINED
.data
  .quad elsewhere
begin
// UNDEFINED: cannot load a code object: the symbol elsewhere is not defined
.endif

// RUN: %{with}GOOD=1 && %execute %t 1024 65532
// RUN: not %execute %t 1024 65533 2>&1 | FileCheck %s --check-prefix LDS
// LDS: cannot launch test: it asks for more than 64 KiB of LDS
// RUN: not %execute %t 1025 2>&1 | FileCheck %s --check-prefix ITEMS
// ITEMS: cannot launch test: a workgroup must have 1 to 1024 work-items
// RUN: %python -c "import os, sys; os.truncate(sys.argv[1], 600)" %t && %{refused} TRUNCATED
// TRUNCATED: cannot load a code object:
// RUN: %{with}GOOD=1 -mcpu=gfx1101 && %{refused} TARGET
// TARGET: cannot load a code object: it is not for gfx1100
.ifdef GOOD
begin lds=4
.endif
  s_endpgm
