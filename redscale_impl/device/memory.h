// Loads and stores with cache hints, and the address spaces.
#ifndef __REDSCALE_DEVICE_MEMORY_H__
#define __REDSCALE_DEVICE_MEMORY_H__

#include "config.h"

#include <vector_types.h>

namespace __redscale {

// An integer or vector type that loads or stores `_Size` bytes in one access.
template <size_t _Size> struct __access_type {
  typedef unsigned __type __attribute__((ext_vector_type(_Size / 4), may_alias));
};
template <> struct __access_type<1> {
  typedef unsigned char __type;
};
template <> struct __access_type<2> {
  typedef unsigned short __type __attribute__((may_alias));
};

#define __REDSCALE_GLOBAL(qualifiers, address)                                                     \
  ((__attribute__((address_space(1))) qualifiers                                                   \
    typename __access_type<sizeof(_Type)>::__type *)(address))

// A volatile access bypasses the SM's caches.
template <class _Type> __REDSCALE_DEVICE _Type __load_uncached(const _Type *__address) {
  typename __access_type<sizeof(_Type)>::__type __bits =
      *__REDSCALE_GLOBAL(const volatile, __address);
  return __builtin_bit_cast(_Type, __bits);
}

template <class _Type> __REDSCALE_DEVICE void __store_uncached(_Type *__address, _Type __value) {
  *__REDSCALE_GLOBAL(volatile, __address) =
      __builtin_bit_cast(typename __access_type<sizeof(_Type)>::__type, __value);
}

template <class _Type> __REDSCALE_DEVICE _Type __load_streaming(const _Type *__address) {
  return __builtin_bit_cast(_Type, __builtin_nontemporal_load(__REDSCALE_GLOBAL(const, __address)));
}

template <class _Type> __REDSCALE_DEVICE void __store_streaming(_Type *__address, _Type __value) {
  __builtin_nontemporal_store(
      __builtin_bit_cast(typename __access_type<sizeof(_Type)>::__type, __value),
      __REDSCALE_GLOBAL(, __address));
}

#undef __REDSCALE_GLOBAL

} // namespace __redscale

// Overloads rather than templates, since programs add a template of their own for other types.
#define __REDSCALE_CACHE_HINTS(Type)                                                               \
  __REDSCALE_DEVICE Type __ldg(const Type *__address) { return *__address; }                       \
  __REDSCALE_DEVICE Type __ldca(const Type *__address) { return *__address; }                      \
  __REDSCALE_DEVICE Type __ldcg(const Type *__address) {                                           \
    return __redscale::__load_uncached(__address);                                                 \
  }                                                                                                \
  __REDSCALE_DEVICE Type __ldcv(const Type *__address) {                                           \
    return __redscale::__load_uncached(__address);                                                 \
  }                                                                                                \
  __REDSCALE_DEVICE Type __ldcs(const Type *__address) {                                           \
    return __redscale::__load_streaming(__address);                                                \
  }                                                                                                \
  __REDSCALE_DEVICE Type __ldlu(const Type *__address) {                                           \
    return __redscale::__load_streaming(__address);                                                \
  }                                                                                                \
  __REDSCALE_DEVICE void __stwb(Type *__address, Type __value) { *__address = __value; }           \
  __REDSCALE_DEVICE void __stcg(Type *__address, Type __value) { *__address = __value; }           \
  __REDSCALE_DEVICE void __stcs(Type *__address, Type __value) {                                   \
    __redscale::__store_streaming(__address, __value);                                             \
  }                                                                                                \
  __REDSCALE_DEVICE void __stwt(Type *__address, Type __value) {                                   \
    __redscale::__store_uncached(__address, __value);                                              \
  }

#define __REDSCALE_UP_TO_TWO(Scalar, vector)                                                       \
  __REDSCALE_CACHE_HINTS(Scalar) __REDSCALE_CACHE_HINTS(vector##2)
#define __REDSCALE_UP_TO_FOUR(Scalar, vector)                                                      \
  __REDSCALE_UP_TO_TWO(Scalar, vector) __REDSCALE_CACHE_HINTS(vector##4)
__REDSCALE_CACHE_HINTS(char)
__REDSCALE_CACHE_HINTS(long)
__REDSCALE_CACHE_HINTS(unsigned long)
__REDSCALE_UP_TO_FOUR(signed char, char)
__REDSCALE_UP_TO_FOUR(unsigned char, uchar)
__REDSCALE_UP_TO_FOUR(short, short)
__REDSCALE_UP_TO_FOUR(unsigned short, ushort)
__REDSCALE_UP_TO_FOUR(int, int)
__REDSCALE_UP_TO_FOUR(unsigned, uint)
__REDSCALE_UP_TO_FOUR(float, float)
__REDSCALE_UP_TO_TWO(long long, longlong)
__REDSCALE_UP_TO_TWO(unsigned long long, ulonglong)
__REDSCALE_UP_TO_TWO(double, double)
#undef __REDSCALE_UP_TO_FOUR
#undef __REDSCALE_UP_TO_TWO

#define __REDSCALE_CONVERT_ADDRESS(name, space)                                                    \
  __REDSCALE_DEVICE size_t __cvta_generic_to_##name(const void *__pointer) {                       \
    size_t __address;                                                                              \
    __asm__("cvta.to." space ".u64 %0, %1;" : "=l"(__address) : "l"(__pointer));                   \
    return __address;                                                                              \
  }                                                                                                \
  __REDSCALE_DEVICE void *__cvta_##name##_to_generic(size_t __address) {                           \
    void *__pointer;                                                                               \
    __asm__("cvta." space ".u64 %0, %1;" : "=l"(__pointer) : "l"(__address));                      \
    return __pointer;                                                                              \
  }
__REDSCALE_CONVERT_ADDRESS(global, "global")
__REDSCALE_CONVERT_ADDRESS(shared, "shared")
__REDSCALE_CONVERT_ADDRESS(constant, "const")
__REDSCALE_CONVERT_ADDRESS(local, "local")
__REDSCALE_CONVERT_ADDRESS(grid_constant, "param")
#undef __REDSCALE_CONVERT_ADDRESS

#define __REDSCALE_IS_SPACE(name, space)                                                           \
  __REDSCALE_DEVICE unsigned name(const void *__pointer) {                                         \
    unsigned __result;                                                                             \
    __asm__("{ .reg .pred p; isspacep." space " p, %1; selp.u32 %0, 1, 0, p; }"                    \
            : "=r"(__result)                                                                       \
            : "l"(__pointer));                                                                     \
    return __result;                                                                               \
  }
__REDSCALE_IS_SPACE(__isGlobal, "global")
__REDSCALE_IS_SPACE(__isShared, "shared")
__REDSCALE_IS_SPACE(__isConstant, "const")
__REDSCALE_IS_SPACE(__isLocal, "local")
__REDSCALE_IS_SPACE(__isGridConstant, "param")
#undef __REDSCALE_IS_SPACE

// An access property is a hint for NVIDIA's caches, so it is ignored.
__REDSCALE_DEVICE void *__nv_associate_access_property(const void *__pointer, unsigned long long) {
  return const_cast<void *>(__pointer);
}

#define __REDSCALE_ASYNC_COPY(size)                                                                \
  __REDSCALE_DEVICE void __nv_memcpy_async_shared_global_##size(void *__to, const void *__from,    \
                                                                unsigned __read) {                 \
    __asm__ __volatile__("cp.async.ca.shared.global [%0], [%1], " #size ", %2;"                    \
                         :                                                                         \
                         : "l"(__to), "l"(__from), "r"(__read)                                     \
                         : "memory");                                                              \
  }
__REDSCALE_ASYNC_COPY(4)
__REDSCALE_ASYNC_COPY(8)
__REDSCALE_ASYNC_COPY(16)
#undef __REDSCALE_ASYNC_COPY

#endif
