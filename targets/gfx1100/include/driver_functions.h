/* Constructors for the geometry of 3D copies. */
#ifndef __DRIVER_FUNCTIONS_H__
#define __DRIVER_FUNCTIONS_H__

#include <driver_types.h>

static inline struct cudaPitchedPtr make_cudaPitchedPtr(void *__base, size_t __pitch,
                                                        size_t __width, size_t __height) {
  struct cudaPitchedPtr __result = {__base, __pitch, __width, __height};
  return __result;
}

static inline struct cudaPos make_cudaPos(size_t __x, size_t __y, size_t __z) {
  struct cudaPos __result = {__x, __y, __z};
  return __result;
}

static inline struct cudaExtent make_cudaExtent(size_t __width, size_t __height, size_t __depth) {
  struct cudaExtent __result = {__width, __height, __depth};
  return __result;
}

#endif
