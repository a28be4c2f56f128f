// The C++ overloads that <cmath> has only for the host, or not at all. Comes after <math.h>.
#ifndef __REDSCALE_DEVICE_MATH_OVERLOADS_H__
#define __REDSCALE_DEVICE_MATH_OVERLOADS_H__

#include "c_library.h"
#include "math.h"

namespace std {
__REDSCALE_DEVICE long abs(long __x) { return labs(__x); }
__REDSCALE_DEVICE long long abs(long long __x) { return llabs(__x); }
__REDSCALE_DEVICE float frexp(float __x, int *__exponent) { return frexpf(__x, __exponent); }
__REDSCALE_DEVICE float modf(float __x, float *__integral) { return modff(__x, __integral); }
__REDSCALE_DEVICE float remquo(float __x, float __y, int *__quotient) {
  return remquof(__x, __y, __quotient);
}
} // namespace std

using std::abs;
using std::frexp;
using std::modf;
using std::remquo;

#define __REDSCALE_FOR_FLOAT(name)                                                                 \
  __REDSCALE_DEVICE float name(float __x) { return name##f(__x); }
__REDSCALE_FOR_FLOAT(cospi)
__REDSCALE_FOR_FLOAT(cyl_bessel_i0)
__REDSCALE_FOR_FLOAT(cyl_bessel_i1)
__REDSCALE_FOR_FLOAT(erfcinv)
__REDSCALE_FOR_FLOAT(erfcx)
__REDSCALE_FOR_FLOAT(erfinv)
__REDSCALE_FOR_FLOAT(exp10)
__REDSCALE_FOR_FLOAT(j0)
__REDSCALE_FOR_FLOAT(j1)
__REDSCALE_FOR_FLOAT(normcdf)
__REDSCALE_FOR_FLOAT(normcdfinv)
__REDSCALE_FOR_FLOAT(rcbrt)
__REDSCALE_FOR_FLOAT(rsqrt)
__REDSCALE_FOR_FLOAT(sinpi)
__REDSCALE_FOR_FLOAT(y0)
__REDSCALE_FOR_FLOAT(y1)
#undef __REDSCALE_FOR_FLOAT

__REDSCALE_DEVICE float jn(int __order, float __x) { return jnf(__order, __x); }
__REDSCALE_DEVICE float yn(int __order, float __x) { return ynf(__order, __x); }

__REDSCALE_DEVICE void sincos(float __x, float *__sine, float *__cosine) {
  sincosf(__x, __sine, __cosine);
}
__REDSCALE_DEVICE void sincospi(float __x, float *__sine, float *__cosine) {
  sincospif(__x, __sine, __cosine);
}

#endif
