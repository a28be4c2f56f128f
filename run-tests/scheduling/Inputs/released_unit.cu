// released_unit.o is this file, compiled by Redscale 0.1.0 with `nvcc -arch=sm_86 -dc`.

// The first lane waits for another warp, and all must still be together for what follows.
__global__ void releasedKernel(int *out, int *memory) {
  int t = int(threadIdx.x);
  auto *flag = static_cast<volatile int *>(memory);
  if (t == 0)
    while (!*flag) {
    }
  if (t == 32)
    *flag = 1;
  out[t] = __shfl_xor_sync(0xffffffff, t, 1);
  out[t] += __reduce_add_sync(0xffffffff, 100);
  __barrier_sync_count(1, 64);
  out[t] += 10000 * __syncthreads_count(t < 5);
}

__device__ int releasedFunction(int value) { return __shfl_down_sync(0xffffffff, value, 1); }
