/* threadIdx and its kin. nvcc declares them anyway; editors that parse a .cu file as C++ need this.
 */
#ifndef __DEVICE_LAUNCH_PARAMETERS_H__
#define __DEVICE_LAUNCH_PARAMETERS_H__

#include "redscale_impl/device/builtin_variables.h"

#endif
