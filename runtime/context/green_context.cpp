#include "runtime/context/green_context.h"

#include "runtime/context/primary_context.h"
#include "runtime/device/device.h"

#include <algorithm>

namespace redscale {
namespace {

Ref<QueuePool> queuesFor(const ResourceSet &resources) {
  // A queue's mask is fixed, so only contexts on the same SMs can share one.
  Found<GreenContext> queueSource = GreenContext::find(resources.queueSource);
  if (queueSource.ok() && (*queueSource)->resources.sms == resources.sms)
    return (*queueSource)->queues;
  unsigned limit = std::min(resources.concurrency, maxQueues);
  // With the device-wide scope, a context may use as many queues as any other context.
  if (resources.scope == CU_WORKQUEUE_SCOPE_DEVICE_CTX)
    limit = std::max(limit, maskedQueueLimit());
  return std::make_shared<QueuePool>(*resources.device, resources.sms, limit);
}

} // namespace

ResourceSet::ResourceSet(Device &device)
    : device(&device), sms(device.allSms), concurrency(maskedQueueLimit()) {}

GreenContext::GreenContext(Context &primary, const ResourceSet &resources)
    : resources(resources), queues(queuesFor(resources)),
      context(Context::createGreen(primary, resources.sms, queues)) {}

Found<GreenContext> GreenContext::create(const ResourceSet &resources) {
  if (Status status = checkGpuUsable(); status.failed())
    return status;
  Found<Context> primary = PrimaryContext::of(*resources.device).retain();
  if (primary.failed())
    return primary.status();
  auto green = std::make_shared<GreenContext>(**primary, resources);
  green->context->greenHandle = publish(green);
  return green;
}

ResourceSet GreenContext::resourcesOf(Context &context) {
  Found<GreenContext> green = find(context.greenHandle);
  ResourceSet resources = green.ok() ? (*green)->resources : ResourceSet(context.device);
  resources.sms = context.sms;
  return resources;
}

Status GreenContext::destroy() {
  if (Status status = unpublish(handles::RemovalReason::ContextDestroyed); status.failed())
    return status;
  if (Status status = context->close(); status.failed())
    return status;
  return PrimaryContext::of(context->device).release();
}

} // namespace redscale
