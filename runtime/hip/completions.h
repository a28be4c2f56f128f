// Intercepts the HSA signals through which HIP learns that work has finished. There are two
// reasons.
//
// A queue that has faulted never finishes its work, and HIP would wait for it forever in a launch,
// a copy or an exit handler.
//
// HIP also retires commands on ROCr's thread while its exit handlers are destroying the devices, so
// a program that ends just after its last kernel could crash.
#pragma once

namespace redscale::hip {

/// Redirects HIP's imports of the signal functions. Call it before HIP has any work.
[[nodiscard]] bool watchCompletions(void *library);

/// Makes everything that HIP waits for, now or later, appear to have finished. Call it on a fault.
void abandonWork();

/// Stops HIP from retiring the work submitted so far, and makes it leave its devices for the kernel
/// driver to close. Call it at exit, before HIP's own exit handlers.
void stopCompletions();

/// While one of these exists, exit waits up to two seconds before HIP shuts down. A thread that
/// holds one must poll checkAlive(), and finish when that fails.
struct ExitDelay {
  ExitDelay();
  ExitDelay(const ExitDelay &) = delete;
  ~ExitDelay();
};

} // namespace redscale::hip
