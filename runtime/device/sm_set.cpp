// The GPU distributes a grid's blocks round-robin over the shader engines that a queue may use,
// regardless of how many SMs the queue has on each. So a set of SMs runs at the pace of the engine
// on which it has the fewest. We look for the split that leaves both the group and the remainder
// most evenly spread.
#include "runtime/device/sm_set.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <vector>

namespace redscale {
namespace {

using Shares = std::vector<unsigned>;

/// How many of the SMs stay busy when every engine gets the same number of blocks.
unsigned effectiveSize(const Shares &shares) {
  unsigned engines = 0, smallest = ~0U;
  for (unsigned share : shares)
    if (share) {
      ++engines;
      smallest = std::min(smallest, share);
    }
  return engines * smallest;
}

/// Takes `size` SMs round-robin from the first `count` engines of `order`, and returns how many
/// came from each. The result is empty if those engines have too few.
Shares deal(const Shares &available, const std::vector<unsigned> &order, unsigned count,
            unsigned size) {
  Shares taken(available.size());
  for (unsigned before = size + 1; size > 0 && size < before;) {
    before = size;
    for (unsigned i = 0; i < count && size > 0; ++i)
      if (taken[order[i]] < available[order[i]]) {
        ++taken[order[i]];
        --size;
      }
  }
  return size ? Shares() : taken;
}

Shares bestShares(const Shares &available, unsigned size) {
  std::vector<unsigned> largestFirst(available.size());
  std::iota(largestFirst.begin(), largestFirst.end(), 0U);
  std::ranges::sort(largestFirst, {}, [&](unsigned e) { return std::pair(-int(available[e]), e); });

  // On a tie the fewest engines win: groups then share fewer caches.
  Shares best;
  unsigned bestScore = 0;
  for (unsigned count = 1; count <= available.size(); ++count) {
    Shares taken = deal(available, largestFirst, count, size), left(available.size());
    if (taken.empty())
      continue;
    std::ranges::transform(available, taken, left.begin(), std::minus());
    if (unsigned score = effectiveSize(taken) + effectiveSize(left); score > bestScore) {
      bestScore = score;
      best = taken;
    }
  }
  return best;
}

} // namespace

SmSet takeGroup(SmSet &pool, unsigned size, unsigned engines) {
  assert(size > 0 && size <= pool.count());
  Shares available(engines);
  for (unsigned sm = 0; sm < pool.size(); ++sm)
    available[sm % engines] += pool[sm];

  Shares wanted = bestShares(available, size);
  SmSet group;
  for (unsigned sm = 0; sm < pool.size(); ++sm)
    if (pool[sm] && wanted[sm % engines] > 0) {
      --wanted[sm % engines];
      group.set(sm);
    }
  pool &= ~group;
  return group;
}

} // namespace redscale
