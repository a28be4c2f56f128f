// The classes of one, two and four floats of a format in tiny.h. A header includes this for each
// format, after defining:
//   __REDSCALE_FORMAT                    the format, such as __e4m3
//   __REDSCALE_CLASS(count)              a class's name, where count is empty, x2 or x4
// and, once for all its formats:
//   __REDSCALE_STORAGE(count)            the integer that holds a class's bits
//   __REDSCALE_HAS_CONVERSIONS, __REDSCALE_HAS_CONVERSION_OPERATORS    1 or 0

#define __REDSCALE_STRIDE (4 * sizeof(__REDSCALE_STORAGE(x2)))
#define __REDSCALE_ENCODE(value) __redscale::__REDSCALE_FORMAT::__encode(__redscale::__widen(value))
#define __REDSCALE_DECODE(index)                                                                   \
  __redscale::__REDSCALE_FORMAT::__decode(static_cast<unsigned>(__x) >> (index) * __REDSCALE_STRIDE)
#define __REDSCALE_FROM(count, parameters, ...)                                                    \
  explicit __host__ __device__ __REDSCALE_CLASS(count) parameters                                  \
      : __x(static_cast<__REDSCALE_STORAGE(count)>(__VA_ARGS__)) {}
#define __REDSCALE_TO(Type, ...)                                                                   \
  explicit __host__ __device__ operator Type() const { return __VA_ARGS__; }
#define __REDSCALE_FROM_INTEGER(Integer)                                                           \
  __REDSCALE_FROM(, (const Integer __value),                                                       \
                  __REDSCALE_ENCODE(__redscale::__widen_integer(__value)))
#define __REDSCALE_TO_INTEGER(Integer)                                                             \
  __REDSCALE_TO(                                                                                   \
      Integer, __redscale::__to_integer<Integer>(__REDSCALE_DECODE(0), __redscale::__toward_zero))
#define __REDSCALE_EACH_INTEGER(row)                                                               \
  row(short) row(unsigned short) row(int) row(unsigned) row(long) row(unsigned long)               \
      row(long long) row(unsigned long long)

struct __REDSCALE_CLASS() {
  __REDSCALE_STORAGE() __x;

  __REDSCALE_CLASS()() = default;
#if __REDSCALE_HAS_CONVERSIONS
  __REDSCALE_FROM(, (const __half __value), __REDSCALE_ENCODE(__half2float(__value)))
  __REDSCALE_FROM(, (const __nv_bfloat16 __value), __REDSCALE_ENCODE(__bfloat162float(__value)))
  __REDSCALE_FROM(, (const float __value), __REDSCALE_ENCODE(__value))
  __REDSCALE_FROM(, (const double __value), __REDSCALE_ENCODE(__value))
  __REDSCALE_EACH_INTEGER(__REDSCALE_FROM_INTEGER)
#endif
#if __REDSCALE_HAS_CONVERSION_OPERATORS
  __REDSCALE_TO(__half, __float2half(__REDSCALE_DECODE(0)))
  __REDSCALE_TO(__nv_bfloat16, __float2bfloat16(__REDSCALE_DECODE(0)))
  __REDSCALE_TO(float, __REDSCALE_DECODE(0))
  __REDSCALE_TO(double, __REDSCALE_DECODE(0))
  __REDSCALE_TO(bool, __REDSCALE_DECODE(0) != 0)
  __REDSCALE_TO_INTEGER(char)
  __REDSCALE_TO_INTEGER(signed char)
  __REDSCALE_TO_INTEGER(unsigned char)
  __REDSCALE_EACH_INTEGER(__REDSCALE_TO_INTEGER)
#endif
};

#define __REDSCALE_TWO(low, high)                                                                  \
  (__REDSCALE_ENCODE(low) | __REDSCALE_ENCODE(high) << __REDSCALE_STRIDE)
#define __REDSCALE_PAIR(pair) __REDSCALE_TWO(__low2float(pair), __high2float(pair))
#define __REDSCALE_FOUR(low, high) ((low) | (high) << 2 * __REDSCALE_STRIDE)

struct __REDSCALE_CLASS(x2) {
  __REDSCALE_STORAGE(x2) __x;

  __REDSCALE_CLASS(x2)() = default;
#if __REDSCALE_HAS_CONVERSIONS
  __REDSCALE_FROM(x2, (const __half2 __p), __REDSCALE_PAIR(__p))
  __REDSCALE_FROM(x2, (const __nv_bfloat162 __p), __REDSCALE_PAIR(__p))
  __REDSCALE_FROM(x2, (const float2 __p), __REDSCALE_TWO(__p.x, __p.y))
  __REDSCALE_FROM(x2, (const double2 __p), __REDSCALE_TWO(__p.x, __p.y))
#endif
#if __REDSCALE_HAS_CONVERSION_OPERATORS
  __REDSCALE_TO(__half2, __floats2half2_rn(__REDSCALE_DECODE(0), __REDSCALE_DECODE(1)))
  __REDSCALE_TO(__nv_bfloat162, __floats2bfloat162_rn(__REDSCALE_DECODE(0), __REDSCALE_DECODE(1)))
  __REDSCALE_TO(float2, {__REDSCALE_DECODE(0), __REDSCALE_DECODE(1)})
#endif
};

struct __REDSCALE_CLASS(x4) {
  __REDSCALE_STORAGE(x4) __x;

  __REDSCALE_CLASS(x4)() = default;
#if __REDSCALE_HAS_CONVERSIONS
  __REDSCALE_FROM(x4, (const __half2 __p, const __half2 __q),
                  __REDSCALE_FOUR(__REDSCALE_PAIR(__p), __REDSCALE_PAIR(__q)))
  __REDSCALE_FROM(x4, (const __nv_bfloat162 __p, const __nv_bfloat162 __q),
                  __REDSCALE_FOUR(__REDSCALE_PAIR(__p), __REDSCALE_PAIR(__q)))
  __REDSCALE_FROM(x4, (const float4 __v),
                  __REDSCALE_FOUR(__REDSCALE_TWO(__v.x, __v.y), __REDSCALE_TWO(__v.z, __v.w)))
  __REDSCALE_FROM(x4, (const double4 __v),
                  __REDSCALE_FOUR(__REDSCALE_TWO(__v.x, __v.y), __REDSCALE_TWO(__v.z, __v.w)))
#endif
#if __REDSCALE_HAS_CONVERSION_OPERATORS
  __REDSCALE_TO(float4, {__REDSCALE_DECODE(0), __REDSCALE_DECODE(1), __REDSCALE_DECODE(2),
                         __REDSCALE_DECODE(3)})
#endif
};

#undef __REDSCALE_FOUR
#undef __REDSCALE_PAIR
#undef __REDSCALE_TWO
#undef __REDSCALE_EACH_INTEGER
#undef __REDSCALE_TO_INTEGER
#undef __REDSCALE_FROM_INTEGER
#undef __REDSCALE_TO
#undef __REDSCALE_FROM
#undef __REDSCALE_DECODE
#undef __REDSCALE_ENCODE
#undef __REDSCALE_STRIDE
#undef __REDSCALE_CLASS
#undef __REDSCALE_FORMAT
