// GCC and nvcc allow arithmetic on void *, in bytes. Where clang rejects it, our nvcc passes the
// pointer through __redscale_as_bytes.
#ifndef __REDSCALE_VOID_ARITHMETIC_H__
#define __REDSCALE_VOID_ARITHMETIC_H__

#include <crt/host_defines.h>
#include <stddef.h>
#include <type_traits>

// __Operand is a reference if the pointer is an lvalue.
template <class __Operand> struct __redscale_byte_pointer {
  typedef typename std::decay<__Operand>::type __Pointer;
  __Operand __value;

  __host__ __device__ __Pointer operator+(ptrdiff_t __n) const { return (char *)__value + __n; }
  __host__ __device__ __Pointer operator-(ptrdiff_t __n) const { return (char *)__value - __n; }
  __host__ __device__ __Operand operator+=(ptrdiff_t __n) { return __value = *this + __n; }
  __host__ __device__ __Operand operator-=(ptrdiff_t __n) { return __value = *this - __n; }
  __host__ __device__ __Operand operator++() { return *this += 1; }
  __host__ __device__ __Operand operator--() { return *this -= 1; }
  __host__ __device__ __Pointer operator++(int) { return ++*this, *this - 1; }
  __host__ __device__ __Pointer operator--(int) { return --*this, *this + 1; }

  template <class __Other>
  __host__ __device__ ptrdiff_t operator-(__redscale_byte_pointer<__Other> __other) const {
    return (char *)__value - (char *)__other.__value;
  }

  friend __host__ __device__ __Pointer operator+(ptrdiff_t __n, __redscale_byte_pointer __pointer) {
    return __pointer + __n;
  }
};

// In a template, the same expression may be of another type in another instantiation.
template <class __Operand, class __Result = typename std::conditional<
                               std::is_void<typename std::remove_pointer<
                                   typename std::decay<__Operand>::type>::type>::value,
                               __redscale_byte_pointer<__Operand>, __Operand>::type>
__host__ __device__ __Result __redscale_as_bytes(__Operand &&__operand) {
  return {static_cast<__Operand &&>(__operand)};
}

#endif
