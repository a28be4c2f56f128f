__device__ void lock(int *word) {
  while (atomicCAS(word, 0, 1)) {
  }
  __threadfence();
}

__device__ void unlock(int *word) {
  __threadfence();
  atomicExch(word, 0);
}

__device__ int fromNeighbour(int value) { return __shfl_xor_sync(0xffffffff, value, 1); }
