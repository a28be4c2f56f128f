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

Result<CUdevResource> describeResources(const ResourceSet &set, int type) {
  if (type == CU_DEV_RESOURCE_TYPE_SM)
    return SmResource{set.device, set.sms, SmResource::Origin::Query}.write();
  if (type != CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG)
    return badType;
  CUdevResource resource = blankResource(type);
  resource.wqConfig = {set.device->ordinal, set.concurrency, set.scope};
  return resource;
}

/// Reads a workqueue configuration. Unlike other resources, the program fills this one in itself.
Result<ResourceSet> readConfiguration(const CUdevWorkqueueConfigResource &configuration) {
  Result<Device *> device = findDevice(configuration.device);
  int scope = enumValue(configuration.sharingScope);
  if (device.failed() ||
      (scope != CU_WORKQUEUE_SCOPE_DEVICE_CTX && scope != CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED))
    return fail(CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION,
                "the workqueue configuration has an unknown device or scope");
  ResourceSet set(**device);
  set.scope = CUdevWorkqueueConfigScope(scope);
  if (configuration.wqConcurrencyLimit)
    set.concurrency = configuration.wqConcurrencyLimit;
  return set;
}

Result<ResourceSet> readWorkqueue(const CUdevResource &resource) {
  CUcontext handle = nullptr;
  std::memcpy(static_cast<void *>(&handle), resource._internal_padding, sizeof(CUcontext));
  Found<Context> queueSource = Context::find(handle);
  if (queueSource.failed())
    return fail(CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION,
                "the workqueue did not come from a context that is still alive");
  ResourceSet set = GreenContext::resourcesOf(**queueSource);
  set.queueSource = (*queueSource)->greenHandle;
  return set;
}

Result<ResourceSet> read(const CUdevResource &resource) {
  int type = enumValue(resource.type);
  if (type == CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG)
    return readConfiguration(resource.wqConfig);
  if (type == CU_DEV_RESOURCE_TYPE_WORKQUEUE)
    return readWorkqueue(resource);
  Result<SmResource> part = SmResource::read(resource);
  if (part.failed())
    return part.status();
  ResourceSet set(*part->device);
  set.sms = part->sms;
  return set;
}

Result<ResourceSet> combine(std::span<const CUdevResource> resources) {
  ResourceSet whole;
  SmSet sms;
  bool hasQueues = false;
  for (const CUdevResource &resource : resources) {
    Result<ResourceSet> part = read(resource);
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
  return describeResources(ResourceSet(device), type);
}

Result<CUdevResource> queryResource(Context &context, int type) {
  if (type != CU_DEV_RESOURCE_TYPE_WORKQUEUE)
    return describeResources(GreenContext::resourcesOf(context), type);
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
  Result<ResourceSet> set = combine(resources);
  if (set.failed())
    return set.status();

  static std::mutex mutex;
  static auto &known = *new std::unordered_multimap<SmSet, Ref<ResourceDescriptor>>;
  std::lock_guard lock(mutex);
  for (auto [entry, end] = known.equal_range(set->sms); entry != end; ++entry)
    if (entry->second->resources == *set)
      return entry->second->handle();
  auto descriptor = std::make_shared<ResourceDescriptor>(*set);
  publish(descriptor);
  return known.emplace(set->sms, descriptor)->second->handle();
}

Found<GreenContext> ResourceDescriptor::createContext(const ResourceDescriptor *descriptor,
                                                      Device &device) {
  if (descriptor && descriptor->resources.device != &device)
    return invalidValue("the descriptor is of another device");
  return GreenContext::create(descriptor ? descriptor->resources : ResourceSet(device));
}

} // namespace redscale
