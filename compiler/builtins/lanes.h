// A thread's place in its warp, and moves between lanes.
#pragma once

#include <stdint.h>

#define LDS __attribute__((address_space(3)))
#define GLOBAL __attribute__((address_space(1)))

inline unsigned laneId() { return __builtin_amdgcn_mbcnt_lo(~0U, 0); }
inline uint32_t activeLanes() { return __builtin_amdgcn_read_exec_lo(); }

// Declared by the intrinsic's name, since clang's builtin would tie the builtins to one size of
// wave.
uint32_t ballot(bool holds) __asm("llvm.amdgcn.ballot.i32");

inline uint32_t fromLane(uint32_t value, unsigned lane) {
  return __builtin_amdgcn_ds_bpermute(4 * lane, value);
}
