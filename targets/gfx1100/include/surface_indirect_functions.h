/* The surf* functions. compiler/builtins/surface.cpp does their work. */
#ifndef __SURFACE_INDIRECT_FUNCTIONS_H__
#define __SURFACE_INDIRECT_FUNCTIONS_H__

#include <texture_indirect_functions.h>

#if defined(__cplusplus) && defined(__CUDACC__)

extern "C" {
__device__ __redscale_words __redscale_surface_load(cudaSurfaceObject_t, unsigned __size,
                                                    unsigned __boundary, __redscale_words __at);
__device__ void __redscale_surface_store(cudaSurfaceObject_t, unsigned __size, unsigned __boundary,
                                         __redscale_words __at, __redscale_words __bytes);
}

extern "C++" {

template <class __T> struct __redscale_surface_element {
  enum : unsigned { __size = sizeof(__T) };
  static_assert(__size <= 16 && (__size & (__size - 1)) == 0,
                "a surface takes 1, 2, 4, 8 or 16 bytes at a time");
};

#define __REDSCALE_LIST(...) __VA_ARGS__
#define __REDSCALE_PLACE(x, y, z, layer)                                                           \
  __redscale_words { unsigned(x), unsigned(y), unsigned(z), unsigned(layer) }
#define __REDSCALE_SURFACE_PARAMETERS(...)                                                         \
  cudaSurfaceObject_t __surface, __VA_ARGS__, cudaSurfaceBoundaryMode __mode = cudaBoundaryModeTrap

#define __REDSCALE_SURFACE(name, parameters, arguments, place)                                     \
  template <class __T>                                                                             \
  __REDSCALE_DEVICE void name##read(__T *__result, __REDSCALE_SURFACE_PARAMETERS parameters) {     \
    __redscale_words __bytes = __redscale_surface_load(                                            \
        __surface, __redscale_surface_element<__T>::__size, __mode, __REDSCALE_PLACE place);       \
    __builtin_memcpy(static_cast<void *>(__result), &__bytes, sizeof(__T));                        \
  }                                                                                                \
  template <class __T>                                                                             \
  __REDSCALE_DEVICE __T name##read(__REDSCALE_SURFACE_PARAMETERS parameters) {                     \
    __T __result;                                                                                  \
    name##read(&__result, __surface, __REDSCALE_LIST arguments, __mode);                           \
    return __result;                                                                               \
  }                                                                                                \
  template <class __T>                                                                             \
  __REDSCALE_DEVICE void name##write(__T __value, __REDSCALE_SURFACE_PARAMETERS parameters) {      \
    __redscale_words __bytes = 0;                                                                  \
    __builtin_memcpy(&__bytes, &__value, sizeof(__T));                                             \
    __redscale_surface_store(__surface, __redscale_surface_element<__T>::__size, __mode,           \
                             __REDSCALE_PLACE place, __bytes);                                     \
  }

__REDSCALE_SURFACE(surf1D, (int __x), (__x), (__x, 0, 0, 0))
__REDSCALE_SURFACE(surf2D, (int __x, int __y), (__x, __y), (__x, __y, 0, 0))
__REDSCALE_SURFACE(surf3D, (int __x, int __y, int __z), (__x, __y, __z), (__x, __y, __z, 0))
__REDSCALE_SURFACE(surf1DLayered, (int __x, int __layer), (__x, __layer), (__x, 0, 0, __layer))
__REDSCALE_SURFACE(surf2DLayered, (int __x, int __y, int __layer), (__x, __y, __layer),
                   (__x, __y, 0, __layer))
__REDSCALE_SURFACE(surfCubemap, (int __x, int __y, int __face), (__x, __y, __face),
                   (__x, __y, 0, __face))
__REDSCALE_SURFACE(surfCubemapLayered, (int __x, int __y, int __face), (__x, __y, __face),
                   (__x, __y, 0, __face))

#undef __REDSCALE_SURFACE
#undef __REDSCALE_SURFACE_PARAMETERS
#undef __REDSCALE_PLACE
#undef __REDSCALE_LIST
}
#endif

#endif
