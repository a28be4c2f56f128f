// Reinterpreting the bits of a number.
#ifndef __REDSCALE_DEVICE_CASTS_H__
#define __REDSCALE_DEVICE_CASTS_H__

#include "config.h"

__REDSCALE_DEVICE int __float_as_int(float __x) { return __builtin_bit_cast(int, __x); }
__REDSCALE_DEVICE unsigned __float_as_uint(float __x) { return __builtin_bit_cast(unsigned, __x); }
__REDSCALE_DEVICE float __int_as_float(int __x) { return __builtin_bit_cast(float, __x); }
__REDSCALE_DEVICE float __uint_as_float(unsigned __x) { return __builtin_bit_cast(float, __x); }
__REDSCALE_DEVICE long long __double_as_longlong(double __x) {
  return __builtin_bit_cast(long long, __x);
}
__REDSCALE_DEVICE double __longlong_as_double(long long __x) {
  return __builtin_bit_cast(double, __x);
}
__REDSCALE_DEVICE int __double2hiint(double __x) { return __double_as_longlong(__x) >> 32; }
__REDSCALE_DEVICE int __double2loint(double __x) { return __double_as_longlong(__x); }

__REDSCALE_DEVICE double __hiloint2double(int __high, int __low) {
  return __longlong_as_double(static_cast<unsigned long long>(__high) << 32 |
                              static_cast<unsigned>(__low));
}

#endif
