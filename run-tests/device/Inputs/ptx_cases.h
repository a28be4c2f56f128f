// Records one PTX instruction. A letter stands for each operand's kind:
//   h, r, l   integers of 16, 32 and 64 bits       f, d   float and double
//   x, X      a half, and a pair of them           y, Y   the same for bfloat16
//   n         a 32-bit count below 256             z, Z   32 and 64 bits that are neither 0 nor -1
#pragma once

#include "differential.h"

#define INPUT_h(v) "h"(uint16_t(v))
#define INPUT_r(v) "r"(v)
#define INPUT_l(v) "l"(l##v)
#define INPUT_f(v) "f"(f##v)
#define INPUT_d(v) "d"(d##v)
#define INPUT_x(v) "h"(uint16_t(h##v))
#define INPUT_X(v) "r"(h##v)
#define INPUT_y(v) "h"(uint16_t(b##v))
#define INPUT_Y(v) "r"(b##v)
#define INPUT_n(v) "r"((v) % 256)
#define INPUT_z(v) "r"((v) + 1 < 2 ? 3 : (v))
#define INPUT_Z(v) "l"(l##v + 1 < 2 ? 3 : l##v)

#define OUTPUT_h(then, ...) then(uint16_t, "=h", result, __VA_ARGS__)
#define OUTPUT_r(then, ...) then(uint32_t, "=r", result, __VA_ARGS__)
#define OUTPUT_l(then, ...) then(uint64_t, "=l", result, __VA_ARGS__)
#define OUTPUT_f(then, ...) then(float, "=f", canonical(result), __VA_ARGS__)
#define OUTPUT_d(then, ...) then(double, "=d", canonical(result), __VA_ARGS__)
#define OUTPUT_x(then, ...) then(uint16_t, "=h", canonicalPair(result, 0x7c00), __VA_ARGS__)
#define OUTPUT_X(then, ...) then(uint32_t, "=r", canonicalPair(result, 0x7c00), __VA_ARGS__)
#define OUTPUT_y(then, ...) then(uint16_t, "=h", canonicalPair(result, 0x7f80), __VA_ARGS__)
#define OUTPUT_Y(then, ...) then(uint32_t, "=r", canonicalPair(result, 0x7f80), __VA_ARGS__)

#define RECORD_ASM(Type, constraint, value, text, ...)                                             \
  {                                                                                                \
    Type result;                                                                                   \
    asm volatile(text : constraint(result) : __VA_ARGS__);                                         \
    record(text, value);                                                                           \
  }

// Any text, with the result in %0 and three sources.
#define PTX(text, to, p, q, s)                                                                     \
  OUTPUT_##to(RECORD_ASM, text, INPUT_##p(a), INPUT_##q(b), INPUT_##s(c))
#define PTX1(name, to, p) OUTPUT_##to(RECORD_ASM, name " %0, %1;", INPUT_##p(a))
#define PTX2(name, to, p, q)                                                                       \
  OUTPUT_##to(RECORD_ASM, name " %0, %1, %2;", INPUT_##p(a), INPUT_##q(b))
#define PTX3(name, to, p, q, s) PTX(name " %0, %1, %2, %3;", to, p, q, s)
// Text that sets the predicate p from two sources.
#define PREDICATE(text, p, q) PTX("{ .reg .pred p; " text "; selp.u32 %0, 1, 0, p; }", r, p, q, r)
