// The functions that only device code has, for the type that type.h is defining.

#define __REDSCALE_FUSED(suffix, ...)                                                              \
  __REDSCALE_DEVICE __REDSCALE_T __hfma##suffix(const __REDSCALE_T __a, const __REDSCALE_T __b,    \
                                                const __REDSCALE_T __c) {                          \
    __REDSCALE_T __sum = __REDSCALE_OF_BITS(                                                       \
        __REDSCALE_MATH::__fma(__REDSCALE_BITS(__a), __REDSCALE_BITS(__b), __REDSCALE_BITS(__c))); \
    return __VA_ARGS__;                                                                            \
  }                                                                                                \
  __REDSCALE_DEVICE __REDSCALE_T2 __hfma2##suffix(                                                 \
      const __REDSCALE_T2 __a, const __REDSCALE_T2 __b, const __REDSCALE_T2 __c) {                 \
    return __REDSCALE_T2(__hfma##suffix(__a.x, __b.x, __c.x),                                      \
                         __hfma##suffix(__a.y, __b.y, __c.y));                                     \
  }
__REDSCALE_FUSED(, __sum)
__REDSCALE_FUSED(_sat, __redscale::__saturate(__sum))
__REDSCALE_FUSED(_relu, __hmax_nan(__sum, __REDSCALE_ROUND(0)))
#undef __REDSCALE_FUSED

// Each pair is a complex number.
__REDSCALE_DEVICE __REDSCALE_T2 __hcmadd(const __REDSCALE_T2 __a, const __REDSCALE_T2 __b,
                                         const __REDSCALE_T2 __c) {
  return __hfma2(__REDSCALE_T2(__hneg(__a.y), __a.y), __lowhigh2highlow(__b),
                 __hfma2(__REDSCALE_T2(__a.x, __a.x), __b, __c));
}

#define __REDSCALE_FUNCTION(name, ...)                                                             \
  __REDSCALE_DEVICE __REDSCALE_T h##name(const __REDSCALE_T __a) {                                 \
    float __x = __REDSCALE_FLOAT(__a);                                                             \
    return __REDSCALE_ROUND(__VA_ARGS__);                                                          \
  }                                                                                                \
  __REDSCALE_DEVICE __REDSCALE_T2 h2##name(const __REDSCALE_T2 __a) {                              \
    return __REDSCALE_T2(h##name(__a.x), h##name(__a.y));                                          \
  }
__REDSCALE_FUNCTION(ceil, __builtin_ceilf(__x))
__REDSCALE_FUNCTION(cos, cosf(__x))
__REDSCALE_FUNCTION(exp10, exp10f(__x))
__REDSCALE_FUNCTION(floor, __builtin_floorf(__x))
__REDSCALE_FUNCTION(log10, log10f(__x))
__REDSCALE_FUNCTION(rcp, 1 / __x)
__REDSCALE_FUNCTION(rint, __builtin_rintf(__x))
__REDSCALE_FUNCTION(sin, sinf(__x))
__REDSCALE_FUNCTION(tanh, tanhf(__x))
__REDSCALE_FUNCTION(tanh_approx, tanhf(__x))
__REDSCALE_FUNCTION(trunc, __builtin_truncf(__x))

// Every half converts to a normal float, so the GPU's approximate instructions, which flush
// denormals, are enough. A bfloat16 may be a denormal float, and needs the math library.
#define __REDSCALE_BY_FORMAT(name, ...)                                                            \
  __REDSCALE_FUNCTION(name, __REDSCALE_MATH::__bias == __redscale::__half_format::__bias           \
                                ? __VA_ARGS__                                                      \
                                : name##f(__x))
__REDSCALE_BY_FORMAT(exp, __redscale::__approx_exp(__x))
__REDSCALE_BY_FORMAT(exp2, __redscale::__approx_ex2(__x))
__REDSCALE_BY_FORMAT(log, __redscale::__approx_lg2(__x) * 0.69314718F)
__REDSCALE_BY_FORMAT(log2, __redscale::__approx_lg2(__x))
__REDSCALE_BY_FORMAT(rsqrt, __redscale::__approx_rsqrt(__x))
__REDSCALE_BY_FORMAT(sqrt, __builtin_elementwise_sqrt(static_cast<_Float16>(__x)))
#undef __REDSCALE_BY_FORMAT
#undef __REDSCALE_FUNCTION

#define __REDSCALE_SHUFFLE(name, Lane)                                                             \
  __REDSCALE_DEVICE __REDSCALE_T2 name(unsigned __mask, __REDSCALE_T2 __value, Lane __lane,        \
                                       int __width = warpSize) {                                   \
    return __builtin_bit_cast(                                                                     \
        __REDSCALE_T2, name(__mask, __builtin_bit_cast(unsigned, __value), __lane, __width));      \
  }                                                                                                \
  __REDSCALE_DEVICE __REDSCALE_T name(unsigned __mask, __REDSCALE_T __value, Lane __lane,          \
                                      int __width = warpSize) {                                    \
    return __REDSCALE_OF_BITS(                                                                     \
        name(__mask, static_cast<unsigned>(__REDSCALE_BITS(__value)), __lane, __width));           \
  }
__REDSCALE_SHUFFLE(__shfl_sync, int)
__REDSCALE_SHUFFLE(__shfl_up_sync, unsigned)
__REDSCALE_SHUFFLE(__shfl_down_sync, unsigned)
__REDSCALE_SHUFFLE(__shfl_xor_sync, int)
#undef __REDSCALE_SHUFFLE

__REDSCALE_CACHE_HINTS(__REDSCALE_T)
__REDSCALE_CACHE_HINTS(__REDSCALE_T2)

#define __REDSCALE_ATOMIC_ADD(Type, Bits, ptxType, constraint)                                     \
  __REDSCALE_DEVICE Type atomicAdd(Type *__address, Type __value) {                                \
    Bits __old;                                                                                    \
    __asm__ __volatile__("atom.add.noftz." ptxType " %0, [%1], %2;"                                \
                         : "=" constraint(__old)                                                   \
                         : "l"(__address), constraint(__builtin_bit_cast(Bits, __value))           \
                         : "memory");                                                              \
    return __builtin_bit_cast(Type, __old);                                                        \
  }
// For older architectures, programs define these themselves.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
__REDSCALE_ATOMIC_ADD(__REDSCALE_T2, unsigned, __REDSCALE_PTX_TYPE "x2", "r")
#endif
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
__REDSCALE_ATOMIC_ADD(__REDSCALE_T, unsigned short, __REDSCALE_PTX_TYPE, "h")
#endif
#undef __REDSCALE_ATOMIC_ADD
