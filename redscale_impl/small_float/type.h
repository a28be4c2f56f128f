// The class of a 16-bit float and of a pair of them. cuda_fp16.h and cuda_bf16.h each include this
// once, after defining:
//   __REDSCALE_T, __REDSCALE_T2       the two classes, and with _RAW their plain structs
//   __REDSCALE_OTHER                  the other 16-bit class
//   __REDSCALE_MATH                   a __format with __to_float, __from_float and __fma
//   __REDSCALE_NAME(before, after)    a function's name, around "half" or "bfloat16"
//   __REDSCALE_PTX_TYPE               "f16" or "bf16"
//   __REDSCALE_HAS_*                  1 or 0, from the program's __CUDA_NO_* switches

#define __REDSCALE_MEMBER __host__ __device__

#define __REDSCALE_INTEGER_MEMBERS(Integer)                                                        \
  __REDSCALE_MEMBER __REDSCALE_T(const Integer __value)                                            \
      : __x(__redscale::__round_integer<__REDSCALE_MATH>(__value, __redscale::__to_nearest)) {}    \
  __REDSCALE_MEMBER __REDSCALE_T &operator=(const Integer __value) {                               \
    return *this = __REDSCALE_T(__value);                                                          \
  }                                                                                                \
  __REDSCALE_INTEGER_CONVERSION(Integer)
#define __REDSCALE_INTEGER_CONVERSION(Integer)                                                     \
  __REDSCALE_MEMBER operator Integer() const {                                                     \
    return __redscale::__to_integer<Integer>(__REDSCALE_MATH::__to_float(__x),                     \
                                             __redscale::__toward_zero);                           \
  }

struct __REDSCALE_OTHER;

struct __align__(2) __REDSCALE_T {
protected:
  unsigned short __x;

public:
  __REDSCALE_T() = default;
  __REDSCALE_MEMBER constexpr __REDSCALE_T(const __REDSCALE_T_RAW &__raw) : __x(__raw.x) {}

  __REDSCALE_MEMBER __REDSCALE_T &operator=(const __REDSCALE_T_RAW &__raw) {
    __x = __raw.x;
    return *this;
  }
  __REDSCALE_MEMBER volatile __REDSCALE_T &operator=(const __REDSCALE_T_RAW &__raw) volatile {
    __x = __raw.x;
    return *this;
  }
  __REDSCALE_MEMBER volatile __REDSCALE_T &
  operator=(const volatile __REDSCALE_T_RAW &__raw) volatile {
    __x = __raw.x;
    return *this;
  }
  __REDSCALE_MEMBER operator __REDSCALE_T_RAW() const { return {__x}; }
  __REDSCALE_MEMBER operator __REDSCALE_T_RAW() const volatile { return {__x}; }

#if __REDSCALE_HAS_CONVERSIONS
  // Defined in cuda_bf16.h, where both classes are complete.
  explicit __REDSCALE_MEMBER __REDSCALE_T(__REDSCALE_OTHER __value);
  __REDSCALE_MEMBER __REDSCALE_T(const float __value)
      : __x(__REDSCALE_MATH::__from_float(__value)) {}
  __REDSCALE_MEMBER __REDSCALE_T(const double __value)
      : __x(static_cast<unsigned short>(
            __REDSCALE_MATH::__from_double(__value, __redscale::__to_nearest))) {}
  __REDSCALE_MEMBER __REDSCALE_T &operator=(const float __value) {
    return *this = __REDSCALE_T(__value);
  }
  __REDSCALE_MEMBER __REDSCALE_T &operator=(const double __value) {
    return *this = __REDSCALE_T(__value);
  }
  __REDSCALE_MEMBER operator float() const { return __REDSCALE_MATH::__to_float(__x); }

#if __REDSCALE_HAS_INTEGER_CONVERSIONS
  __REDSCALE_INTEGER_MEMBERS(short)
  __REDSCALE_INTEGER_MEMBERS(unsigned short)
  __REDSCALE_INTEGER_MEMBERS(int)
  __REDSCALE_INTEGER_MEMBERS(unsigned)
  __REDSCALE_INTEGER_MEMBERS(long)
  __REDSCALE_INTEGER_MEMBERS(unsigned long)
  __REDSCALE_INTEGER_MEMBERS(long long)
  __REDSCALE_INTEGER_MEMBERS(unsigned long long)
  __REDSCALE_INTEGER_CONVERSION(char)
  __REDSCALE_INTEGER_CONVERSION(signed char)
  __REDSCALE_INTEGER_CONVERSION(unsigned char)
  __REDSCALE_MEMBER constexpr operator bool() const { return (__x & 0x7fff) != 0; }
#endif
#endif
};

struct __align__(4) __REDSCALE_T2 {
  __REDSCALE_T x;
  __REDSCALE_T y;

  __REDSCALE_T2() = default;
  __REDSCALE_MEMBER constexpr __REDSCALE_T2(const __REDSCALE_T &__low, const __REDSCALE_T &__high)
      : x(__low), y(__high) {}
  __REDSCALE_MEMBER __REDSCALE_T2(const __REDSCALE_T2_RAW &__raw)
      : x(__REDSCALE_T_RAW{__raw.x}), y(__REDSCALE_T_RAW{__raw.y}) {}
  __REDSCALE_MEMBER __REDSCALE_T2 &operator=(const __REDSCALE_T2_RAW &__raw) {
    return *this = __REDSCALE_T2(__raw);
  }
  __REDSCALE_MEMBER operator __REDSCALE_T2_RAW() const {
    return __redscale::__reinterpret<__REDSCALE_T2_RAW>(*this);
  }
};

#undef __REDSCALE_INTEGER_CONVERSION
#undef __REDSCALE_INTEGER_MEMBERS
#undef __REDSCALE_MEMBER

#include "conversions.h"

#include "arithmetic.h"
#if defined(__CUDACC__)
#include "device.h"
#endif

#undef __REDSCALE_FLOAT
#undef __REDSCALE_ROUND
#undef __REDSCALE_BITS
#undef __REDSCALE_OF_BITS
#undef __REDSCALE_T
#undef __REDSCALE_T2
#undef __REDSCALE_T_RAW
#undef __REDSCALE_T2_RAW
#undef __REDSCALE_OTHER
#undef __REDSCALE_MATH
#undef __REDSCALE_NAME
#undef __REDSCALE_PTX_TYPE
#undef __REDSCALE_HAS_CONVERSIONS
#undef __REDSCALE_HAS_INTEGER_CONVERSIONS
#undef __REDSCALE_HAS_OPERATORS
#undef __REDSCALE_HAS_PAIR_OPERATORS
