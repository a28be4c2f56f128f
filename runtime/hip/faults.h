// Turns a GPU fault into CUDA's sticky error. Left alone, HIP and ROCr would abort the process.
#pragma once

#include "runtime/base/status.h"

#include <cstdint>

namespace redscale::hip {

/// Makes HIP's queues report their errors to us. Call it before HIP creates any queue.
[[nodiscard]] bool watchQueues(void *library);

/// Registers our handler for memory faults. Call it once HIP has started ROCr.
Status watchMemoryFaults();

/// Returns the word of pinned memory in which a kernel stores its error code before it traps.
Result<uint32_t *> faultWord();

/// Records a failure of asynchronous work as the sticky error, unless there already is one.
void noteFault(CUresult code, const char *reason);

} // namespace redscale::hip
