// The math library's C functions, as device overloads of the host's. compiler/builtins defines
// them. Most of <cmath>'s own overloads are constexpr, so they work on the device and end up here.
#ifndef __REDSCALE_DEVICE_MATH_H__
#define __REDSCALE_DEVICE_MATH_H__

#include "config.h"

extern "C" {

#define __REDSCALE_UNARY(name, ocml)                                                               \
  __device__ float name##f(float);                                                                 \
  __device__ double name(double);
#define __REDSCALE_BINARY(name, ocml)                                                              \
  __device__ float name##f(float, float);                                                          \
  __device__ double name(double, double);
#define __REDSCALE_TERNARY(name, ocml)                                                             \
  __device__ float name##f(float, float, float);                                                   \
  __device__ double name(double, double, double);
#include "math_functions.def"

#define __REDSCALE_PRECISION(Real, f)                                                              \
  __device__ Real frexp##f(Real, int *);                                                           \
  __device__ int ilogb##f(Real);                                                                   \
  __device__ Real sqrt##f(Real);                                                                   \
  __device__ Real pow##f(Real, Real);                                                              \
  __device__ Real tgamma##f(Real);                                                                 \
  __device__ Real erfinv##f(Real);                                                                 \
  __device__ Real cyl_bessel_i1##f(Real);                                                          \
  __device__ Real jn##f(int, Real);                                                                \
  __device__ Real yn##f(int, Real);                                                                \
  __device__ Real norm##f(int, const Real *);                                                      \
  __device__ Real rnorm##f(int, const Real *);                                                     \
  __device__ Real norm4d##f(Real, Real, Real, Real);                                               \
  __device__ Real rnorm4d##f(Real, Real, Real, Real);                                              \
  __device__ Real ldexp##f(Real, int);                                                             \
  __device__ long long llrint##f(Real);                                                            \
  __device__ long long llround##f(Real);                                                           \
  __device__ long lrint##f(Real);                                                                  \
  __device__ long lround##f(Real);                                                                 \
  __device__ Real modf##f(Real, Real *);                                                           \
  __device__ Real nan##f(const char *);                                                            \
  __device__ Real remquo##f(Real, Real, int *);                                                    \
  __device__ Real scalbln##f(Real, long);                                                          \
  __device__ Real scalbn##f(Real, int);                                                            \
  __device__ void sincos##f(Real, Real *, Real *);                                                 \
  __device__ void sincospi##f(Real, Real *, Real *);
__REDSCALE_PRECISION(float, f)
__REDSCALE_PRECISION(double, )
#undef __REDSCALE_PRECISION

__device__ float __cosf(float);
__device__ float __exp10f(float);
__device__ float __expf(float);
__device__ float __fdividef(float, float);
__device__ float __log10f(float);
__device__ float __log2f(float);
__device__ float __logf(float);
__device__ float __powf(float, float);
__device__ void __sincosf(float, float *, float *);
__device__ float __sinf(float);
__device__ float __tanf(float);
}

// glibc's internal names for the classification functions, which CUDA offers on the device too.
#define __REDSCALE_CLASSIFY(name, builtin)                                                         \
  __REDSCALE_DEVICE int name(double __x) { return builtin(__x); }                                  \
  __REDSCALE_DEVICE int name##f(float __x) { return builtin(__x); }
__REDSCALE_CLASSIFY(__finite, __builtin_isfinite)
__REDSCALE_CLASSIFY(__isinf, __builtin_isinf)
__REDSCALE_CLASSIFY(__isnan, __builtin_isnan)
__REDSCALE_CLASSIFY(__signbit, __builtin_signbit)
#undef __REDSCALE_CLASSIFY

__REDSCALE_DEVICE double fdivide(double __x, double __y) { return __x / __y; }
__REDSCALE_DEVICE float __tanhf(float __x) { return tanhf(__x); }
__REDSCALE_DEVICE float fdividef(float __x, float __y) { return __x / __y; }

// fmaxf drops a NaN, which therefore saturates to 0.
__REDSCALE_DEVICE float __saturatef(float __x) {
  return __builtin_fminf(__builtin_fmaxf(__x, 0.0F), 1.0F);
}

#endif
