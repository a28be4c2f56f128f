// The per-thread state that every API call reads.
#pragma once

#include "runtime/hip/library.h"

namespace redscale {

class Device;

/// This has no destructor, because static destructors may call CUDA after the main thread's
/// thread-local destructors have run.
struct ThreadState {
  /// The top of the thread's stack of current contexts. The stack is a linked list, and most
  /// threads never need a second node.
  struct ContextEntry {
    CUcontext context;
    ContextEntry *below;
  } contexts;
  /// HIP's current device in this thread, if that is known.
  const Device *selected;
  bool runsHostFunctions;
};

/// The initial-exec model saves a function call at each use. In return, this library's thread-local
/// data, about 200 bytes, comes out of the small reserve that the C library keeps for libraries
/// that are opened with dlopen.
[[gnu::tls_model("initial-exec")]] extern thread_local constinit ThreadState thisThread;

/// Fails after a kernel's fault, and inside a stream's host function.
inline Status checkGpuUsable() {
  if (thisThread.runsHostFunctions) [[unlikely]]
    return fail(CUDA_ERROR_NOT_PERMITTED, "a stream's host function must not call CUDA");
  return hip::fault();
}

} // namespace redscale
