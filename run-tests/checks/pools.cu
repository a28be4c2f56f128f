// A pool hands out parts of one allocation, and frees them in stream order.
// RUN: %compile -lineinfo %s -o %t && rm -f %t.json
// RUN: env REDSCALE_SIM_CHECK=1 %simulate %t
// RUN: FileCheck %s --input-file=%t.json --implicit-check-not=kind

__global__ void waitUntilSet(volatile int *flag) {
  while (*flag == 0) {
  }
}

__global__ void inTime(char *bytes) { bytes[threadIdx.x] = 1; }

// clang-format off
// CHECK: "kind":"out-of-bounds"{{.*}}offset 100 of an allocation of 100 bytes"{{.*}}"line":[[@LINE+1]]}
__global__ void tooFar(char *bytes) { bytes[threadIdx.x] = 1; }

// CHECK: "kind":"use-after-free"{{.*}}offset 0 of a freed allocation of 200 bytes"{{.*}}"line":[[@LINE+1]]}
__global__ void tooLate(char *bytes) { bytes[threadIdx.x] = 1; }
// clang-format on

int main() {
  cudaStream_t stream = nullptr;
  char *first = nullptr, *second = nullptr, *other = nullptr;
  int *flag = nullptr;
  cudaStreamCreate(&stream);
  cudaMallocHost(&flag, sizeof *flag);
  *flag = 0;

  // Every call below is made before any of its kernels runs.
  cudaMallocAsync(&other, 200, stream);
  cudaMallocAsync(&first, 300, stream);
  waitUntilSet<<<1, 1, 0, stream>>>(flag);
  inTime<<<1, 300, 0, stream>>>(first);
  cudaFreeAsync(first, stream);
  cudaMallocAsync(&second, 100, stream);
  inTime<<<1, 100, 0, stream>>>(second);
  tooFar<<<1, 101, 0, stream>>>(second);
  cudaFreeAsync(other, stream);
  tooLate<<<1, 1, 0, stream>>>(other);
  *static_cast<volatile int *>(flag) = 1;
  return cudaStreamSynchronize(stream) != cudaSuccess || second != first;
}
