/* Before CUDA 12 this was for surface references. Programs still include it. */
#ifndef __CUDA_SURFACE_TYPES_H__
#define __CUDA_SURFACE_TYPES_H__

#include <channel_descriptor.h>

#endif
