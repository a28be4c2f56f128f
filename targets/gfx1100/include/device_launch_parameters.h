/* The built-in variables, such as threadIdx. nvcc declares them anyway; an editor that parses a .cu
 * file as C++ needs this header. */
#ifndef __DEVICE_LAUNCH_PARAMETERS_H__
#define __DEVICE_LAUNCH_PARAMETERS_H__

#include "redscale_impl/device/builtin_variables.h"

#endif
