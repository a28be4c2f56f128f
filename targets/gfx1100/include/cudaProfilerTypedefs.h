/* Generated from manifest/ by scripts/generate. Do not edit. */
/* Pointer types for the functions of cudaProfiler.h. */
#ifndef CUDAPROFILERTYPEDEFS_H
#define CUDAPROFILERTYPEDEFS_H

#include <cudaProfiler.h>
#include <redscale_impl/version.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef CUresult (CUDAAPI *PFN_cuProfilerInitialize_v4000)(
    const char *configFile, const char *outputFile, CUoutput_mode outputMode);
typedef CUresult (CUDAAPI *PFN_cuProfilerStart_v4000)(void);
typedef CUresult (CUDAAPI *PFN_cuProfilerStop_v4000)(void);

#if REDSCALE_CUDA_API < 13000
#define PFN_cuProfilerInitialize PFN_cuProfilerInitialize_v4000
#define PFN_cuProfilerStart PFN_cuProfilerStart_v4000
#define PFN_cuProfilerStop PFN_cuProfilerStop_v4000
#endif

#ifdef __cplusplus
}
#endif

#endif
