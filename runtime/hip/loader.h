// Finds and loads HIP, on a GPU or on the simulator. No other part of the runtime knows which.
#pragma once

#include "runtime/base/status.h"

namespace redscale::hip {

/// Loads and initialises HIP. Call it once. If it fails, it has printed the reason on stderr.
Status load();

} // namespace redscale::hip
