// The floats of 8 bits and fewer, as the Open Compute Project's microscaling formats define them.
#ifndef __REDSCALE_SMALL_FLOAT_TINY_H__
#define __REDSCALE_SMALL_FLOAT_TINY_H__

#include "formats.h"

#include <cuda_bf16.h>
#include <device_types.h>

namespace __redscale {

// `_Largest` is the greatest finite encoding, `_Overflow` the encoding of a value that is too
// large, and `_Nan` the least quiet NaN. A format that lacks one of these uses its greatest value
// instead.
template <int _ExponentBits, int _MantissaBits, unsigned _Largest, unsigned _Overflow,
          unsigned _Nan>
struct __tiny_format {
  typedef __format<_ExponentBits, _MantissaBits> __base;

  static __REDSCALE_PORTABLE unsigned __encode(double __x, bool __saturates = true,
                                               cudaRoundMode __mode = cudaRoundNearest) {
    if (__builtin_isnan(__x) && _Nan == _Largest)
      return _Nan;
    __bits __size = __base::__magnitude(__x, __mode == cudaRoundNearest, false);
    if (__size > _Largest)
      __size = __saturates ? _Largest : _Overflow;
    if (__builtin_isnan(__x))
      __size = _Nan | (__reinterpret<__bits>(__x) >> 50 & 1);
    return static_cast<unsigned>(__size | (__builtin_signbit(__x) ? __base::__sign : 0));
  }

  static __REDSCALE_PORTABLE float __decode(unsigned __raw) {
    __bits __size = __raw & (__base::__sign - 1);
    if (__size <= _Largest)
      return __base::__finite_value(__raw);
    if (__size != __base::__infinity)
      return __reinterpret<float>(0x7fffffff);
    return __raw & __base::__sign ? -__builtin_inff() : __builtin_inff();
  }
};

typedef __tiny_format<4, 3, 0x7e, 0x7f, 0x7f> __e4m3;
typedef __tiny_format<5, 2, 0x7b, 0x7c, 0x7e> __e5m2;
typedef __tiny_format<2, 3, 0x1f, 0x1f, 0x1f> __e2m3;
typedef __tiny_format<3, 2, 0x1f, 0x1f, 0x1f> __e3m2;
typedef __tiny_format<2, 1, 0x7, 0x7, 0x7> __e2m1;

// A power of two from 2^-127 to 2^127, with no sign and no zero.
struct __e8m0 {
  static __REDSCALE_PORTABLE unsigned __encode(double __x, bool __saturates = true,
                                               cudaRoundMode __mode = cudaRoundPosInf) {
    __bits __raw = __reinterpret<__bits>(__x);
    int __field = static_cast<int>(__raw >> 52 & 0x7ff) - 1023 + 127 +
                  (__mode == cudaRoundPosInf && __raw << 12 != 0);
    if (__field > 254)
      return !__builtin_isnan(__x) &&
                     (__saturates || (__mode == cudaRoundZero && !__builtin_isinf(__x)))
                 ? 254
                 : 255;
    return __field < 0 ? 0 : static_cast<unsigned>(__field);
  }

  static __REDSCALE_PORTABLE float __decode(unsigned __raw) {
    __raw &= 0xff;
    return __reinterpret<float>(__raw == 0 ? 1U << 22 : __raw == 255 ? 0x7fffffffU : __raw << 23);
  }
};

// Converts to double. A NaN keeps its sign and payload only if it was a double already.
__REDSCALE_PORTABLE double __widen(double __x) { return __x; }
__REDSCALE_PORTABLE double __widen(float __x) {
  return __builtin_isnan(__x) ? __reinterpret<double>(~0ULL >> 1) : __x;
}
__REDSCALE_PORTABLE double __widen(__half_raw __x) { return __widen(__half2float(__x)); }
__REDSCALE_PORTABLE double __widen(__nv_bfloat16_raw __x) { return __widen(__bfloat162float(__x)); }

// Converts to double, rounding away from zero as __e8m0 does. The other formats are too narrow for
// the direction to affect their result.
template <class _Integer> __REDSCALE_PORTABLE double __widen_integer(_Integer __x) {
  return __reinterpret<double>(
      __format<11, 52>::__from_integer(__x, __x > 0 ? __upward : __downward));
}

__REDSCALE_PORTABLE double2 __widen(double2 __p) { return __p; }
__REDSCALE_PORTABLE double2 __widen(float2 __p) { return {__widen(__p.x), __widen(__p.y)}; }
__REDSCALE_PORTABLE double2 __widen(__half2_raw __p) { return __widen(__half22float2(__p)); }
__REDSCALE_PORTABLE double2 __widen(__nv_bfloat162_raw __p) {
  return __widen(__bfloat1622float2(__p));
}

} // namespace __redscale

// The conversion functions to a format, from one type and from its pair. The macro `encode` gives
// the bits for a double, and the arguments after it are the functions' other parameters.
#define __REDSCALE_CONVERT_TO(one, From, two, From2, to, stride, Storage2, encode, ...)            \
  __REDSCALE_PORTABLE unsigned char __nv_cvt_##one##_to_##to(const From __x, __VA_ARGS__) {        \
    return static_cast<unsigned char>(encode(__redscale::__widen(__x)));                           \
  }                                                                                                \
  __REDSCALE_PORTABLE Storage2 __nv_cvt_##two##_to_##to##x2(const From2 __x, __VA_ARGS__) {        \
    double2 __p = __redscale::__widen(__x);                                                        \
    return static_cast<Storage2>(encode(__p.x) | encode(__p.y) << (stride));                       \
  }

#define __REDSCALE_CONVERSIONS(to, stride, Storage2, Format, encode, decode, ...)                  \
  __REDSCALE_CONVERT_TO(double, double, double2, double2, to, stride, Storage2, encode,            \
                        __VA_ARGS__)                                                               \
  __REDSCALE_CONVERT_TO(float, float, float2, float2, to, stride, Storage2, encode, __VA_ARGS__)   \
  __REDSCALE_CONVERT_TO(halfraw, __half_raw, halfraw2, __half2_raw, to, stride, Storage2, encode,  \
                        __VA_ARGS__)                                                               \
  __REDSCALE_CONVERT_TO(bfloat16raw, __nv_bfloat16_raw, bfloat16raw2, __nv_bfloat162_raw, to,      \
                        stride, Storage2, encode, __VA_ARGS__)                                     \
  __REDSCALE_PORTABLE __half_raw __nv_cvt_##to##_to_halfraw(                                       \
      const unsigned char __x, const Format __kind __attribute__((unused))) {                      \
    return __float2half(decode(__x));                                                              \
  }                                                                                                \
  __REDSCALE_PORTABLE __half2_raw __nv_cvt_##to##x2_to_halfraw2(                                   \
      const Storage2 __x, const Format __kind __attribute__((unused))) {                           \
    return __floats2half2_rn(decode(__x), decode(static_cast<unsigned>(__x) >> (stride)));         \
  }

#endif
