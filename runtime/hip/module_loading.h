// Loads code objects into HIP, without a step that grows with the square of their kernels.
#pragma once

#include "runtime/hip/abi.h"

namespace redscale::hip {

/// Call it before any module is loaded.
[[nodiscard]] bool watchModuleLoading(void *library);

/// hipModuleLoadData, on the selected device.
[[nodiscard]] Error loadModule(Module &module, const void *code);

} // namespace redscale::hip
