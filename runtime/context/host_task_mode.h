// CUDA 13.2 lets a program say how the thread that runs a host function should wait for its turn.
#pragma once

#include "runtime/base/status.h"

namespace redscale {

/// The mode only trades latency for processor time, and our thread always blocks.
inline Status checkHostTaskMode(unsigned mode) {
  return mode > CU_HOST_TASK_SPINWAIT ? invalidValue("unknown synchronisation mode") : success;
}

} // namespace redscale
