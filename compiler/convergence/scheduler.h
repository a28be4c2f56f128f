#pragma once

#include "compiler/convergence/regions.h"

namespace redscale::convergence {

enum class Priority : uint8_t {
  Speed,     ///< keep the state of stopped lanes in registers, if it is small
  Registers, ///< keep it on the stack, because the code seldom runs
};

/// Lets each lane of the region stop where it has to wait, while the others run.
void schedule(const Region &region, Priority priority);

} // namespace redscale::convergence
