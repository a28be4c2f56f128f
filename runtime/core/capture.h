// What can be asked about stream capture. No stream is ever capturing, since graphs are waived,
// but frameworks ask before most operations.
#pragma once

#include "runtime/status.h"

namespace redscale {

/// Sets the calling thread's mode, and returns the one before.
Result<int> exchangeCaptureMode(int mode);

/// For a call that a graph could not replay, such as cudaMalloc. Where the capture modes forbid
/// it, this fails and invalidates the captures that it would have spoilt.
Status checkUnsafeCall();

} // namespace redscale
