// Integer and IEEE 754 arithmetic, which must give the host's results bit for bit.
#include "probe.h"

#include <cmath>

constexpr size_t count = 2048;

/// Compares an expression of a and b on the two sides.
#define BOTH(...)                                                                                  \
  compare(#__VA_ARGS__, left, right, [] __host__ __device__(T a, T b) { return __VA_ARGS__; })

template <class T, class Function>
void compare(const char *what, const std::vector<T> &a, const std::vector<T> &b,
             Function function) {
  using Out = decltype(function(T(), T()));
  expectEach(what, onDevice<Out>(a, b, function), [&](size_t i) { return function(a[i], b[i]); });
}

template <class T> void integers() {
  std::vector<T> left = randomValues<T>(count), right = randomValues<T>(count);
  BOTH(a * b + (a ^ b));
  BOTH(a / ((b >> (a & 31)) | 1));
  BOTH(a % ((b >> (a & 31)) | 1));
  BOTH(std::make_signed_t<T>(a) >> (b & 31));
  BOTH(__builtin_popcountll(a) + __builtin_clzll(b | 1));
  BOTH(float(a) - float(b));
}

template <class T> void reals() {
  std::vector<T> left = randomValues<T>(count, 1e6), right = randomValues<T>(count, 100);
  left[0] = std::numeric_limits<T>::denorm_min() * 1000;
  BOTH(a + b);
  BOTH(a * b);
  BOTH(a / b);
  BOTH(std::fma(a, b, a));
  BOTH(std::sqrt(std::fabs(a * b)));
  BOTH(std::rint(a) - std::floor(b));
  BOTH(int(a) - int(b));
}

void probe() {
  integers<uint32_t>();
  integers<uint64_t>();
  reals<float>();
  reals<double>();
}
