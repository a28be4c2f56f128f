// Loads code objects into HIP, avoiding a step of HIP 6.3's whose cost is quadratic in the number
// of kernels.
#pragma once

#include "runtime/hip/abi.h"

namespace redscale::hip {

/// Redirects the import that causes that step. Call it before any module is loaded.
[[nodiscard]] bool watchModuleLoading(void *library);

/// Calls hipModuleLoadData, on the selected device.
[[nodiscard]] Error loadModule(Module &module, const void *code);

} // namespace redscale::hip
