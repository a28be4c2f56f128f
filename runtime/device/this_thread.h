// What every call needs to know about the calling thread.
#pragma once

#include "runtime/hip/library.h"

namespace redscale {

class Device;

/// It has no destructor: static destructors call CUDA after the main thread's would have run.
struct ThreadState {
  /// The top of the stack of current contexts: a list, whose only node in most threads is this.
  struct ContextEntry {
    CUcontext context;
    ContextEntry *below;
  } contexts;
  /// HIP's current device in this thread, if that is known.
  const Device *selected;
  bool runsHostFunctions;
};

/// This model saves a call at each use. It takes this library's thread-local data, about 120 bytes,
/// from the room that the C library keeps for libraries opened later.
[[gnu::tls_model("initial-exec")]] extern thread_local constinit ThreadState thisThread;

/// Fails after a kernel's fault, and inside a stream's host function.
inline Status checkGpuUsable() {
  if (thisThread.runsHostFunctions) [[unlikely]]
    return fail(CUDA_ERROR_NOT_PERMITTED, "a stream's host function must not call CUDA");
  return hip::fault();
}

} // namespace redscale
