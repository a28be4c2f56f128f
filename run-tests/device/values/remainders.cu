// Quotients and remainders by a variable equal the host's, around every power of two and at random.
// RUN: %compile -std=c++17 %s -o %t && %run %t
#include "../Inputs/check.h"

#include <cstdint>
#include <random>
#include <vector>

template <class T> struct Case {
  T dividend, divisor, quotient, remainder;
};

// In separate kernels, or the remainder would come from the quotient.
template <bool isQuotient, class T> __global__ void divide(Case<T> *cases) {
  Case<T> &own = cases[blockIdx.x * blockDim.x + threadIdx.x];
  if (isQuotient)
    own.quotient = own.dividend / own.divisor;
  else
    own.remainder = own.dividend % own.divisor;
}

template <class T> void check() {
  std::vector<T> values;
  std::mt19937_64 random(1); // NOLINT(bugprone-random-generator-seed)
  for (unsigned bit = 0; bit < 8 * sizeof(T); ++bit) {
    uint64_t power = uint64_t(1) << bit;
    for (uint64_t value : {power, power + 1, 2 * power - 1, ~power, random() >> (63 - bit) | 1})
      values.push_back(T(value));
  }
  size_t count = values.size();
  auto *cases = sharedArray<Case<T>>(count * count);
  for (size_t i = 0; i < count * count; ++i)
    cases[i] = {values[i / count], values[i % count], 0, 0};
  divide<true><<<count, count>>>(cases);
  divide<false><<<count, count>>>(cases);
  EXPECT(finished());
  for (Case<T> *each = cases; each != cases + count * count; ++each) {
    EXPECT(each->quotient == T(__int128(each->dividend) / each->divisor));
    EXPECT(each->remainder == T(__int128(each->dividend) % each->divisor));
  }
}

int main() {
  check<int32_t>();
  check<uint32_t>();
  check<int64_t>();
  check<uint64_t>();
}
