/* Generated from manifest/ by scripts/generate. Do not edit. */
/* Profiler control in the runtime API. */
#ifndef __CUDA_PROFILER_API_H__
#define __CUDA_PROFILER_API_H__

#include <driver_types.h>
#include <redscale_impl/version.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Profiler control */
cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);

#ifdef __cplusplus
}
#endif

#endif
