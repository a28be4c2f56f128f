// What can be asked about stream capture. No stream is ever capturing, since graphs are waived,
// but frameworks ask before most operations.
#pragma once

#include "runtime/status.h"

namespace redscale {

/// Sets the calling thread's mode, and returns the one before.
Result<int> exchangeCaptureMode(int mode);

} // namespace redscale
