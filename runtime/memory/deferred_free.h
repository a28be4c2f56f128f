// Deferred frees. hipFree and the like wait for the whole device, so a call that must not wait puts
// them off until the device is idle.
#pragma once

#include "runtime/device/marker.h"

#include <functional>

#include <llvm/ADT/STLFunctionalExtras.h>

namespace redscale {

class Device;

/// Defers `release`, a HIP call that waits for every stream of `device`, until `users` have
/// finished and the device is found idle.
void freeWhenIdle(Device &device, Markers users, std::function<hip::Error()> release);

/// HIP keeps freed memory until it has retired the commands that used it, which it does only
/// occasionally. This makes it retire them the next time that each device is idle.
void retireCommandsWhenIdle();

/// Runs the deferred frees whose users have finished and whose device is idle.
void runReadyFrees();

/// HIP releases memory on a thread of its own, a moment after the call that frees it. Call
/// noteFree() after such a call, and awaitFrees() before relying on the memory being available.
void noteFree();
void awaitFrees();

/// Runs every deferred free that could give `device` memory, waiting for the GPU as long as it
/// must.
void forceDeferredFrees(Device &device);

/// Makes a HIP call that allocates on `device`. If there is no memory, reclaims some and tries
/// again.
Status allocateOrReclaim(Device &device, llvm::function_ref<hip::Error()> allocate);

} // namespace redscale
