// CUDA Math API, "Precision Conversion and Data Movement", for the type that type.h is defining.

#define __REDSCALE_BITS(value) __redscale::__reinterpret<unsigned short>(value)
#define __REDSCALE_OF_BITS(...)                                                                    \
  __REDSCALE_T(__REDSCALE_T_RAW{static_cast<unsigned short>(__VA_ARGS__)})
#define __REDSCALE_FLOAT(value) __REDSCALE_MATH::__to_float(__REDSCALE_BITS(value))
#define __REDSCALE_ROUND(...) __REDSCALE_OF_BITS(__REDSCALE_MATH::__from_float(__VA_ARGS__))

__REDSCALE_PORTABLE short __REDSCALE_NAME(__, _as_short)(const __REDSCALE_T __x) {
  return __redscale::__reinterpret<short>(__x);
}
__REDSCALE_PORTABLE unsigned short __REDSCALE_NAME(__, _as_ushort)(const __REDSCALE_T __x) {
  return __REDSCALE_BITS(__x);
}
__REDSCALE_PORTABLE __REDSCALE_T __REDSCALE_NAME(__short_as_, )(const short __x) {
  return __REDSCALE_OF_BITS(__x);
}
__REDSCALE_PORTABLE __REDSCALE_T __REDSCALE_NAME(__ushort_as_, )(const unsigned short __x) {
  return __REDSCALE_OF_BITS(__x);
}

__REDSCALE_PORTABLE float __REDSCALE_NAME(__, 2float)(const __REDSCALE_T __x) {
  return __REDSCALE_FLOAT(__x);
}
__REDSCALE_PORTABLE __REDSCALE_T __REDSCALE_NAME(__float2, )(const float __x) {
  return __REDSCALE_ROUND(__x);
}
__REDSCALE_PORTABLE __REDSCALE_T __REDSCALE_NAME(__float2, _rn)(const float __x) {
  return __REDSCALE_ROUND(__x);
}

#define __REDSCALE_FROM_REAL(Real, before, after, mode)                                            \
  __REDSCALE_PORTABLE __REDSCALE_T __REDSCALE_NAME(before, after)(const Real __x) {                \
    return __REDSCALE_OF_BITS(__REDSCALE_MATH::__from_double(__x, __redscale::mode));              \
  }
__REDSCALE_FROM_REAL(double, __double2, , __to_nearest)
__REDSCALE_FROM_REAL(float, __float2, _rz, __toward_zero)
__REDSCALE_FROM_REAL(float, __float2, _ru, __upward)
__REDSCALE_FROM_REAL(float, __float2, _rd, __downward)
#undef __REDSCALE_FROM_REAL

#define __REDSCALE_TO_INTEGER(Integer, after, mode)                                                \
  __REDSCALE_PORTABLE Integer __REDSCALE_NAME(__, after)(const __REDSCALE_T __x) {                 \
    return __redscale::__to_integer<Integer>(__REDSCALE_FLOAT(__x), __redscale::mode);             \
  }
#define __REDSCALE_BOTH_WAYS(Integer, before, after, suffix, mode)                                 \
  __REDSCALE_TO_INTEGER(Integer, after##suffix, mode)                                              \
  __REDSCALE_PORTABLE __REDSCALE_T __REDSCALE_NAME(before, suffix)(const Integer __x) {            \
    return __REDSCALE_OF_BITS(                                                                     \
        __redscale::__round_integer<__REDSCALE_MATH>(__x, __redscale::mode));                      \
  }
#define __REDSCALE_EVERY_MODE(Integer, name)                                                       \
  __REDSCALE_BOTH_WAYS(Integer, __##name##2, 2##name, _rn, __to_nearest)                           \
  __REDSCALE_BOTH_WAYS(Integer, __##name##2, 2##name, _rz, __toward_zero)                          \
  __REDSCALE_BOTH_WAYS(Integer, __##name##2, 2##name, _ru, __upward)                               \
  __REDSCALE_BOTH_WAYS(Integer, __##name##2, 2##name, _rd, __downward)
__REDSCALE_TO_INTEGER(signed char, 2char_rz, __toward_zero)
__REDSCALE_TO_INTEGER(unsigned char, 2uchar_rz, __toward_zero)
__REDSCALE_EVERY_MODE(short, short)
__REDSCALE_EVERY_MODE(unsigned short, ushort)
__REDSCALE_EVERY_MODE(int, int)
__REDSCALE_EVERY_MODE(unsigned, uint)
__REDSCALE_EVERY_MODE(long long, ll)
__REDSCALE_EVERY_MODE(unsigned long long, ull)
#undef __REDSCALE_EVERY_MODE
#undef __REDSCALE_BOTH_WAYS
#undef __REDSCALE_TO_INTEGER

__REDSCALE_PORTABLE float __low2float(const __REDSCALE_T2 __p) { return __REDSCALE_FLOAT(__p.x); }
__REDSCALE_PORTABLE float __high2float(const __REDSCALE_T2 __p) { return __REDSCALE_FLOAT(__p.y); }
__REDSCALE_PORTABLE float2 __REDSCALE_NAME(__, 22float2)(const __REDSCALE_T2 __p) {
  return {__low2float(__p), __high2float(__p)};
}
__REDSCALE_PORTABLE __REDSCALE_T __REDSCALE_NAME(__low2, )(const __REDSCALE_T2 __p) {
  return __p.x;
}
__REDSCALE_PORTABLE __REDSCALE_T __REDSCALE_NAME(__high2, )(const __REDSCALE_T2 __p) {
  return __p.y;
}

#define __REDSCALE_PAIR(name, parameters, low, high)                                               \
  __REDSCALE_PORTABLE __REDSCALE_T2 name parameters { return __REDSCALE_T2(low, high); }
__REDSCALE_PAIR(__REDSCALE_NAME(make_, 2), (const __REDSCALE_T __a, const __REDSCALE_T __b), __a,
                __b)
__REDSCALE_PAIR(__REDSCALE_NAME(__halves2, 2), (const __REDSCALE_T __a, const __REDSCALE_T __b),
                __a, __b)
__REDSCALE_PAIR(__REDSCALE_NAME(__float2, 2_rn), (const float __a), __REDSCALE_ROUND(__a),
                __REDSCALE_ROUND(__a))
__REDSCALE_PAIR(__REDSCALE_NAME(__floats2, 2_rn), (const float __a, const float __b),
                __REDSCALE_ROUND(__a), __REDSCALE_ROUND(__b))
__REDSCALE_PAIR(__REDSCALE_NAME(__float22, 2_rn), (const float2 __p), __REDSCALE_ROUND(__p.x),
                __REDSCALE_ROUND(__p.y))
__REDSCALE_PAIR(__REDSCALE_NAME(__low2, 2), (const __REDSCALE_T2 __p), __p.x, __p.x)
__REDSCALE_PAIR(__REDSCALE_NAME(__high2, 2), (const __REDSCALE_T2 __p), __p.y, __p.y)
__REDSCALE_PAIR(__REDSCALE_NAME(__lows2, 2), (const __REDSCALE_T2 __p, const __REDSCALE_T2 __q),
                __p.x, __q.x)
__REDSCALE_PAIR(__REDSCALE_NAME(__highs2, 2), (const __REDSCALE_T2 __p, const __REDSCALE_T2 __q),
                __p.y, __q.y)
__REDSCALE_PAIR(__lowhigh2highlow, (const __REDSCALE_T2 __p), __p.y, __p.x)
#undef __REDSCALE_PAIR
