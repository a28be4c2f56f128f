// Bugs that end the kernel: each is reported at its line, and becomes CUDA's sticky error.
// RUN: %compile -lineinfo %s -o %t
// DEFINE: %{options} = REDSCALE_SIM_CHECK=1
// DEFINE: %{case} =
// DEFINE: %{try} = rm -f %t.json && env %{options} %simulate %t %{case} > %t.out && \
// DEFINE:   cat %t.json %t.out | FileCheck %s --implicit-check-not=kind --check-prefix=%{case}
#include <cstdio>
#include <string>

// clang-format off
// REDEFINE: %{case} = FREED
// RUN: %{try}
// FREED: {"kind":"use-after-free",{{.*}}use-after-free write of 4 bytes at {{.*}}, offset 12 of a freed allocation of 400 bytes{{.*}}"line":[[@LINE+2]]}
// FREED: cudaErrorIllegalAddress
__global__ void store(int *words, long index) { words[index] = 1; }

// REDEFINE: %{case} = BEFORE
// RUN: %{try}
// BEFORE: {"kind":"out-of-bounds",{{.*}}offset -4 of an allocation of 400 bytes{{.*}}"line":[[@LINE-4]]}
// BEFORE: cudaErrorIllegalAddress

// REDEFINE: %{case} = FAR
// RUN: %{try}
// FAR: {"kind":"out-of-bounds",{{.*}}offset 40000 of an allocation of 400 bytes{{.*}}"line":[[@LINE-9]]}
// FAR: cudaErrorIllegalAddress

// The rest need no checking.
// REDEFINE: %{options} = REDSCALE_SIM_CHECK=0
// REDEFINE: %{case} = HOST
// RUN: %{try}
// HOST: {"kind":"illegal-address",{{.*}}"kernel":"store(int*, long)"{{.*}}"line":[[@LINE-16]]}
// HOST: cudaErrorIllegalAddress, the host's word is 7

// REDEFINE: %{case} = TRAP
// RUN: %{try}
__global__ void trap() {
  if (threadIdx.x == 40)
    // TRAP: {"kind":"trap",{{.*}}"thread":[40,0,0]{{.*}}"line":[[@LINE+2]]}
    // TRAP: cudaErrorLaunchFailure
    __trap();
}

// REDEFINE: %{options} = REDSCALE_SIM_TIMEOUT=1
// REDEFINE: %{case} = HANG
// RUN: %{try}
// HANG:      {"kind":"timeout","message":"kernel hang(int volatile*) ran for more than 1 s and was ended, with 0 blocks finished and 1 under way\n
// HANG-SAME: 1 warp running at {{[^ ]*}}fatal.cu:[[@LINE+6]]; the first is block (0, 0, 0), thread (64, 0, 0)\n
// HANG-SAME: 2 warps at a barrier at {{[^;]*}}fatal.cu:[[@LINE+6]]; the first is block (0, 0, 0), thread (0, 0, 0)"
// HANG-SAME: "line":[[@LINE+4]]}
// HANG:      cudaErrorLaunchTimeout
__global__ void hang(volatile int *flag) {
  if (__shfl_sync(~0U, threadIdx.x, 0) >= 64)
    while (*flag == 0) {}
  __syncthreads();
  flag[1] = 1;
}

// RUN: env REDSCALE_SIM_TIMEOUT=250.5 %simulate %t GOOD | FileCheck %s --check-prefix=GOOD
// GOOD: cudaSuccess

// RUN: env REDSCALE_DEVICE=sim REDSCALE_SIM_CHECK=yes REDSCALE_SIM_TIMEOUT=1s REDSCALE_SIM_REPORT=%t/report %t GOOD 2>&1 | FileCheck %s --check-prefix=BAD
// BAD:      REDSCALE_SIM_CHECK must be 0, 1 or abort, not 'yes'
// BAD-NEXT: REDSCALE_SIM_TIMEOUT must be a positive number of seconds, not '1s'
// BAD-NEXT: cannot write to {{.*}}/report, which REDSCALE_SIM_REPORT names: Not a directory
// clang-format on

int main(int, char **argv) {
  static int hostWord = 7;
  std::string name = argv[1];
  int *words = nullptr, *successor = nullptr;
  cudaMalloc(&words, 400);
  cudaMemset(words, 0, 400);
  if (name == "FREED") {
    cudaFree(words);
    cudaMalloc(&successor, 400);
  }
  if (name == "TRAP")
    trap<<<1, 64>>>();
  else if (name == "HANG")
    hang<<<1, 96>>>(words);
  else if (name == "HOST")
    store<<<1, 1>>>(&hostWord, 0);
  else
    store<<<1, 1>>>(words, name == "BEFORE" ? -1 : name == "FAR" ? 10000 : 3);
  cudaDeviceSynchronize();
  const char *error = cudaGetErrorName(cudaDeviceSynchronize());
  std::printf("%s, the host's word is %d\n", error, hostWord);
}
