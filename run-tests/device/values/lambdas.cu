// A launch runs the lambda that it was given, whatever lambdas only one side sees.
// RUN: %compile -std=c++17 --extended-lambda %s -o %t && %run %t
// RUN: %compile -std=c++17 --extended-lambda -rdc=true %s -o %t && %run %t
#include "../Inputs/check.h"

#ifdef __CUDA_ARCH__
#define ON_HOST(...)
#define ON_DEVICE(...) __VA_ARGS__
#else
#define ON_HOST(...) __VA_ARGS__
#define ON_DEVICE(...)
#endif

template <class Function> __global__ void call(Function function, int *result) {
  *result = function(10);
}

template <class Function> int launch(Function function) {
  int *result = sharedArray<int>();
  call<<<1, 1>>>(function, result);
  EXPECT(finished());
  return *result;
}

void afterEitherSide() {
  ON_HOST([](int x) { return x; }(0));
  EXPECT(launch([] __device__(int x) { return x + 1; }) == 11);
  ON_HOST([](int x) { return x; }(0); [] {}());
  EXPECT(launch([] __host__ __device__(int x) { return x + 2; }) == 12);
  ON_DEVICE([](int x) { return x; }(0); [](int x) { return x; }(0); [](int x) { return x; }(0));
  EXPECT(launch([] __device__(int x) { return x + 3; }) == 13);
  EXPECT(launch([] __device__(int x) { return x + 4; }) == 14);
}

inline void generic(int step) {
  ON_HOST([](auto x) { return x; }(0));
  EXPECT(launch([=] __device__(auto x) { return x + step; }) == 10 + step);
  EXPECT(launch([=] __device__(auto x) { return x * step; }) == 10 * step);
}

template <class T> void inTemplate(T step) {
  ON_HOST([](T x) { return x; }(0));
  if constexpr (sizeof(T) == 1)
    ON_HOST([](int x) { return x; }(0));
  EXPECT(launch([=] __device__(T x) { return x + step; }) == 10 + step);
  EXPECT(launch([=] __device__(int x) { return x - step; }) == 10 - step);
  EXPECT(launch([=] __device__(T x) { return x * step; }) == 10 * step);
}

template <class T> struct Solver {
  T step;

  void run() {
    ON_HOST([this](int x) { return x + step; }(0));
    EXPECT(launch([*this] __device__(int x) { return x + step; }) == 10 + step);
    EXPECT(launch([*this] __device__(int x) { return x * step; }) == 10 * step);
  }
};

static void withinHostLambdas() {
  ON_HOST([] {}());
  [] {
    ON_HOST([](int x) { return x; }(0));
    EXPECT(launch([] __device__(int x) { return x + 5; }) == 15);
    EXPECT(launch([] __device__(int x) { return x + 6; }) == 16);
  }();
  [] {
    EXPECT(launch([] __device__(int x) { return x + 7; }) == 17);
    ON_HOST([] {}());
    [] { EXPECT(launch([] __device__(int x) { return x + 8; }) == 18); }();
  }();
}

void withinAnother() {
  ON_HOST([](int x) { return x; }(0));
  auto inner = [] __device__(int x) { return x + 1; };
  auto outer = [inner] __device__(int x) {
    ON_DEVICE([](int y) { return y; }(0));
    return [](int y) { return y * 2; }(inner(x));
  };
  EXPECT(launch(outer) == 22);
  EXPECT(launch(inner) == 11);
}

int main() {
  afterEitherSide();
  generic(3);
  inTemplate<int>(3);
  inTemplate<char>(4);
  Solver<int>{5}.run();
  withinHostLambdas();
  withinAnother();
}
