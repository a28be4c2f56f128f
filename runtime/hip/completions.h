// Stands between HIP and the signals that tell it that work has finished, for two occasions.
//
// A faulted queue never finishes its work, and HIP would wait for it forever: in a launch, a copy
// or an exit handler. And HIP retires commands on ROCr's thread even while its exit handlers
// destroy the devices, so a program that ends just after its last kernel could crash.
#pragma once

namespace redscale::hip {

/// Call it before HIP has any work.
[[nodiscard]] bool watchCompletions(void *library);

/// Call it on a fault. Everything that HIP waits for, now or later, appears to have finished.
void abandonWork();

/// Call it at exit, before HIP's handlers. Work submitted so far is no longer retired, and HIP
/// leaves its devices for the kernel driver to close.
void stopCompletions();

/// While one exists, exit waits a little before HIP shuts down. Its holder watches checkAlive().
struct ExitDelay {
  ExitDelay();
  ExitDelay(const ExitDelay &) = delete;
  ~ExitDelay();
};

} // namespace redscale::hip
