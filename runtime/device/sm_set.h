// Sets of SMs, and how one is divided. An SM is a workgroup processor: one bit of HIP's CU mask.
#pragma once

#include <bitset>

namespace redscale {

using SmSet = std::bitset<256>;

inline SmSet firstSms(unsigned count) { return ~(~SmSet() << count); }

/// Takes `size` SMs out of `pool`, which must have as many. SM n is on shader engine n % `engines`.
SmSet takeGroup(SmSet &pool, unsigned size, unsigned engines);

} // namespace redscale
