/* Generated from manifest/ by scripts/generate. Do not edit. */
/* Profiler control in the driver API. */
#ifndef cuda_profiler_H
#define cuda_profiler_H

#include <cuda.h>
#include <redscale_impl/version.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum CUoutput_mode_enum {
  CU_OUT_KEY_VALUE_PAIR = 0,
  CU_OUT_CSV = 1,
} CUoutput_mode;

/* Profiler control */
__REDSCALE_WAIVED("cuProfilerInitialize is waived (platform): it configured a profiler that NVIDIA's driver no longer has")
__REDSCALE_DEPRECATED_12090
CUresult cuProfilerInitialize(
    const char *configFile, const char *outputFile, CUoutput_mode outputMode);
CUresult cuProfilerStart(void);
CUresult cuProfilerStop(void);

#ifdef __cplusplus
}
#endif

#endif
