// CUDA C++ Programming Guide, "Atomic Functions": relaxed, at block, device or system scope.
#ifndef __REDSCALE_DEVICE_ATOMICS_H__
#define __REDSCALE_DEVICE_ATOMICS_H__

#include "config.h"

#define __REDSCALE_ATOMIC(name, Type, instruction, constraint)                                     \
  __REDSCALE_DEVICE Type name(Type *__address, Type __value) {                                     \
    Type __old;                                                                                    \
    __asm__ __volatile__(instruction " %0, [%1], %2;"                                              \
                         : "=" constraint(__old)                                                   \
                         : "l"(__address), constraint(__value)                                     \
                         : "memory");                                                              \
    return __old;                                                                                  \
  }

#define __REDSCALE_ATOMIC_CAS(name, Type, instruction, constraint)                                 \
  __REDSCALE_DEVICE Type name(Type *__address, Type __expected, Type __value) {                    \
    Type __old;                                                                                    \
    __asm__ __volatile__(instruction " %0, [%1], %2, %3;"                                          \
                         : "=" constraint(__old)                                                   \
                         : "l"(__address), constraint(__expected), constraint(__value)             \
                         : "memory");                                                              \
    return __old;                                                                                  \
  }

#define __REDSCALE_ORDERED_ATOMICS(suffix, atom, Type, sign, bits, constraint)                     \
  __REDSCALE_ATOMIC(atomicMin##suffix, Type, atom ".min." sign bits, constraint)                   \
  __REDSCALE_ATOMIC(atomicMax##suffix, Type, atom ".max." sign bits, constraint)                   \
  __REDSCALE_ATOMIC(atomicAnd##suffix, Type, atom ".and.b" bits, constraint)                       \
  __REDSCALE_ATOMIC(atomicOr##suffix, Type, atom ".or.b" bits, constraint)                         \
  __REDSCALE_ATOMIC(atomicXor##suffix, Type, atom ".xor.b" bits, constraint)

#define __REDSCALE_INTEGER_ATOMICS(suffix, atom, Type, sign, bits, constraint)                     \
  __REDSCALE_ORDERED_ATOMICS(suffix, atom, Type, sign, bits, constraint)                           \
  __REDSCALE_ATOMIC(atomicAdd##suffix, Type, atom ".add.u" bits, constraint)                       \
  __REDSCALE_ATOMIC(atomicExch##suffix, Type, atom ".exch.b" bits, constraint)                     \
  __REDSCALE_ATOMIC_CAS(atomicCAS##suffix, Type, atom ".cas.b" bits, constraint)

#define __REDSCALE_ATOMICS(suffix, atom)                                                           \
  __REDSCALE_INTEGER_ATOMICS(suffix, atom, int, "s", "32", "r")                                    \
  __REDSCALE_INTEGER_ATOMICS(suffix, atom, unsigned, "u", "32", "r")                               \
  __REDSCALE_INTEGER_ATOMICS(suffix, atom, unsigned long long, "u", "64", "l")                     \
  __REDSCALE_ORDERED_ATOMICS(suffix, atom, long long, "s", "64", "l")                              \
  __REDSCALE_ATOMIC(atomicAdd##suffix, float, atom ".add.f32", "f")                                \
  __REDSCALE_ATOMIC(atomicExch##suffix, float, atom ".exch.b32", "f")                              \
  __REDSCALE_ATOMIC(atomicInc##suffix, unsigned, atom ".inc.u32", "r")                             \
  __REDSCALE_ATOMIC(atomicDec##suffix, unsigned, atom ".dec.u32", "r")                             \
  __REDSCALE_DEVICE unsigned atomicSub##suffix(unsigned *__address, unsigned __value) {            \
    return atomicAdd##suffix(__address, -__value);                                                 \
  }                                                                                                \
  __REDSCALE_DEVICE int atomicSub##suffix(int *__address, int __value) {                           \
    return atomicAdd##suffix(__address, static_cast<int>(-static_cast<unsigned>(__value)));        \
  }

__REDSCALE_ATOMICS(, "atom.gpu")
__REDSCALE_ATOMICS(_block, "atom.cta")
__REDSCALE_ATOMICS(_system, "atom.sys")
__REDSCALE_ATOMIC_CAS(atomicCAS, unsigned short, "atom.gpu.cas.b16", "h")

// Below sm_60, programs define these themselves.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
__REDSCALE_ATOMIC(atomicAdd, double, "atom.gpu.add.f64", "d")
__REDSCALE_ATOMIC(atomicAdd_block, double, "atom.cta.add.f64", "d")
__REDSCALE_ATOMIC(atomicAdd_system, double, "atom.sys.add.f64", "d")
#endif

#undef __REDSCALE_ATOMICS
#undef __REDSCALE_INTEGER_ATOMICS
#undef __REDSCALE_ORDERED_ATOMICS
#undef __REDSCALE_ATOMIC_CAS
#undef __REDSCALE_ATOMIC

#endif
