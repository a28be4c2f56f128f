// Host versions of the math functions that CUDA has beyond the C library. They compute in long
// double, so that intermediate rounding errors do not reach the result.
#ifndef __REDSCALE_DEVICE_HOST_MATH_H__
#define __REDSCALE_DEVICE_HOST_MATH_H__

namespace __redscale {

constexpr long double __pi = 3.14159265358979323846264338327950288L;

inline long double __sine_of_half_turns(long double __x) {
  long double __angle = __builtin_remainderl(__x, 2);
  if (__builtin_fabsl(__angle) > 0.5L)
    __angle = __builtin_copysignl(1, __angle) - __angle;
  return __angle == 0 ? 0 * __x : __builtin_sinl(__pi * __angle);
}

inline long double __scaled_erfc(long double __x) {
  if (__x < 100) {
    long double __square = __x * __x;
    return __x < -100 ? __builtin_infl()
                      : __builtin_expl(__square) * __builtin_erfcl(__x) *
                            (1 + __builtin_fmal(__x, __x, -__square));
  }
  // The asymptotic series, where erfc itself would underflow.
  long double __sum = 0, __term = 1;
  for (int __n = 1; __n < 12; __n += 2, __term *= -(__n - 2) / (2 * __x * __x))
    __sum += __term;
  return __sum / (__x * __builtin_sqrtl(__pi));
}

// Finds x >= 0 given both erf(x) and erfc(x), using the smaller of the two, which is the more
// accurate. erf and log erfc are concave, so Newton's method converges from these starting points.
inline long double __invert_erf(long double __value, long double __complement) {
  if (!(__complement > 0))
    return __complement == 0 ? __builtin_infl() : __builtin_nanl("");
  long double __x = __value < __complement ? 0 : __builtin_sqrtl(-__builtin_logl(__complement));
  for (int __step = 0; __step < 8; ++__step) {
    long double __slope = 2 / __builtin_sqrtl(__pi) * __builtin_expl(-__x * __x),
                __rest = __builtin_erfcl(__x);
    __x += (__value < __complement ? __value - __builtin_erfl(__x)
                                   : __builtin_logl(__rest / __complement) * __rest) /
           __slope;
  }
  return __x;
}

inline long double __invert_erfc(long double __x) {
  return __x > 1 ? -__invert_erf(__x - 1, 2 - __x) : __invert_erf(1 - __x, __x);
}

} // namespace __redscale

// These are templates so that overload resolution prefers the C library's function, if it has one.
#define __REDSCALE_FOR_HOST(name, ...)                                                             \
  template <class = void> inline double name(double __argument) {                                  \
    const long double __x = __argument;                                                            \
    return static_cast<double>(__VA_ARGS__);                                                       \
  }                                                                                                \
  template <class = void> inline float name(float __x) {                                           \
    return static_cast<float>(name<>(static_cast<double>(__x)));                                   \
  }                                                                                                \
  template <class = void> inline float name##f(float __x) { return name<>(__x); }
__REDSCALE_FOR_HOST(rsqrt, 1 / __builtin_sqrtl(__x))
__REDSCALE_FOR_HOST(rcbrt, 1 / __builtin_cbrtl(__x))
__REDSCALE_FOR_HOST(sinpi, __redscale::__sine_of_half_turns(__x))
__REDSCALE_FOR_HOST(cospi,
                    __redscale::__sine_of_half_turns(0.5L -
                                                     __builtin_fabsl(__builtin_remainderl(__x, 2))))
__REDSCALE_FOR_HOST(erfcx, __redscale::__scaled_erfc(__x))
__REDSCALE_FOR_HOST(erfinv, __builtin_copysignl(__redscale::__invert_erf(__builtin_fabsl(__x),
                                                                         1 - __builtin_fabsl(__x)),
                                                __x))
__REDSCALE_FOR_HOST(erfcinv, __redscale::__invert_erfc(__x))
__REDSCALE_FOR_HOST(normcdf, __builtin_erfcl(-__x / __builtin_sqrtl(2)) / 2)
__REDSCALE_FOR_HOST(normcdfinv, 0 - __builtin_sqrtl(2) * __redscale::__invert_erfc(2 * __x))
#undef __REDSCALE_FOR_HOST

#define __REDSCALE_FOR_HOST(name, Real)                                                            \
  template <class = void> inline void name(Real __x, Real *__sine, Real *__cosine) {               \
    *__sine = sinpi<>(__x);                                                                        \
    *__cosine = cospi<>(__x);                                                                      \
  }
__REDSCALE_FOR_HOST(sincospi, double)
__REDSCALE_FOR_HOST(sincospi, float)
__REDSCALE_FOR_HOST(sincospif, float)
#undef __REDSCALE_FOR_HOST

#endif
