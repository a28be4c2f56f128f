/* CUDA's vector types and dim3: plain aggregates, so that programs can define their own operators.
 */
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__

#include "crt/host_defines.h"
#include <redscale_impl/version.h>

/* Vectors of two and four elements are aligned to their size, up to 16 bytes. */
#define __REDSCALE_VECTORS(name, type, alignment2, alignment4)                                     \
  struct name##1 { type x; };                                                                      \
  struct __align__(alignment2) name##2 { type x, y; };                                             \
  struct name##3 { type x, y, z; };                                                                \
  struct __align__(alignment4) name##4 { type x, y, z, w; };                                       \
  typedef struct name##1 name##1;                                                                  \
  typedef struct name##2 name##2;                                                                  \
  typedef struct name##3 name##3;                                                                  \
  typedef struct name##4 name##4

__REDSCALE_VECTORS(char, signed char, 2, 4);
__REDSCALE_VECTORS(uchar, unsigned char, 2, 4);
__REDSCALE_VECTORS(short, short, 4, 8);
__REDSCALE_VECTORS(ushort, unsigned short, 4, 8);
__REDSCALE_VECTORS(int, int, 8, 16);
__REDSCALE_VECTORS(uint, unsigned int, 8, 16);
__REDSCALE_VECTORS(long, long, 16, 16);
__REDSCALE_VECTORS(ulong, unsigned long, 16, 16);
__REDSCALE_VECTORS(longlong, long long, 16, 16);
__REDSCALE_VECTORS(ulonglong, unsigned long long, 16, 16);
__REDSCALE_VECTORS(float, float, 8, 16);
__REDSCALE_VECTORS(double, double, 16, 16);

#undef __REDSCALE_VECTORS

#if REDSCALE_CUDA_API >= 13000
#define __REDSCALE_WIDE_VECTORS(name, type)                                                        \
  typedef struct __align__(16) name##4_16a { type x, y, z, w; }                                    \
  name##4_16a;                                                                                     \
  typedef struct __align__(32) name##4_32a { type x, y, z, w; }                                    \
  name##4_32a

__REDSCALE_WIDE_VECTORS(long, long);
__REDSCALE_WIDE_VECTORS(ulong, unsigned long);
__REDSCALE_WIDE_VECTORS(longlong, long long);
__REDSCALE_WIDE_VECTORS(ulonglong, unsigned long long);
__REDSCALE_WIDE_VECTORS(double, double);

#undef __REDSCALE_WIDE_VECTORS
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
#define __REDSCALE_DIM3_MEMBER __host__ __device__ constexpr
#else
#define __REDSCALE_DIM3_MEMBER __host__ __device__
#endif

struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  __REDSCALE_DIM3_MEMBER dim3(unsigned int __x = 1, unsigned int __y = 1, unsigned int __z = 1)
      : x(__x), y(__y), z(__z) {}
  __REDSCALE_DIM3_MEMBER dim3(uint3 __v) : x(__v.x), y(__v.y), z(__v.z) {}
#if __cplusplus >= 201103L
  __REDSCALE_DIM3_MEMBER operator uint3() const { return uint3{x, y, z}; }
#else
  __REDSCALE_DIM3_MEMBER operator uint3() const {
    uint3 __v = {x, y, z};
    return __v;
  }
#endif
#endif
};
typedef struct dim3 dim3;

#undef __REDSCALE_DIM3_MEMBER

#endif
