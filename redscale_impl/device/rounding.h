// CUDA Math API: the arithmetic and conversion intrinsics with an explicit rounding mode. They are
// correctly rounded and never fused, whatever the command line says.
#ifndef __REDSCALE_DEVICE_ROUNDING_H__
#define __REDSCALE_DEVICE_ROUNDING_H__

#include "config.h"

#define __REDSCALE_PTX_FUNCTION(Result, name, parameters, text, constraint, ...)                   \
  __REDSCALE_DEVICE Result name parameters {                                                       \
    Result __result;                                                                               \
    __asm__(text : "=" constraint(__result) : __VA_ARGS__);                                        \
    return __result;                                                                               \
  }

#define __REDSCALE_ARITHMETIC(Real, prefix, fused, type, c, suffix, mode)                          \
  __REDSCALE_PTX_FUNCTION(Real, prefix##add##suffix, (Real __x, Real __y),                         \
                          "add" mode type " %0, %1, %2;", c, c(__x), c(__y))                       \
  __REDSCALE_PTX_FUNCTION(Real, prefix##sub##suffix, (Real __x, Real __y),                         \
                          "sub" mode type " %0, %1, %2;", c, c(__x), c(__y))                       \
  __REDSCALE_PTX_FUNCTION(Real, prefix##mul##suffix, (Real __x, Real __y),                         \
                          "mul" mode type " %0, %1, %2;", c, c(__x), c(__y))                       \
  __REDSCALE_PTX_FUNCTION(Real, prefix##div##suffix, (Real __x, Real __y),                         \
                          "div" mode type " %0, %1, %2;", c, c(__x), c(__y))                       \
  __REDSCALE_PTX_FUNCTION(Real, prefix##rcp##suffix, (Real __x), "rcp" mode type " %0, %1;", c,    \
                          c(__x))                                                                  \
  __REDSCALE_PTX_FUNCTION(Real, prefix##sqrt##suffix, (Real __x), "sqrt" mode type " %0, %1;", c,  \
                          c(__x))                                                                  \
  __REDSCALE_PTX_FUNCTION(Real, fused##suffix, (Real __x, Real __y, Real __z),                     \
                          "fma" mode type " %0, %1, %2, %3;", c, c(__x), c(__y), c(__z))

#define __REDSCALE_CONVERSION(To, name, From, modifiers, to, from)                                 \
  __REDSCALE_PTX_FUNCTION(To, name, (From __x), "cvt" modifiers " %0, %1;", to, from(__x))

#define __REDSCALE_WITH_INTEGER(Integer, name, type, c, suffix, mode)                              \
  __REDSCALE_CONVERSION(Integer, __float2##name##suffix, float, mode "i" type ".f32", c, "f")      \
  __REDSCALE_CONVERSION(Integer, __double2##name##suffix, double, mode "i" type ".f64", c, "d")    \
  __REDSCALE_CONVERSION(float, __##name##2float##suffix, Integer, mode ".f32" type, "f", c)        \
  __REDSCALE_CONVERSION(double, __##name##2double##suffix, Integer, mode ".f64" type, "d", c)

#define __REDSCALE_MODE(suffix, mode)                                                              \
  __REDSCALE_ARITHMETIC(float, __f, __fmaf, ".f32", "f", suffix, mode)                             \
  __REDSCALE_ARITHMETIC(double, __d, __fma, ".f64", "d", suffix, mode)                             \
  __REDSCALE_WITH_INTEGER(int, int, ".s32", "r", suffix, mode)                                     \
  __REDSCALE_WITH_INTEGER(unsigned, uint, ".u32", "r", suffix, mode)                               \
  __REDSCALE_WITH_INTEGER(long long, ll, ".s64", "l", suffix, mode)                                \
  __REDSCALE_WITH_INTEGER(unsigned long long, ull, ".u64", "l", suffix, mode)                      \
  __REDSCALE_CONVERSION(float, __double2float##suffix, double, mode ".f32.f64", "f", "d")          \
  __REDSCALE_DEVICE float __fmaf_ieee##suffix(float __x, float __y, float __z) {                   \
    return __fmaf##suffix(__x, __y, __z);                                                          \
  }

__REDSCALE_MODE(_rn, ".rn")
__REDSCALE_MODE(_rz, ".rz")
__REDSCALE_MODE(_ru, ".rp")
__REDSCALE_MODE(_rd, ".rm")

#undef __REDSCALE_MODE
#undef __REDSCALE_WITH_INTEGER
#undef __REDSCALE_CONVERSION
#undef __REDSCALE_ARITHMETIC
#undef __REDSCALE_PTX_FUNCTION

__REDSCALE_DEVICE float __frsqrt_rn(float __x) {
  return static_cast<float>(__drcp_rn(__dsqrt_rn(__x)));
}

#endif
