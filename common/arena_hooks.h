// How the runtime tells the simulator's checks which parts of its own pools are in use.
#pragma once

#include <cstdint>

namespace redscale {

struct ArenaHooks {
  using Hook = void (*)(uint64_t begin, uint64_t size);

  Hook addArena, addPart, removePart;
};

} // namespace redscale
