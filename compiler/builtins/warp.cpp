// PTX instructions whose implementation needs a loop.
#include "compiler/builtins/lanes.h"

// Lanes of one warp may come here together with different masks.
template <class T, class Combine> static T reduce(T value, uint32_t members, Combine combine) {
  members &= activeLanes();
  if (members == ~0U) {
    for (unsigned distance = 1; distance < 32; distance *= 2)
      value = combine(value, T(fromLane(value, laneId() ^ distance)));
    return value;
  }
  T total = T(fromLane(value, __builtin_ctz(members)));
  while (members &= members - 1)
    total = combine(total, T(fromLane(value, __builtin_ctz(members))));
  return total;
}

extern "C" {

#define REDUCTION(name, T, ...)                                                                    \
  T __redscale_redux_##name(T value, uint32_t members) {                                           \
    return reduce(value, members, [](T a, T b) { return __VA_ARGS__; });                           \
  }
REDUCTION(add_u32, uint32_t, a + b)
REDUCTION(add_s32, uint32_t, a + b)
REDUCTION(min_u32, uint32_t, a < b ? a : b)
REDUCTION(min_s32, int32_t, a < b ? a : b)
REDUCTION(max_u32, uint32_t, a < b ? b : a)
REDUCTION(max_s32, int32_t, a < b ? b : a)
REDUCTION(and_b32, uint32_t, a &b)
REDUCTION(or_b32, uint32_t, a | b)
REDUCTION(xor_b32, uint32_t, a ^ b)

// PTX ISA, "fns": counts set bits upwards from `base`, or downwards if the offset is negative.
uint32_t __redscale_find_nth_set(uint32_t mask, uint32_t base, int32_t offset) {
  base %= 32;
  if (offset == 0)
    return mask >> base & 1 ? base : ~0U;
  uint32_t rest = offset > 0 ? mask >> base : __builtin_bitreverse32(mask) >> (31 - base);
  uint32_t wanted = offset > 0 ? offset : -uint32_t(offset), distance = 0;
  if (wanted > uint32_t(__builtin_popcount(rest)))
    return ~0U;
  for (unsigned step = 16; step != 0; step /= 2)
    if (uint32_t(__builtin_popcount(rest & ((1U << (distance + step)) - 1))) < wanted)
      distance += step;
  return offset > 0 ? base + distance : base - distance;
}
}
