/* Generated from manifest/ by scripts/generate. Do not edit. */
/* Which release of CUDA the headers show. The default comes from the version rule. */
#ifndef __REDSCALE_VERSION_H
#define __REDSCALE_VERSION_H

#include <redscale_impl/api_macros.h>

#define REDSCALE_DEFAULT_CUDA_API 12090

#ifndef REDSCALE_CUDA_API
#define REDSCALE_CUDA_API 12090
#elif REDSCALE_CUDA_API != 12000 && \
    REDSCALE_CUDA_API != 12010 && \
    REDSCALE_CUDA_API != 12020 && \
    REDSCALE_CUDA_API != 12030 && \
    REDSCALE_CUDA_API != 12040 && \
    REDSCALE_CUDA_API != 12050 && \
    REDSCALE_CUDA_API != 12060 && \
    REDSCALE_CUDA_API != 12070 && \
    REDSCALE_CUDA_API != 12080 && \
    REDSCALE_CUDA_API != 12090 && \
    REDSCALE_CUDA_API != 13000 && \
    REDSCALE_CUDA_API != 13010 && \
    REDSCALE_CUDA_API != 13020
#error "REDSCALE_CUDA_API must name a release from 12.0 to 13.2, written as in 12090"
#endif

/* The releases that the libraries themselves report. */
#define __REDSCALE_DRIVER_API 12090
#if REDSCALE_CUDA_API < 13000
#define __REDSCALE_RUNTIME_API 12090
#endif
#if REDSCALE_CUDA_API >= 13000
#define __REDSCALE_RUNTIME_API 13020
#endif

#if REDSCALE_CUDA_API >= 12040
#define __REDSCALE_DEPRECATED_12040 __REDSCALE_DEPRECATED
#else
#define __REDSCALE_DEPRECATED_12040
#endif

#if REDSCALE_CUDA_API >= 12090
#define __REDSCALE_DEPRECATED_12090 __REDSCALE_DEPRECATED
#else
#define __REDSCALE_DEPRECATED_12090
#endif

#if REDSCALE_CUDA_API >= 13000
#define __REDSCALE_DEPRECATED_13000 __REDSCALE_DEPRECATED
#else
#define __REDSCALE_DEPRECATED_13000
#endif

#endif
