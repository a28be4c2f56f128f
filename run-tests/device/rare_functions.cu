// The older and the less used parts of the device library. These checks pass on NVIDIA's GPUs too.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
#include "Inputs/check.h"

#include <cuda_awbarrier.h>
#include <cuda_pipeline.h>
#include <nvfunctional>
#include <sm_61_intrinsics.h>

#include <cassert>
#include <cstdint>

constexpr int threads = 64;

struct Cells {
  int sum, least, exchanged, swapped;
  unsigned bits, cleared, toggled;
  unsigned long long most;
  float difference;
  double total;
  short stored;
  int4 wide;
};

#define RELAXED __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE

__global__ void atomics(Cells *cells) {
  int me = int(threadIdx.x);
  assert(__nv_atomic_fetch_add(&cells->sum, 2, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_BLOCK) % 2 ==
         0);
  __nv_atomic_min(&cells->least, 5 - me, RELAXED);
  __nv_atomic_fetch_max(&cells->most, 1ULL << me, RELAXED);
  __nv_atomic_or(&cells->bits, 1U << me % 8, RELAXED);
  __nv_atomic_fetch_and(&cells->cleared, ~(1U << me % 4), RELAXED);
  __nv_atomic_xor(&cells->toggled, me == 3 ? 6U : 0U, RELAXED);
  __nv_atomic_sub(&cells->difference, 0.5F, RELAXED);
  __nv_atomic_add(&cells->total, 0.25, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_SYSTEM);
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);
  if (me != 0)
    return;

  int value = 7, old = 0;
  assert(__nv_atomic_exchange_n(&cells->exchanged, 3, RELAXED) == 0);
  __nv_atomic_exchange(&cells->exchanged, &value, &old, RELAXED);
  assert(old == 3);
  assert(!__nv_atomic_compare_exchange_n(&cells->swapped, &old, 1, false, __NV_ATOMIC_RELAXED,
                                         RELAXED));
  assert(old == 0 && __nv_atomic_compare_exchange(&cells->swapped, &old, &value, false,
                                                  __NV_ATOMIC_ACQUIRE, RELAXED));
  __nv_atomic_store_n(&cells->stored, short(-2), __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
  assert(__nv_atomic_load_n(&cells->stored, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE) == -2);
  int4 wide{1, 2, 3, 4}, copy{};
  __nv_atomic_store(&cells->wide, &wide, RELAXED);
  __nv_atomic_load(&cells->wide, &copy, RELAXED);
  assert(copy.x == 1 && copy.w == 4);
}

__global__ void stage(const int *from, int *to) {
  using namespace nvcuda::experimental;
  __shared__ awbarrier barrier;
  __shared__ int first[threads];
  __shared__ __align__(16) int second[threads][4];
  if (threadIdx.x == 0)
    init(&barrier, threads);
  __syncthreads();

  pipeline copies;
  memcpy_async(first[threadIdx.x], from[threadIdx.x], copies);
  assert(copies.commit() == 0);
  memcpy_async(&second[threadIdx.x], segment<2>(from + 4 * threadIdx.x), copies);
  copies.arrive_on(barrier);
  barrier.arrive_and_wait();
  unsigned other = threads - 1 - threadIdx.x;
  to[threadIdx.x] = first[other] + second[other][1] + second[other][3];
  copies.commit_and_wait();

  if (threadIdx.x >= 32) {
    barrier.arrive_and_drop();
    return;
  }
  barrier.wait(barrier.arrive());
  awbarrier::arrival_token token = barrier.arrive();
  while (!barrier.timed_wait(token, 1000))
    ;
  assert(barrier.timed_wait_parity(false, 1000));
}

__device__ int twice(int x) { return 2 * x; }

__global__ void functions() {
  nvstd::function<int(int)> function, other = twice;
  assert(!function && function == nullptr && other(4) == 8);
  long large[6] = {1, 2, 3, 4, 5, long(threadIdx.x)};
  function = [=](int i) { return int(large[i]); };
  swap(function, other);
  nvstd::function<int(int)> copy = other;
  other = nullptr;
  assert(function(1) == 2 && copy(5) == int(threadIdx.x) && !other);
}

extern "C" __device__ uint32_t __nvvm_get_smem_pointer(void *);

__global__ void oldNames(double third) {
  assert(syncthreads_count(threadIdx.x % 4 == 0) == threads / 4);
  assert(syncthreads_or(threadIdx.x == 9) && !syncthreads_and(threadIdx.x != 9));
  assert(dadd(third, 1, cudaRoundPosInf) > dadd(third, 1, cudaRoundMinInf));
  assert(dmul(third, third) == third * third && dsub(1, third, cudaRoundZero) < 0.67);
  assert(fma(third, 3.0, 0.0, cudaRoundZero) < 1 && fma(third, 3.0, 0.0, cudaRoundNearest) == 1);
  assert(double2int(-8 * third) == -2 && double2ll(-8 * third, cudaRoundMinInf) == -3);
  assert(double2uint(third, cudaRoundPosInf) == 1 && double2ull(8 * third, cudaRoundNearest) == 3);
  assert(ull2double(~0ULL, cudaRoundZero) < 0x1p64 && ll2double(-3) == int2double(-3));
  __prof_trigger(0);
  __shared__ int cells[threads];
  assert(__nvvm_get_smem_pointer(&cells[5]) == __cvta_generic_to_shared(cells) + 20);

  for (size_t alignment = 16; threadIdx.x < 2 && alignment <= 4096; alignment *= 4) {
    void *memory = __nv_aligned_device_malloc(24, alignment);
    assert(memory && reinterpret_cast<uintptr_t>(memory) % alignment == 0);
    free(memory);
  }
}

int main() {
  Cells *cells = nullptr;
  EXPECT(cudaMallocManaged(&cells, sizeof *cells) == cudaSuccess);
  *cells = {};
  cells->cleared = 0xff;
  atomics<<<1, threads>>>(cells);
  EXPECT(finished() && cells->sum == 2 * threads && cells->least == 6 - threads);
  EXPECT(cells->most == 1ULL << 63 && cells->bits == 0xff && cells->cleared == 0xf0);
  EXPECT(cells->toggled == 6 && cells->difference == -32 && cells->total == 16);
  EXPECT(cells->exchanged == 7 && cells->swapped == 7 && cells->wide.z == 3);

  int *from = sharedArray<int>(4 * threads), *to = sharedArray<int>(threads);
  for (int i = 0; i < 4 * threads; ++i)
    from[i] = i;
  stage<<<1, threads>>>(from, to);
  EXPECT(finished());
  for (int i = 0; i < threads; ++i)
    EXPECT(to[i] == 5 * (threads - 1 - i) + 1);

  functions<<<1, 4>>>();
  EXPECT(finished());
  oldNames<<<1, threads>>>(1.0 / 3);
  EXPECT(finished());
}
