// The loaded HIP library: its functions, whether it may still be called, and its errors as Status.
#pragma once

#include "runtime/hip/abi.h"

#include <clocale>
#include <cstdio>

namespace redscale::hip {

/// Functions of the second C library that HIP gets if it is loaded into a link namespace of its
/// own.
struct ForeignLibc {
  decltype(&uselocale) useLocale;
  decltype(&fflush) flush;
  /// That library's stdout, to which HIP writes what kernels print.
  FILE *output;
};

/// Filled in by load(). Every API call reads it, so the functions that do so are inline.
struct State {
  Api functions;
  bool hasForeignLibc;
  /// Whether the program had loaded HIP before we did, and so may call it too.
  bool isShared;
  /// The error that every call gives once the process is exiting, or in a forked child; else 0.
  std::atomic<CUresult> ended;
  /// The error of the first kernel that faulted; else 0.
  std::atomic<int> firstFault;
  int version;
  ForeignLibc foreignLibc;
};
extern State state;

void prepareThreadForForeignLibc();

/// HIP's functions. Call it only after load() has succeeded.
inline const Api &api() {
  if (state.hasForeignLibc) [[unlikely]]
    prepareThreadForForeignLibc();
  return state.functions;
}

/// The version of the loaded HIP, such as 603 for 6.3.
inline int version() { return state.version; }

/// CUDA's sticky error: the first GPU fault of this process, or success if there has been none.
inline Status fault() {
  return {state.firstFault.load(std::memory_order_relaxed), "a kernel has faulted in this process"};
}

/// Fails in a forked child, and once the process is exiting: HIP must not be called then.
inline Status checkAlive() {
  CUresult ended = state.ended.load(std::memory_order_relaxed);
  if (!ended) [[likely]]
    return success;
  return fail(ended, ended == CUDA_ERROR_DEINITIALIZED
                         ? "the process is exiting"
                         : "CUDA was initialised before this process was forked");
}

/// Whether HIP's objects may still be destroyed. If not, destructors leave them to the operating
/// system.
inline bool canRelease() { return checkAlive().ok() && fault().ok(); }

/// Writes out what kernels have printed, after the program's own pending output. Call it after
/// waiting for the kernels.
void flushDeviceOutput();

/// Converts the result of a HIP call. After a fault, any error is reported as that fault.
inline Status check(Error error) {
  if (!error) [[likely]]
    return success;
  if (Status status = fault(); status.failed())
    return status;
  // Codes above 1000 are HIP's own, and no CUDA program knows them.
  return {error < 1000 ? error : CUDA_ERROR_UNKNOWN, "HIP refused the operation"};
}

/// Takes the result of a HIP call that releases an object, and logs it if it is an error. Use it
/// where there is no caller to return the error to.
void release(Error error);

} // namespace redscale::hip
