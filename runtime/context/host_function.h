// Host functions and callbacks that run in stream order.
#pragma once

#include "runtime/base/handles.h"

#include <functional>

namespace redscale {

class Stream;

/// Runs `callback` after the stream's earlier work, and makes later work wait for it. Its argument
/// is the sticky error, or success if there has been no fault.
Status addStreamCallback(Found<Stream> stream, unsigned flags,
                         std::function<void(Status)> callback);

/// Like addStreamCallback(), but the function is skipped after a fault, and it can be captured.
Status launchHostFunction(Stream &stream, void (*function)(void *), void *data);

/// Since CUDA 13.2 a program may say whether the thread that runs a host function should spin or
/// block. That only trades latency for processor time, so the mode is checked and our thread
/// blocks.
inline Status checkHostTaskMode(unsigned mode) {
  return mode > CU_HOST_TASK_SPINWAIT ? invalidValue("unknown synchronisation mode") : success;
}

} // namespace redscale
