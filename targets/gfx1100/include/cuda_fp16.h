/* IEEE 754 half precision, for host and device. */
#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__

#include "vector_functions.h"
#include "vector_types.h"

typedef struct __align__(2) {
  unsigned short x;
} __half_raw;

typedef struct __align__(4) {
  unsigned short x;
  unsigned short y;
} __half2_raw;

#if defined(__cplusplus)
#define __CUDA_FP16_TYPES_EXIST__

#define CUDART_INF_FP16 __ushort_as_half((unsigned short)0x7C00U)
#define CUDART_NAN_FP16 __ushort_as_half((unsigned short)0x7FFFU)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half((unsigned short)0x0001U)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half((unsigned short)0x7BFFU)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half((unsigned short)0x8000U)
#define CUDART_ZERO_FP16 __ushort_as_half((unsigned short)0x0000U)
#define CUDART_ONE_FP16 __ushort_as_half((unsigned short)0x3C00U)

#if defined(__CUDA_NO_HALF_CONVERSIONS__)
#define __REDSCALE_HAS_CONVERSIONS 0
#else
#define __REDSCALE_HAS_CONVERSIONS 1
#endif
#if defined(__CUDA_FP16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__) &&                 \
    !defined(__CUDACC__)
#define __REDSCALE_HAS_INTEGER_CONVERSIONS 0
#else
#define __REDSCALE_HAS_INTEGER_CONVERSIONS 1
#endif
#if defined(__CUDA_NO_HALF_OPERATORS__)
#define __REDSCALE_HAS_OPERATORS 0
#else
#define __REDSCALE_HAS_OPERATORS 1
#endif
#if defined(__CUDA_NO_HALF2_OPERATORS__)
#define __REDSCALE_HAS_PAIR_OPERATORS 0
#else
#define __REDSCALE_HAS_PAIR_OPERATORS 1
#endif

#define __REDSCALE_T __half
#define __REDSCALE_T2 __half2
#define __REDSCALE_T_RAW __half_raw
#define __REDSCALE_T2_RAW __half2_raw
#define __REDSCALE_OTHER __nv_bfloat16
#define __REDSCALE_MATH __redscale::__half_format
#define __REDSCALE_NAME(before, after) before##half##after
#define __REDSCALE_PTX_TYPE "f16"
#include "redscale_impl/small_float/formats.h"
#include "redscale_impl/small_float/type.h"

__REDSCALE_PORTABLE __half2 __half2half2(const __half __x) { return __half2(__x, __x); }

#if !defined(CUDA_NO_HALF)
typedef __half half;
typedef __half2 half2;
typedef __half nv_half;
typedef __half2 nv_half2;
typedef __half __nv_half;
typedef __half2 __nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;
#endif
#endif

#endif
