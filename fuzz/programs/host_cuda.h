// The part of CUDA that generated programs use, on the host, with a fiber for each thread.
// It follows the CUDA C++ Programming Guide and the PTX ISA, and shares nothing with the compiler.
#pragma once

#define __global__
#define __device__
#define __forceinline__ inline
#define __noinline__
// Blocks run one after another, so they can use the same variable.
#define __shared__ static

namespace host {

// The order in which runnable threads are chosen.
enum class Schedule { Ascending, Descending, Random };

void launch(void (*kernel)(unsigned *, unsigned), unsigned blocks, unsigned width, unsigned height,
            unsigned *memory, unsigned argument, Schedule schedule);

// Ends the process, because the program is not valid CUDA.
[[noreturn]] void reject(const char *reason);

void yield();
unsigned lane();

// The lanes that took part in a warp collective, and the operand of each.
struct Gathered {
  unsigned lanes;
  unsigned long long values[32];
};

// Waits until every lane of `mask` has returned, or has arrived with the same operation and mask.
const Gathered &warpCollective(const char *operation, unsigned mask, unsigned long long value);

struct Votes {
  unsigned threads, inFavour;
};

// Waits until every thread of the block has returned, or has arrived with the same operation.
Votes blockBarrier(const char *operation, bool vote);

void namedBarrier(int id, int threads, bool waits);

template <class T> T shuffle(const char *operation, unsigned mask, T value, unsigned source) {
  const Gathered &all = warpCollective(operation, mask, value);
  if (!(all.lanes >> source & 1))
    reject("a shuffle reads a lane that takes no part");
  return T(all.values[source]);
}

// The participating lanes whose operand was `value`.
unsigned lanesWith(const Gathered &all, unsigned long long value);

} // namespace host

struct Index {
  unsigned x, y;
};
extern Index threadIdx, blockIdx, blockDim;

template <class T> T __shfl_sync(unsigned mask, T value, unsigned source, unsigned width = 32) {
  return host::shuffle(__func__, mask, value, host::lane() / width * width + source % width);
}
template <class T> T __shfl_up_sync(unsigned mask, T value, unsigned delta, unsigned width) {
  const unsigned lane = host::lane();
  return host::shuffle(__func__, mask, value, lane % width >= delta ? lane - delta : lane);
}
template <class T> T __shfl_down_sync(unsigned mask, T value, unsigned delta, unsigned width) {
  const unsigned lane = host::lane();
  return host::shuffle(__func__, mask, value, lane % width + delta < width ? lane + delta : lane);
}
template <class T> T __shfl_xor_sync(unsigned mask, T value, unsigned bits, unsigned width) {
  const unsigned lane = host::lane(), source = lane ^ bits;
  return host::shuffle(__func__, mask, value, source / width > lane / width ? lane : source);
}

void __syncwarp(unsigned mask);
unsigned __ballot_sync(unsigned mask, int vote);
int __any_sync(unsigned mask, int vote);
int __all_sync(unsigned mask, int vote);
unsigned __match_any_sync(unsigned mask, unsigned long long value);
unsigned __match_all_sync(unsigned mask, unsigned long long value, int *same);
unsigned __reduce_add_sync(unsigned mask, unsigned value);
unsigned __reduce_and_sync(unsigned mask, unsigned value);
unsigned __reduce_or_sync(unsigned mask, unsigned value);
unsigned __reduce_xor_sync(unsigned mask, unsigned value);
unsigned __reduce_min_sync(unsigned mask, unsigned value);
unsigned __reduce_max_sync(unsigned mask, unsigned value);
int __reduce_min_sync(unsigned mask, int value);
int __reduce_max_sync(unsigned mask, int value);

void __syncthreads();
int __syncthreads_count(int vote);
int __syncthreads_and(int vote);
int __syncthreads_or(int vote);

void __nanosleep(unsigned nanoseconds);
void __threadfence();
void __threadfence_block();
unsigned atomicAdd(unsigned *word, unsigned value);
unsigned atomicXor(unsigned *word, unsigned value);
unsigned atomicMax(unsigned *word, unsigned value);
unsigned atomicExch(unsigned *word, unsigned value);
unsigned atomicCAS(unsigned *word, unsigned expected, unsigned value);

// On a GPU, prelude.h makes these from volatile accesses and inline PTX.
unsigned peek(unsigned *word);
void poke(unsigned *word, unsigned value);
void barrierSync();
unsigned barrierCount(bool vote);
template <int id, int threads> void namedSync() { host::namedBarrier(id, threads, true); }
template <int id, int threads> void namedArrive() { host::namedBarrier(id, threads, false); }
