// Loads HIP, on a GPU or on the simulator. No other part of the runtime knows which.
#pragma once

#include "runtime/hip/abi.h"

namespace redscale::hip {

/// Loads and initialises HIP. Call it once. A failure has been explained on stderr.
Status load();

/// Only after a successful load().
const Api &api();

/// Such as 603 for HIP 6.3.
int version();

/// Fails in a forked child, and once the process is exiting: HIP must not be called then.
Status checkAlive();

/// Whether objects may still be handed back to HIP. If not, destructors leave them to the OS.
bool canRelease();

/// Puts what kernels have printed after what the program has. Call it after waiting for them.
void flushDeviceOutput();

Status check(Error error);

/// For releasing an object, where a failure has nobody to go to.
void release(Error error);

} // namespace redscale::hip
