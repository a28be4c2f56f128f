#include "runtime/context/capture_recorder.h"

namespace redscale {

constinit CaptureRecorder *captureRecorder = nullptr;

} // namespace redscale
