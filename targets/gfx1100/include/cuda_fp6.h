/* 6-bit floats, each in a byte, for host and device. */
#ifndef __CUDA_FP6_H__
#define __CUDA_FP6_H__

#include "cuda_fp8.h"

typedef unsigned char __nv_fp6_storage_t;
typedef unsigned short __nv_fp6x2_storage_t;
typedef unsigned int __nv_fp6x4_storage_t;

typedef enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 } __nv_fp6_interpretation_t;

#if defined(__cplusplus)
#define __CUDA_FP6_TYPES_EXIST__

#include "redscale_impl/small_float/tiny.h"

#define __REDSCALE_ENCODE(x)                                                                       \
  (__kind == __NV_E2M3 ? __redscale::__e2m3::__encode(x, true, __mode)                             \
                       : __redscale::__e3m2::__encode(x, true, __mode))
#define __REDSCALE_DECODE(x)                                                                       \
  (__kind == __NV_E2M3 ? __redscale::__e2m3::__decode(x) : __redscale::__e3m2::__decode(x))
__REDSCALE_CONVERSIONS(fp6, 8, __nv_fp6x2_storage_t, __nv_fp6_interpretation_t, __REDSCALE_ENCODE,
                       __REDSCALE_DECODE, const __nv_fp6_interpretation_t __kind,
                       const cudaRoundMode __mode)
#undef __REDSCALE_DECODE
#undef __REDSCALE_ENCODE

#if defined(__CUDA_NO_FP6_CONVERSIONS__)
#define __REDSCALE_HAS_CONVERSIONS 0
#else
#define __REDSCALE_HAS_CONVERSIONS 1
#endif
#if defined(__CUDA_NO_FP6_CONVERSION_OPERATORS__)
#define __REDSCALE_HAS_CONVERSION_OPERATORS 0
#else
#define __REDSCALE_HAS_CONVERSION_OPERATORS __REDSCALE_HAS_CONVERSIONS
#endif
#define __REDSCALE_STORAGE(count) __nv_fp6##count##_storage_t

#define __REDSCALE_FORMAT __e2m3
#define __REDSCALE_CLASS(count) __nv_fp6##count##_e2m3
#include "redscale_impl/small_float/tiny_types.h"

#define __REDSCALE_FORMAT __e3m2
#define __REDSCALE_CLASS(count) __nv_fp6##count##_e3m2
#include "redscale_impl/small_float/tiny_types.h"

#undef __REDSCALE_STORAGE
#undef __REDSCALE_HAS_CONVERSION_OPERATORS
#undef __REDSCALE_HAS_CONVERSIONS
#endif

#endif
