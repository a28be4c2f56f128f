// CUDA C++ Programming Guide, "Atomic Functions": the __nv_atomic functions, which take a memory
// order. Each is done at system scope, which includes the scope that it asks for.
#ifndef __REDSCALE_DEVICE_ORDERED_ATOMICS_H__
#define __REDSCALE_DEVICE_ORDERED_ATOMICS_H__

#include "config.h"

// The values are those of clang's __ATOMIC_* constants.
enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

#define __REDSCALE_ORDER int __order, int = __NV_THREAD_SCOPE_SYSTEM
#define __REDSCALE_ATOMIC template <class _Type> __REDSCALE_DEVICE
#define __REDSCALE_VALUE typename __redscale::__plain<_Type>::__type

namespace __redscale {

template <class _Type> struct __plain {
  typedef __remove_cv(_Type) __type;
};

// clang's atomic builtins handle up to 8 bytes on this target. A 16-byte access is a single
// instruction too, but needs explicit fences.
template <class _Type, bool = (sizeof(_Type) > 8)> struct __atomic_access {
  static __device__ void __load(const _Type *__from, __REDSCALE_VALUE *__to, int __order) {
    __atomic_load(__from, __to, __order);
  }
  static __device__ void __store(_Type *__to, __REDSCALE_VALUE *__from, int __order) {
    __atomic_store(__to, __from, __order);
  }
};

template <class _Type> struct __atomic_access<_Type, true> {
  static_assert(sizeof(_Type) == 16, "an atomic access has 1, 2, 4, 8 or 16 bytes");
  typedef unsigned __words __attribute__((ext_vector_type(4), may_alias));

  static __device__ void __load(const _Type *__from, __REDSCALE_VALUE *__to, int __order) {
    __atomic_thread_fence(__order == __NV_ATOMIC_SEQ_CST ? __order : __NV_ATOMIC_RELAXED);
    __words __bits = *reinterpret_cast<const volatile __words *>(__from);
    __atomic_thread_fence(__order);
    __builtin_memcpy(static_cast<void *>(__to), &__bits, 16);
  }
  static __device__ void __store(_Type *__to, __REDSCALE_VALUE *__from, int __order) {
    __atomic_thread_fence(__order);
    *reinterpret_cast<volatile __words *>(__to) = __builtin_bit_cast(__words, *__from);
  }
};

} // namespace __redscale

__REDSCALE_DEVICE void __nv_atomic_thread_fence(__REDSCALE_ORDER) {
  __atomic_thread_fence(__order);
}

__REDSCALE_ATOMIC void __nv_atomic_load(_Type *__address, __REDSCALE_VALUE *__result,
                                        __REDSCALE_ORDER) {
  __redscale::__atomic_access<_Type>::__load(__address, __result, __order);
}

__REDSCALE_ATOMIC __REDSCALE_VALUE __nv_atomic_load_n(_Type *__address, __REDSCALE_ORDER) {
  __REDSCALE_VALUE __result;
  __nv_atomic_load(__address, &__result, __order);
  return __result;
}

__REDSCALE_ATOMIC void __nv_atomic_store(_Type *__address, __REDSCALE_VALUE *__value,
                                         __REDSCALE_ORDER) {
  __redscale::__atomic_access<_Type>::__store(__address, __value, __order);
}

__REDSCALE_ATOMIC void __nv_atomic_store_n(_Type *__address, __REDSCALE_VALUE __value,
                                           __REDSCALE_ORDER) {
  __nv_atomic_store(__address, &__value, __order);
}

__REDSCALE_ATOMIC void __nv_atomic_exchange(_Type *__address, __REDSCALE_VALUE *__value,
                                            __REDSCALE_VALUE *__old, __REDSCALE_ORDER) {
  __atomic_exchange(__address, __value, __old, __order);
}

__REDSCALE_ATOMIC __REDSCALE_VALUE __nv_atomic_exchange_n(_Type *__address,
                                                          __REDSCALE_VALUE __value,
                                                          __REDSCALE_ORDER) {
  __atomic_exchange(__address, &__value, &__value, __order);
  return __value;
}

__REDSCALE_ATOMIC bool __nv_atomic_compare_exchange(_Type *__address, __REDSCALE_VALUE *__expected,
                                                    __REDSCALE_VALUE *__value, bool,
                                                    int __onSuccess, __REDSCALE_ORDER) {
  return __atomic_compare_exchange(__address, __expected, __value, false, __onSuccess, __order);
}

__REDSCALE_ATOMIC bool __nv_atomic_compare_exchange_n(_Type *__address,
                                                      __REDSCALE_VALUE *__expected,
                                                      __REDSCALE_VALUE __value, bool __weak,
                                                      int __onSuccess, __REDSCALE_ORDER) {
  return __nv_atomic_compare_exchange(__address, __expected, &__value, __weak, __onSuccess,
                                      __order);
}

#define __REDSCALE_UPDATE(name)                                                                    \
  __REDSCALE_ATOMIC __REDSCALE_VALUE __nv_atomic_fetch_##name(                                     \
      _Type *__address, __REDSCALE_VALUE __value, __REDSCALE_ORDER) {                              \
    return __atomic_fetch_##name(__address, __value, __order);                                     \
  }                                                                                                \
  __REDSCALE_ATOMIC void __nv_atomic_##name(_Type *__address, __REDSCALE_VALUE __value,            \
                                            __REDSCALE_ORDER) {                                    \
    __atomic_fetch_##name(__address, __value, __order);                                            \
  }
__REDSCALE_UPDATE(add)
__REDSCALE_UPDATE(sub)
__REDSCALE_UPDATE(and)
__REDSCALE_UPDATE(or)
__REDSCALE_UPDATE(xor)
__REDSCALE_UPDATE(min)
__REDSCALE_UPDATE(max)

#undef __REDSCALE_UPDATE
#undef __REDSCALE_VALUE
#undef __REDSCALE_ATOMIC
#undef __REDSCALE_ORDER

#endif
