// The parts of the C library that device code has. Each overloads the host's function of that name.
// Those without a body are in compiler/builtins.
#ifndef __REDSCALE_DEVICE_C_LIBRARY_H__
#define __REDSCALE_DEVICE_C_LIBRARY_H__

#include "config.h"

extern "C" {
__device__ int printf(const char *, ...);
__device__ void *malloc(size_t) __attribute__((nothrow, malloc));
__device__ void *__nv_aligned_device_malloc(size_t __size, size_t __alignment);
__device__ void free(void *) __attribute__((nothrow));
[[noreturn]] __device__ void __assert_fail(const char *, const char *, unsigned,
                                           const char *) noexcept;
// The host's declaration. <assert.h> omits it under NDEBUG, but NVIDIA's headers always have it.
[[noreturn]] void __assert_fail(const char *, const char *, unsigned, const char *) noexcept;
#ifndef __CUDA_ARCH__
// With _FORTIFY_SOURCE, printf is a macro for this function. That affects kernels too, since the
// host pass parses them.
__device__ int __printf_chk(int, const char *, ...);
#endif
}

__REDSCALE_DEVICE void *memcpy(void *__to, const void *__from, size_t __size) {
  return __builtin_memcpy(__to, __from, __size);
}

__REDSCALE_DEVICE void *memset(void *__to, int __byte, size_t __size) {
  return __builtin_memset(__to, __byte, __size);
}

__REDSCALE_DEVICE int abs(int __x) { return __x < 0 ? -static_cast<unsigned>(__x) : __x; }
__REDSCALE_DEVICE long labs(long __x) { return __x < 0 ? -static_cast<unsigned long>(__x) : __x; }
__REDSCALE_DEVICE long long llabs(long long __x) { return labs(__x); }

__REDSCALE_DEVICE long long clock64() {
  long long __cycles;
  __asm__ __volatile__("mov.u64 %0, %%clock64;" : "=l"(__cycles));
  return __cycles;
}

__REDSCALE_DEVICE long clock() { return clock64(); }

#endif
