// Legacy device functions that NVIDIA's current headers still declare.
#ifndef __REDSCALE_DEVICE_LEGACY_H__
#define __REDSCALE_DEVICE_LEGACY_H__

#include "rounding.h"
#include "synchronization.h"
#include "warp.h"

#include <device_types.h>

// These are templates so that overload resolution prefers a program's own function of the same
// name.
#define __REDSCALE_LEGACY template <class = void> __REDSCALE_DEVICE

__REDSCALE_LEGACY int syncthreads_count(bool __predicate) {
  return __syncthreads_count(__predicate);
}
__REDSCALE_LEGACY bool syncthreads_and(bool __predicate) { return __syncthreads_and(__predicate); }
__REDSCALE_LEGACY bool syncthreads_or(bool __predicate) { return __syncthreads_or(__predicate); }

#define __REDSCALE_IN_MODE(name, ...)                                                              \
  (__mode == cudaRoundZero     ? __##name##_rz(__VA_ARGS__)                                        \
   : __mode == cudaRoundPosInf ? __##name##_ru(__VA_ARGS__)                                        \
   : __mode == cudaRoundMinInf ? __##name##_rd(__VA_ARGS__)                                        \
                               : __##name##_rn(__VA_ARGS__))
#define __REDSCALE_ARITHMETIC(name)                                                                \
  __REDSCALE_LEGACY double name(double __x, double __y, cudaRoundMode __mode = cudaRoundNearest) { \
    return __REDSCALE_IN_MODE(name, __x, __y);                                                     \
  }
#define __REDSCALE_CONVERSIONS(Integer, name)                                                      \
  __REDSCALE_LEGACY Integer double2##name(double __x, cudaRoundMode __mode = cudaRoundZero) {      \
    return __REDSCALE_IN_MODE(double2##name, __x);                                                 \
  }                                                                                                \
  __REDSCALE_LEGACY double name##2double(Integer __x, cudaRoundMode __mode = cudaRoundNearest) {   \
    return __REDSCALE_IN_MODE(name##2double, __x);                                                 \
  }
__REDSCALE_ARITHMETIC(dadd)
__REDSCALE_ARITHMETIC(dsub)
__REDSCALE_ARITHMETIC(dmul)
__REDSCALE_CONVERSIONS(int, int)
__REDSCALE_CONVERSIONS(unsigned, uint)
__REDSCALE_CONVERSIONS(long long, ll)
__REDSCALE_CONVERSIONS(unsigned long long, ull)
__REDSCALE_LEGACY double float2double(float __x, cudaRoundMode = cudaRoundNearest) { return __x; }
__REDSCALE_LEGACY double fma(double __x, double __y, double __z, cudaRoundMode __mode) {
  return __REDSCALE_IN_MODE(fma, __x, __y, __z);
}
#undef __REDSCALE_CONVERSIONS
#undef __REDSCALE_ARITHMETIC
#undef __REDSCALE_IN_MODE

#define __REDSCALE_COUNTER(number)                                                                 \
  __REDSCALE_LEGACY unsigned __pm##number() {                                                      \
    unsigned __count;                                                                              \
    __asm__ __volatile__("mov.u32 %0, %%pm" #number ";" : "=r"(__count));                          \
    return __count;                                                                                \
  }
__REDSCALE_COUNTER(0)
__REDSCALE_COUNTER(1)
__REDSCALE_COUNTER(2)
__REDSCALE_COUNTER(3)
#undef __REDSCALE_COUNTER

// Without a mask, the lanes that are active take part. NVIDIA's compiler allows that below sm_70.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ < 700
__REDSCALE_LEGACY unsigned __ballot(int __predicate) { return __ballot_sync(~0U, __predicate); }
__REDSCALE_LEGACY int __any(int __predicate) { return __any_sync(~0U, __predicate); }
__REDSCALE_LEGACY int __all(int __predicate) { return __all_sync(~0U, __predicate); }
__REDSCALE_LEGACY unsigned ballot(bool __predicate) { return __ballot(__predicate); }
__REDSCALE_LEGACY bool any(bool __predicate) { return __any(__predicate); }
__REDSCALE_LEGACY bool all(bool __predicate) { return __all(__predicate); }

#define __REDSCALE_SHUFFLE(name, Lane)                                                             \
  template <class _Type>                                                                           \
  __REDSCALE_DEVICE auto name(_Type __value, Lane __lane, int __width = warpSize)                  \
      -> decltype(name##_sync(~0U, __value, __lane, __width)) {                                    \
    return name##_sync(~0U, __value, __lane, __width);                                             \
  }
__REDSCALE_SHUFFLE(__shfl, int)
__REDSCALE_SHUFFLE(__shfl_up, unsigned)
__REDSCALE_SHUFFLE(__shfl_down, unsigned)
__REDSCALE_SHUFFLE(__shfl_xor, int)
#undef __REDSCALE_SHUFFLE
#endif

#undef __REDSCALE_LEGACY

#endif
