__device__ int scale = 21;
__device__ int twice(int value) { return 2 * value; }
