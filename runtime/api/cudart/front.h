// What the generated entry points of libcudart call: lazy initialisation, the implicit primary
// context, and the last error.
#pragma once

#include "runtime/api/objects.h"

namespace redscale {
class Kernel;
}

namespace redscale::cudart {

/// The calling thread's last error, for cudaGetLastError.
extern thread_local constinit cudaError_t lastError;

/// Converts a status to the API's result, and records a failure as the last error.
inline cudaError_t resultOf(Status status) {
  auto code = static_cast<cudaError_t>(status.code());
  if (code != cudaSuccess && code != cudaErrorNotReady)
    lastError = code;
  return code;
}

/// Wraps the body of a hand-written export, as the generator does for those in the manifest.
template <class Body> cudaError_t enter(const char *function, Body body) noexcept {
  return resultOf(guarded(function, body));
}

inline Status requireDriver() { return checkInitialized().failed() ? initializeDriver() : success; }

/// Returns the device of the current context. With no context, returns the one from
/// setFirstDevice().
Device &currentDevice();

/// Sets the device that the calling thread uses while it has no current context.
void setFirstDevice(int ordinal);

/// Activates the device's primary context and makes it current.
Found<Context> usePrimaryContext(Device &device);

/// Returns the current context, even one that the driver API made current. If there is none,
/// activates the primary context and makes it current.
Held<Context> pinCurrentContext();
inline Found<Context> findCurrentContext() { return pinCurrentContext(); }

[[gnu::always_inline]] inline Held<Stream> findStream(cudaStream_t handle, NullStream meaning) {
  return Stream::resolve(handle, meaning, pinCurrentContext);
}

/// Finds a kernel by the address of its host stub, and loads it into the current context.
Held<Function> findKernel(const void *stub);

/// Finds a kernel by the address of its host stub, without loading it into a context.
Found<Kernel> findLibraryKernel(const void *stub);

/// Finds a device variable by the address of its shadow variable on the host.
Result<Variable> findVariable(const void *symbol);

} // namespace redscale::cudart
