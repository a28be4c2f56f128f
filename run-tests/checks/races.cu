// Each kernel runs with its synchronisation, which must give no report, and then without.
// RUN: %compile -std=c++17 -DNDEBUG -c %s -o %t.o
// RUN: %compile -std=c++17 -lineinfo %s -o %t && rm -f %t.json
// RUN: env REDSCALE_SIM_CHECK=1 %simulate %t && not grep kind %t.json
// RUN: env REDSCALE_SIM_CHECK=1 %simulate %t racy
// RUN: FileCheck %s --input-file=%t.json --implicit-check-not=kind
#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>

namespace cg = cooperative_groups;

// clang-format off
__global__ void reverse(int *out, bool safe) {
  __shared__ int cells[64];
  // CHECK: {"kind":"shared-race","message":"race in shared memory at offset 128: this write of 4 bytes by warp 1 follows a read by warp 0 at {{[^ ]*}}races.cu:[[@LINE+4]], with no barrier between","kernel":"reverse(int*, bool)","block":[0,0,0],"thread":[32,0,0],"address":"0x80","file":"{{.*}}races.cu","line":[[@LINE+1]]}
  cells[threadIdx.x] = threadIdx.x;
  if (safe)
    __syncthreads();
  int value = cells[63 - threadIdx.x];
  out[threadIdx.x] = value;
}

// The same value every time, as in a product of matrices of ones.
__global__ void reuse(int *out, bool safe, int rounds, int one) {
  __shared__ int tile[64];
  int sum = 0;
  for (int round = 0; round < rounds; ++round) {
    // CHECK: "kind":"shared-race"{{.*}} follows a write by warp 0 at {{[^ ]*}}races.cu:[[@LINE+1]],{{.*}}"line":[[@LINE+3]]}
    tile[threadIdx.x] = one;
    __syncthreads();
    int value = tile[63 - threadIdx.x];
    sum += value;
    if (safe)
      __syncthreads();
  }
  out[threadIdx.x] = sum;
}

__global__ void overwrite(int *out, bool safe) {
  __shared__ int winner;
  // CHECK: "kind":"shared-race"{{.*}}this write {{.*}} follows a write {{.*}}races.cu:[[@LINE+1]],{{.*}}"line":[[@LINE+1]]}
  winner = safe ? blockIdx.x : threadIdx.x / 32;
  __syncthreads();
  *out = winner;
}

__global__ void neighbouringBytes(int *out, bool safe) {
  __shared__ unsigned char bytes[128];
  // CHECK: "kind":"shared-race"{{.*}}this write of 1 byte{{.*}}"line":[[@LINE+1]]}
  bytes[threadIdx.x % 32 * 4 + (safe ? threadIdx.x / 32 : 0)] = char(threadIdx.x);
  __syncthreads();
  out[threadIdx.x] = bytes[threadIdx.x];
}

__global__ void histogram(int *out, bool safeStart, bool safeEnd) {
  __shared__ int bins[32];
  if (threadIdx.x < 32)
    bins[threadIdx.x] = 0;
  if (safeStart)
    __syncthreads();
  // CHECK: "kind":"shared-race"{{.*}}this atomic {{.*}} follows a write {{.*}}races.cu:[[@LINE-3]],{{.*}}"line":[[@LINE+2]]}
  // CHECK: "kind":"shared-race"{{.*}}this atomic {{.*}} follows a read {{.*}}races.cu:[[@LINE+4]],{{.*}}"line":[[@LINE+1]]}
  atomicAdd(&bins[threadIdx.x % 32], 1);
  if (safeEnd)
    __syncthreads();
  int value = bins[threadIdx.x % 32];
  out[threadIdx.x] = value;
}

__global__ void volatileIsNoBarrier(int *out, bool safe) {
  __shared__ volatile int cells[64];
  // CHECK: "kind":"shared-race"{{.*}}"kernel":"volatileIsNoBarrier{{.*}}"line":[[@LINE+1]]}
  cells[threadIdx.x] = threadIdx.x;
  if (safe)
    __syncthreads();
  out[threadIdx.x] = cells[63 - threadIdx.x];
}

// Barriers 1 and 2 each join two of the four warps.
__global__ void namedBarriers(int *out, bool safe) {
  __shared__ int cells[128];
  for (int round = 0; round < 3; ++round) {
    cells[threadIdx.x] = round + threadIdx.x;
    asm volatile("bar.sync %0, 64;" ::"r"(1 + threadIdx.x / 64) : "memory");
    // CHECK: "kind":"shared-race"{{.*}}"kernel":"namedBarriers
    int value = cells[threadIdx.x ^ (safe ? 32 : 64)];
    out[threadIdx.x] = value;
    asm volatile("bar.sync %0, 64;" ::"r"(1 + threadIdx.x / 64) : "memory");
  }
}

__global__ void tiles(int *out, bool safe) {
  __shared__ int cells[128];
  auto tile = cg::tiled_partition<64>(cg::this_thread_block());
  tile.sync();
  // CHECK: "kind":"shared-race"{{.*}}"kernel":"tiles
  cells[threadIdx.x] = threadIdx.x;
  if (safe)
    tile.sync();
  int value = cells[threadIdx.x ^ 32];
  tile.sync();
  out[threadIdx.x] = value;
}

// clang-tidy takes the functions of libcu++ for host functions, so it must not see these calls.
__global__ void memoryBarrier(int *out, bool safe) {
#ifdef __CUDA_ARCH__
  __shared__ int cells[64];
#pragma nv_diag_suppress static_var_with_dynamic_init
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  if (threadIdx.x == 0)
    init(&barrier, 64);
  __syncthreads();
  // CHECK: "kind":"shared-race"{{.*}}"kernel":"memoryBarrier
  cells[threadIdx.x] = threadIdx.x;
  if (safe)
    barrier.arrive_and_wait();
  out[threadIdx.x] = cells[63 - threadIdx.x];
#endif
}

// The consumer is the first warp, so it polls before the producer has run.
template <class Flag> __device__ void passMessage(int *out, bool safe, Flag &flag) {
  __shared__ int message;
  if (threadIdx.x == 0)
    flag = 0;
  __syncthreads();
  if (threadIdx.x == 32) {
    if (safe)
      message = *out;
    __threadfence_block();
    flag = 1;
    __threadfence_block();
    if (!safe)
      message = *out;
  } else if (threadIdx.x == 0) {
    while (flag == 0) {}
    __threadfence_block();
    out[1] = message;
  }
}

// CHECK: "kind":"shared-race"{{.*}}"kernel":"atomicFlag{{.*}}"line":[[@LINE-4]]}
__global__ void atomicFlag(int *out, bool safe) {
#ifdef __CUDA_ARCH__
  __shared__ int word;
  cuda::atomic_ref<int, cuda::thread_scope_block> flag(word);
  passMessage(out, safe, flag);
#endif
}

// CHECK: "kind":"shared-race"{{.*}}"kernel":"volatileFlag{{.*}}"line":[[@LINE-13]]}
__global__ void volatileFlag(int *out, bool safe) {
  __shared__ volatile bool flag;
  passMessage(out, safe, flag);
}

// CHECK: "kind":"shared-race"{{.*}}"kernel":"globalFlag{{.*}}"line":[[@LINE-19]]}
__global__ void globalFlag(int *out, bool safe) {
#ifdef __CUDA_ARCH__
  cuda::atomic_ref<int, cuda::thread_scope_device> flag(out[2]);
  passMessage(out, safe, flag);
#endif
}

// These have no racy form: loops around atomicCAS, and a lock.
__global__ void compareAndSwap(int *out) {
  __shared__ double sum;
  __shared__ int product, lock, guarded;
  if (threadIdx.x == 0)
    sum = 0, product = 1, lock = 0, guarded = 0;
  __syncthreads();
  atomicAdd(&sum, 1.0);
  int old = product, assumed = 0;
  do {
    assumed = old;
    old = atomicCAS(&product, assumed, assumed * 3);
  } while (old != assumed);
  if (threadIdx.x % 32 == 0) {
    while (atomicCAS(&lock, 0, 1) != 0) {}
    __threadfence_block();
    ++guarded;
    __threadfence_block();
    atomicExch(&lock, 0);
  }
  __syncthreads();
  *out = int(sum) + product + guarded;
}
// clang-format on

int main(int argc, char **) {
  bool safe = argc == 1;
  int *out = nullptr;
  cudaMalloc(&out, 512);
  reverse<<<1, 64>>>(out, safe);
  reuse<<<2, 64>>>(out, safe, 3, 1);
  overwrite<<<1, 64>>>(out, safe);
  neighbouringBytes<<<1, 128>>>(out, safe);
  histogram<<<1, 64>>>(out, safe, true);
  histogram<<<1, 64>>>(out, true, safe);
  volatileIsNoBarrier<<<1, 64>>>(out, safe);
  namedBarriers<<<1, 128>>>(out, safe);
  tiles<<<1, 128>>>(out, safe);
  memoryBarrier<<<1, 64>>>(out, safe);
  atomicFlag<<<1, 64>>>(out, safe);
  volatileFlag<<<1, 64>>>(out, safe);
  globalFlag<<<1, 64>>>(out, safe);
  compareAndSwap<<<1, 128>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
