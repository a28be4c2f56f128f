#include "runtime/context/context_stack.h"

#include "runtime/context/primary_context.h"
#include "runtime/device/device.h"

namespace redscale::contextStack {
namespace {

using Entry = ThreadState::ContextEntry;

constexpr Status empty = fail(CUDA_ERROR_INVALID_CONTEXT, "no context is current in this thread");

/// A primary context may be made current while it is not active.
Status checkHandle(CUcontext context) {
  return deviceWithPrimary(context) ? success : Context::find(context).status();
}

} // namespace

Held<Context> pinCurrent() {
  if (Status status = checkGpuUsable(); status.failed())
    return status;
  if (!top())
    return empty;
  Held<Context> context = Context::pin(top());
  if (context.failed())
    return fail(CUDA_ERROR_CONTEXT_IS_DESTROYED, "the current context has been destroyed");
  return context;
}

Status push(CUcontext context) {
  if (!context)
    return invalidValue("the context is null");
  if (Status status = checkHandle(context); status.failed())
    return status;
  thisThread.contexts = {context, top() ? new Entry(thisThread.contexts) : nullptr};
  return success;
}

Result<CUcontext> pop() {
  CUcontext popped = top();
  if (!popped)
    return empty;
  std::unique_ptr<Entry> below(thisThread.contexts.below);
  thisThread.contexts = below ? *below : Entry{};
  return popped;
}

Status setTop(CUcontext context) {
  if (!context)
    return top() ? pop().status() : success;
  if (Status status = checkHandle(context); status.failed())
    return status;
  thisThread.contexts.context = context;
  return success;
}

} // namespace redscale::contextStack
