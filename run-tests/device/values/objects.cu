// An argument whose class has a copy constructor or a destructor is the object that the caller
// made.
// RUN: %compile -std=c++17 %s -o %t && %run %t
// RUN: %compile -std=c++17 -G %s -o %t && %run %t
#include "../Inputs/check.h"

struct Buffer {
  int items[2] = {}, *end = items;

  Buffer() = default;
  __device__ Buffer(const Buffer &other) : end(items + other.size()) {}
  __device__ int size() const { return end - items; }
};

struct Owner {
  int *releases;

  __device__ explicit Owner(int *releases) : releases(releases) {}
  __device__ Owner(Owner &&other) noexcept : releases(other.releases) { other.releases = nullptr; }
  __device__ ~Owner() {
    if (releases)
      ++*releases;
  }
};

// NOLINTBEGIN(performance-unnecessary-value-param)
__device__ __noinline__ int sizeOf(Buffer buffer) { return buffer.size(); }
__device__ __noinline__ void take(Owner owner) { Owner taken(static_cast<Owner &&>(owner)); }
// NOLINTEND(performance-unnecessary-value-param)

__global__ void run(int *results) {
  Buffer buffer;
  ++buffer.end;
  results[0] = sizeOf(buffer);
  take(Owner(results + 1));
}

int main() {
  int *results = sharedArray<int>(2);
  run<<<1, 1>>>(results);
  EXPECT(finished());
  EXPECT(results[0] == 1);
  EXPECT(results[1] == 1);
}
