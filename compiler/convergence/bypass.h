#pragma once

#include "compiler/convergence/regions.h"

namespace redscale::convergence {

/// Adds a plain copy of the region, which runs in its place if blockDim.x is a multiple of 32.
void bypassInWholeRows(Region &region);

} // namespace redscale::convergence
