/* CUDA's qualifiers and marker macros. Outside nvcc, those that only mean something to a GPU
 * vanish. */
#ifndef __HOST_DEFINES_H__
#define __HOST_DEFINES_H__

/* Calling conventions, which only Windows distinguishes. */
#define CUDARTAPI
#define CUDARTAPI_CDECL
#ifndef CUDART_CB
#define CUDART_CB
#endif
#define __cdecl
#define __export__
#define __import__

/* Markers that programs copy from the toolkit's declarations. */
#define __device_builtin__
#define __device_builtin_surface_type__
#define __device_builtin_texture_type__
#define __cudart_builtin__

#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __align__(n)
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __no_return__ __attribute__((noreturn))
#define __thread__ __thread

#if defined(__CUDACC__) && defined(__CUDA__)
#define __annotate__(a) __attribute__((a))
#define __inline_hint__ __inline__
#define __nv_pure__ __attribute__((pure))
/* clang has no managed variables in CUDA mode: nvcc finds them by this section name. */
#define __managed__ __attribute__((device, section(".redscale.managed")))
#else
#define __annotate__(a)
#define __inline_hint__
#define __nv_pure__
#define __managed__
#endif

/* Portable code often defines these as nothing before it includes a CUDA header. */
#define __location__(a) __annotate__(a)
#if defined(__CUDACC__) || !defined(__host__)
#define __host__ __location__(host)
#endif
#if defined(__CUDACC__) || !defined(__device__)
#define __device__ __location__(device)
#endif
#if defined(__CUDACC__) || !defined(__global__)
#define __global__ __location__(global)
#endif
#if defined(__CUDACC__) || !defined(__shared__)
#define __shared__ __location__(shared)
#endif
#if defined(__CUDACC__) || !defined(__constant__)
#define __constant__ __location__(constant)
#endif
#define __grid_constant__ __location__(grid_constant)
#define __launch_bounds__(...) __annotate__(launch_bounds(__VA_ARGS__))
/* clang would drop its own attribute silently. nvcc refuses a kernel in this section. */
#define __cluster_dims__(...) __annotate__(section(".redscale.cluster"))

/* These count NVIDIA's registers, which says nothing about how many an AMD kernel should use. */
#define __maxnreg__(n)
#define __local_maxnreg__(n)

/* No architecture-specific feature set (sm_90a and later) is offered. */
#define __CUDA_ARCH_HAS_FEATURE__(feature) 0

/* __noinline__ is a keyword under nvcc. A macro would break __attribute__((__noinline__)). */

#endif
