// Turns a GPU fault into CUDA's sticky error. Left alone, HIP and ROCr would abort the process.
#pragma once

#include "runtime/base/status.h"

#include <cstdint>

namespace redscale::hip {

/// Takes over the errors of HIP's queues. Call it before HIP makes any.
[[nodiscard]] bool watchQueues(void *library);

/// Claims memory faults. Call it once HIP has started ROCr.
Status watchMemoryFaults();

/// Pinned memory in which a kernel says why it is about to trap.
Result<uint32_t *> faultWord();

/// Makes the failure of work that no call is waiting on the sticky error.
void noteFault(CUresult code, const char *reason);

} // namespace redscale::hip
