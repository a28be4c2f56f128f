#include "runtime/api/cudart/front.h"

#include "runtime/context/context_stack.h"

namespace redscale::cudart {
namespace {

thread_local int firstDevice = 0;

bool isInactivePrimary() {
  return deviceWithPrimary(contextStack::top()) && Context::find(contextStack::top()).failed();
}

} // namespace

thread_local constinit cudaError_t lastError = cudaSuccess;

void setFirstDevice(int ordinal) { firstDevice = ordinal; }

Device &currentDevice() {
  if (Device *device = deviceWithPrimary(contextStack::top()))
    return *device;
  Found<Context> context = Context::find(contextStack::top());
  return context.ok() ? (*context)->device : *devices()[firstDevice];
}

Found<Context> usePrimaryContext(Device &device) {
  Found<Context> context = PrimaryContext::of(device).retainForRuntime();
  if (context.failed())
    return context;
  firstDevice = device.ordinal;
  if (Status status = contextStack::setTop(PrimaryContext::of(device).handle()); status.failed())
    return status;
  return context;
}

Held<Context> pinCurrentContext() {
  if (Held<Context> context = contextStack::pinCurrent();
      context.ok() || thisThread.runsHostFunctions || (contextStack::top() && !isInactivePrimary()))
    return context;
  if (Status status = usePrimaryContext(currentDevice()).status(); status.failed())
    return status;
  return contextStack::pinCurrent();
}

} // namespace redscale::cudart
