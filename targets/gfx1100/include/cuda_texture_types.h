/* Before CUDA 12 this was for texture references. Programs still include it. */
#ifndef __CUDA_TEXTURE_TYPES_H__
#define __CUDA_TEXTURE_TYPES_H__

#include <channel_descriptor.h>

#endif
