// What every generated kernel may use. This text starts each program, for the GPU and for the host.
#include <stdio.h>
#include <stdlib.h>

// With -rdc, a program is compiled as unit 1 and as unit 2, which holds some of its functions.
#ifndef UNIT
#define UNIT 0
#endif

#define HELPER static __device__ __forceinline__

#ifdef __CUDACC__
HELPER unsigned peek(unsigned *word) { return *(volatile unsigned *)word; }
HELPER void poke(unsigned *word, unsigned value) { *(volatile unsigned *)word = value; }

// Unlike __syncthreads, these two may be reached by different paths.
HELPER void barrierSync() { asm volatile("barrier.sync 0;" ::: "memory"); }
HELPER unsigned barrierCount(bool vote) {
  unsigned count;
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; barrier.red.popc.u32 %0, 0, p; }"
               : "=r"(count)
               : "r"(unsigned(vote))
               : "memory");
  return count;
}

template <int id, int threads> HELPER void namedSync() {
  asm volatile("bar.sync %0, %1;" ::"n"(id), "n"(threads) : "memory");
}
template <int id, int threads> HELPER void namedArrive() {
  asm volatile("bar.arrive %0, %1;" ::"n"(id), "n"(threads) : "memory");
}
#endif

// Returns the lane `wanted` if it is in `lanes`, and otherwise the caller's own lane.
HELPER unsigned among(unsigned lanes, unsigned own, unsigned wanted) {
  return wanted < 32 && (lanes >> wanted & 1) ? wanted : own;
}

HELPER unsigned long long widen(unsigned value) { return value * 0x300000005ull; }
HELPER unsigned narrow(unsigned long long value) { return unsigned(value + (value >> 32) * 3); }

HELPER unsigned matchAll(unsigned mask, unsigned value) {
  int same;
  const unsigned lanes = __match_all_sync(mask, value, &same);
  return lanes * 3 + (same != 0);
}

HELPER void clear(unsigned *shared, unsigned words, unsigned thread, unsigned threads) {
#pragma unroll 1
  for (unsigned i = thread; i < words; i += threads)
    shared[i] = 0;
  __syncthreads();
}

// `grid`, `g` and `s` are the grid's global memory, the block's, and shared memory. The threads of
// a warp agree on `w0`, and those of a block on `b0`.
#define PARAMETERS                                                                                 \
  unsigned *grid, unsigned *g, unsigned *s, unsigned mask, unsigned present, unsigned x0,          \
      unsigned w0, unsigned b0

using Function = unsigned (*)(PARAMETERS);

struct Callee {
  __device__ virtual unsigned call(PARAMETERS) = 0;
};

template <Function function> struct Calling : Callee {
  __device__ unsigned call(PARAMETERS) override {
    return function(grid, g, s, mask, present, x0, w0, b0);
  }
};

struct Launch {
  unsigned seed;
  void (*kernel)(unsigned *, unsigned);
  unsigned blocks, width, height, words, argument;
};
