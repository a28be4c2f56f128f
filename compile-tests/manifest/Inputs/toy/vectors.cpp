// The bodies of the families in manifest/features/toy-vectors.toml.
#include "generated/toy_bodies.h"

#include <algorithm>
#include <cmath>

namespace toy {
namespace {

template <class T> double squaredMagnitude(T value) {
  if constexpr (std::is_floating_point_v<T>)
    return value * value;
  else
    return value.x * value.x + value.y * value.y;
}

} // namespace

template <class T, class Real>
Status impl::nrm2(Context & /*handle*/, int64_t n, const T *x, Real &result) {
  double sum = 0;
  for (int64_t i = 0; i < n; ++i)
    sum += squaredMagnitude(x[i]);
  result = static_cast<Real>(std::sqrt(sum));
  return {};
}
INSTANTIATE_nrm2;

template <class T, class Size>
Status impl::amax(Context & /*handle*/, int64_t n, const T *x, Size &index) {
  index = static_cast<Size>(std::ranges::max_element(x, x + n, {}, squaredMagnitude<T>) - x + 1);
  return {};
}
INSTANTIATE_amax;

// This would not compile for toyHalf. That form is waived, so it is not instantiated.
template <class T> Status impl::invert(Context & /*handle*/, int64_t n, T *x, int &info) {
  info = static_cast<int>(std::count(x, x + n, T(0)));
  std::transform(x, x + n, x, [](T value) { return value == 0 ? 0 : 1 / value; });
  return {};
}
INSTANTIATE_invert;

template <class T> Status impl::bufferSize(int64_t n, int64_t &bytes) {
  bytes = n * static_cast<int64_t>(sizeof(T));
  return {};
}
INSTANTIATE_bufferSize;

} // namespace toy
