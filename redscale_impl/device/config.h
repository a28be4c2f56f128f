// How the device library declares its functions.
#ifndef __REDSCALE_DEVICE_CONFIG_H__
#define __REDSCALE_DEVICE_CONFIG_H__

#include <crt/host_defines.h>
#include <stddef.h>

// With nodebug, errors and line tables name the caller's line.
#define __REDSCALE_INLINE static __inline__ __attribute__((always_inline, nodebug))
#define __REDSCALE_DEVICE __REDSCALE_INLINE __device__
#define __REDSCALE_HOST_DEVICE __REDSCALE_INLINE __host__ __device__

#endif
