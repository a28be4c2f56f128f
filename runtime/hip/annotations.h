// Tells the simulator's memory checker how we divide memory that HIP sees as one allocation. Unless
// the checker is on, these calls do nothing.
#pragma once

#include "runtime/hip/abi.h"

namespace redscale::hip {

/// Looks for the checker's hooks. Call it once HIP has started ROCr.
void findChecker(void *library);

/// Whether the memory checker is on.
bool isChecked();

/// Declares a range as an arena. Until it is freed or unmapped, only the parts given to
/// noteAllocated() may be accessed.
void noteArena(uintptr_t base, size_t size);

/// Declares a part of an arena as allocated. `size` is what the program asked for. The part may
/// overlap one whose free is still waiting in a queue.
void noteAllocated(uintptr_t base, size_t size);

/// Declares a part as freed, with the arguments that noteAllocated() had. If `queue` is not null,
/// the free takes effect when the work now in that queue has finished.
[[nodiscard]] Error noteFreed(uintptr_t base, size_t size, Stream queue);

} // namespace redscale::hip
