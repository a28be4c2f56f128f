// WMMA. Every element of A's row m is m, and B's column n holds n in its first two rows only,
// so D[m][n] = 2mn + C. Register r holds row 2r in lanes 0 to 15, and row 2r + 1 in the others.
// RUN: %assemble %s -o %t && %execute %t | %check %s
.include "harness.inc"
begin
v_and_b32 v50, 15, v100
.macro factors every, firstTwo
  .irp register, v0, v1, v2, v3, v4, v5, v6, v7
    v_mov_b32 \register, \every
  .endr
  .irp register, v9, v10, v11, v12, v13, v14, v15
    v_mov_b32 \register, 0
  .endr
  v_mov_b32 v8, \firstTwo
.endm

v_cvt_f16_u16 v51.l, v50.l
v_mov_b16 v51.h, v51.l
factors v51, v51
v_wmma_f32_16x16x16_f16 v[16:23], v[0:7], v[8:15], 1.0
v_cvt_u32_f32 v30, v17
show v30
// CHECK: [1 5 9 d 11 15 19 1d 21 25 29 2d 31 35 39 3d 1 7 d 13 19 1f 25 2b 31 37 3d 43 49 4f 55 5b]

.irp register, v16, v17, v18, v19, v20, v21, v22, v23
  v_mov_b32 \register, 0x40001234
.endr
v_wmma_f16_16x16x16_f16 v[16:23], v[0:7], v[8:15], v[16:23] op_sel:[0,0,1]
v_cvt_u16_f16 v30.l, v16.h
v_and_b32 v31, 0xffff, v16
show v30   // CHECK-NEXT: [2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 6 8 a c e 10 12 14 16 18 1a 1c 1e 20]
show v31                                                             // CHECK-NEXT: 00001234

v_cvt_f32_u32 v51, v50
v_mov_b16 v51.l, v51.h
factors v51, v51
v_wmma_f32_16x16x16_bf16 v[16:23], v[0:7], v[8:15], 0
v_cvt_u32_f32 v30, v16
show v30    // CHECK-NEXT: [0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 4 6 8 a c e 10 12 14 16 18 1a 1c 1e]

// Here every element of A is -1 if signed, and 255 if not.
v_mul_u32_u24 v51, 0x0101, v50
factors -1, v51
v_wmma_i32_16x16x16_iu8 v[16:23], v[0:3], v[8:11], 32 neg_lo:[1,0,0]
show v23
// CHECK-NEXT: [20 1e 1c 1a 18 16 14 12 10 e c a 8 6 4 2 20 1e 1c 1a 18 16 14 12 10 e c a 8 6 4 2]
v_wmma_i32_16x16x16_iu8 v[16:23], v[0:3], v[8:11], 0
show v23
// CHECK-NEXT: [0 1fe 3fc 5fa 7f8 9f6 bf4 df2 ff0 11ee 13ec 15ea 17e8 19e6 1be4 1de2 0 1fe 3fc 5fa 7f8 9f6 bf4 df2 ff0 11ee 13ec 15ea 17e8 19e6 1be4 1de2]
s_endpgm
