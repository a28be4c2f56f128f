// The module that the tests load.
__device__ int base = 40;

extern "C" __global__ void addBase(int *out, int value) { *out = base + value; }
extern "C" __global__ void setBase(int value) { base = value; }
