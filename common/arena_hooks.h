// The runtime suballocates from large allocations (arenas). Through these hooks it tells the
// simulator's memory checker which parts of an arena are in use.
#pragma once

#include <cstdint>

namespace redscale {

struct ArenaHooks {
  using Hook = void (*)(uint64_t begin, uint64_t size);

  Hook addArena, addPart, removePart;
};

} // namespace redscale
