// The handles of execution contexts, which graph nodes may name too.
#pragma once

#include "runtime/context/context.h"

namespace redscale::cudart {

/// A device's own context becomes active again if it was reset.
Found<Context> findExecutionContext(cudaExecutionContext_t handle);

inline cudaExecutionContext_t handleOf(const Context &context) {
  return reinterpret_cast<cudaExecutionContext_t>(context.handle());
}

} // namespace redscale::cudart
