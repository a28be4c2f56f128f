#include "runtime/core/green_context.h"

#include "runtime/core/device.h"

namespace redscale {

Result<CUgreenCtx> GreenContext::create(Device &device, SmSet sms) {
  if (Status failed = checkGpuUsable())
    return failed;
  Found<Context> primary = device.primary.retain();
  if (!primary)
    return primary.status();
  auto green = std::make_shared<GreenContext>(Context::createGreen(**primary, sms));
  return green->context->greenHandle = publish(green);
}

Status GreenContext::destroy() {
  if (Status failed = withdraw(handles::Ending::ContextDestroyed))
    return failed;
  if (Status failed = context->close())
    return failed;
  return context->device.primary.release();
}

} // namespace redscale
