/* Before CUDA 12 this was for texture references. Programs still include it. */
#ifndef __TEXTURE_FETCH_FUNCTIONS_H__
#define __TEXTURE_FETCH_FUNCTIONS_H__

#include <texture_indirect_functions.h>

#endif
