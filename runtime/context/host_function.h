// Host functions in streams.
#pragma once

#include "runtime/base/handles.h"

#include <functional>

namespace redscale {

class Stream;

/// `callback` runs after the stream's earlier work, and holds back its later work. It is given
/// the fault, if there was one.
Status addStreamCallback(Found<Stream> stream, unsigned flags,
                         std::function<void(Status)> callback);

/// The same, but the function is skipped after a fault.
Status launchHostFunction(Stream &stream, void (*function)(void *), void *data);

/// Since CUDA 13.2 a program may say whether the thread that runs a host function should spin or
/// block. That only trades latency for processor time, so the mode is checked and our thread
/// blocks.
inline Status checkHostTaskMode(unsigned mode) {
  return mode > CU_HOST_TASK_SPINWAIT ? invalidValue("unknown synchronisation mode") : success;
}

} // namespace redscale
