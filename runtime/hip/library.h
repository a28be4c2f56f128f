// Loads HIP, on a GPU or on the simulator. No other part of the runtime knows which.
#pragma once

#include "runtime/hip/abi.h"
#include "runtime/hip/faults.h"

namespace redscale::hip {

/// Every call reads this, so the functions that do are inline.
struct State {
  Api functions;
  /// Whether HIP is in a link namespace of its own, with a second C library.
  bool hasForeignLibc;
  /// Whether the program had loaded HIP before we did, and so may call it too.
  bool isShared;
  std::atomic<CUresult> ended;
};
extern State state;

/// Loads and initialises HIP. Call it once. A failure has been explained on stderr.
Status load();

void prepareThreadForForeignLibc();

/// Only after a successful load().
inline const Api &api() {
  if (state.hasForeignLibc) [[unlikely]]
    prepareThreadForForeignLibc();
  return state.functions;
}

/// Such as 603 for HIP 6.3.
int version();

/// Fails in a forked child, and once the process is exiting: HIP must not be called then.
inline Status checkAlive() {
  CUresult ended = state.ended.load(std::memory_order_relaxed);
  if (!ended) [[likely]]
    return success;
  return fail(ended, ended == CUDA_ERROR_DEINITIALIZED
                         ? "the process is exiting"
                         : "CUDA was initialised before this process was forked");
}

/// Whether objects may still be handed back to HIP. If not, destructors leave them to the OS.
inline bool canRelease() { return checkAlive().ok() && fault().ok(); }

/// Puts what kernels have printed after what the program has. Call it after waiting for them.
void flushDeviceOutput();

inline Status check(Error error) {
  if (!error) [[likely]]
    return success;
  if (Status status = fault(); status.failed())
    return status;
  // Above 1000 are HIP's own codes, which no CUDA program knows.
  return {error < 1000 ? error : CUDA_ERROR_UNKNOWN, "HIP refused the operation"};
}

/// For releasing an object, where a failure has nobody to go to.
void release(Error error);

} // namespace redscale::hip
