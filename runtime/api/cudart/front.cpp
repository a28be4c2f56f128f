#include "runtime/api/cudart/front.h"

#include "runtime/context/context_stack.h"

namespace redscale::cudart {
namespace {

thread_local int firstDevice = 0;

bool isInactivePrimary() {
  return deviceWithPrimary(contextStack::top()) && !Context::find(contextStack::top());
}

} // namespace

thread_local constinit cudaError_t lastError = cudaSuccess;

void setFirstDevice(int ordinal) { firstDevice = ordinal; }

Device &currentDevice() {
  if (Device *device = deviceWithPrimary(contextStack::top()))
    return *device;
  Found<Context> context = Context::find(contextStack::top());
  return context ? (*context)->device : *devices()[firstDevice];
}

Found<Context> usePrimaryContext(Device &device) {
  Found<Context> context = device.primary.retainForRuntime();
  if (!context)
    return context;
  firstDevice = device.ordinal;
  if (Status failed = contextStack::setTop(device.primary.handle()))
    return failed;
  return context;
}

Held<Context> pinCurrentContext() {
  if (Held<Context> context = contextStack::pinCurrent();
      context || thisThread.runsHostFunctions || (contextStack::top() && !isInactivePrimary()))
    return context;
  if (Status failed = usePrimaryContext(currentDevice()).status())
    return failed;
  return contextStack::pinCurrent();
}

} // namespace redscale::cudart
