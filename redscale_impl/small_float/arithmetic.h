// CUDA Math API, "Arithmetic Functions" and "Comparison Functions", for the type that type.h is
// defining. Each row gives the function of one value and the function of a pair.

#define __REDSCALE_UNARY(name, pairName, ...)                                                      \
  __REDSCALE_PORTABLE __REDSCALE_T name(const __REDSCALE_T __a) { return __VA_ARGS__; }            \
  __REDSCALE_PORTABLE __REDSCALE_T2 pairName(const __REDSCALE_T2 __a) {                            \
    return __REDSCALE_T2(name(__a.x), name(__a.y));                                                \
  }
__REDSCALE_UNARY(__habs, __habs2, __REDSCALE_OF_BITS(__REDSCALE_BITS(__a) & 0x7fff))
__REDSCALE_UNARY(__hneg, __hneg2, __REDSCALE_OF_BITS(__REDSCALE_BITS(__a) ^ 0x8000))
#undef __REDSCALE_UNARY

__REDSCALE_PORTABLE bool __hisnan(const __REDSCALE_T __a) {
  return (__REDSCALE_BITS(__a) & 0x7fffU) > __REDSCALE_MATH::__infinity;
}

__REDSCALE_PORTABLE int __hisinf(const __REDSCALE_T __a) {
  return (__REDSCALE_BITS(__a) & 0x7fffU) != __REDSCALE_MATH::__infinity ? 0
         : __REDSCALE_BITS(__a) & 0x8000                                 ? -1
                                                                         : 1;
}

__REDSCALE_PORTABLE __REDSCALE_T2 __hisnan2(const __REDSCALE_T2 __a) {
  return __REDSCALE_NAME(__floats2, 2_rn)(__hisnan(__a.x), __hisnan(__a.y));
}

namespace __redscale {
// A NaN saturates to 0.
__REDSCALE_PORTABLE __REDSCALE_T __saturate(const __REDSCALE_T __a) {
  return __REDSCALE_FLOAT(__a) > 1   ? __REDSCALE_ROUND(1)
         : __REDSCALE_FLOAT(__a) > 0 ? __a
                                     : __REDSCALE_ROUND(0);
}

// The minimum or maximum. If one argument is a NaN the result is the other, and -0 is less than +0.
__REDSCALE_PORTABLE __REDSCALE_T __extreme(const __REDSCALE_T __a, const __REDSCALE_T __b,
                                           bool __greatest) {
#if defined(__CUDA_ARCH__)
  if (__REDSCALE_MATH::__bias == __half_format::__bias)
    return __REDSCALE_OF_BITS(
        __half_format::__extreme(__REDSCALE_BITS(__a), __REDSCALE_BITS(__b), __greatest));
#endif
  float __x = __REDSCALE_FLOAT(__a), __y = __REDSCALE_FLOAT(__b);
  bool __less = __x < __y || (__x == __y && __REDSCALE_BITS(__a) & 0x8000);
  return __hisnan(__a) || (!__hisnan(__b) && __less == __greatest) ? __b : __a;
}
} // namespace __redscale

// The _rn functions are never fused into a multiply-add.
#if defined(__clang__)
#define __REDSCALE_UNFUSED _Pragma("clang fp contract(off)")
#else
#define __REDSCALE_UNFUSED
#endif
#define __REDSCALE_BINARY(name, pairName, pragma, ...)                                             \
  __REDSCALE_PORTABLE __REDSCALE_T name(const __REDSCALE_T __a, const __REDSCALE_T __b) {          \
    pragma return __VA_ARGS__;                                                                     \
  }                                                                                                \
  __REDSCALE_PORTABLE __REDSCALE_T2 pairName(const __REDSCALE_T2 __a, const __REDSCALE_T2 __b) {   \
    return __REDSCALE_T2(name(__a.x, __b.x), name(__a.y, __b.y));                                  \
  }
#define __REDSCALE_OPERATION(name, op)                                                             \
  __REDSCALE_BINARY(name, name##2, ,                                                               \
                    __REDSCALE_ROUND(__REDSCALE_FLOAT(__a) op __REDSCALE_FLOAT(__b)))              \
  __REDSCALE_BINARY(name##_rn, name##2_rn, __REDSCALE_UNFUSED,                                     \
                    __REDSCALE_ROUND(__REDSCALE_FLOAT(__a) op __REDSCALE_FLOAT(__b)))              \
  __REDSCALE_BINARY(name##_sat, name##2_sat, , __redscale::__saturate(name(__a, __b)))
#define __REDSCALE_EXTREME(name, greatest)                                                         \
  __REDSCALE_BINARY(name, name##2, , __redscale::__extreme(__a, __b, greatest))                    \
  __REDSCALE_BINARY(name##_nan, name##2_nan, ,                                                     \
                    __hisnan(__a) || __hisnan(__b) ? __REDSCALE_OF_BITS(__REDSCALE_MATH::__nan)    \
                                                   : name(__a, __b))
__REDSCALE_OPERATION(__hadd, +)
__REDSCALE_OPERATION(__hsub, -)
__REDSCALE_OPERATION(__hmul, *)
__REDSCALE_BINARY(__hdiv, __h2div, ,
                  __REDSCALE_ROUND(__REDSCALE_FLOAT(__a) / __REDSCALE_FLOAT(__b)))
__REDSCALE_EXTREME(__hmin, false)
__REDSCALE_EXTREME(__hmax, true)
#undef __REDSCALE_EXTREME
#undef __REDSCALE_OPERATION
#undef __REDSCALE_BINARY
#undef __REDSCALE_UNFUSED

// The names that end in u are also true if either value is a NaN.
#define __REDSCALE_COMPARISON(name, ...)                                                           \
  __REDSCALE_PORTABLE bool __h##name(const __REDSCALE_T __a, const __REDSCALE_T __b) {             \
    float __x = __REDSCALE_FLOAT(__a), __y = __REDSCALE_FLOAT(__b);                                \
    return __VA_ARGS__;                                                                            \
  }                                                                                                \
  __REDSCALE_PORTABLE bool __hb##name##2(const __REDSCALE_T2 __a, const __REDSCALE_T2 __b) {       \
    return __h##name(__a.x, __b.x) && __h##name(__a.y, __b.y);                                     \
  }                                                                                                \
  __REDSCALE_PORTABLE __REDSCALE_T2 __h##name##2(const __REDSCALE_T2 __a,                          \
                                                 const __REDSCALE_T2 __b) {                        \
    return __REDSCALE_NAME(__floats2, 2_rn)(__h##name(__a.x, __b.x), __h##name(__a.y, __b.y));     \
  }                                                                                                \
  __REDSCALE_PORTABLE unsigned __h##name##2_mask(const __REDSCALE_T2 __a,                          \
                                                 const __REDSCALE_T2 __b) {                        \
    return (__h##name(__a.x, __b.x) ? 0xffffU : 0) | (__h##name(__a.y, __b.y) ? 0xffff0000U : 0);  \
  }
__REDSCALE_COMPARISON(eq, __x == __y)
__REDSCALE_COMPARISON(ne, __builtin_islessgreater(__x, __y))
__REDSCALE_COMPARISON(lt, __x < __y)
__REDSCALE_COMPARISON(le, __x <= __y)
__REDSCALE_COMPARISON(gt, __x > __y)
__REDSCALE_COMPARISON(ge, __x >= __y)
__REDSCALE_COMPARISON(equ, !__builtin_islessgreater(__x, __y))
__REDSCALE_COMPARISON(neu, __x != __y)
__REDSCALE_COMPARISON(ltu, !(__x >= __y))
__REDSCALE_COMPARISON(leu, !(__x > __y))
__REDSCALE_COMPARISON(gtu, !(__x <= __y))
__REDSCALE_COMPARISON(geu, !(__x < __y))
#undef __REDSCALE_COMPARISON

#define __REDSCALE_ARITHMETIC_OPERATOR(Type, op, function)                                         \
  __REDSCALE_PORTABLE Type operator op(const Type &__a, const Type &__b) {                         \
    return function(__a, __b);                                                                     \
  }                                                                                                \
  __REDSCALE_PORTABLE Type &operator op## = (Type & __a, const Type &__b) {                        \
    return __a = function(__a, __b);                                                               \
  }
#define __REDSCALE_STEP_OPERATOR(Type, op, assignment, one)                                        \
  __REDSCALE_PORTABLE Type &operator op(Type &__a) { return __a assignment one; }                  \
  __REDSCALE_PORTABLE Type operator op(Type &__a, const int) {                                     \
    Type __old = __a;                                                                              \
    op __a;                                                                                        \
    return __old;                                                                                  \
  }
#define __REDSCALE_RELATION(Type, op, function)                                                    \
  __REDSCALE_PORTABLE bool operator op(const Type &__a, const Type &__b) {                         \
    return function(__a, __b);                                                                     \
  }
#define __REDSCALE_OPERATORS(Type, b, two, divide, one)                                            \
  __REDSCALE_ARITHMETIC_OPERATOR(Type, +, __hadd##two)                                             \
  __REDSCALE_ARITHMETIC_OPERATOR(Type, -, __hsub##two)                                             \
  __REDSCALE_ARITHMETIC_OPERATOR(Type, *, __hmul##two)                                             \
  __REDSCALE_ARITHMETIC_OPERATOR(Type, /, divide)                                                  \
  __REDSCALE_STEP_OPERATOR(Type, ++, +=, one)                                                      \
  __REDSCALE_STEP_OPERATOR(Type, --, -=, one)                                                      \
  __REDSCALE_PORTABLE Type operator+(const Type &__a) { return __a; }                              \
  __REDSCALE_PORTABLE Type operator-(const Type &__a) { return __hneg##two(__a); }                 \
  __REDSCALE_RELATION(Type, ==, __h##b##eq##two)                                                   \
  __REDSCALE_RELATION(Type, !=, __h##b##neu##two)                                                  \
  __REDSCALE_RELATION(Type, <, __h##b##lt##two)                                                    \
  __REDSCALE_RELATION(Type, <=, __h##b##le##two)                                                   \
  __REDSCALE_RELATION(Type, >, __h##b##gt##two)                                                    \
  __REDSCALE_RELATION(Type, >=, __h##b##ge##two)
#if __REDSCALE_HAS_OPERATORS
__REDSCALE_OPERATORS(__REDSCALE_T, , , __hdiv, __REDSCALE_ROUND(1))
#endif
#if __REDSCALE_HAS_PAIR_OPERATORS
__REDSCALE_OPERATORS(__REDSCALE_T2, b, 2, __h2div, __REDSCALE_NAME(__float2, 2_rn)(1))
#endif
#undef __REDSCALE_OPERATORS
#undef __REDSCALE_RELATION
#undef __REDSCALE_STEP_OPERATOR
#undef __REDSCALE_ARITHMETIC_OPERATOR
