/* Generated from manifest/ by scripts/generate. Do not edit. */
/* The types of cuBLAS, under the name that programs include. */
#ifndef CUBLAS_V2_H_
#define CUBLAS_V2_H_

#include <cublas_api.h>
#include <redscale_impl/version.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif

#endif
