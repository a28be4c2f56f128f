// Exchanges between the 32 lanes of a warp.
#include "probe.h"

#include <algorithm>
#include <numeric>

constexpr unsigned everyLane = 0xffffffff;

#define LANES(...)                                                                                 \
  #__VA_ARGS__, onDevice<unsigned>(values, picks,                                                  \
                                   [] __device__(unsigned a, unsigned b) { return __VA_ARGS__; })

void probe() {
  std::vector<unsigned> values = randomValues<unsigned>(1024), picks = randomValues<unsigned>(1024);
  auto warp = [&](size_t i) { return &values[i / 32 * 32]; };
  auto lanesWhere = [&](size_t i, auto holds) {
    unsigned mask = 0;
    for (unsigned lane = 0; lane < 32; ++lane)
      mask |= unsigned(holds(warp(i)[lane])) << lane;
    return mask;
  };
  expectEach(LANES(__shfl_sync(everyLane, a, b % 32)),
             [&](size_t i) { return warp(i)[picks[i] % 32]; });
  expectEach(LANES(__shfl_xor_sync(everyLane, a, 21)), [&](size_t i) { return values[i ^ 21]; });
  expectEach(LANES(__shfl_up_sync(everyLane, a, 3, 8)),
             [&](size_t i) { return values[i % 8 < 3 ? i : i - 3]; });
  expectEach(LANES(__shfl_down_sync(everyLane, a, 5)),
             [&](size_t i) { return values[i % 32 < 27 ? i + 5 : i]; });
  expectEach(LANES(__ballot_sync(everyLane, a & 1)),
             [&](size_t i) { return lanesWhere(i, [](unsigned value) { return value & 1; }); });
  expectEach(LANES(__match_any_sync(everyLane, a % 5)), [&](size_t i) {
    return lanesWhere(i, [&](unsigned value) { return value % 5 == values[i] % 5; });
  });
  expectEach(LANES(__reduce_add_sync(everyLane, a)),
             [&](size_t i) { return std::accumulate(warp(i), warp(i) + 32, 0U); });
}
