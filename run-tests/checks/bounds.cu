// Each stray access is reported once, at its line, and those that stay inside are not.
// RUN: %compile -DNDEBUG -c %s -o %t.o
// RUN: %compile -lineinfo %s -o %t && rm -f %t.json
// RUN: env REDSCALE_SIM_CHECK=1 %simulate %t 2> %t.err | FileCheck %s --check-prefix=GOES-ON
// RUN: FileCheck %s --input-file=%t.json --implicit-check-not=kind
// RUN: FileCheck %s --input-file=%t.err --check-prefix=TEXT
// GOES-ON: cudaSuccess
// TEXT-NOT: redscale simulator
// TEXT:     all inside

// RUN: not --crash env REDSCALE_DEVICE=sim REDSCALE_SIM_CHECK=abort %t 2>&1 | FileCheck %s --check-prefix=ABORTS
// ABORTS:     in kernel pastTheEnd
// ABORTS-NOT: {{in kernel|cudaSuccess}}

// RUN: rm %t.json && %simulate %t | FileCheck %s --check-prefix=GOES-ON
// RUN: not grep kind %t.json
#include <cstdio>
#include <cuda/std/utility>

__device__ int table[25];
__device__ __align__(128) int afterTable[32];

// clang-format off
__global__ void pastTheEnd(char *bytes, unsigned count) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  // CHECK: {"kind":"out-of-bounds","message":"out-of-bounds write of 1 byte at [[AT:0x[0-9a-f]+]], offset 101 of an allocation of 101 bytes","kernel":"pastTheEnd(char*, unsigned int)","block":[1,0,0],"thread":[37,0,0],"address":"[[AT]]","file":"{{.*}}bounds.cu","line":[[@LINE+5]]}
  // TEXT:      redscale simulator: out-of-bounds write of 1 byte
  // TEXT-NEXT: at 'global_store_b8 {{.*}}' in kernel pastTheEnd(char*, unsigned int), block (1, 0, 0), thread (37, 0, 0)
  // TEXT-NEXT: at {{.*}}bounds.cu:[[@LINE+2]]
  if (i <= count)
    bytes[i] = 1;
}

__global__ void partlyOutside(const float4 *vectors, float4 *out) {
  // CHECK: "kind":{{.*}}"out-of-bounds read of 16 bytes {{.*}} offset 96 of an allocation of 108 bytes"{{.*}}"thread":[0,3,0]{{.*}}"line":[[@LINE+1]]}
  out[threadIdx.x] = vectors[threadIdx.y * 2 + threadIdx.x];
}

__global__ void uniform(const int *__restrict__ words, int index, int *__restrict__ out) {
  // CHECK: "kind":{{.*}}"out-of-bounds read of 4 bytes {{.*}} offset 40 of an allocation of 40 bytes"{{.*}}"line":[[@LINE+1]]}
  int value = words[index];
  *out = value;
}

__global__ void inHeader(int *words) {
  // CHECK: "kind":{{.*}}"out-of-bounds read of 4 bytes {{.*}}bounds.cu","line":[[@LINE+4]]}
  // TEXT:      in kernel inHeader(int*)
  // TEXT-NEXT: at {{.*}}/cuda/std/
  // TEXT:      inlined at {{.*}}bounds.cu:[[@LINE+1]]
  words[0] = cuda::std::exchange(words[threadIdx.x], 1);
}

__global__ void atomic(int *words) {
  // CHECK: "kind":{{.*}}"out-of-bounds atomic of 4 bytes {{.*}} offset 40 of an allocation of 40 bytes"{{.*}}bounds.cu","line":[[@LINE+1]]}
  atomicAdd(words + threadIdx.x, 1);
}

__global__ void unrolled(int *words) {
#pragma unroll
  for (int i = 0; i < 8; ++i)
    // CHECK: "kind":{{.*}}"out-of-bounds write {{.*}} of an allocation of 40 bytes"{{.*}}"line":[[@LINE+1]]}
    words[i * 32 + threadIdx.x] = i;
}

__global__ void variable(int count) {
  afterTable[threadIdx.x] = 1;
  if (threadIdx.x < count)
    // CHECK: "kind":{{.*}}"out-of-bounds write {{.*}} offset 100 of an allocation of 100 bytes"{{.*}}"thread":[25,0,0]{{.*}}"line":[[@LINE+1]]}
    table[threadIdx.x] = 1;
}

__global__ void staticShared(int *out, int shift) {
  __shared__ int cells[32];
  // CHECK: {"kind":"shared-out-of-bounds","message":"out-of-bounds write of 4 bytes at offset 128 of 128 bytes of shared memory"{{.*}}"thread":[31,0,0]{{.*}}"line":[[@LINE+1]]}
  cells[threadIdx.x + shift] = threadIdx.x;
  __syncthreads();
  // CHECK: "kind":{{.*}}"out-of-bounds read of 4 bytes at offset -4 of 128 bytes{{.*}}"thread":[0,0,0]{{.*}}"line":[[@LINE+1]]}
  int value = cells[int(threadIdx.x) - shift];
  out[threadIdx.x] = value;
}

__global__ void dynamicShared(int *out) {
  extern __shared__ unsigned char letters[];
  // CHECK: "kind":{{.*}}"out-of-bounds write of 1 byte at offset 31 of 31 bytes{{.*}}"line":[[@LINE+1]]}
  letters[threadIdx.x] = char(threadIdx.x);
  __syncthreads();
  *out = letters[3];
}

// The compiler reads these with scalar loads that are wider than the data.
struct alignas(16) Aligned { int words[4]; };
__global__ void widened(const Aligned *__restrict__ three, const char *__restrict__ one, int *__restrict__ out) {
  Aligned const &first = *three;
  *out = first.words[0] + first.words[1] + first.words[2] + *static_cast<const char *>(__builtin_assume_aligned(one, 4));
}
// clang-format on

template <class T> static T *allocate(size_t bytes) {
  T *memory = nullptr;
  cudaMalloc(&memory, bytes);
  return memory;
}

int main() {
  int *out = allocate<int>(4096), *pinned = nullptr, *managed = nullptr;
  cudaMallocHost(&pinned, 40);
  cudaMallocManaged(&managed, 40);
  // The first round stays inside, to the last byte.
  for (int over : {0, 1, 1}) {
    pastTheEnd<<<2, 64>>>(allocate<char>(101), 100 + over);
    partlyOutside<<<1, dim3(2, 3 + over)>>>(allocate<float4>(108), (float4 *)out);
    uniform<<<1, 1>>>(allocate<int>(40), 9 + over, out);
    inHeader<<<1, 10 + over>>>(pinned);
    atomic<<<1, 10 + over>>>(pinned);
    unrolled<<<1, 32>>>(over ? managed : out);
    variable<<<1, 32>>>(25 + over);
    staticShared<<<1, 32>>>(out, over);
    dynamicShared<<<1, 32, 32 - over>>>(out);
    widened<<<1, 1>>>(allocate<Aligned>(12), allocate<char>(1), out);
    if (!over) {
      cudaDeviceSynchronize();
      std::fputs("all inside\n", stderr);
    }
  }
  std::puts(cudaGetErrorName(cudaDeviceSynchronize()));
}
