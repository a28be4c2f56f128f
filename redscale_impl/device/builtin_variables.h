// The built-in variables that give a thread's position in its grid. nvcc supplies the values.
#ifndef __REDSCALE_DEVICE_BUILTIN_VARIABLES_H__
#define __REDSCALE_DEVICE_BUILTIN_VARIABLES_H__

#include <vector_types.h>

extern const __device__ uint3 threadIdx;
extern const __device__ uint3 blockIdx;
extern const __device__ dim3 blockDim;
extern const __device__ dim3 gridDim;
static const int warpSize = 32;

#endif
