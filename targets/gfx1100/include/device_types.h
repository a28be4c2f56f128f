/* Generated from manifest/ by scripts/generate. Do not edit. */
/* Rounding modes. */
#ifndef __DEVICE_TYPES_H__
#define __DEVICE_TYPES_H__

#include <crt/host_defines.h>
#include <redscale_impl/version.h>

#ifdef __cplusplus
extern "C" {
#endif

enum cudaRoundMode {
  cudaRoundNearest = 0,
  cudaRoundZero = 1,
  cudaRoundPosInf = 2,
  cudaRoundMinInf = 3,
};

#ifdef __cplusplus
}
#endif

#endif
