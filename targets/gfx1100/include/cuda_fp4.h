/* 4-bit floats, for host and device. */
#ifndef __CUDA_FP4_H__
#define __CUDA_FP4_H__

#include "cuda_fp6.h"

typedef unsigned char __nv_fp4_storage_t;
typedef unsigned char __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;

typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;

#if defined(__cplusplus)
#define __CUDA_FP4_TYPES_EXIST__

#include "redscale_impl/small_float/tiny.h"

#define __REDSCALE_ENCODE(x) __redscale::__e2m1::__encode(x, true, __mode)
#define __REDSCALE_DECODE(x) __redscale::__e2m1::__decode(x)
__REDSCALE_CONVERSIONS(fp4, 4, __nv_fp4x2_storage_t, __nv_fp4_interpretation_t, __REDSCALE_ENCODE,
                       __REDSCALE_DECODE, const __nv_fp4_interpretation_t,
                       const cudaRoundMode __mode)
#undef __REDSCALE_DECODE
#undef __REDSCALE_ENCODE

#if defined(__CUDA_NO_FP4_CONVERSIONS__)
#define __REDSCALE_HAS_CONVERSIONS 0
#else
#define __REDSCALE_HAS_CONVERSIONS 1
#endif
#if defined(__CUDA_NO_FP4_CONVERSION_OPERATORS__)
#define __REDSCALE_HAS_CONVERSION_OPERATORS 0
#else
#define __REDSCALE_HAS_CONVERSION_OPERATORS __REDSCALE_HAS_CONVERSIONS
#endif
#define __REDSCALE_STORAGE(count) __nv_fp4##count##_storage_t

#define __REDSCALE_FORMAT __e2m1
#define __REDSCALE_CLASS(count) __nv_fp4##count##_e2m1
#include "redscale_impl/small_float/tiny_types.h"

#undef __REDSCALE_STORAGE
#undef __REDSCALE_HAS_CONVERSION_OPERATORS
#undef __REDSCALE_HAS_CONVERSIONS
#endif

#endif
