// CUDA C++ Programming Guide, "Warp Vote Functions", "Warp Match Functions" and "Warp Shuffle
// Functions".
#ifndef __REDSCALE_DEVICE_WARP_H__
#define __REDSCALE_DEVICE_WARP_H__

#include "builtin_variables.h"
#include "config.h"

__REDSCALE_DEVICE unsigned __activemask() {
  unsigned __mask;
  __asm__ __volatile__("activemask.b32 %0;" : "=r"(__mask));
  return __mask;
}

__REDSCALE_DEVICE unsigned __ballot_sync(unsigned __mask, int __predicate) {
  unsigned __votes;
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
                       : "=r"(__votes)
                       : "r"(__predicate), "r"(__mask));
  return __votes;
}

__REDSCALE_DEVICE int __any_sync(unsigned __mask, int __predicate) {
  return __ballot_sync(__mask, __predicate) != 0;
}
__REDSCALE_DEVICE int __all_sync(unsigned __mask, int __predicate) {
  return !__any_sync(__mask, !__predicate);
}

__REDSCALE_DEVICE int __uni_sync(unsigned __mask, int __predicate) {
  return __all_sync(__mask, __predicate) | !__any_sync(__mask, __predicate);
}

// A 64-bit value is shuffled as two words.
#define __REDSCALE_SHUFFLE(name, mode, Lane, lastLane, Type)                                       \
  __REDSCALE_DEVICE Type name(unsigned __mask, Type __value, Lane __lane,                          \
                              int __width = warpSize) {                                            \
    unsigned __words[sizeof(Type) / 4];                                                            \
    __builtin_memcpy(__words, &__value, sizeof(Type));                                             \
    for (unsigned &__word : __words)                                                               \
      __asm__ __volatile__("shfl.sync." mode ".b32 %0, %0, %1, %2, %3;"                            \
                           : "+r"(__word)                                                          \
                           : "r"(__lane), "r"((warpSize - __width) << 8 | (lastLane)),             \
                             "r"(__mask));                                                         \
    return __builtin_bit_cast(Type, __words);                                                      \
  }

#define __REDSCALE_WARP_FUNCTIONS(Type, bits, constraint)                                          \
  __REDSCALE_SHUFFLE(__shfl_sync, "idx", int, 31, Type)                                            \
  __REDSCALE_SHUFFLE(__shfl_up_sync, "up", unsigned, 0, Type)                                      \
  __REDSCALE_SHUFFLE(__shfl_down_sync, "down", unsigned, 31, Type)                                 \
  __REDSCALE_SHUFFLE(__shfl_xor_sync, "bfly", int, 31, Type)                                       \
  __REDSCALE_DEVICE unsigned __match_any_sync(unsigned __mask, Type __value) {                     \
    unsigned __peers;                                                                              \
    __asm__ __volatile__("match.any.sync.b" bits " %0, %1, %2;"                                    \
                         : "=r"(__peers)                                                           \
                         : constraint(__value), "r"(__mask));                                      \
    return __peers;                                                                                \
  }                                                                                                \
  __REDSCALE_DEVICE unsigned __match_all_sync(unsigned __mask, Type __value, int *__allMatch) {    \
    unsigned __peers;                                                                              \
    __asm__ __volatile__("match.all.sync.b" bits " %0, %1, %2;"                                    \
                         : "=r"(__peers)                                                           \
                         : constraint(__value), "r"(__mask));                                      \
    *__allMatch = __peers != 0;                                                                    \
    return __peers;                                                                                \
  }

__REDSCALE_WARP_FUNCTIONS(int, "32", "r")
__REDSCALE_WARP_FUNCTIONS(unsigned, "32", "r")
__REDSCALE_WARP_FUNCTIONS(float, "32", "f")
__REDSCALE_WARP_FUNCTIONS(long, "64", "l")
__REDSCALE_WARP_FUNCTIONS(unsigned long, "64", "l")
__REDSCALE_WARP_FUNCTIONS(long long, "64", "l")
__REDSCALE_WARP_FUNCTIONS(unsigned long long, "64", "l")
__REDSCALE_WARP_FUNCTIONS(double, "64", "d")

#define __REDSCALE_REDUCTION(operation, Type, type)                                                \
  __REDSCALE_DEVICE Type __reduce_##operation##_sync(unsigned __mask, Type __value) {              \
    __asm__ __volatile__("redux.sync." #operation "." type " %0, %0, %1;"                          \
                         : "+r"(__value)                                                           \
                         : "r"(__mask));                                                           \
    return __value;                                                                                \
  }

// Below sm_80, programs define these themselves.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
__REDSCALE_REDUCTION(add, int, "s32")
__REDSCALE_REDUCTION(add, unsigned, "u32")
__REDSCALE_REDUCTION(min, int, "s32")
__REDSCALE_REDUCTION(min, unsigned, "u32")
__REDSCALE_REDUCTION(max, int, "s32")
__REDSCALE_REDUCTION(max, unsigned, "u32")
__REDSCALE_REDUCTION(and, unsigned, "b32")
__REDSCALE_REDUCTION(or, unsigned, "b32")
__REDSCALE_REDUCTION(xor, unsigned, "b32")
#endif

#undef __REDSCALE_REDUCTION
#undef __REDSCALE_WARP_FUNCTIONS
#undef __REDSCALE_SHUFFLE

#endif
