// What the generated entry points of libcudart are built on: lazy initialisation, the implicit
// primary context, and the last error.
#pragma once

#include "runtime/api/objects.h"

namespace redscale {
class Kernel;
}

namespace redscale::cudart {

/// The calling thread's.
extern thread_local constinit cudaError_t lastError;

/// Records a failure as the last error.
inline cudaError_t resultOf(Status status) {
  auto code = static_cast<cudaError_t>(status.code());
  if (code != cudaSuccess && code != cudaErrorNotReady)
    lastError = code;
  return code;
}

/// For the exports that are not in the manifest.
template <class Body> cudaError_t enter(const char *function, Body body) noexcept {
  return resultOf(guarded(function, body));
}

inline Status requireDriver() { return checkInitialized().failed() ? initializeDriver() : success; }

/// The device of the current context, or the one that the thread would start on.
Device &currentDevice();

/// The device that the calling thread starts on, where no context is current.
void setFirstDevice(int ordinal);

/// Activates the device's primary context and makes it current.
Found<Context> usePrimaryContext(Device &device);

/// Any context that the driver API made current; else the primary one.
Held<Context> pinCurrentContext();
inline Found<Context> findCurrentContext() { return pinCurrentContext(); }

[[gnu::always_inline]] inline Held<Stream> findStream(cudaStream_t handle, NullStream meaning) {
  return Stream::resolve(handle, meaning, pinCurrentContext);
}

/// A kernel, by the address of its host stub, loaded into the current context.
Held<Function> findKernel(const void *stub);

/// The same, in no context.
Found<Kernel> findLibraryKernel(const void *stub);

/// A device variable, by the address of its host twin.
Result<Variable> findVariable(const void *symbol);

} // namespace redscale::cudart
