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
__REDSCALE_WAIVED("cuProfilerInitialize is waived (not-yet): no profiler is connected")
__REDSCALE_DEPRECATED_12090
CUresult cuProfilerInitialize(
    const char *configFile, const char *outputFile, CUoutput_mode outputMode);
__REDSCALE_WAIVED("cuProfilerStart is waived (not-yet): no profiler is connected")
CUresult cuProfilerStart(void);
__REDSCALE_WAIVED("cuProfilerStop is waived (not-yet): no profiler is connected")
CUresult cuProfilerStop(void);

#ifdef __cplusplus
}
#endif

#endif
