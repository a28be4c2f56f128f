// The barriers that the hardware lacks, as counters in memory.
#include "compiler/builtins/lanes.h"

#include <stddef.h>

extern "C" size_t __ockl_get_local_linear_id();

namespace {

// PTX has 16. Cooperative groups use the rest for tiles of several warps.
constexpr unsigned namedBarrierCount = 48;
// Each has the number of threads that have arrived in its low bits, and of completions above those.
[[clang::loader_uninitialized]] LDS
    uint32_t namedBarriers[namedBarrierCount] __asm("__redscale_barriers");
constexpr unsigned arrivedBits = 16;
// Running totals for bar.red. Only their differences count, so they need no first value.
constexpr unsigned tallyCount = 16;
[[clang::loader_uninitialized]] LDS uint32_t tallies[tallyCount] __asm("__redscale_tallies");
// Only one word is used. A full 16 bytes keep the program's own variables free of extra padding.
[[clang::loader_uninitialized]] LDS uint32_t blockTally[4] __asm("__redscale_block_tally");

// An mbarrier has the pending count, the expected count, and in its top bit the phase.
constexpr unsigned countBits = 20, phaseShift = 63;
constexpr uint64_t countMask = (1 << countBits) - 1;

struct GridBarrier {
  uint16_t arrived, completions;
  uint32_t owner;
};

// Grids on disjoint SMs can run together. Should two pick the same slot, one waits for the other.
constexpr unsigned gridBarrierCount = 61;
GLOBAL uint64_t gridBarriers[gridBarrierCount];

template <class T> T loadRelaxed(LDS T *cell) {
  return __scoped_atomic_load_n(cell, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
}

void synchronizeBlock() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

bool isFirstActiveLane() { return laneId() == uint32_t(__builtin_ctz(activeLanes())); }

// The barriers ensure that all threads read the old total before any adds to it, and that all have
// added before any reads the new total.
template <class Barrier> uint32_t count(LDS uint32_t *tally, uint32_t holds, Barrier barrier) {
  uint32_t before = loadRelaxed(tally), own = __builtin_popcount(ballot(holds));
  barrier();
  if (isFirstActiveLane())
    __scoped_atomic_fetch_add(tally, own, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
  barrier();
  return loadRelaxed(tally) - before;
}

} // namespace

extern "C" {

void __redscale_reset_named_barriers() {
  if (__ockl_get_local_linear_id() == 0)
    for (LDS uint32_t &counter : namedBarriers)
      counter = 0;
  synchronizeBlock();
}

// As in PTX, a warp counts as 32 threads however many are active.
void __redscale_named_barrier(uint32_t id, uint32_t threads, uint32_t waits) {
  LDS uint32_t *counter = &namedBarriers[id % namedBarrierCount];
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  if (isFirstActiveLane()) {
    uint32_t old = loadRelaxed(counter), next = 0;
    do {
      next = uint16_t(old) + 32U < threads ? old + 32 : ((old >> arrivedBits) + 1) << arrivedBits;
    } while (!__scoped_atomic_compare_exchange_n(counter, &old, next, true, __ATOMIC_RELAXED,
                                                 __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP));
    while (waits && loadRelaxed(counter) >> arrivedBits == old >> arrivedBits)
      __builtin_amdgcn_s_sleep(1);
  }
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

uint32_t __redscale_count_at_named_barrier(uint32_t id, uint32_t threads, uint32_t holds) {
  return count(&tallies[id % tallyCount], holds,
               [=] { __redscale_named_barrier(id, threads, true); });
}

uint32_t __redscale_count_at_block_barrier(uint32_t holds) {
  return count(blockTally, holds, synchronizeBlock);
}

// One thread of each block calls this. The dispatch packet's address tells grids apart.
void __redscale_grid_barrier(uint32_t blocks) {
  auto owner = uint32_t(reinterpret_cast<uintptr_t>(__builtin_amdgcn_dispatch_ptr()) >> 6);
  GLOBAL uint64_t *slot = &gridBarriers[owner % gridBarrierCount];
  auto read = [&] {
    return __builtin_bit_cast(
        GridBarrier, __scoped_atomic_load_n(slot, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE));
  };
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
  GridBarrier old = read();
  for (;; old = read()) {
    GridBarrier next{uint16_t(old.arrived + 1), old.completions, owner};
    if (next.arrived == blocks)
      next = {0, uint16_t(old.completions + 1), 0};
    auto expected = __builtin_bit_cast(uint64_t, old);
    if (old.arrived != 0 && old.owner != owner)
      __builtin_amdgcn_s_sleep(1);
    else if (__scoped_atomic_compare_exchange_n(slot, &expected, __builtin_bit_cast(uint64_t, next),
                                                true, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                                __MEMORY_SCOPE_DEVICE))
      break;
  }
  while (read().completions == old.completions)
    __builtin_amdgcn_s_sleep(1);
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
}

void __redscale_mbarrier_init(uint64_t *barrier, uint32_t count) {
  *barrier = uint64_t(count) << countBits | count;
}

uint32_t __redscale_mbarrier_pending(uint64_t state) { return state & countMask; }
uint32_t __redscale_mbarrier_parity(uint64_t state) { return state >> phaseShift; }

// The last thread to arrive starts the next phase. That needs no lock, since no thread can see the
// end of this phase before then.
uint64_t __redscale_mbarrier_arrive(uint64_t *barrier, uint32_t count, uint32_t dropped) {
  uint64_t old = __scoped_atomic_fetch_sub(barrier, uint64_t(dropped) << countBits | count,
                                           __ATOMIC_ACQ_REL, __MEMORY_SCOPE_WRKGRP);
  if (count != 0 && (old & countMask) == count)
    __scoped_atomic_fetch_add(
        barrier, uint64_t(1) << phaseShift | ((old >> countBits & countMask) - dropped),
        __ATOMIC_RELEASE, __MEMORY_SCOPE_WRKGRP);
  return old;
}

uint32_t __redscale_mbarrier_test(uint64_t *barrier, uint32_t parity) {
  return __scoped_atomic_load_n(barrier, __ATOMIC_ACQUIRE, __MEMORY_SCOPE_WRKGRP) >> phaseShift !=
         parity % 2;
}
}
