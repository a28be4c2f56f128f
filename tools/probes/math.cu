// Library functions, within the errors of the CUDA C++ Programming Guide's "Standard Functions".
// The reference is the host's long double.
#include "probe.h"

#include <cmath>

constexpr size_t count = 1024;

#define WITHIN(floatUlps, doubleUlps, ...)                                                         \
  compare<T>(                                                                                      \
      #__VA_ARGS__, floatUlps, doubleUlps, [] __device__(T a, T b) { return __VA_ARGS__; },        \
      [](long double a, long double b) { return __VA_ARGS__; })

template <class T, class Function, class Reference>
void compare(const char *what, int floatUlps, int doubleUlps, Function function,
             Reference reference) {
  int ulps = std::is_same_v<T, float> ? floatUlps : doubleUlps;
  std::vector<T> a = randomValues<T>(count, 20), b = randomValues<T>(count, 5);
  std::vector<T> results = onDevice<T>(a, b, function);
  for (size_t i = 0; i < count; ++i) {
    T right = T(reference(a[i], b[i]));
    T ulp = std::nextafter(std::fabs(right), std::numeric_limits<T>::max()) - std::fabs(right);
    expect(std::fabs(results[i] - right) <= ulps * ulp, what, " of ", a[i], " and ", b[i], " is ",
           results[i], ", not ", right);
  }
}

template <class T> void functions() {
  WITHIN(2, 1, std::exp(a));
  WITHIN(1, 1, std::log(std::fabs(a)));
  WITHIN(2, 2, std::sin(a));
  WITHIN(2, 2, std::cos(a));
  WITHIN(2, 1, std::tanh(b));
  WITHIN(2, 2, std::erf(b));
  WITHIN(3, 2, std::atan2(a, b));
  WITHIN(4, 2, std::pow(std::fabs(a), b));
}

void probe() {
  functions<float>();
  functions<double>();
}
