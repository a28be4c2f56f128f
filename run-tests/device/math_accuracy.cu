// The math functions stay within the errors that the CUDA C++ Programming Guide gives in "Standard
// Functions" and "Intrinsic Functions". The reference is the host's long double, and inverses come
// from bisection.
// RUN: %compile -std=c++17 --extended-lambda %s -o %t && %run %t
#include "Inputs/check.h"

#include <cmath>
#include <limits>
#include <random>

using Exact = long double;
constexpr int sampleCount = 1024;
constexpr Exact pi = 3.14159265358979323846264338327950288L;
int failures = 0;

template <class Real, class Function> __global__ void apply(Real (*samples)[3], Function function) {
  Real *sample = samples[threadIdx.x];
  sample[2] = function(sample[0], sample[1]);
}

constexpr int specialCount = 14;

// Every pair of special values first. Then in turn evenly spread values within the range, smaller
// ones, and any that the type has.
template <class Real>
Real sample(int index, int axis, double least, double most, std::mt19937_64 &random) {
  using Limits = std::numeric_limits<Real>;
  const Real specials[] = {0,
                           Limits::denorm_min(),
                           Limits::min(),
                           1,
                           Limits::max(),
                           Limits::infinity(),
                           Limits::quiet_NaN()};
  if (index < specialCount * specialCount) {
    int special = axis ? index / specialCount : index % specialCount;
    return special % 2 ? -specials[special / 2] : specials[special / 2];
  }
  if (index % 3 == 2) {
    Real any = 0;
    uint64_t bits = random();
    memcpy(&any, &bits, sizeof any);
    return any;
  }
  double value = least + (most - least) * std::ldexp(random() >> 11, -53);
  double smaller = std::ldexp(value, -int(random() % 60));
  return Real(index % 3 && smaller > least ? smaller : value);
}

struct Bound {
  constexpr Bound(int ulps, double absolute = 0) : ulps(ulps), absolute(absolute) {}
  int ulps;
  double absolute;
};

Bound absolute(double error) { return {0, error}; }
constexpr Bound unbounded(-1);

template <class Real> bool isClose(Real actual, Exact exact, Bound bound) {
  Real rounded = Real(exact), low = rounded, high = rounded;
  if (bound.ulps < 0)
    return true;
  if (std::isnan(rounded) || std::isnan(actual))
    return std::isnan(rounded) && std::isnan(actual);
  for (; bound.ulps > 0 && std::isfinite(exact) && exact != 0; --bound.ulps) {
    low = std::nextafter(low, -std::numeric_limits<Real>::infinity());
    high = std::nextafter(high, std::numeric_limits<Real>::infinity());
  }
  return (low <= actual && actual <= high) || std::abs(actual - exact) <= bound.absolute;
}

template <class Real, bool onHost, class Function>
void check(const char *name, Function function, Exact (*reference)(Exact, Exact), double least,
           double most, Bound (*bound)(Exact, Exact)) {
  static auto *samples = sharedArray<Real[3]>(sampleCount);
  std::mt19937_64 random(sampleCount); // NOLINT(bugprone-random-generator-seed): must repeat.
  for (int i = 0; i < sampleCount; ++i) {
    for (int axis : {0, 1})
      samples[i][axis] = sample<Real>(i, axis, least, most, random);
    if constexpr (onHost)
      samples[i][2] = function(samples[i][0], samples[i][1]);
  }
  if constexpr (!onHost)
    apply<<<1, sampleCount>>>(samples, function);
  EXPECT(finished());
  for (int i = 0; i < sampleCount; ++i) {
    auto [x, y, actual] = samples[i];
    if (!isClose(actual, reference(x, y), bound(x, y))) {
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

Exact cosinePi(Exact x) { return sinePi(0.5L - fmodl(fabsl(x), 2)); }

Exact inverseErf(Exact x) {
  return solve([](Exact t) { return erfl(t); }, x, -1, 1);
}

Exact inverseErfc(Exact x) {
  return x > 0.5 ? inverseErf(1 - x) : -solve([](Exact t) { return erfcl(-t); }, x, 0, 2);
}

Exact scaledErfc(Exact x) {
  if (x < 100)
    return x < -100 ? INFINITY : expl(x * x) * erfcl(x);
  Exact t = 1 / (2 * x * x);
  return (1 - t * (1 - 3 * t * (1 - 5 * t * (1 - 7 * t)))) / (x * sqrtl(pi));
}

Exact besselI(int order, Exact x) {
  if (fabsl(x) > 800)
    return order ? x * INFINITY : INFINITY;
  Exact term = order ? x / 2 : 1, sum = 0;
  for (int k = 1; k < 1000; ++k) {
    sum += term;
    term *= x * x / (4 * k * (k + order));
  }
  return sum;
}

bool within(Exact x, Exact least, Exact most) { return least <= x && x <= most; }

#define OF_X_AND_Y(Result, ...) [](Exact x, Exact y) -> Result { return __VA_ARGS__; }
// NOLINTBEGIN(bugprone-macro-parentheses): `arguments` brings its own.
#define CHECK(Real, call, reference, least, most, ...)                                             \
  check<Real, false>(                                                                              \
      #call, [] __device__(Real x, Real y) -> Real { return call; }, OF_X_AND_Y(Exact, reference), \
      least, most, OF_X_AND_Y(Bound, __VA_ARGS__))
#define ROW(name, arguments, reference, least, most, floatBound, doubleBound)                      \
  CHECK(float, name##f arguments, reference, least, most, floatBound);                             \
  CHECK(double, name arguments, reference, least, most, doubleBound)
// NOLINTEND(bugprone-macro-parentheses)
#define STANDARD(name, ...) ROW(name, (x), name##l(x), __VA_ARGS__)
#define ON_HOST_TOO(name, reference, least, most, floatUlps, doubleUlps)                           \
  ROW(name, (x), reference, least, most, floatUlps, doubleUlps);                                   \
  check<double, true>(                                                                             \
      "host " #name, [](double x, double) { return name(x); }, OF_X_AND_Y(Exact, reference),       \
      least, most, OF_X_AND_Y(Bound, doubleUlps))
#define BESSEL(name)                                                                               \
  STANDARD(name, 0, 30, fabsl(x) < 8 ? 9 : absolute(2.2e-6), fabsl(x) < 8 ? 7 : absolute(5e-12))
#define LOGARITHM(call, reference, ulps, nearOne)                                                  \
  CHECK(float, call, reference, 0, 4, within(x, 0.5, 2) ? absolute(exp2(nearOne)) : (ulps))
#define PERIODIC(call, reference, exponent)                                                        \
  CHECK(float, call, reference, -pi, pi,                                                           \
        fabsl(x) > pi && std::isfinite(x) ? unbounded : absolute(exp2(exponent)))

__device__ float fastPair(float x, bool wantsSine) {
  float sine, cosine;
  __sincosf(x, &sine, &cosine);
  return wantsSine ? sine : cosine;
}

template <class Real> __device__ Real pair(Real x, bool inHalfTurns, bool wantsSine) {
  Real sine, cosine;
  inHalfTurns ? sincospi(x, &sine, &cosine) : sincos(x, &sine, &cosine);
  return wantsSine ? sine : cosine;
}

__device__ float pairf(float x, bool inHalfTurns, bool wantsSine) {
  return pair(x, inHalfTurns, wantsSine);
}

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
  STANDARD(lgamma, -40, 40, within(x, -10.001, -2.264) ? unbounded : 6,
           within(x, -23.0001, -2.2637) ? unbounded : 4);
  STANDARD(tgamma, -30, 35, 5, 10);
  ROW(atan2, (x, y), atan2l(x, y), -1e3, 1e3, 3, 2);
  ROW(pow, (x, y), powl(x, y), -1, 30, 4, 2);
  ROW(hypot, (x, y), hypotl(x, y), -1e30, 1e30, 3, 2);
  ROW(rhypot, (x, y), 1 / hypotl(x, y), -1e30, 1e30, 2, 1);
  ROW(norm3d, (x, y, 2), hypotl(hypotl(x, y), 2), -1e9, 1e9, 3, 2);
  ROW(rnorm3d, (x, y, 2), 1 / hypotl(hypotl(x, y), 2), -1e9, 1e9, 2, 1);
  ROW(norm4d, (x, y, 3, 4), hypotl(hypotl(x, y), 5), -1e9, 1e9, 3, 2);
  ROW(rnorm4d, (x, y, 3, 4), 1 / hypotl(hypotl(x, y), 5), -1e9, 1e9, 2, 1);
  // CUDA gives these two no bound, so they are held to norm4df's.
  CHECK(double, normOf(x, y, false), hypotl(hypotl(x * sqrtl(2), y), sqrtl(10)), -1e300, 1e300, 3);
  CHECK(double, normOf(x, y, true), 1 / hypotl(hypotl(x * sqrtl(2), y), sqrtl(10)), -1e9, 1e9, 3);
  ROW(cyl_bessel_i0, (x), besselI(0, x), -95, 95, 6, 6);
  ROW(cyl_bessel_i1, (x), besselI(1, x), -95, 95, 6, 6);
  ROW(pair, (x, false, true), sinl(x), -9, 9, 2, 2);
  ROW(pair, (x, false, false), cosl(x), -9, 9, 2, 2);
  ROW(pair, (x, true, true), sinePi(x), -9, 9, 1, 2);
  ROW(pair, (x, true, false), cosinePi(x), -9, 9, 1, 2);

  ON_HOST_TOO(rsqrt, 1 / sqrtl(x), 0, 1e9, 2, 1);
  ON_HOST_TOO(rcbrt, 1 / cbrtl(x), -1e9, 1e9, 1, 1);
  ON_HOST_TOO(sinpi, sinePi(x), -1e3, 1e3, 1, 2);
  ON_HOST_TOO(cospi, cosinePi(x), -1e3, 1e3, 1, 2);
  ON_HOST_TOO(erfinv, inverseErf(x), -0.999, 0.999, 2, 5);
  ON_HOST_TOO(erfcinv, inverseErfc(x), 0, 1.99, 4, 6);
  ON_HOST_TOO(erfcx, scaledErfc(x), -9, 20, 4, 4);
  ON_HOST_TOO(normcdf, erfcl(-x / sqrtl(2)) / 2, -12, 8, 5, 5);
  ON_HOST_TOO(normcdfinv, -sqrtl(2) * inverseErfc(2 * x), 0, 0.999, 5, 8);

  BESSEL(j0);
  BESSEL(j1);
  BESSEL(y0);
  BESSEL(y1);
  ROW(jn, (128, x), jnl(128, x), 0, 300, absolute(2.2e-6), absolute(5e-12));
  ROW(yn, (3, x), ynl(3, x), 0, 30, fabsl(x) < 3 ? 10 : absolute(2.2e-6),
      fabsl(x) > 4.5 ? absolute(5e-12) : unbounded);

  CHECK(float, __fdividef(x, y), x / y, -1e9, 1e9,
        within(fabsl(y), 0x1p-126, 0x1p126) ? 2 : unbounded);
  CHECK(float, __expf(x), expl(x), -100, 90, 2 + int(fminl(fabsl(1.173 * x), 200)));
  CHECK(float, __exp10f(x), exp10l(x), -44, 40, 2 + int(fminl(fabsl(2.97 * x), 200)));
  CHECK(float, __tanhf(x), tanhl(x), -9, 9, absolute(fabs(tanh(x)) * 0x1p-11));
  LOGARITHM(__logf(x), logl(x), 3, -21.41);
  LOGARITHM(__log2f(x), log2l(x), 2, -22);
  LOGARITHM(__log10f(x), log10l(x), 3, -24);
  PERIODIC(__sinf(x), sinl(x), -21.41);
  PERIODIC(__cosf(x), cosl(x), -21.19);
  PERIODIC(fastPair(x, true), sinl(x), -21.41);
  PERIODIC(fastPair(x, false), cosl(x), -21.19);

  // PTX ISA, under each instruction.
  CHECK(float, ex2(x, y), exp2l(x), -140, 120, 2);
  LOGARITHM(lg2(x, y), log2l(x), 2, -22);
  PERIODIC(sine(x, y), sinl(x), -20.5);
  PERIODIC(cosine(x, y), cosl(x), -20.5);
  CHECK(float, root(x, y), 1 / sqrtl(x), 0, 1e9, 2);
  CHECK(float, quotient(x, y), x / y, -1e9, 1e9, 2);
  CHECK(float, tangent(x, y), tanhl(x), -9, 9, absolute(fabs(tanh(x)) * 0x1p-11));
  return failures != 0;
}
