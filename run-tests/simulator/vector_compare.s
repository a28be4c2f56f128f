// Vector comparisons. Lanes 0 to 3 hold a pair that is less, equal, greater and unordered.
// RUN: %assemble %s -o %t && %execute %t | %check %s
// RUN: env REDSCALE_SIM_NO_AVX2=1 %execute %t | %check %s
.include "harness.inc"
begin
.macro lanes register, a, b, c, d
  v_writelane_b32 \register, \a, 0
  v_writelane_b32 \register, \b, 1
  v_writelane_b32 \register, \c, 2
  v_writelane_b32 \register, \d, 3
.endm

.macro floats relation
  v_cmp_\relation\()_f16 s0, v1.l, 0
  v_cmp_\relation\()_f32 s1, v2, 0
  v_cmp_\relation\()_f64 s2, v[4:5], 0
  show s0, s1, s2
.endm

.macro integers relation, sign
  v_cmp_\relation\()_\sign\()16 s0, v1.l, 0
  v_cmp_\relation\()_\sign\()32 s1, v2, 0
  v_cmp_\relation\()_\sign\()64 s2, v[4:5], 0
  show s0, s1, s2
.endm

lanes v1, 0xbc00, 0x8000, 1, 0x7e00
lanes v2, -1.0, 0x80000000, 1, 0x7fc00000
lanes v4, 0, 0, 1, 0
lanes v5, 0xbff00000, 0x80000000, 0, 0x7ff80000
s_mov_b32 exec_lo, 0xf
floats lt                                                       // CHECK: 00000001 00000001 00000001
floats eq                                                  // CHECK-NEXT: 00000002 00000002 00000002
floats le                                                  // CHECK-NEXT: 00000003 00000003 00000003
floats gt                                                  // CHECK-NEXT: 00000004 00000004 00000004
floats lg                                                  // CHECK-NEXT: 00000005 00000005 00000005
floats ge                                                  // CHECK-NEXT: 00000006 00000006 00000006
floats o                                                   // CHECK-NEXT: 00000007 00000007 00000007
floats u                                                   // CHECK-NEXT: 00000008 00000008 00000008
floats nge                                                 // CHECK-NEXT: 00000009 00000009 00000009
floats nlg                                                 // CHECK-NEXT: 0000000a 0000000a 0000000a
floats ngt                                                 // CHECK-NEXT: 0000000b 0000000b 0000000b
floats neq                                                 // CHECK-NEXT: 0000000d 0000000d 0000000d
floats nle                                                 // CHECK-NEXT: 0000000c 0000000c 0000000c
floats nlt                                                 // CHECK-NEXT: 0000000e 0000000e 0000000e

// Negative normal numbers, positive denormals and quiet NaNs; then negative zero.
v_cmp_class_f16 s0, v1.l, 0x8a
v_cmp_class_f32 s1, v2, 0x8a
v_cmp_class_f64 s2, v[4:5], 32
show s0, s1, s2                                            // CHECK-NEXT: 0000000d 0000000d 00000002

lanes v1, -1, 0x10000, 1, 0
lanes v2, -1, 0, 1, 0
lanes v4, 0, 0, 0, 0
lanes v5, -1, 0, 1, 0
s_mov_b32 exec_lo, 0x7
integers lt, i                                             // CHECK-NEXT: 00000001 00000001 00000001
integers le, i                                             // CHECK-NEXT: 00000003 00000003 00000003
integers gt, i                                             // CHECK-NEXT: 00000004 00000004 00000004
integers ge, i                                             // CHECK-NEXT: 00000006 00000006 00000006
integers eq, i                                             // CHECK-NEXT: 00000002 00000002 00000002
integers ne, i                                             // CHECK-NEXT: 00000005 00000005 00000005
integers lt, u                                             // CHECK-NEXT: 00000000 00000000 00000000
integers le, u                                             // CHECK-NEXT: 00000002 00000002 00000002
integers gt, u                                             // CHECK-NEXT: 00000005 00000005 00000005
integers ge, u                                             // CHECK-NEXT: 00000007 00000007 00000007
integers eq, u                                             // CHECK-NEXT: 00000002 00000002 00000002
integers ne, u                                             // CHECK-NEXT: 00000005 00000005 00000005

s_mov_b32 vcc_lo, 9
v_cmpx_ne_u32 0, v2
s_mov_b32 s0, exec_lo
show s0, vcc_lo                                                     // CHECK-NEXT: 00000005 00000009
s_endpgm
