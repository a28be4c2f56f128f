/* The tex* functions. compiler/builtins/texture.cpp does their work. */
#ifndef __TEXTURE_INDIRECT_FUNCTIONS_H__
#define __TEXTURE_INDIRECT_FUNCTIONS_H__

#include <cuda_runtime_api.h>

#if defined(__cplusplus) && defined(__CUDACC__)
#include <redscale_impl/device/config.h>

typedef unsigned __redscale_words __attribute__((ext_vector_type(4)));
typedef float __redscale_floats __attribute__((ext_vector_type(4)));

extern "C" {
__device__ __redscale_words __redscale_texture_load(cudaTextureObject_t, unsigned __geometry,
                                                    unsigned __size, unsigned __channels,
                                                    __redscale_words __at, int __layer,
                                                    unsigned __offsets);
__device__ __redscale_words __redscale_texture_sample(cudaTextureObject_t, unsigned __geometry,
                                                      unsigned __size, unsigned __channels,
                                                      __redscale_floats __at, int __layer,
                                                      unsigned __hasLevel, unsigned __offsets);
__device__ __redscale_words __redscale_texture_gather(cudaTextureObject_t, unsigned __geometry,
                                                      unsigned __channel, __redscale_floats __at,
                                                      int __layer, unsigned __offsets);
__device__ float __redscale_texture_level(cudaTextureObject_t, unsigned __geometry,
                                          __redscale_floats __at, __redscale_floats __dx,
                                          __redscale_floats __dy);
}

extern "C++" {

template <class __T> __device__ decltype(__T::x) __redscale_component_of(int);
template <class __T> __device__ __T __redscale_component_of(long);

/* Fetches a texel as a scalar or vector type. nvcc needs the geometry to be a constant. */
template <class __T> struct __redscale_texel {
  typedef decltype(__redscale_component_of<__T>(0)) __Component;
  enum : unsigned { __size = sizeof(__Component), __channels = sizeof(__T) / __size };
  static_assert(__is_arithmetic(__Component) && __size <= 4 && __channels <= 4 && __channels != 3,
                "a texture gives 1, 2 or 4 components of char, short, int or float");

  __REDSCALE_DEVICE void __set(__T *__result, __redscale_words __words) {
#pragma unroll
    for (unsigned __index = 0; __index < __channels; ++__index) {
      unsigned __word = __words[__index];
      __builtin_memcpy(reinterpret_cast<__Component *>(__result) + __index, &__word, __size);
    }
  }

  template <unsigned __geometry>
  __REDSCALE_DEVICE __redscale_words __plain(cudaTextureObject_t __texture, float __x, float __y,
                                             float __z, int __layer) {
    return __redscale_texture_sample(__texture, __geometry, __size, __channels,
                                     __redscale_floats{__x, __y, __z, 0}, __layer, false, 0);
  }

  template <unsigned __geometry>
  __REDSCALE_DEVICE __redscale_words __at_level(cudaTextureObject_t __texture, float __x, float __y,
                                                float __z, int __layer, float __level) {
    return __redscale_texture_sample(__texture, __geometry, __size, __channels,
                                     __redscale_floats{__x, __y, __z, __level}, __layer, true, 0);
  }

  __REDSCALE_DEVICE __redscale_floats __widen(float __v) { return __redscale_floats{__v, 0, 0, 0}; }
  __REDSCALE_DEVICE __redscale_floats __widen(float2 __v) {
    return __redscale_floats{__v.x, __v.y, 0, 0};
  }
  __REDSCALE_DEVICE __redscale_floats __widen(float4 __v) {
    return __redscale_floats{__v.x, __v.y, __v.z, 0};
  }

  template <unsigned __geometry, class __Gradient>
  __REDSCALE_DEVICE __redscale_words __sloped(cudaTextureObject_t __texture, float __x, float __y,
                                              float __z, int __layer, __Gradient __dx,
                                              __Gradient __dy) {
    float __level = __redscale_texture_level(
        __texture, __geometry, __redscale_floats{__x, __y, __z, 0}, __widen(__dx), __widen(__dy));
    return __at_level<__geometry>(__texture, __x, __y, __z, __layer, __level);
  }
};

#define __REDSCALE_LIST(...) __VA_ARGS__

/* Defines both overloads of a fetch: one writes through a pointer, the other returns the texel. */
#define __REDSCALE_FETCH(name, parameters, arguments, ...)                                         \
  template <class __T>                                                                             \
  __REDSCALE_DEVICE void name(__T *__result, cudaTextureObject_t __texture,                        \
                              __REDSCALE_LIST parameters) {                                        \
    __redscale_texel<__T>::__set(__result, __VA_ARGS__);                                           \
  }                                                                                                \
  template <class __T>                                                                             \
  __REDSCALE_DEVICE __T name(cudaTextureObject_t __texture, __REDSCALE_LIST parameters) {          \
    __T __result;                                                                                  \
    name(&__result, __texture, __REDSCALE_LIST arguments);                                         \
    return __result;                                                                               \
  }

/* Also defines the overloads for sparse arrays. Those are unsupported, so every texel is
 * resident. */
#define __REDSCALE_SPARSE_FETCH(name, parameters, arguments, ...)                                  \
  __REDSCALE_FETCH(name, parameters, arguments, __VA_ARGS__)                                       \
  __REDSCALE_FETCH(name, (__REDSCALE_LIST parameters, bool *__resident),                           \
                   (__REDSCALE_LIST arguments, __resident), (*__resident = true, __VA_ARGS__))

/* Defines a function and its Lod and Grad variants. `place` is x, y, z and the layer. */
#define __REDSCALE_FAMILY(FETCH, name, geometry, Gradient, parameters, arguments, place)           \
  FETCH(name, parameters, arguments,                                                               \
        __redscale_texel<__T>::template __plain<geometry>(__texture, __REDSCALE_LIST place))       \
  FETCH(name##Lod, (__REDSCALE_LIST parameters, float __level),                                    \
        (__REDSCALE_LIST arguments, __level),                                                      \
        __redscale_texel<__T>::template __at_level<geometry>(__texture, __REDSCALE_LIST place,     \
                                                             __level))                             \
  FETCH(name##Grad, (__REDSCALE_LIST parameters, Gradient __dx, Gradient __dy),                    \
        (__REDSCALE_LIST arguments, __dx, __dy),                                                   \
        __redscale_texel<__T>::template __sloped<geometry>(__texture, __REDSCALE_LIST place, __dx, \
                                                           __dy))

__REDSCALE_FAMILY(__REDSCALE_FETCH, tex1D, cudaTextureType2D, float, (float __x), (__x),
                  (__x, 0, 0, 0))
__REDSCALE_FAMILY(__REDSCALE_FETCH, tex1DLayered, cudaTextureType2D, float,
                  (float __x, int __layer), (__x, __layer), (__x, 0, 0, __layer))
__REDSCALE_FAMILY(__REDSCALE_SPARSE_FETCH, tex2D, cudaTextureType2D, float2, (float __x, float __y),
                  (__x, __y), (__x, __y, 0, 0))
__REDSCALE_FAMILY(__REDSCALE_SPARSE_FETCH, tex2DLayered, cudaTextureType2D, float2,
                  (float __x, float __y, int __layer), (__x, __y, __layer), (__x, __y, 0, __layer))
__REDSCALE_FAMILY(__REDSCALE_SPARSE_FETCH, tex3D, cudaTextureType3D, float4,
                  (float __x, float __y, float __z), (__x, __y, __z), (__x, __y, __z, 0))
__REDSCALE_FAMILY(__REDSCALE_FETCH, texCubemap, cudaTextureTypeCubemap, float4,
                  (float __x, float __y, float __z), (__x, __y, __z), (__x, __y, __z, 0))
__REDSCALE_FAMILY(__REDSCALE_FETCH, texCubemapLayered, cudaTextureTypeCubemap, float4,
                  (float __x, float __y, float __z, int __layer), (__x, __y, __z, __layer),
                  (__x, __y, __z, __layer))

__REDSCALE_FETCH(tex1Dfetch, (int __x), (__x),
                 __redscale_texture_load(__texture, cudaTextureType1D,
                                         __redscale_texel<__T>::__size,
                                         __redscale_texel<__T>::__channels,
                                         __redscale_words{unsigned(__x), 0, 0, 0}, 0, 0))
__REDSCALE_FETCH(tex2Dgather, (float __x, float __y, int __channel = 0), (__x, __y, __channel),
                 __redscale_texture_gather(__texture, cudaTextureType2D, __channel,
                                           __redscale_floats{__x, __y, 0, 0}, 0, 0))
__REDSCALE_FETCH(tex2Dgather, (float __x, float __y, bool *__resident, int __channel = 0),
                 (__x, __y, __resident, __channel),
                 (*__resident = true,
                  __redscale_texture_gather(__texture, cudaTextureType2D, __channel,
                                            __redscale_floats{__x, __y, 0, 0}, 0, 0)))

#undef __REDSCALE_FAMILY
#undef __REDSCALE_SPARSE_FETCH
#undef __REDSCALE_FETCH
#undef __REDSCALE_LIST
}
#endif

#endif
