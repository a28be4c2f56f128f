// The device library: what a .cu file may use without including anything.
#ifndef __REDSCALE_DEVICE_LIBRARY_H__
#define __REDSCALE_DEVICE_LIBRARY_H__

// These come first, because <cmath> and <cstdlib> import into namespace std only the overloads that
// are declared before them.
#include "c_library.h"
#include "math.h"

#include "atomics.h"
#include "builtin_variables.h"
#include "casts.h"
#include "graphs.h"
#include "integers.h"
#include "legacy.h"
#include "memory.h"
#include "min_max.h"
#include "ordered_atomics.h"
#include "rounding.h"
#include "simd.h"
#include "synchronization.h"
#include "warp.h"

// NVIDIA's toolkit includes these too, and programs rely on it.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <new>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utility>

#include "host_math.h"
#include "math_overloads.h"

#include <redscale_impl/void_arithmetic.h>

// In host code, clang compiles <<<...>>> to a call of this function.
struct CUstream_st;
extern "C" unsigned __cudaPushCallConfiguration(dim3 __grid, dim3 __block, size_t __sharedBytes = 0,
                                                struct CUstream_st *__stream = 0);

// In a function that might run on the device, which includes a host function's lambda, clang
// compiles <<<...>>> to calls of these two. They are never defined, so a launch that a kernel can
// reach is an error when device code is linked.
extern "C" __device__ void *cudaGetParameterBuffer(size_t __alignment, size_t __size);
extern "C" __device__ cudaError_t cudaLaunchDevice(void *__kernel, void *__parameters, dim3 __grid,
                                                   dim3 __block, unsigned __sharedBytes = 0,
                                                   struct CUstream_st *__stream = 0);

#endif
