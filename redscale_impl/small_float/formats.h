// The two 16-bit formats. Operations that are not defined here are done on floats, which are wide
// enough that double rounding does no harm. LLVM narrows those operations back to the GPU's
// half-precision instructions.
#ifndef __REDSCALE_SMALL_FLOAT_FORMATS_H__
#define __REDSCALE_SMALL_FLOAT_FORMATS_H__

#include "format.h"

namespace __redscale {

struct __half_format : __format<5, 10> {
#if defined(__CUDA_ARCH__)
  static __REDSCALE_PORTABLE float __to_float(unsigned short __x) {
    return __reinterpret<_Float16>(__x);
  }

  static __REDSCALE_PORTABLE unsigned short __from_float(float __x) {
    return __reinterpret<unsigned short>(static_cast<_Float16>(__x));
  }

  static __REDSCALE_PORTABLE unsigned short __fma(unsigned short __a, unsigned short __b,
                                                  unsigned short __c) {
    return __reinterpret<unsigned short>(__builtin_elementwise_fma(
        __reinterpret<_Float16>(__a), __reinterpret<_Float16>(__b), __reinterpret<_Float16>(__c)));
  }

  // Rounds to odd on the way through float, so that an inexact value never looks like a tie.
  static __REDSCALE_PORTABLE __bits __from_double(double __x, __rounding __mode) {
    float __near = static_cast<float>(__x);
    unsigned __raw = __reinterpret<unsigned>(__near);
    if (__builtin_islessgreater(__near, __x))
      __raw = (__raw - (__builtin_fabs(__near) > __builtin_fabs(__x))) | 1;
    __near = __reinterpret<float>(__raw);
    unsigned short __half = __from_float(__near);
    if (__mode == __to_nearest)
      return __half;
    float __size = __builtin_fabsf(__to_float(__half)), __exact = __builtin_fabsf(__near);
    return __is_away(__raw >> 31, __mode) ? __half + (__size < __exact)
                                          : __half - (__size > __exact);
  }

  static __REDSCALE_PORTABLE unsigned short __extreme(unsigned short __a, unsigned short __b,
                                                      bool __greatest) {
    _Float16 __x = __reinterpret<_Float16>(__a), __y = __reinterpret<_Float16>(__b);
    return __reinterpret<unsigned short>(__greatest ? __builtin_elementwise_maximumnum(__x, __y)
                                                    : __builtin_elementwise_minimumnum(__x, __y));
  }
#else
  static __REDSCALE_PORTABLE float __to_float(unsigned short __x) {
    if ((__x & ~__sign) == __infinity)
      return __x & __sign ? -__builtin_inff() : __builtin_inff();
    return (__x & ~__sign) > __infinity ? __reinterpret<float>(0x7fffffff) : __finite_value(__x);
  }

  static __REDSCALE_PORTABLE unsigned short __from_float(float __x) {
    return static_cast<unsigned short>(__from_double(__x, __to_nearest));
  }

  static __REDSCALE_PORTABLE unsigned short __fma(unsigned short __a, unsigned short __b,
                                                  unsigned short __c) {
    return static_cast<unsigned short>(__from_double(
        static_cast<double>(__to_float(__a)) * __to_float(__b) + __to_float(__c), __to_nearest));
  }
#endif
};

#if defined(__CUDACC__)
#define __REDSCALE_APPROX(name)                                                                    \
  inline __attribute__((device, always_inline)) float __approx_##name(float __x) {                 \
    __asm__(#name ".approx.ftz.f32 %0, %0;" : "+f"(__x));                                          \
    return __x;                                                                                    \
  }
__REDSCALE_APPROX(ex2)
__REDSCALE_APPROX(lg2)
__REDSCALE_APPROX(rsqrt)
#undef __REDSCALE_APPROX

// log2(e) is split into two constants. The product of the first and any half is exact.
inline __attribute__((device, always_inline)) float __approx_exp(float __x) {
  return __approx_ex2(__x * 1.442626953125F) * __approx_ex2(__x * 6.8087764e-5F);
}
#endif

struct __bfloat16_format : __format<8, 7> {
  static __REDSCALE_PORTABLE float __to_float(unsigned short __x) {
    return __reinterpret<float>(static_cast<unsigned>(__x) << 16);
  }

  static __REDSCALE_PORTABLE unsigned short __from_float(float __x) {
    unsigned __raw = __reinterpret<unsigned>(__x);
    return static_cast<unsigned short>(
        __builtin_isnan(__x) ? __nan : (__raw + 0x7fff + (__raw >> 16 & 1)) >> 16);
  }

  static __REDSCALE_PORTABLE unsigned short __fma(unsigned short __a, unsigned short __b,
                                                  unsigned short __c) {
    float __x = __to_float(__a), __y = __to_float(__b), __z = __to_float(__c);
    float __sum = __builtin_fmaf(__x, __y, __z);
    unsigned __raw = __reinterpret<unsigned>(__sum);
    if (__builtin_expect((__raw & 0xffff) != 0x8000, 1))
      return __from_float(__sum);
    // The float lies halfway between two bfloat16 values, but the exact sum may not, so its
    // rounding error decides. That error is exact if the sum is subtracted from the larger term
    // first.
    double __product = static_cast<double>(__x) * __y, __term = __z;
    double __error = __builtin_fabs(__product) > __builtin_fabs(__term)
                         ? (__product - __sum) + __term
                         : (__term - __sum) + __product;
    if (__error != 0)
      __raw += (__error < 0) == (__sum < 0) ? 1U : ~0U;
    return __from_float(__reinterpret<float>(__raw));
  }
};

template <class _Format, class _Integer>
__REDSCALE_PORTABLE unsigned short __round_integer(_Integer __x, __rounding __mode) {
  // A float holds these exactly, or else they overflow a half anyway.
  if (__mode == __to_nearest && (sizeof(_Integer) <= 2 || _Format::__bias == 15))
    return _Format::__from_float(static_cast<float>(__x));
  return static_cast<unsigned short>(_Format::__from_integer(__x, __mode));
}

} // namespace __redscale

#endif
