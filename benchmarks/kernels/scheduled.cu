// Kernels to which nvcc adds a thread scheduler. HIP runs a warp's lanes in lockstep, which is
// correct for the first three kernels with these inputs. For the others, HIP gets the code that a
// port would use instead.
#include "portable.h"

constexpr unsigned wholeWarp = 0xffffffff;

static __device__ float warpSum(float value) {
  for (int distance = 16; distance > 0; distance /= 2)
    value += __shfl_xor_sync(wholeWarp, value, distance);
  return value;
}

static __device__ void addUnderLock(int *lock, volatile int *total) {
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  __threadfence();
  *total = *total + 1;
  __threadfence();
  atomicExch(lock, 0);
}

extern "C" {

// A warp's lanes agree on the branch whenever blockDim.x is a multiple of 32.
__global__ void skipRowsByWarp(const float *in, const int *wanted, float *out, int rows) {
  for (int row = threadIdx.y; row < rows; row += blockDim.y)
    if (wanted[row * 32]) {
      float sum = warpSum(in[row * 32 + threadIdx.x]);
      if (threadIdx.x == 0)
        out[row] = sum;
    }
}

// Here the lanes agree on the branch only because of the input data.
__global__ void skipRowsByLane(const float *in, const int *wanted, float *out, int rows) {
  for (int row = threadIdx.y; row < rows; row += blockDim.y)
    if (wanted[row * 32 + threadIdx.x]) {
      float sum = warpSum(in[row * 32 + threadIdx.x]);
      if (threadIdx.x == 0)
        out[row] = sum;
    }
}

// The search would wait for another thread if the table were full.
__global__ void insertAndStore(const int *keys, int *slots, int *values, unsigned capacity) {
  int key = keys[blockIdx.x * blockDim.x + threadIdx.x];
  unsigned slot = key * 2654435761U % capacity;
  while (atomicCAS(&slots[slot], 0, key) != 0)
    slot = (slot + 1) % capacity;
  values[slot] = -key;
}

__global__ void spinLock(int *locks, int *totals) {
#if defined(__HIP__)
  for (unsigned lane = 0; lane < 32; ++lane) {
    if (lane == threadIdx.x)
      addUnderLock(locks + blockIdx.x, totals + blockIdx.x);
    __builtin_amdgcn_wave_barrier();
  }
#else
  addUnderLock(locks + blockIdx.x, totals + blockIdx.x);
#endif
}

__global__ void shuffleInBothArms(const int *in, int *odd, int *even) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#if defined(__HIP__)
  int other = __shfl_xor_sync(wholeWarp, i % 2 ? in[i] : -in[i], 1);
  if (i % 2)
    atomicAdd(odd + i / 2, other);
  else
    even[i / 2] = other;
#else
  if (i % 2)
    atomicAdd(odd + i / 2, __shfl_xor_sync(wholeWarp, in[i], 1));
  else
    even[i / 2] = __shfl_xor_sync(wholeWarp, -in[i], 1);
#endif
}
}
