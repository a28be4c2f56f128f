/* The vector constructors, such as make_float3, for host and device code. */
#ifndef __VECTOR_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__

#include "vector_types.h"

#define __REDSCALE_MAKE(vector, parameters, ...)                                                   \
  static __inline__ __host__ __device__ vector make_##vector parameters {                          \
    vector __v = {__VA_ARGS__};                                                                    \
    return __v;                                                                                    \
  }
#define __REDSCALE_MAKERS(name, type)                                                              \
  __REDSCALE_MAKE(name##1, (type __x), __x)                                                        \
  __REDSCALE_MAKE(name##2, (type __x, type __y), __x, __y)                                         \
  __REDSCALE_MAKE(name##3, (type __x, type __y, type __z), __x, __y, __z)                          \
  __REDSCALE_MAKE(name##4, (type __x, type __y, type __z, type __w), __x, __y, __z, __w)

__REDSCALE_MAKERS(char, signed char)
__REDSCALE_MAKERS(uchar, unsigned char)
__REDSCALE_MAKERS(short, short)
__REDSCALE_MAKERS(ushort, unsigned short)
__REDSCALE_MAKERS(int, int)
__REDSCALE_MAKERS(uint, unsigned int)
__REDSCALE_MAKERS(long, long)
__REDSCALE_MAKERS(ulong, unsigned long)
__REDSCALE_MAKERS(longlong, long long)
__REDSCALE_MAKERS(ulonglong, unsigned long long)
__REDSCALE_MAKERS(float, float)
__REDSCALE_MAKERS(double, double)

#if REDSCALE_CUDA_API >= 13000
#define __REDSCALE_WIDE_MAKERS(name, type)                                                         \
  __REDSCALE_MAKE(name##4_16a, (type __x, type __y, type __z, type __w), __x, __y, __z, __w)       \
  __REDSCALE_MAKE(name##4_32a, (type __x, type __y, type __z, type __w), __x, __y, __z, __w)

__REDSCALE_WIDE_MAKERS(long, long)
__REDSCALE_WIDE_MAKERS(ulong, unsigned long)
__REDSCALE_WIDE_MAKERS(longlong, long long)
__REDSCALE_WIDE_MAKERS(ulonglong, unsigned long long)
__REDSCALE_WIDE_MAKERS(double, double)

#undef __REDSCALE_WIDE_MAKERS
#endif

#undef __REDSCALE_MAKERS
#undef __REDSCALE_MAKE

#endif
