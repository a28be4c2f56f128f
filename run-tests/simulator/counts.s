// Each of three waves executes 1 + 5000 * 3 + 4 instructions, which takes it several turns.
// RUN: %assemble %s -o %t && rm -f %t.json
// RUN: env REDSCALE_SIM_COUNTS=%t.json %execute %t 65
// RUN: env REDSCALE_SIM_COUNTS=%t.json %execute %t 32
// RUN: %check %s < %t.json
// CHECK: {"kernel":"test","blocks":1,"instructions":45015}
// CHECK-NEXT: {"kernel":"test","blocks":1,"instructions":15005}

// RUN: not env REDSCALE_SIM_COUNTS=%t/absent %execute %t 2>&1 | FileCheck --check-prefix=BAD %s
// BAD: cannot write to {{.*}}absent, which REDSCALE_SIM_COUNTS names
.include "harness.inc"
kernel test
  s_movk_i32 s10, 5000
1:
  s_sub_u32 s10, s10, 1
  s_cmp_eq_u32 s10, 0
  s_cbranch_scc0 1b
  v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v2, 0
  s_waitcnt 0
  s_barrier
  s_endpgm
