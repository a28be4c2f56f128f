#include "runtime/core/context_stack.h"

#include "runtime/core/device.h"

namespace redscale::contextStack {
namespace {

// Static destructors call CUDA after the main thread's thread_local objects are destroyed. So the
// stack has no destructor: it is a list, whose only node in most threads is this one.
struct Entry {
  CUcontext context;
  Entry *below;
};
thread_local Entry stack{};

constexpr Status empty = fail(CUDA_ERROR_INVALID_CONTEXT, "no context is current in this thread");

/// A primary context may be made current while it is not active.
Status checkHandle(CUcontext context) {
  return deviceWithPrimary(context) ? success : Context::find(context).status();
}

} // namespace

CUcontext top() { return stack.context; }

Found<Context> current() {
  if (Status failed = checkGpuUsable())
    return failed;
  if (!top())
    return empty;
  Found<Context> context = Context::find(top());
  if (!context)
    return fail(CUDA_ERROR_CONTEXT_IS_DESTROYED, "the current context has been destroyed");
  return context;
}

Status push(CUcontext context) {
  if (!context)
    return invalidValue("the context is null");
  if (Status failed = checkHandle(context))
    return failed;
  stack = {context, top() ? new Entry(stack) : nullptr};
  return success;
}

Result<CUcontext> pop() {
  CUcontext popped = top();
  if (!popped)
    return empty;
  std::unique_ptr<Entry> below(stack.below);
  stack = below ? *below : Entry{};
  return popped;
}

Status setTop(CUcontext context) {
  if (!context)
    return top() ? pop().status() : success;
  if (Status failed = checkHandle(context))
    return failed;
  stack.context = context;
  return success;
}

} // namespace redscale::contextStack
