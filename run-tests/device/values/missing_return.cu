// A function that ends without returning its value has done its work, and its caller goes on.
// RUN: %compile -std=c++17 -w %s -o %t && %run %t
// RUN: %compile -std=c++17 -w -G %s -o %t && %run %t
// RUN: %compile -std=c++17 -w -rdc=true -O2 %s -o %t && %run %t
// TIDY-FLAGS: -Wno-return-type
#include "../Inputs/check.h"

struct Pair {
  double first;
  char second;
};

struct Owner {
  int *count;
  __device__ ~Owner() {}
};

struct Counter {
  int *count;
  __device__ Counter &operator=(int step) { *count += step; }
  __device__ virtual bool step() { ++*count; }
};

template <class T> __device__ T inlined(int *count) { ++*count; }
template <class T> __device__ __noinline__ T called(int *count) { ++*count; }

__device__ int onOnePath(int *count, int path) {
  if (path == 0)
    return 7;
  ++*count;
}

__device__ float afterSwitch(int *count, int path) {
  switch (path) {
  case 0:
    return 1;
  case 1:
    return 2;
  default:;
  }
  ++*count;
}

__device__ int afterSearch(int *count, int wanted) {
  for (int i = 0; i < 3; ++i, ++*count)
    if (i == wanted)
      return i;
}

__device__ int passedOn(int *count) { return called<int>(count); }

template <class T> __device__ void callBoth(int *count) {
  inlined<T>(count);
  called<T>(count);
}

__global__ void run(int *counts, int five) {
  callBoth<int>(counts);
  callBoth<bool>(counts);
  callBoth<double>(counts);
  callBoth<int *>(counts);
  callBoth<cudaError_t>(counts);
  callBoth<Pair>(counts + 1);
  callBoth<int &>(counts + 2);
  callBoth<Owner>(counts + 3);
  onOnePath(counts + 4, five);
  afterSwitch(counts + 4, five);
  afterSearch(counts + 5, five);
  passedOn(counts + 6);
  Counter counter;
  counter.count = counts + 7;
  counter = five;
  Counter *volatile unknown = &counter;
  unknown->step();
  [&]() -> int { ++counts[8]; }();
  counts[9] = 1;
}

int main() {
  int *counts = sharedArray<int>(10);
  run<<<1, 1>>>(counts, 5);
  EXPECT(finished());
  const int expected[] = {10, 2, 2, 2, 2, 3, 1, 6, 1, 1};
  for (int i = 0; i < 10; ++i)
    EXPECT(counts[i] == expected[i]);
}
