#include "runtime/context/device_resource.h"

#include "runtime/device/device.h"
#include "runtime/device/sm_resource.h"

#include <cstring>

namespace redscale {
namespace {

constexpr Status badType = fail(CUDA_ERROR_INVALID_RESOURCE_TYPE, "there is no such resource here");

CUdevResource blankResource(int type) {
  CUdevResource resource;
  std::memset(&resource, 0, sizeof resource);
  resource.type = CUdevResourceType(type);
  return resource;
}

Result<CUdevResource> describeProvision(const Provision &provision, int type) {
  if (type == CU_DEV_RESOURCE_TYPE_SM)
    return SmResource{provision.device, provision.sms, SmResource::Origin::Query}.write();
  if (type != CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG)
    return badType;
  CUdevResource resource = blankResource(type);
  resource.wqConfig = {provision.device->ordinal, provision.concurrency, provision.scope};
  return resource;
}

/// A program fills in this kind of resource by itself.
Result<Provision> readConfiguration(const CUdevWorkqueueConfigResource &configuration) {
  Result<Device *> device = findDevice(configuration.device);
  int scope = numberOf(configuration.sharingScope);
  if (device.failed() ||
      (scope != CU_WORKQUEUE_SCOPE_DEVICE_CTX && scope != CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED))
    return fail(CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION,
                "the workqueue configuration has an unknown device or scope");
  Provision provision(**device);
  provision.scope = CUdevWorkqueueConfigScope(scope);
  if (configuration.wqConcurrencyLimit)
    provision.concurrency = configuration.wqConcurrencyLimit;
  return provision;
}

Result<Provision> readWorkqueue(const CUdevResource &resource) {
  CUcontext handle = nullptr;
  std::memcpy(static_cast<void *>(&handle), resource._internal_padding, sizeof(CUcontext));
  Found<Context> lender = Context::find(handle);
  if (lender.failed())
    return fail(CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION,
                "the workqueue did not come from a context that is still alive");
  Provision provision = GreenContext::provisionOf(**lender);
  provision.lender = (*lender)->greenHandle;
  return provision;
}

Result<Provision> read(const CUdevResource &resource) {
  int type = numberOf(resource.type);
  if (type == CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG)
    return readConfiguration(resource.wqConfig);
  if (type == CU_DEV_RESOURCE_TYPE_WORKQUEUE)
    return readWorkqueue(resource);
  Result<SmResource> part = SmResource::read(resource);
  if (part.failed())
    return part.status();
  Provision provision(*part->device);
  provision.sms = part->sms;
  return provision;
}

Result<Provision> combine(std::span<const CUdevResource> resources) {
  Provision whole;
  SmSet sms;
  bool hasQueues = false;
  for (const CUdevResource &resource : resources) {
    Result<Provision> part = read(resource);
    if (part.failed())
      return part;
    bool isQueues = resource.type != CU_DEV_RESOURCE_TYPE_SM;
    if ((whole.device && whole.device != part->device) || (isQueues && hasQueues))
      return fail(CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION,
                  "the resources are of different devices, or two of them are workqueues");
    if (!hasQueues)
      whole = *part;
    if (isQueues)
      hasQueues = true;
    else
      sms |= part->sms;
  }
  whole.sms = sms.any() ? sms : whole.device->allSms;
  return whole;
}

} // namespace

Result<CUdevResource> queryResource(Device &device, int type) {
  return describeProvision(Provision(device), type);
}

Result<CUdevResource> queryResource(Context &context, int type) {
  if (type != CU_DEV_RESOURCE_TYPE_WORKQUEUE)
    return describeProvision(GreenContext::provisionOf(context), type);
  CUdevResource resource = blankResource(type);
  CUcontext handle = context.handle();
  std::memcpy(resource._internal_padding, static_cast<void *>(&handle), sizeof(CUcontext));
  return resource;
}

Result<CUdevResource> queryResource(Stream &stream, int type) {
  return type == CU_DEV_RESOURCE_TYPE_SM ? queryResource(*stream.context, type) : badType;
}

Result<CUdevResourceDesc> ResourceDescriptor::describe(std::span<const CUdevResource> resources) {
  if (resources.empty())
    return invalidValue("a descriptor needs at least one resource");
  Result<Provision> provision = combine(resources);
  if (provision.failed())
    return provision.status();

  static std::mutex mutex;
  static auto &known = *new std::unordered_multimap<SmSet, Ref<ResourceDescriptor>>;
  std::lock_guard lock(mutex);
  for (auto [entry, end] = known.equal_range(provision->sms); entry != end; ++entry)
    if (entry->second->provision == *provision)
      return entry->second->handle();
  auto descriptor = std::make_shared<ResourceDescriptor>(*provision);
  publish(descriptor);
  return known.emplace(provision->sms, descriptor)->second->handle();
}

Found<GreenContext> ResourceDescriptor::createContext(const ResourceDescriptor *descriptor,
                                                      Device &device) {
  if (descriptor && descriptor->provision.device != &device)
    return invalidValue("the descriptor is of another device");
  return GreenContext::create(descriptor ? descriptor->provision : Provision(device));
}

} // namespace redscale
