// The C math library and CUDA's additions to it, on AMD's ocml.
#define PRIVATE __attribute__((address_space(5)))

// ocml returns a second result through a pointer to the stack.
template <typename Type> static PRIVATE Type *onStack(Type &variable) {
  return (PRIVATE Type *)&variable;
}

// Saturates as NVIDIA's GPUs do, for which a NaN is the least value.
template <typename Real> static long toLong(Real whole) {
  if (__builtin_elementwise_abs(whole) < Real(0x1p63))
    return whole;
  return whole > 0 ? __LONG_MAX__ : -__LONG_MAX__ - 1;
}

extern "C" {

#define FORWARD(Result, name, ocmlName, parameters, arguments)                                     \
  Result __ocml_##ocmlName parameters;                                                             \
  Result name parameters { return __ocml_##ocmlName arguments; }

#define __REDSCALE_UNARY(name, ocml)                                                               \
  FORWARD(float, name##f, ocml##_f32, (float x), (x))                                              \
  FORWARD(double, name, ocml##_f64, (double x), (x))
#define __REDSCALE_BINARY(name, ocml)                                                              \
  FORWARD(float, name##f, ocml##_f32, (float x, float y), (x, y))                                  \
  FORWARD(double, name, ocml##_f64, (double x, double y), (x, y))
#define __REDSCALE_TERNARY(name, ocml)                                                             \
  FORWARD(float, name##f, ocml##_f32, (float x, float y, float z), (x, y, z))                      \
  FORWARD(double, name, ocml##_f64, (double x, double y, double z), (x, y, z))
#include "redscale_impl/device/math_functions.def"

// NOLINTBEGIN(bugprone-macro-parentheses): Real is a type.
#define PRECISION(Real, f, suffix)                                                                 \
  int __ocml_ilogb##suffix(Real);                                                                  \
  int ilogb##f(Real x) { return __builtin_isnan(x) ? -__INT_MAX__ - 1 : __ocml_ilogb##suffix(x); } \
  /* Unlike ocml's, this folds for a constant. */                                                  \
  Real sqrt##f(Real x) { return __builtin_elementwise_sqrt(x); }                                   \
  Real __ocml_pow##suffix(Real, Real);                                                             \
  [[gnu::always_inline]] Real pow##f(Real x, Real y) {                                             \
    return __builtin_constant_p(y) && y == 2 ? x * x : __ocml_pow##suffix(x, y);                   \
  }                                                                                                \
  FORWARD(Real, ldexp##f, ldexp##suffix, (Real x, int exponent), (x, exponent))                    \
  FORWARD(Real, scalbn##f, scalbn##suffix, (Real x, int exponent), (x, exponent))                  \
  FORWARD(Real, norm4d##f, len4##suffix, (Real x, Real y, Real z, Real w), (x, y, z, w))           \
  FORWARD(Real, rnorm4d##f, rlen4##suffix, (Real x, Real y, Real z, Real w), (x, y, z, w))         \
  Real scalbln##f(Real x, long exponent) {                                                         \
    return scalbn##f(x, exponent > __INT_MAX__    ? __INT_MAX__                                    \
                        : exponent < -__INT_MAX__ ? -__INT_MAX__                                   \
                                                  : exponent);                                     \
  }                                                                                                \
  long lrint##f(Real x) { return toLong(rint##f(x)); }                                             \
  long long llrint##f(Real x) { return toLong(rint##f(x)); }                                       \
  long lround##f(Real x) { return toLong(round##f(x)); }                                           \
  long long llround##f(Real x) { return toLong(round##f(x)); }                                     \
  Real nan##f(const char *) { return __builtin_nan##f(""); }                                       \
  Real __ocml_frexp##suffix(Real, PRIVATE int *);                                                  \
  Real frexp##f(Real x, int *exponent) {                                                           \
    int second;                                                                                    \
    Real first = __ocml_frexp##suffix(x, onStack(second));                                         \
    *exponent = second;                                                                            \
    return first;                                                                                  \
  }                                                                                                \
  Real __ocml_modf##suffix(Real, PRIVATE Real *);                                                  \
  Real modf##f(Real x, Real *integral) {                                                           \
    Real second;                                                                                   \
    Real first = __ocml_modf##suffix(x, onStack(second));                                          \
    *integral = second;                                                                            \
    return first;                                                                                  \
  }                                                                                                \
  Real __ocml_remquo##suffix(Real, Real, PRIVATE int *);                                           \
  Real remquo##f(Real x, Real y, int *quotient) {                                                  \
    int second;                                                                                    \
    Real first = __ocml_remquo##suffix(x, y, onStack(second));                                     \
    *quotient = second;                                                                            \
    return first;                                                                                  \
  }                                                                                                \
  Real __ocml_sincos##suffix(Real, PRIVATE Real *);                                                \
  void sincos##f(Real x, Real *sine, Real *cosine) {                                               \
    Real second;                                                                                   \
    *sine = __ocml_sincos##suffix(x, onStack(second));                                             \
    *cosine = second;                                                                              \
  }                                                                                                \
  Real __ocml_sincospi##suffix(Real, PRIVATE Real *);                                              \
  void sincospi##f(Real x, Real *sine, Real *cosine) {                                             \
    Real second;                                                                                   \
    *sine = __ocml_sincospi##suffix(x, onStack(second));                                           \
    *cosine = second;                                                                              \
  }

PRECISION(float, f, _f32)
PRECISION(double, , _f64)
// NOLINTEND(bugprone-macro-parentheses)

// The fast versions are the GPU's own instructions.
FORWARD(float, __sinf, native_sin_f32, (float x), (x))
FORWARD(float, __cosf, native_cos_f32, (float x), (x))
FORWARD(float, __logf, native_log_f32, (float x), (x))
FORWARD(float, __log2f, native_log2_f32, (float x), (x))
FORWARD(float, __log10f, native_log10_f32, (float x), (x))

float __ocml_native_recip_f32(float);

// Unlike ocml's, these give denormal results unless the program flushes them.
float __expf(float x) { return __builtin_elementwise_exp2(x * 0x1.715476p+0F); }
float __exp10f(float x) { return __builtin_elementwise_exp2(x * 0x1.a934f0p+1F); }
float __powf(float x, float y) { return __builtin_elementwise_exp2(y * __log2f(x)); }

float __fdividef(float x, float y) { return x * __ocml_native_recip_f32(y); }
float __tanf(float x) { return __fdividef(__sinf(x), __cosf(x)); }

void __sincosf(float x, float *sine, float *cosine) {
  *sine = __sinf(x);
  *cosine = __cosf(x);
}
}
