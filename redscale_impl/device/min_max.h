// CUDA's min and max, for host and device. Mixed signedness compares as unsigned.
#ifndef __REDSCALE_DEVICE_MIN_MAX_H__
#define __REDSCALE_DEVICE_MIN_MAX_H__

#include "config.h"

#define __REDSCALE_MIN_MAX(prefix, Result, Left, Right)                                            \
  __REDSCALE_HOST_DEVICE Result prefix##min(Left __x, Right __y) {                                 \
    return static_cast<Result>(__x) < static_cast<Result>(__y) ? __x : __y;                        \
  }                                                                                                \
  __REDSCALE_HOST_DEVICE Result prefix##max(Left __x, Right __y) {                                 \
    return static_cast<Result>(__x) > static_cast<Result>(__y) ? __x : __y;                        \
  }
#define __REDSCALE_INTEGER_MIN_MAX(Signed)                                                         \
  __REDSCALE_MIN_MAX(, Signed, Signed, Signed)                                                     \
  __REDSCALE_MIN_MAX(, unsigned Signed, unsigned Signed, unsigned Signed)                          \
  __REDSCALE_MIN_MAX(, unsigned Signed, Signed, unsigned Signed)                                   \
  __REDSCALE_MIN_MAX(, unsigned Signed, unsigned Signed, Signed)
#define __REDSCALE_REAL_MIN_MAX(Result, f, Left, Right)                                            \
  __REDSCALE_HOST_DEVICE Result min(Left __x, Right __y) { return __builtin_fmin##f(__x, __y); }   \
  __REDSCALE_HOST_DEVICE Result max(Left __x, Right __y) { return __builtin_fmax##f(__x, __y); }

__REDSCALE_INTEGER_MIN_MAX(int)
__REDSCALE_INTEGER_MIN_MAX(long)
__REDSCALE_INTEGER_MIN_MAX(long long)
__REDSCALE_MIN_MAX(u, unsigned, unsigned, unsigned)
__REDSCALE_MIN_MAX(ll, long long, long long, long long)
__REDSCALE_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)
__REDSCALE_REAL_MIN_MAX(float, f, float, float)
__REDSCALE_REAL_MIN_MAX(double, , double, double)
__REDSCALE_REAL_MIN_MAX(double, , float, double)
__REDSCALE_REAL_MIN_MAX(double, , double, float)

#undef __REDSCALE_REAL_MIN_MAX
#undef __REDSCALE_INTEGER_MIN_MAX
#undef __REDSCALE_MIN_MAX

#endif
