#include "runtime/core/capture.h"

namespace redscale {

Result<int> exchangeCaptureMode(int mode) {
  thread_local int current = CU_STREAM_CAPTURE_MODE_GLOBAL;
  if (unsigned(mode) > CU_STREAM_CAPTURE_MODE_RELAXED)
    return invalidValue("there is no such capture mode");
  return std::exchange(current, mode);
}

// No stream can be capturing yet.
Status checkUnsafeCall() { return success; }

} // namespace redscale
