// CUDA Math API, "SIMD Intrinsics", with the DPX functions and the dot products.
#ifndef __REDSCALE_DEVICE_SIMD_H__
#define __REDSCALE_DEVICE_SIMD_H__

#include "config.h"
#include "min_max.h"

#include <vector_types.h>

// Defines a function of the words __a, __b and __c. The expression gives one field of the result,
// from the same field of each as __x, __y and __z. Its value is added in at `place`.
#define __REDSCALE_FIELDWISE(name, parameters, second, third, Field, place, ...)                   \
  __REDSCALE_HOST_DEVICE unsigned name parameters {                                                \
    unsigned __result = 0;                                                                         \
    for (unsigned __shift = 0; __shift < 32; __shift += 8 * sizeof(Field)) {                       \
      const int __x = static_cast<Field>(__a >> __shift);                                          \
      const int __y __attribute__((unused)) = static_cast<Field>((second) >> __shift);             \
      const int __z __attribute__((unused)) = static_cast<Field>((third) >> __shift);              \
      __result += (static_cast<unsigned>(__VA_ARGS__) & ~0U >> (32 - 8 * sizeof(Field)))           \
                  << (place);                                                                      \
    }                                                                                              \
    return __result;                                                                               \
  }
#define __REDSCALE_UNARY(name, Field, ...)                                                         \
  __REDSCALE_FIELDWISE(name, (unsigned __a), 0U, 0U, Field, __shift, __VA_ARGS__)
#define __REDSCALE_BINARY(name, Field, ...)                                                        \
  __REDSCALE_FIELDWISE(name, (unsigned __a, unsigned __b), __b, 0U, Field, __shift, __VA_ARGS__)
#define __REDSCALE_TERNARY(name, Field, ...)                                                       \
  __REDSCALE_FIELDWISE(name, (unsigned __a, unsigned __b, unsigned __c), __b, __c, Field, __shift, \
                       __VA_ARGS__)

#define __REDSCALE_RELATION(name, Field, op)                                                       \
  __REDSCALE_BINARY(__vcmp##name, Field, -(__x op __y))                                            \
  __REDSCALE_BINARY(__vset##name, Field, __x op __y)

// A signed average rounds away from zero.
#define __REDSCALE_EITHER_SIGN(sign, count, Field, least, most)                                    \
  __REDSCALE_BINARY(__vadd##sign##s##count, Field, min(max(__x + __y, least), most))               \
  __REDSCALE_BINARY(__vsub##sign##s##count, Field, min(max(__x - __y, least), most))               \
  __REDSCALE_BINARY(__vavg##sign##count, Field, (__x + __y + (__x + __y >= 0)) >> 1)               \
  __REDSCALE_BINARY(__vabsdiff##sign##count, Field, __builtin_abs(__x - __y))                      \
  __REDSCALE_BINARY(__vmin##sign##count, Field, min(__x, __y))                                     \
  __REDSCALE_BINARY(__vmax##sign##count, Field, max(__x, __y))                                     \
  __REDSCALE_FIELDWISE(__vsad##sign##count, (unsigned __a, unsigned __b), __b, 0U, Field, 0,       \
                       __builtin_abs(__x - __y))                                                   \
  __REDSCALE_RELATION(lt##sign##count, Field, <)                                                   \
  __REDSCALE_RELATION(le##sign##count, Field, <=)                                                  \
  __REDSCALE_RELATION(gt##sign##count, Field, >)                                                   \
  __REDSCALE_RELATION(ge##sign##count, Field, >=)

#define __REDSCALE_SIMD(count, Signed, Unsigned, most)                                             \
  __REDSCALE_EITHER_SIGN(s, count, Signed, -(most) - 1, most)                                      \
  __REDSCALE_EITHER_SIGN(u, count, Unsigned, 0, 2 * (most) + 1)                                    \
  __REDSCALE_UNARY(__vabs##count, Signed, __builtin_abs(__x))                                      \
  __REDSCALE_UNARY(__vabsss##count, Signed, min(__builtin_abs(__x), most))                         \
  __REDSCALE_UNARY(__vneg##count, Signed, -__x)                                                    \
  __REDSCALE_UNARY(__vnegss##count, Signed, min(-__x, most))                                       \
  __REDSCALE_BINARY(__vhaddu##count, Unsigned, (__x + __y) >> 1)

__REDSCALE_SIMD(2, short, unsigned short, 0x7fff)
__REDSCALE_SIMD(4, signed char, unsigned char, 0x7f)

// Quantised models use these heavily, so they process all fields of the word at once. The top bit
// of each field is handled separately, so that no carry reaches the next field.
#define __REDSCALE_WORDWISE(name, ...)                                                             \
  __REDSCALE_HOST_DEVICE unsigned name(unsigned __a, unsigned __b) { return __VA_ARGS__; }
#define __REDSCALE_EQUALITY(count, bits, top)                                                      \
  __REDSCALE_WORDWISE(__vsetne##count,                                                             \
                      (((((__a ^ __b) & ~(top)) + ~(top)) | (__a ^ __b)) & (top)) >> ((bits) - 1)) \
  __REDSCALE_WORDWISE(__vseteq##count, __vsetne##count(__a, __b) ^ (top) >> ((bits) - 1))          \
  __REDSCALE_WORDWISE(__vcmpne##count, __vsetne##count(__a, __b) * ((1U << (bits)) - 1))           \
  __REDSCALE_WORDWISE(__vcmpeq##count, ~__vcmpne##count(__a, __b))

__REDSCALE_EQUALITY(2, 16, 0x80008000U)
__REDSCALE_EQUALITY(4, 8, 0x80808080U)
__REDSCALE_WORDWISE(__vadd4, ((__a & 0x7f7f7f7f) + (__b & 0x7f7f7f7f)) ^ ((__a ^ __b) & 0x80808080))
__REDSCALE_WORDWISE(__vsub4,
                    ((__a | 0x80808080) - (__b & 0x7f7f7f7f)) ^ ((__a ^ ~__b) & 0x80808080))
__REDSCALE_BINARY(__vadd2, unsigned short, __x + __y)
__REDSCALE_BINARY(__vsub2, unsigned short, __x - __y)

// The __vib* functions also report whether the first value was chosen. A tie chooses the first.
#define __REDSCALE_DPX_OF_TYPE(choose, op, Word, type, Half, halfType)                             \
  __REDSCALE_HOST_DEVICE Word __vi##choose##3_##type(Word __a, Word __b, Word __c) {               \
    return choose(choose(__a, __b), __c);                                                          \
  }                                                                                                \
  __REDSCALE_HOST_DEVICE Word __viadd##choose##_##type(Word __a, Word __b, Word __c) {             \
    return choose(static_cast<Word>(static_cast<unsigned>(__a) + __b), __c);                       \
  }                                                                                                \
  __REDSCALE_HOST_DEVICE Word __vib##choose##_##type(Word __a, Word __b, bool *__first) {          \
    *__first = __a op __b;                                                                         \
    return choose(__a, __b);                                                                       \
  }                                                                                                \
  __REDSCALE_TERNARY(__vi##choose##3_##halfType, Half, choose(choose(__x, __y), __z))              \
  __REDSCALE_TERNARY(__viadd##choose##_##halfType, Half,                                           \
                     choose(int(static_cast<Half>(__x + __y)), __z))                               \
  __REDSCALE_HOST_DEVICE unsigned __vib##choose##_##halfType(unsigned __a, unsigned __b,           \
                                                             bool *__high, bool *__low) {          \
    *__high = static_cast<Half>(__a >> 16) op static_cast<Half>(__b >> 16);                        \
    *__low = static_cast<Half>(__a) op static_cast<Half>(__b);                                     \
    return __vi##choose##3_##halfType(__a, __b, __b);                                              \
  }

#define __REDSCALE_WITH_RELU(name, Word, type, relu, parameters, ...)                              \
  __REDSCALE_HOST_DEVICE Word name##type##_relu parameters { return relu(__VA_ARGS__, 0); }
#define __REDSCALE_RELU_OF_TYPE(choose, Word, type, relu)                                          \
  __REDSCALE_WITH_RELU(__vi##choose, Word, type, relu, (Word __a, Word __b),                       \
                       __vi##choose##3##type(__a, __b, __b))                                       \
  __REDSCALE_WITH_RELU(__vi##choose##3, Word, type, relu, (Word __a, Word __b, Word __c),          \
                       __vi##choose##3##type(__a, __b, __c))                                       \
  __REDSCALE_WITH_RELU(__viadd##choose, Word, type, relu, (Word __a, Word __b, Word __c),          \
                       __viadd##choose##type(__a, __b, __c))

#define __REDSCALE_DPX(choose, op)                                                                 \
  __REDSCALE_DPX_OF_TYPE(choose, op, int, s32, short, s16x2)                                       \
  __REDSCALE_DPX_OF_TYPE(choose, op, unsigned, u32, unsigned short, u16x2)                         \
  __REDSCALE_RELU_OF_TYPE(choose, int, _s32, max)                                                  \
  __REDSCALE_RELU_OF_TYPE(choose, unsigned, _s16x2, __vmaxs2)

__REDSCALE_DPX(min, <=)
__REDSCALE_DPX(max, >=)

#define __REDSCALE_DOT(name, instruction, Word, Left, Right)                                       \
  __REDSCALE_DEVICE Word name(Word __a, Word __b, Word __c) {                                      \
    __asm__(instruction " %0, %1, %2, %0;" : "+r"(__c) : "r"(__a), "r"(__b));                      \
    return __c;                                                                                    \
  }                                                                                                \
  __REDSCALE_DEVICE Word name(Left __a, Right __b, Word __c) {                                     \
    return name(__builtin_bit_cast(Word, __a), __builtin_bit_cast(Word, __b), __c);                \
  }
__REDSCALE_DOT(__dp4a, "dp4a.s32.s32", int, char4, char4)
__REDSCALE_DOT(__dp4a, "dp4a.u32.u32", unsigned, uchar4, uchar4)
__REDSCALE_DOT(__dp2a_lo, "dp2a.lo.s32.s32", int, short2, char4)
__REDSCALE_DOT(__dp2a_lo, "dp2a.lo.u32.u32", unsigned, ushort2, uchar4)
__REDSCALE_DOT(__dp2a_hi, "dp2a.hi.s32.s32", int, short2, char4)
__REDSCALE_DOT(__dp2a_hi, "dp2a.hi.u32.u32", unsigned, ushort2, uchar4)

#undef __REDSCALE_DOT
#undef __REDSCALE_DPX
#undef __REDSCALE_RELU_OF_TYPE
#undef __REDSCALE_WITH_RELU
#undef __REDSCALE_DPX_OF_TYPE
#undef __REDSCALE_EQUALITY
#undef __REDSCALE_WORDWISE
#undef __REDSCALE_SIMD
#undef __REDSCALE_EITHER_SIGN
#undef __REDSCALE_RELATION
#undef __REDSCALE_TERNARY
#undef __REDSCALE_BINARY
#undef __REDSCALE_UNARY
#undef __REDSCALE_FIELDWISE

#endif
