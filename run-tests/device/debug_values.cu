// With -G, the debug information names parts of registers that the code never uses by themselves.
// LLVM 22 then loses track of those registers, unless compiler/workarounds prevents it.
// RUN: %compile -std=c++17 -arch=sm_86 -G %s -o %t && %run %t
#include "../scheduling/Inputs/check.h"

// Passing this splits its first word into pieces of one and two bytes.
union Words {
  unsigned at[4];
  struct {
    char tag;
    double value;
  } padded;
};

static __device__ __noinline__ Words addCount(Words words, unsigned b, unsigned c) {
  unsigned count = __syncthreads_count(1);
  words.at[2] += (count ^ 3) + threadIdx.x * 111 + b * 5 + c * 7;
  return words;
}

__host__ __device__ unsigned mix(unsigned a, unsigned b, unsigned c, unsigned d) {
  unsigned long long wide = a * 3ULL + b * 5ULL + c * 7ULL + d * 9ULL;
  return unsigned(wide + (wide >> 32) * 3);
}

// The early return gives the kernel a scheduler, so the pieces stay live around its loop.
__global__ void piecesAcrossBarrier(int *out, int *memory) {
  unsigned t = threadIdx.x;
  auto *stored = reinterpret_cast<unsigned *>(memory);
  unsigned &c = stored[t] = t + 9, &b = stored[64 + t] = t * 77;
  unsigned &sum = stored[128 + t] = t * 37, &a = stored[192 + t] = t * 2654435761U;
  __syncthreads();
  if (t % 32 == 0) {
    out[t] = int(sum + a * 3 + b * 5 + c * 7);
    return;
  }
  {
    Words words;
    words.at[0] = a;
    words.at[1] = 1;
    words.at[2] = a;
    words.at[3] = 1;
    words = addCount(words, b, c);
    sum = sum * 29 ^ mix(words.at[0], words.at[1], words.at[2], words.at[3]);
  }
  out[t] = int(sum + a * 3 + b * 5 + c * 7);
}

unsigned expected(unsigned t) {
  unsigned c = t + 9, b = t * 77, sum = t * 37, a = t * 2654435761U;
  if (t % 32)
    sum = sum * 29 ^ mix(a, 1, a + (62 ^ 3) + t * 111 + b * 5 + c * 7, 1);
  return sum + a * 3 + b * 5 + c * 7;
}

int main() {
  CHECK(piecesAcrossBarrier, 64, expected(t));
  return failures;
}
