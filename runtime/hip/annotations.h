// Tells the simulator's checks how we divide memory that HIP sees as one allocation. Unless those
// checks are on, each call does nothing.
#pragma once

#include "runtime/hip/abi.h"

namespace redscale::hip {

/// Call it once HIP has started ROCr.
void findChecker(void *library);

/// Whether the other calls do anything.
bool isChecked();

/// From now until it is freed or unmapped, none of this memory is in use but its noted parts.
void noteArena(uintptr_t base, size_t size);

/// `size` is what the program asked for. A part may overlap one whose free is still in a queue.
void noteAllocated(uintptr_t base, size_t size);

/// Takes what noteAllocated() took. With a queue, it holds once the work now in that has finished.
[[nodiscard]] Error noteFreed(uintptr_t base, size_t size, Stream queue);

} // namespace redscale::hip
