// Rounding to any binary floating-point format. It uses only integer arithmetic, so that host code,
// device code and the compiler's builtins can share it.
#ifndef __REDSCALE_SMALL_FLOAT_FORMAT_H__
#define __REDSCALE_SMALL_FLOAT_FORMAT_H__

#if defined(__CUDA__)
#define __REDSCALE_PORTABLE inline __attribute__((host, device))
#else
#define __REDSCALE_PORTABLE inline
#endif

namespace __redscale {

typedef unsigned long long __bits;

// In the order of cudaRoundMode.
enum __rounding { __to_nearest, __toward_zero, __upward, __downward };

template <class _To, class _From> __REDSCALE_PORTABLE _To __reinterpret(const _From &__from) {
  _To __to;
  __builtin_memcpy(&__to, &__from, sizeof __to);
  return __to;
}

template <int _ExponentBits, int _MantissaBits> struct __format {
  static const int __bias = (1 << (_ExponentBits - 1)) - 1;
  static const __bits __sign = 1ULL << (_ExponentBits + _MantissaBits);
  static const __bits __infinity = __sign - (1ULL << _MantissaBits);
  // The NaN encoding that NVIDIA's GPUs produce.
  static const __bits __nan = __sign - 1;

  // Encodes significand * 2^exponent as if the exponent field had no upper limit.
  static __REDSCALE_PORTABLE __bits __magnitude(__bits __significand, int __exponent,
                                                bool __nearest, bool __away) {
    if (__significand == 0)
      return 0;
    int __leading = __builtin_clzll(__significand);
    __significand <<= __leading;
    int __field = __exponent + 63 - __leading + __bias;
    int __dropped = 63 - _MantissaBits + (__field < 1 ? 1 - __field : 0);
    __bits __kept = __dropped < 64 ? __significand >> __dropped : 0;
    __bits __rest = __dropped <= 64 ? __significand << (64 - __dropped) : 1;
    bool __up = __nearest ? __rest > (1ULL << 63) - (__kept & 1) : __away && __rest != 0;
    // The leading bit of a normal number adds one to the field.
    return (static_cast<__bits>(__field < 1 ? 0 : __field - 1) << _MantissaBits) + __kept + __up;
  }

  static __REDSCALE_PORTABLE __bits __magnitude(double __x, bool __nearest, bool __away) {
    __bits __raw = __reinterpret<__bits>(__x), __hidden = 1ULL << 52;
    int __field = static_cast<int>(__raw >> 52 & 0x7ff);
    return __magnitude((__raw & (__hidden - 1)) | (__field ? __hidden : 0),
                       (__field ? __field : 1) - 1075, __nearest, __away);
  }

  static __REDSCALE_PORTABLE bool __is_away(bool __negative, __rounding __mode) {
    return __mode == (__negative ? __downward : __upward);
  }

  static __REDSCALE_PORTABLE __bits __limit(bool __negative, __bits __size, __rounding __mode) {
    __bits __most = __infinity - (__mode != __to_nearest && !__is_away(__negative, __mode));
    return (__negative ? __sign : 0) | (__size < __most ? __size : __most);
  }

  static __REDSCALE_PORTABLE __bits __from_double(double __x, __rounding __mode) {
    bool __negative = __builtin_signbit(__x);
    if (__builtin_isnan(__x))
      return __nan;
    return __limit(__negative,
                   __magnitude(__x, __mode == __to_nearest, __is_away(__negative, __mode)),
                   __builtin_isinf(__x) ? __to_nearest : __mode);
  }

  template <class _Integer>
  static __REDSCALE_PORTABLE __bits __from_integer(_Integer __x, __rounding __mode) {
    bool __negative = static_cast<_Integer>(-1) < 1 && static_cast<long long>(__x) < 0;
    __bits __size = __negative ? 0 - static_cast<__bits>(__x) : static_cast<__bits>(__x);
    return __limit(__negative,
                   __magnitude(__size, 0, __mode == __to_nearest, __is_away(__negative, __mode)),
                   __mode);
  }

  // Decodes `__raw` as a finite number, even if it encodes an infinity or a NaN. The format must
  // have fewer exponent bits than a float.
  static __REDSCALE_PORTABLE float __finite_value(unsigned __raw) {
    unsigned __field = static_cast<unsigned>((__raw & (__sign - 1)) >> _MantissaBits);
    unsigned __hidden = 1U << _MantissaBits;
    float __scale =
        __reinterpret<float>(((__field ? __field : 1) + 127 - __bias - _MantissaBits) << 23);
    float __size =
        static_cast<float>((__raw & (__hidden - 1)) | (__field ? __hidden : 0)) * __scale;
    return __raw & __sign ? -__size : __size;
  }
};

// Converts with saturation. A NaN gives 0, or 1 << 63 for a 64-bit result.
template <class _Integer> __REDSCALE_PORTABLE _Integer __to_integer(float __x, __rounding __mode) {
  const bool __has_sign = static_cast<_Integer>(-1) < 1;
  const __bits __most = ~0ULL >> (64 - 8 * sizeof(_Integer) + __has_sign);
  const float __beyond = 2 * static_cast<float>(__most / 2 + 1);
  __x = __mode == __to_nearest    ? __builtin_rintf(__x)
        : __mode == __toward_zero ? __x
        : __mode == __upward      ? __builtin_ceilf(__x)
                                  : __builtin_floorf(__x);
#if defined(__CUDA_ARCH__)
  if (sizeof(_Integer) <= 4) {
    // The GPU's conversions saturate by themselves.
    int __word;
    if (__has_sign)
      __asm__("cvt.rzi.s%2.f32 %0, %1;" : "=r"(__word) : "f"(__x), "n"(8 * sizeof(_Integer)));
    else
      __asm__("cvt.rzi.u%2.f32 %0, %1;" : "=r"(__word) : "f"(__x), "n"(8 * sizeof(_Integer)));
    return static_cast<_Integer>(__word);
  }
#endif
  if (__builtin_isnan(__x))
    return static_cast<_Integer>(sizeof(_Integer) == 8 ? 1ULL << 63 : 0);
  if (__x >= __beyond)
    return static_cast<_Integer>(__most);
  if (__x <= (__has_sign ? -__beyond : 0))
    return static_cast<_Integer>(__has_sign ? ~__most : 0);
  return static_cast<_Integer>(__x);
}

} // namespace __redscale

#endif
