// Undefined operations on constants, which clang would fold before any pass sees them. The values
// were recorded with -G, since NVIDIA's optimiser loses that of maskOf(32).
// RUN: %compile -std=c++17 -arch=sm_86 -w %s -o %t && %run %t | diff %S/Inputs/literals.expected -
#include <climits>
#include <cmath>
#include <cstdio>

#define SHOW(...) printf("%s = %llx\n", #__VA_ARGS__, (unsigned long long)(__VA_ARGS__))

template <int bits> __device__ unsigned lowBits() { return (1u << bits) - 1; }
template <int bits> __device__ unsigned lowBitsIfNarrow() {
  const unsigned mask = (1u << bits) - 1;
  return mask ? mask : 5;
}
__host__ __device__ constexpr unsigned maskOf(int bits) { return (1u << bits) - 1; }
__device__ unsigned byDefault(unsigned mask = ~0u >> 32) { return mask; }

struct Masks {
  unsigned member = 3u << 33, initialized;
  __device__ Masks() : initialized(3u << 34) {}
};

__device__ unsigned variable = (1u << 32) - 1;

__global__ void shifts() {
  SHOW(1u << 32);
  SHOW(1 << 33);
  SHOW(1ull << 64);
  SHOW(0x87654321u >> 32);
  SHOW(-5 >> 40);
  SHOW(5 >> 40);
  SHOW(-5ll >> 64);
  SHOW(8u << -1);
  SHOW(8u >> -1);
  SHOW(lowBits<32>());
  SHOW(lowBitsIfNarrow<32>());
  SHOW(maskOf(32));
  SHOW(byDefault());
  SHOW(Masks().member);
  SHOW(Masks().initialized);
  SHOW(variable);
  SHOW([] { return 1u << 32; }());
  SHOW([](auto one) { return decltype(one)(1) << 32; }(1u));
  const unsigned folded = maskOf(32), table[] = {1u << 31, 1u << 32};
  SHOW(folded);
  SHOW(table[1]);
  if (1u << 32)
    printf("1u << 32 is true\n");
}

__global__ void casts() {
  SHOW(int(3e10f));
  SHOW(int(-3e10));
  SHOW(unsigned(-5.f));
  SHOW(unsigned(3e10));
  SHOW((unsigned char)300.f);
  SHOW((unsigned char)-1.5f);
  SHOW((signed char)200.f);
  SHOW(short(70000.f));
  SHOW((unsigned short)70000.);
  SHOW((long long)1e30f);
  SHOW((unsigned long long)-1e30);
  SHOW(int(INFINITY));
  SHOW(int(NAN));
  SHOW(int(double(NAN)));
  SHOW(unsigned(NAN));
  SHOW((long long)NAN);
  SHOW((unsigned long long)NAN);
  const int limit = 1e20, limits[] = {int(1e20), int(-1e20)};
  SHOW(limit);
  SHOW(limits[1]);
}

#define SAME(folded, computed) ((folded) == (computed) || printf("%s differs\n", #folded))

// NVIDIA's compiler leaves these results unset. Ours gives what divisions.cu shows at run time.
__global__ void divisions(int zero) {
  SAME(17 / 0, 17 / zero);
  SAME(17 % 0, 17 % zero);
  SAME(17u / 0u, 17u / zero);
  SAME(17ll / 0, 17ll / zero);
  SAME(-17ll % 0, -17ll % zero);
  SAME((zero + 1) / 0, (zero + 1) / zero);
  SAME(INT_MIN / -1, INT_MIN / (zero - 1));
  SAME(INT_MIN % -1, INT_MIN % (zero - 1));
}

int main() {
  shifts<<<1, 1>>>();
  casts<<<1, 1>>>();
  divisions<<<1, 1>>>(0);
  return cudaDeviceSynchronize();
}
