// The calling thread's stack of current contexts. It holds handles, which may outlive their
// contexts, as CUDA's do.
#pragma once

#include "runtime/context/context.h"

namespace redscale::contextStack {

/// The current context's handle, or null if the stack is empty.
inline CUcontext top() { return thisThread.contexts.context; }

/// Returns the current context. Fails if there is none, if it is destroyed, or if checkGpuUsable()
/// fails.
Held<Context> pinCurrent();
inline Found<Context> current() { return pinCurrent(); }

Status push(CUcontext context);
Result<CUcontext> pop();

/// Replaces the top of the stack. A null context pops it instead.
Status setTop(CUcontext context);

} // namespace redscale::contextStack
