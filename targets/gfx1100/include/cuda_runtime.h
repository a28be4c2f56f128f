/* The runtime API with its C++ overloads and, under nvcc, the device library. */
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__

#include <builtin_types.h>
#include <channel_descriptor.h>
#include <cuda_runtime_api.h>
#include <driver_functions.h>
#include <library_types.h>
#include <vector_functions.h>

#ifdef __CUDACC__
#include <redscale_impl/device/library.h>
#include <surface_indirect_functions.h>
#include <texture_indirect_functions.h>
#endif

#ifdef __cplusplus
/* A program may include this header inside its own extern "C". */
extern "C++" {
#include <redscale_impl/overloads/graphs.h>
#include <redscale_impl/overloads/kernels.h>
#include <redscale_impl/overloads/memory.h>

inline cudaError_t cudaEventCreate(cudaEvent_t *__event, unsigned int __flags) {
  return ::cudaEventCreateWithFlags(__event, __flags);
}
}
#endif

#endif
