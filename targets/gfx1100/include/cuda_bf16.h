/* bfloat16, the upper half of a float, for host and device. */
#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__

#include "cuda_fp16.h"

typedef struct __align__(2) {
  unsigned short x;
} __nv_bfloat16_raw;

typedef struct __align__(4) {
  unsigned short x;
  unsigned short y;
} __nv_bfloat162_raw;

#if defined(__cplusplus)
#define __CUDA_BF16_TYPES_EXIST__

#define CUDART_INF_BF16 __ushort_as_bfloat16((unsigned short)0x7F80U)
#define CUDART_NAN_BF16 __ushort_as_bfloat16((unsigned short)0x7FFFU)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16((unsigned short)0x0001U)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16((unsigned short)0x7F7FU)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16((unsigned short)0x8000U)
#define CUDART_ZERO_BF16 __ushort_as_bfloat16((unsigned short)0x0000U)
#define CUDART_ONE_BF16 __ushort_as_bfloat16((unsigned short)0x3F80U)

#if defined(__CUDA_NO_BFLOAT16_CONVERSIONS__)
#define __REDSCALE_HAS_CONVERSIONS 0
#else
#define __REDSCALE_HAS_CONVERSIONS 1
#endif
#if defined(__CUDA_BF16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__) &&                 \
    !defined(__CUDACC__)
#define __REDSCALE_HAS_INTEGER_CONVERSIONS 0
#else
#define __REDSCALE_HAS_INTEGER_CONVERSIONS 1
#endif
#if defined(__CUDA_NO_BFLOAT16_OPERATORS__)
#define __REDSCALE_HAS_OPERATORS 0
#else
#define __REDSCALE_HAS_OPERATORS 1
#endif
#if defined(__CUDA_NO_BFLOAT162_OPERATORS__)
#define __REDSCALE_HAS_PAIR_OPERATORS 0
#else
#define __REDSCALE_HAS_PAIR_OPERATORS 1
#endif

#define __REDSCALE_T __nv_bfloat16
#define __REDSCALE_T2 __nv_bfloat162
#define __REDSCALE_T_RAW __nv_bfloat16_raw
#define __REDSCALE_T2_RAW __nv_bfloat162_raw
#define __REDSCALE_OTHER __half
#define __REDSCALE_MATH __redscale::__bfloat16_format
#define __REDSCALE_NAME(before, after) before##bfloat16##after
#define __REDSCALE_PTX_TYPE "bf16"
#include "redscale_impl/small_float/formats.h"
#include "redscale_impl/small_float/type.h"

__REDSCALE_PORTABLE __nv_bfloat162 __bfloat162bfloat162(const __nv_bfloat16 __x) {
  return __nv_bfloat162(__x, __x);
}

#if !defined(__CUDA_NO_HALF_CONVERSIONS__)
__REDSCALE_PORTABLE __half::__half(__nv_bfloat16 __value) : __half(__bfloat162float(__value)) {}
#endif
#if !defined(__CUDA_NO_BFLOAT16_CONVERSIONS__)
__REDSCALE_PORTABLE __nv_bfloat16::__nv_bfloat16(__half __value)
    : __nv_bfloat16(__half2float(__value)) {}
#endif

#if !defined(CUDA_NO_BFLOAT16)
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
#endif
#endif

#endif
