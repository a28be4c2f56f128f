// The math functions stay within the errors that the CUDA C++ Programming Guide gives in "Standard
// Functions". The reference is the host's long double, and inverses come from bisection.
// RUN: %nvcc -std=c++17 --extended-lambda %s -o %t && %run %t
#include "Inputs/check.h"

#include <cmath>
#include <limits>
#include <random>

using Exact = long double;
constexpr int sampleCount = 512;
constexpr Exact pi = 3.14159265358979323846264338327950288L;
int failures = 0;

template <class Real, class Function> __global__ void apply(Real (*samples)[3], Function function) {
  Real *sample = samples[threadIdx.x];
  sample[2] = function(sample[0], sample[1]);
}

// Special values first, then evenly spread ones, then ones of every size within the range.
template <class Real> Real sample(int index, double least, double most, std::mt19937_64 &random) {
  using Limits = std::numeric_limits<Real>;
  const Real specials[] = {0, Limits::denorm_min(), Limits::min(),
                           1, Limits::infinity(),   Limits::quiet_NaN()};
  if (index < 12)
    return index % 2 ? -specials[index / 2] : specials[index / 2];
  double value = least + (most - least) * std::ldexp(random() >> 11, -53);
  double smaller = std::ldexp(value, -int(random() % 60));
  return Real(index % 2 && smaller > least ? smaller : value);
}

template <class Real> bool isClose(Real actual, Exact exact, int ulps, double absolute) {
  Real rounded = Real(exact), low = rounded, high = rounded;
  if (std::isnan(rounded) || std::isnan(actual))
    return std::isnan(rounded) && std::isnan(actual);
  for (; ulps > 0; --ulps) {
    low = std::nextafter(low, -std::numeric_limits<Real>::infinity());
    high = std::nextafter(high, std::numeric_limits<Real>::infinity());
  }
  return (low <= actual && actual <= high) || std::abs(actual - exact) <= absolute;
}

template <class Real, bool onHost, class Function, class Reference>
void check(const char *name, Function function, Reference reference, double least, double most,
           int ulps, double absolute) {
  static auto *samples = sharedArray<Real[3]>(sampleCount);
  std::mt19937_64 random(sampleCount); // NOLINT(bugprone-random-generator-seed): must repeat.
  for (int i = 0; i < sampleCount; ++i) {
    samples[i][0] = sample<Real>(i, least, most, random);
    samples[i][1] = sample<Real>(i * 5 % sampleCount, least, most, random);
    if constexpr (onHost)
      samples[i][2] = function(samples[i][0], samples[i][1]);
  }
  if constexpr (!onHost)
    apply<<<1, sampleCount>>>(samples, function);
  EXPECT(finished());
  for (int i = 0; i < sampleCount; ++i) {
    auto [x, y, actual] = samples[i];
    if (!isClose(actual, reference(x, y), ulps, absolute)) {
      printf("%s, %zu bytes, x = %a, y = %a: %a, not %a\n", name, sizeof x, x, y, actual,
             Real(reference(x, y)));
      ++failures;
      return;
    }
  }
}

// For a rising function.
template <class Function> Exact solve(Function function, Exact target, Exact least, Exact most) {
  if (!(target > least && target < most))
    return target == least ? -INFINITY : target == most ? INFINITY : NAN;
  Exact sign = target < function(0) ? -1 : 1, low = 0x1p-2000L, high = 64;
  for (int step = 0; step < 80; ++step) {
    Exact middle = sqrtl(low * high);
    (sign * function(sign * middle) < sign * target ? low : high) = middle;
  }
  return target == function(0) ? 0 : sign * low;
}

Exact sinePi(Exact x) {
  Exact whole = rintl(x);
  return (fmodl(whole, 2) == 0 ? 1 : -1) * sinl(pi * (x - whole));
}

Exact inverseErf(Exact x) {
  return solve([](Exact t) { return erfl(t); }, x, -1, 1);
}

Exact inverseErfc(Exact x) {
  return x > 0.5 ? inverseErf(1 - x) : -solve([](Exact t) { return erfcl(-t); }, x, 0, 2);
}

Exact besselI(int order, Exact x) {
  Exact term = order ? x / 2 : 1, sum = 0;
  for (int k = 1; k < 200; term *= x * x / (4 * k * (k + order)), ++k)
    sum += term;
  return sum;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `arguments` brings its own.
#define CHECK(Real, call, reference, ...)                                                          \
  check<Real, false>(                                                                              \
      #call, [] __device__(Real x, Real y) -> Real { return call; },                               \
      [](Exact x, Exact y) -> Exact { return reference; }, __VA_ARGS__)
#define ROW(name, arguments, reference, least, most, floatUlps, doubleUlps)                        \
  CHECK(float, name##f arguments, reference, least, most, floatUlps, 0);                           \
  CHECK(double, name arguments, reference, least, most, doubleUlps, 0)
// NOLINTEND(bugprone-macro-parentheses)
#define STANDARD(name, ...) ROW(name, (x), name##l(x), __VA_ARGS__)
#define ON_HOST_TOO(name, reference, least, most, floatUlps, doubleUlps)                           \
  ROW(name, (x), reference, least, most, floatUlps, doubleUlps);                                   \
  check<double, true>(                                                                             \
      "host " #name, [](double x, double) { return name(x); },                                     \
      [](Exact x, Exact) -> Exact { return reference; }, least, most, doubleUlps, 0)
// Near their zeros, these have a bound on the absolute error instead.
#define BESSEL(name, ...)                                                                          \
  CHECK(float, name##f(__VA_ARGS__), name##l(__VA_ARGS__), 0, 30, 9, 2.2e-6);                      \
  CHECK(double, name(__VA_ARGS__), name##l(__VA_ARGS__), 0, 30, 7, 5e-12)

__device__ double normOf(double x, double y, bool reciprocal) {
  const double values[] = {x, y, 3, x, 1};
  return reciprocal ? rnorm(5, values) : norm(5, values);
}

#define APPROXIMATE(name, instruction)                                                             \
  __device__ float name(float x, float y) {                                                        \
    asm(instruction ";" : "+f"(x) : "f"(y));                                                       \
    return x;                                                                                      \
  }
APPROXIMATE(ex2, "ex2.approx.f32 %0, %0")
APPROXIMATE(lg2, "lg2.approx.f32 %0, %0")
APPROXIMATE(sine, "sin.approx.ftz.f32 %0, %0")
APPROXIMATE(cosine, "cos.approx.f32 %0, %0")
APPROXIMATE(root, "rsqrt.approx.f32 %0, %0")
APPROXIMATE(quotient, "div.full.f32 %0, %0, %1")
APPROXIMATE(tangent, "tanh.approx.f32 %0, %0")

int main() {
  STANDARD(sin, -1e30, 1e30, 2, 2);
  STANDARD(cos, -1e5, 1e5, 2, 2);
  STANDARD(tan, -1e18, 1e18, 4, 2);
  STANDARD(asin, -1, 1, 2, 2);
  STANDARD(acos, -1, 1, 2, 2);
  STANDARD(atan, -1e3, 1e3, 2, 2);
  STANDARD(sinh, -80, 80, 3, 2);
  STANDARD(cosh, -80, 80, 2, 1);
  STANDARD(tanh, -10, 10, 2, 1);
  STANDARD(asinh, -1e9, 1e9, 3, 3);
  STANDARD(acosh, 1, 1e9, 4, 3);
  STANDARD(atanh, -1, 1, 3, 2);
  STANDARD(exp, -110, 100, 2, 1);
  STANDARD(exp2, -1080, 1030, 2, 1);
  STANDARD(exp10, -46, 40, 2, 1);
  STANDARD(expm1, -40, 80, 1, 1);
  STANDARD(log, 0, 1e9, 1, 1);
  STANDARD(log2, 0, 1e9, 1, 1);
  STANDARD(log10, 0, 1e9, 2, 1);
  STANDARD(log1p, -1, 1e3, 1, 1);
  STANDARD(cbrt, -1e9, 1e9, 1, 1);
  STANDARD(erf, -6, 6, 2, 2);
  STANDARD(erfc, -6, 28, 4, 5);
  STANDARD(lgamma, 0, 1e3, 6, 4);
  STANDARD(tgamma, -30, 35, 5, 10);
  ROW(atan2, (x, y), atan2l(x, y), -1e3, 1e3, 3, 2);
  ROW(pow, (x, y), powl(x, y), -1, 30, 4, 2);
  ROW(hypot, (x, y), hypotl(x, y), -1e30, 1e30, 3, 2);
  ROW(rhypot, (x, y), 1 / hypotl(x, y), -1e30, 1e30, 2, 1);
  ROW(norm3d, (x, y, 2), hypotl(hypotl(x, y), 2), -1e9, 1e9, 3, 2);
  ROW(rnorm3d, (x, y, 2), 1 / hypotl(hypotl(x, y), 2), -1e9, 1e9, 2, 1);
  ROW(norm4d, (x, y, 3, 4), hypotl(hypotl(x, y), 5), -1e9, 1e9, 3, 2);
  ROW(rnorm4d, (x, y, 3, 4), 1 / hypotl(hypotl(x, y), 5), -1e9, 1e9, 2, 1);
  CHECK(double, normOf(x, y, false), hypotl(hypotl(x * sqrtl(2), y), sqrtl(10)), -1e300, 1e300, 3,
        0);
  CHECK(double, normOf(x, y, true), 1 / hypotl(hypotl(x * sqrtl(2), y), sqrtl(10)), -1e9, 1e9, 3,
        0);
  ROW(cyl_bessel_i0, (isinf(x) ? 0 : x), besselI(0, std::isinf(x) ? 0 : x), -60, 60, 6, 6);
  ROW(cyl_bessel_i1, (isinf(x) ? 0 : x), besselI(1, std::isinf(x) ? 0 : x), -60, 60, 6, 6);

  ON_HOST_TOO(rsqrt, 1 / sqrtl(x), 0, 1e9, 2, 1);
  ON_HOST_TOO(rcbrt, 1 / cbrtl(x), -1e9, 1e9, 1, 1);
  ON_HOST_TOO(sinpi, sinePi(x), -1e3, 1e3, 1, 2);
  ON_HOST_TOO(cospi, sinePi(0.5L - x), -1e3, 1e3, 1, 2);
  ON_HOST_TOO(erfinv, inverseErf(x), -0.999, 0.999, 2, 5);
  ON_HOST_TOO(erfcinv, inverseErfc(x), 0, 1.99, 4, 6);
  ON_HOST_TOO(erfcx, x == INFINITY ? 0 : expl(x * x) * erfcl(x), -9, 20, 4, 4);
  ON_HOST_TOO(normcdf, erfcl(-x / sqrtl(2)) / 2, -12, 8, 5, 5);
  ON_HOST_TOO(normcdfinv, -sqrtl(2) * inverseErfc(2 * x), 0, 0.999, 5, 8);

  BESSEL(j0, x);
  BESSEL(j1, x);
  BESSEL(y0, x);
  BESSEL(y1, x);
  BESSEL(jn, 9, x);
  CHECK(double, yn(3, x), ynl(3, x), 1, 30, 16, 5e-12);

  // PTX ISA, under each instruction.
  CHECK(float, ex2(x, y), exp2l(x), -140, 120, 2, 0);
  CHECK(float, lg2(x, y), log2l(x), 0, 1e9, 2, 0x1p-22);
  CHECK(float, sine(x, y), sinl(x), -3, 3, 0, 0x1p-20);
  CHECK(float, cosine(x, y), cosl(x), -3, 3, 0, 0x1p-20);
  CHECK(float, root(x, y), 1 / sqrtl(x), 0, 1e9, 2, 0);
  CHECK(float, quotient(x, y), x / y, -1e9, 1e9, 2, 0);
  CHECK(float, tangent(x, y), tanhl(x), -9, 9, 0, 0x1p-11);
  CHECK(float, __expf(x), expl(x), -8, 8, 12, 0);
  CHECK(float, __sinf(x), sinl(x), -3, 3, 0, 0x1p-20);
  CHECK(float, __logf(x), logl(x), 0, 1e9, 3, 0x1p-21);
  return failures != 0;
}
