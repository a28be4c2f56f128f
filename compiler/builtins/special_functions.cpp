// The functions of the CUDA Math API that ocml lacks, or has less exactly than CUDA promises.
extern "C" {
double j0(double), j1(double), y0(double), y1(double);
double __ocml_tgamma_f64(double), __ocml_erfinv_f64(double), __ocml_i1_f64(double);
float __ocml_i1_f32(float);
}

namespace {

constexpr double notANumber = __builtin_nan("");

// Z(n + 1) = 2n/x Z(n) - Z(n - 1), which is stable for Y, and for J while n < x.
double recurUpwards(int order, double x, double zeroth, double first) {
  for (int n = 1; n < order && !__builtin_isinf(first); ++n) {
    double next = 2.0 * n / x * first - zeroth;
    zeroth = first;
    first = next;
  }
  return order == 0 ? zeroth : first;
}

// Miller's method: the ratios J(n) / J(n - 1) come from a continued fraction begun far above.
double recurDownwards(int order, double x) {
  double ratio = 0, product = 1;
  for (long n = order + 20 + long(__builtin_sqrt(60.0 * order)); n > 1; --n) {
    ratio = x / (2.0 * n - x * ratio);
    product *= n <= order ? ratio : 1;
  }
  double zeroth = j0(x), first = j1(x);
  // Near a zero of one, the other gives the scale.
  return product *
         (__builtin_fabs(first) > __builtin_fabs(zeroth) ? first : zeroth * x / (2 - x * ratio));
}

// The square root of a sum of squares, as `root` times 2^`exponent`.
template <class Real> double scaledNorm(int count, const Real *values, int &exponent) {
  double largest = 0, sum = 0;
  for (int i = 0; i < count; ++i)
    largest = __builtin_fmax(largest, __builtin_fabs(values[i]));
  if (__builtin_isinf(largest))
    return largest;
  __builtin_frexp(largest, &exponent);
  for (int i = 0; i < count; ++i) {
    double scaled = __builtin_ldexp(values[i], -exponent);
    sum = __builtin_fma(scaled, scaled, sum);
  }
  return __builtin_sqrt(sum);
}

template <class Real> Real length(int count, const Real *values) {
  int exponent = 0;
  double root = scaledNorm(count, values, exponent);
  return __builtin_ldexp(root, exponent);
}

template <class Real> Real reciprocalLength(int count, const Real *values) {
  int exponent = 0;
  double root = scaledNorm(count, values, exponent);
  return __builtin_ldexp(1 / root, -exponent);
}

} // namespace

extern "C" {

double tgamma(double x) { return __ocml_tgamma_f64(x); }
float tgammaf(float x) { return __ocml_tgamma_f64(x); }
double erfinv(double x) { return __ocml_erfinv_f64(x); }
float erfinvf(float x) { return __ocml_erfinv_f64(x); }

// ocml's gives NaN for large negative numbers.
double cyl_bessel_i1(double x) { return __builtin_copysign(__ocml_i1_f64(__builtin_fabs(x)), x); }
float cyl_bessel_i1f(float x) { return __builtin_copysignf(__ocml_i1_f32(__builtin_fabsf(x)), x); }

// CUDA gives NaN for a negative order.
double jn(int order, double x) {
  if (order < 0)
    return notANumber;
  return order < 2 || __builtin_fabs(x) > order ? recurUpwards(order, x, j0(x), j1(x))
                                                : recurDownwards(order, x);
}

double yn(int order, double x) {
  return order < 0 ? notANumber : recurUpwards(order, x, y0(x), y1(x));
}
float jnf(int order, float x) { return jn(order, x); }
float ynf(int order, float x) { return yn(order, x); }

double norm(int count, const double *values) { return length(count, values); }
float normf(int count, const float *values) { return length(count, values); }
double rnorm(int count, const double *values) { return reciprocalLength(count, values); }
float rnormf(int count, const float *values) { return reciprocalLength(count, values); }
}
