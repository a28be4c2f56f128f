// Giving memory back without waiting for the GPU.
#pragma once

#include "runtime/device/marker.h"

#include <functional>

#include <llvm/ADT/STLFunctionalExtras.h>

namespace redscale {

class Device;

/// For a HIP call that waits for every stream of `device`. It is put off until `users` have
/// finished and the device is found idle.
void freeWhenIdle(Device &device, Markers users, std::function<hip::Error()> release);

/// HIP keeps freed memory until it has retired the commands that used it, which it does only now
/// and then. This has it do so once each device is idle.
void retireCommandsWhenIdle();

/// Makes the calls above whose time has come.
void runReadyFrees();

/// HIP lets go of memory that commands have used on a thread of its own, a moment after the call
/// that frees it. Whoever counts on the memory being free must wait for that.
void noteFree();
void awaitFrees();

/// Runs every deferred free that could give `device` memory, waiting for the GPU as long as it
/// must.
void forceDeferredFrees(Device &device);

/// Makes a HIP call that allocates on `device`. If there is no memory, reclaims some and tries
/// again.
Status allocateOrReclaim(Device &device, llvm::function_ref<hip::Error()> allocate);

} // namespace redscale
