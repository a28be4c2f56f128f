/* 8-bit floats, for host and device. */
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__

#include "cuda_bf16.h"
#include "cuda_fp16.h"

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;

typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

#if defined(__cplusplus)
#define __CUDA_FP8_TYPES_EXIST__

#include "redscale_impl/small_float/tiny.h"

#define __REDSCALE_ENCODE(x)                                                                       \
  (__kind == __NV_E4M3 ? __redscale::__e4m3::__encode(x, __saturation == __NV_SATFINITE)           \
                       : __redscale::__e5m2::__encode(x, __saturation == __NV_SATFINITE))
#define __REDSCALE_DECODE(x)                                                                       \
  (__kind == __NV_E4M3 ? __redscale::__e4m3::__decode(x) : __redscale::__e5m2::__decode(x))
__REDSCALE_CONVERSIONS(fp8, 8, __nv_fp8x2_storage_t, __nv_fp8_interpretation_t, __REDSCALE_ENCODE,
                       __REDSCALE_DECODE, const __nv_saturation_t __saturation,
                       const __nv_fp8_interpretation_t __kind)
#undef __REDSCALE_DECODE
#undef __REDSCALE_ENCODE

#define __REDSCALE_ENCODE(x) __redscale::__e8m0::__encode(x, __saturation == __NV_SATFINITE, __mode)
#define __REDSCALE_TO_SCALE(one, From, two, From2)                                                 \
  __REDSCALE_CONVERT_TO(one, From, two, From2, e8m0, 8, __nv_fp8x2_storage_t, __REDSCALE_ENCODE,   \
                        const __nv_saturation_t __saturation, const cudaRoundMode __mode)
__REDSCALE_TO_SCALE(double, double, double2, double2)
__REDSCALE_TO_SCALE(float, float, float2, float2)
__REDSCALE_TO_SCALE(bfloat16raw, __nv_bfloat16_raw, bfloat162raw, __nv_bfloat162_raw)
#undef __REDSCALE_TO_SCALE
#undef __REDSCALE_ENCODE

__REDSCALE_PORTABLE __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(const __nv_fp8_storage_t __x) {
  return __float2bfloat16(__redscale::__e8m0::__decode(__x));
}

__REDSCALE_PORTABLE __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(const __nv_fp8x2_storage_t __x) {
  return __floats2bfloat162_rn(__redscale::__e8m0::__decode(__x),
                               __redscale::__e8m0::__decode(__x >> 8));
}

#if defined(__CUDA_NO_FP8_CONVERSIONS__)
#define __REDSCALE_HAS_CONVERSIONS 0
#else
#define __REDSCALE_HAS_CONVERSIONS 1
#endif
#if defined(__CUDA_NO_FP8_CONVERSION_OPERATORS__)
#define __REDSCALE_HAS_CONVERSION_OPERATORS 0
#else
#define __REDSCALE_HAS_CONVERSION_OPERATORS __REDSCALE_HAS_CONVERSIONS
#endif
#define __REDSCALE_STORAGE(count) __nv_fp8##count##_storage_t

#define __REDSCALE_FORMAT __e4m3
#define __REDSCALE_CLASS(count) __nv_fp8##count##_e4m3
#include "redscale_impl/small_float/tiny_types.h"

#define __REDSCALE_FORMAT __e5m2
#define __REDSCALE_CLASS(count) __nv_fp8##count##_e5m2
#include "redscale_impl/small_float/tiny_types.h"

#define __REDSCALE_FORMAT __e8m0
#define __REDSCALE_CLASS(count) __nv_fp8##count##_e8m0
#include "redscale_impl/small_float/tiny_types.h"

#undef __REDSCALE_STORAGE
#undef __REDSCALE_HAS_CONVERSION_OPERATORS
#undef __REDSCALE_HAS_CONVERSIONS
#endif

#endif
