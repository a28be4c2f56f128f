// Converts between execution context handles and contexts. Graph nodes use these too.
#pragma once

#include "runtime/context/context.h"

namespace redscale::cudart {

/// Finds an execution context. A device's primary context becomes active again if it was reset.
Found<Context> findExecutionContext(cudaExecutionContext_t handle);

inline cudaExecutionContext_t handleOf(const Context &context) {
  return reinterpret_cast<cudaExecutionContext_t>(context.handle());
}

} // namespace redscale::cudart
