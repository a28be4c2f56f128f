// Barriers, fences and other control of a thread. __syncthreads is one of clang's builtins.
#ifndef __REDSCALE_DEVICE_SYNCHRONIZATION_H__
#define __REDSCALE_DEVICE_SYNCHRONIZATION_H__

#include "config.h"

__REDSCALE_DEVICE int __syncthreads_count(int __predicate) {
  int __count;
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; bar.red.popc.u32 %0, 0, p; }"
                       : "=r"(__count)
                       : "r"(__predicate)
                       : "memory");
  return __count;
}

__REDSCALE_DEVICE int __syncthreads_and(int __predicate) {
  return __syncthreads_count(!__predicate) == 0;
}
__REDSCALE_DEVICE int __syncthreads_or(int __predicate) {
  return __syncthreads_count(__predicate) != 0;
}

__REDSCALE_DEVICE void __barrier_sync(unsigned __id) {
  __asm__ __volatile__("barrier.sync %0;" : : "r"(__id) : "memory");
}

__REDSCALE_DEVICE void __barrier_sync_count(unsigned __id, unsigned __threads) {
  __asm__ __volatile__("barrier.sync %0, %1;" : : "r"(__id), "r"(__threads) : "memory");
}

__REDSCALE_DEVICE void __syncwarp(unsigned __mask = 0xffffffff) {
  __asm__ __volatile__("bar.warp.sync %0;" : : "r"(__mask) : "memory");
}

__REDSCALE_DEVICE void __threadfence_block() { __asm__ __volatile__("membar.cta;" : : : "memory"); }
__REDSCALE_DEVICE void __threadfence() { __asm__ __volatile__("membar.gl;" : : : "memory"); }
__REDSCALE_DEVICE void __threadfence_system() {
  __asm__ __volatile__("membar.sys;" : : : "memory");
}

__REDSCALE_DEVICE void __nanosleep(unsigned __nanoseconds) {
  __asm__ __volatile__("nanosleep.u32 %0;" : : "r"(__nanoseconds));
}

// There are no profiler counters to increment.
__REDSCALE_DEVICE void __prof_trigger(int) {}

__REDSCALE_DEVICE void __brkpt() { __asm__ __volatile__("brkpt;"); }
__REDSCALE_DEVICE __attribute__((noreturn)) void __trap() { __builtin_trap(); }

#endif
