/* Before CUDA 12 this was for surface references. Programs still include it. */
#ifndef __SURFACE_FUNCTIONS_H__
#define __SURFACE_FUNCTIONS_H__

#include <surface_indirect_functions.h>

#endif
