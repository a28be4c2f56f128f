// A union keeps all its bytes, even those that are padding in some of its members.
// RUN: %compile -std=c++17 %s -o %t && %run %t
// RUN: %compile -std=c++17 -G -rdc=true %s -o %t && %run %t
#include "../Inputs/check.h"

#include <cstdarg>

struct Gap {
  char tag;
  int value;
};

struct Tail {
  double value;
  char tag;
};

struct Bits {
  unsigned low : 3;
  unsigned long long : 0;
  unsigned high : 9;
};

struct Flags {
  bool first, second;
  float value;
};

struct alignas(16) Aligned {
  short value;
};

template <class T> union Bytes {
  T value;
  unsigned char bytes[sizeof(T)];
};

struct Nested {
  int kind;
  union {
    Gap gap;
    short shorts[4];
  };
  Bytes<Gap> more[2];
};

template <class T> __device__ T inlined(T value) { return value; }
template <class T> __device__ __noinline__ T called(T value) { return value; }
template <class T> __device__ __noinline__ T either(bool isFirst, const T &first, const T &second) {
  if (isFirst)
    return first;
  return called(second);
}
template <class T> __device__ T recursive(T value, int depth) {
  return depth ? called(recursive(value, depth - 1)) : value;
}

struct First {
  __device__ virtual void nothing() {}
};
template <class T> struct Second {
  __device__ virtual T pass(T value) = 0;
};
template <class T> struct Both : First, Second<T> {
  __device__ T pass(T value) override { return value; }
};

template <class T> struct Holder {
  T held;
  __device__ explicit Holder(T value) : held(called(value)) {}
};

template <class T> __device__ T variadic(int count, ...) {
  va_list arguments;
  va_start(arguments, count);
  while (--count)
    va_arg(arguments, int);
  T value = va_arg(arguments, T);
  va_end(arguments);
  return value;
}

constexpr int routes = 11;

template <class T> __global__ void pass(char, T value, T *out, int two) {
  T (*volatile pointer)(T) = called<T>;
  Both<T> both;
  Second<T> *volatile second = &both;
  out[0] = value;
  out[1] = inlined(value);
  out[2] = called(value);
  out[3] = either(two == 1, T(), value);
  out[4] = recursive(value, two);
  out[5] = pointer(value);
  out[6] = second->pass(value);
  out[7] = [=] { return value; }();
  out[8] = Holder<T>(value).held;
  new (out + 9) T(called(value));
  out[10] = variadic<T>(2, 0, value);
}

template <class T> void check() {
  T value, *out = sharedArray<T>(routes);
  for (size_t i = 0; i < sizeof value; ++i)
    reinterpret_cast<unsigned char *>(&value)[i] = 0xf0 - i;
  pass<<<1, 1>>>(0, value, out, 2);
  EXPECT(finished());
  for (int route = 0; route < routes; ++route)
    if (std::memcmp(out + route, &value, sizeof value) != 0) // NOLINT(bugprone-suspicious-*)
      std::printf("route %d of %s loses bytes\n", route, __PRETTY_FUNCTION__), std::exit(1);
}

int main() {
  EXPECT(cudaDeviceSetLimit(cudaLimitStackSize, 8192) == cudaSuccess);
  check<Bytes<Gap>>();
  check<Bytes<Tail>>();
  check<Bytes<Bits>>();
  check<Bytes<Flags>>();
  check<Bytes<Aligned>>();
  check<Bytes<Tail[5]>>();
  check<Bytes<bool>>();
  check<Nested>();
  check<Bytes<long double>>();
}
