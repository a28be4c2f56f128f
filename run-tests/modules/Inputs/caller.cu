extern __device__ int scale;
extern __device__ int twice(int value);

extern "C" __global__ void compute(int *out) { *out = twice(scale); }
