#include "runtime/context/green_context.h"

#include "runtime/device/device.h"

#include <algorithm>

namespace redscale {
namespace {

Ref<QueuePool> queuesFor(const Provision &provision) {
  // A queue's mask is fixed, so only contexts on the same SMs can share one.
  Found<GreenContext> lender = GreenContext::find(provision.lender);
  if (lender.ok() && (*lender)->provision.sms == provision.sms)
    return (*lender)->queues;
  unsigned limit = std::min(provision.concurrency, mostQueues);
  // In that scope a context may use all the queues that any other could.
  if (provision.scope == CU_WORKQUEUE_SCOPE_DEVICE_CTX)
    limit = std::max(limit, maskedQueueLimit());
  return std::make_shared<QueuePool>(*provision.device, provision.sms, limit);
}

} // namespace

Provision::Provision(Device &device)
    : device(&device), sms(device.allSms), concurrency(maskedQueueLimit()) {}

GreenContext::GreenContext(Context &primary, const Provision &provision)
    : provision(provision), queues(queuesFor(provision)),
      context(Context::createGreen(primary, provision.sms, queues)) {}

Found<GreenContext> GreenContext::create(const Provision &provision) {
  if (Status status = checkGpuUsable(); status.failed())
    return status;
  Found<Context> primary = provision.device->primary.retain();
  if (primary.failed())
    return primary.status();
  auto green = std::make_shared<GreenContext>(**primary, provision);
  green->context->greenHandle = publish(green);
  return green;
}

Provision GreenContext::provisionOf(Context &context) {
  Found<GreenContext> green = find(context.greenHandle);
  Provision provision = green.ok() ? (*green)->provision : Provision(context.device);
  provision.sms = context.sms;
  return provision;
}

Status GreenContext::destroy() {
  if (Status status = withdraw(handles::Ending::ContextDestroyed); status.failed())
    return status;
  if (Status status = context->close(); status.failed())
    return status;
  return context->device.primary.release();
}

} // namespace redscale
