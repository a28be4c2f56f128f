// The language's own features, in kernels that are checked against the same work on the host.
// RUN: %compile -std=c++17 %s -o %t && %run %t | FileCheck --match-full-lines %s
// RUN: %compile -std=c++17 -G %s -o %t && %run %t | FileCheck --match-full-lines %s
#include "Inputs/check.h"

#include <cuComplex.h>
#include <math_constants.h>

#include <cassert>

constexpr int threads = 96;

__constant__ int weights[4];
__device__ int total = 100;
__device__ int *totalAddress = &total;
__managed__ int managed;

__global__ void variables(int factor) {
  extern __shared__ int dynamic[];
  __shared__ int fixed[threads];
  fixed[threadIdx.x] = weights[threadIdx.x % 4];
  dynamic[threadIdx.x] = factor;
  __syncthreads();
  atomicAdd(totalAddress, fixed[threads - 1 - threadIdx.x] * dynamic[(threadIdx.x + 32) % threads]);
  atomicMax(&managed, int(threadIdx.x));
}

template <class T, int tile> __global__ void transpose(const T *from, T *to, int side) {
  __shared__ T staged[tile][tile + 1];
  staged[threadIdx.y][threadIdx.x] =
      from[(blockIdx.y * tile + threadIdx.y) * side + blockIdx.x * tile + threadIdx.x];
  __syncthreads();
  to[(blockIdx.x * tile + threadIdx.y) * side + blockIdx.y * tile + threadIdx.x] =
      staged[threadIdx.x][threadIdx.y];
}

template <class T> void checkTranspose() {
  constexpr int side = 24;
  T *from = sharedArray<T>(side * side), *to = sharedArray<T>(side * side);
  for (int i = 0; i < side * side; ++i)
    from[i] = T(i);
  transpose<T, 8><<<dim3(3, 3), dim3(8, 8)>>>(from, to, side);
  EXPECT(finished());
  for (int i = 0; i < side * side; ++i)
    EXPECT(to[i] == from[i % side * side + i / side]);
}

// Each of these runs in every thread with its own argument, and again on the host.
#define ANYWHERE __host__ __device__

ANYWHERE long diverge(long n) {
  long steps = 0;
  for (n += 1; n != 1; ++steps) {
    switch (n % 6) {
    case 1:
    case 3:
    case 5:
      n = 3 * n + 1;
      continue;
    case 4:
      if (n > 5000)
        return -steps;
      break;
    default:
      break;
    }
    n /= 2;
  }
  return steps;
}

ANYWHERE long sortOnStack(long seed) {
  short values[67];
  for (short &value : values)
    value = short(seed = seed * 75 % 65537 + 1);
  for (int i = 1; i < 67; ++i)
    for (int j = i; j > 0 && values[j - 1] > values[j]; --j) {
      short held = values[j];
      values[j] = values[j - 1];
      values[j - 1] = held;
    }
  return values[seed % 67];
}

ANYWHERE __noinline__ long fibonacci(long n) {
  return n < 2 ? n : fibonacci(n - 1) + 2 * fibonacci(n - 2);
}
ANYWHERE long recurse(long n) { return fibonacci(n % 9); }

struct Wide {
  char tag;
  double values[5];
  __int128 big;
};

ANYWHERE __noinline__ Wide scale(Wide wide, long factor) {
  wide.values[factor % 5] *= double(factor);
  wide.big *= factor;
  return wide;
}

ANYWHERE long passStructs(long n) {
  Wide wide = scale({'a', {1, 2, 3, 4, 5}, __int128(7) << 70}, n);
  return wide.tag + long(wide.values[n % 5]) + long(wide.big / 1000003 >> 30);
}

ANYWHERE long callThroughPointer(long n) {
  long (*const functions[])(long) = {diverge, recurse, passStructs};
  return functions[n % 3](n);
}

struct Shape {
  ANYWHERE virtual ~Shape() {}
  ANYWHERE virtual long area(long side) const { return side * side; }
};

struct Triangle : Shape {
  ANYWHERE long area(long side) const override { return side * side / 2; }
};

ANYWHERE long callVirtual(long n) {
  Shape *shape = n % 4 ? new Shape : new Triangle;
  long area = shape->area(n);
  delete shape;
  return area;
}

ANYWHERE long useComplex(long n) {
  cuDoubleComplex z = make_cuDoubleComplex(double(n), 2), w = make_cuDoubleComplex(3, -4);
  cuDoubleComplex same = cuCdiv(cuCfma(z, w, w), w);
  return lrint(cuCreal(same) + 1000 * cuCimag(same) + cuCabs(w) + CUDART_PI);
}

ANYWHERE long classify(long n) {
  const float values[] = {1, -2, INFINITY, NAN};
  float x = values[n % 4];
  return 8 * !__finitef(x) + 4 * !__isinf(x) + 2 * !__isnanf(x) + !__signbit(x);
}

template <long (*function)(long)> __global__ void each(long *results) {
  results[threadIdx.x] = function(threadIdx.x);
}

template <long (*function)(long)> bool agrees() {
  long *results = sharedArray<long>(threads);
  each<function><<<1, threads>>>(results);
  bool same = finished();
  for (int i = 0; i < threads; ++i)
    same &= results[i] == function(i);
  return same;
}

__global__ void print(const char *text) {
  assert(threadIdx.x < 64);
  if (threadIdx.x == 33)
    printf("%d %5.2f %s %llx %c %e|%-4u|\n", -7, 2.5F, text, 1ULL << 40, 'x', 1e100, threadIdx.x);
}

int main() {
  const int values[] = {1, 2, 3, 4};
  int sum = 0;
  EXPECT(cudaMemcpyToSymbol(weights, values, sizeof values) == cudaSuccess);
  variables<<<2, threads, threads * sizeof(int)>>>(3);
  EXPECT(finished() && cudaMemcpyFromSymbol(&sum, total, sizeof sum) == cudaSuccess);
  EXPECT(sum == 100 + 2 * 24 * 10 * 3);
  EXPECT(managed == threads - 1);

  checkTranspose<char>();
  checkTranspose<double>();

  EXPECT(agrees<diverge>());
  EXPECT(agrees<sortOnStack>());
  EXPECT(agrees<recurse>());
  EXPECT(agrees<passStructs>());
  EXPECT(agrees<callThroughPointer>());
  EXPECT(agrees<callVirtual>());
  EXPECT(agrees<classify>());
  EXPECT(agrees<useComplex>() && useComplex(5) == 2014);

  print<<<1, 64>>>(strcpy(sharedArray<char>(8), "text"));
  EXPECT(finished());
  // CHECK: -7 2.50 text 10000000000 x 1.000000e+100|33 |
}
