/* The annotations that the generated API headers put on declarations. */
#ifndef __REDSCALE_API_MACROS_H
#define __REDSCALE_API_MACROS_H

#ifdef __cplusplus
#define __REDSCALE_DEFAULT(value) = value
#else
#define __REDSCALE_DEFAULT(value)
#endif

#ifdef CUDA_ENABLE_DEPRECATED
#define __REDSCALE_DEPRECATED
#else
#define __REDSCALE_DEPRECATED __attribute__((__deprecated__))
#endif

/* Only a call is an error: PyTorch takes the types of functions that it may never call. */
#ifdef REDSCALE_REQUIRE_IMPLEMENTED
#define __REDSCALE_WAIVED(message) __attribute__((__error__(message)))
#else
#define __REDSCALE_WAIVED(message)
#endif

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define __REDSCALE_BY_STREAM(legacy, perThread) perThread
#else
#define __REDSCALE_BY_STREAM(legacy, perThread) legacy
#endif

#endif
