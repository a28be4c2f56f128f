// The calling thread's stack of current contexts. It holds handles, which may outlive their
// contexts, as CUDA's do.
#pragma once

#include "runtime/core/context.h"

namespace redscale::contextStack {

/// Null if the stack is empty.
CUcontext top();

/// The context on top, if it is alive and the GPU can take calls.
Found<Context> current();

Status push(CUcontext context);
Result<CUcontext> pop();

/// Replaces the top. Null pops it.
Status setTop(CUcontext context);

} // namespace redscale::contextStack
