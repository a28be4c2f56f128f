// The calling thread's stack of current contexts. It holds handles, which may outlive their
// contexts, as CUDA's do.
#pragma once

#include "runtime/context/context.h"

namespace redscale::contextStack {

/// Null if the stack is empty.
inline CUcontext top() { return thisThread.contexts.context; }

/// The context on top, if it is alive and the GPU can take calls.
Held<Context> pinCurrent();
inline Found<Context> current() { return pinCurrent(); }

Status push(CUcontext context);
Result<CUcontext> pop();

/// Replaces the top. Null pops it.
Status setTop(CUcontext context);

} // namespace redscale::contextStack
