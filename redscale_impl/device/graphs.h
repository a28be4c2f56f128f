// The device functions with which a kernel controls the graph that it runs in.
#ifndef __REDSCALE_DEVICE_GRAPHS_H__
#define __REDSCALE_DEVICE_GRAPHS_H__

#include "config.h"

#include <redscale_impl/version.h>

#if REDSCALE_CUDA_API >= 12030
// The handle is the address of a word, which the host reads once the kernel has ended.
__REDSCALE_DEVICE void cudaGraphSetConditional(unsigned long long __handle, unsigned int __value) {
  *(volatile unsigned int *)__handle = __value;
}
#endif

#endif
