#include "runtime/core/sm_resource.h"

#include "runtime/core/device.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <unordered_map>

namespace redscale {
namespace {

struct Stored {
  uint64_t signature;
  int device;
  int splittable;
  SmSet sms;
};
static_assert(sizeof(Stored) <= sizeof(CUdevResource::_internal_padding));

/// "redscale", so that a struct that we did not fill in is refused.
constexpr uint64_t signature = 0x656c616373646572;

/// Compute capability 8.x's rules. Without co-scheduling a group may be a single step.
constexpr unsigned smallestGroup = 4, groupStep = 2;

constexpr Status badConfiguration(const char *reason) {
  return fail(CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION, reason);
}

} // namespace

Result<SmResource> SmResource::read(const CUdevResource &resource) {
  if (numberOf(resource.type) != CU_DEV_RESOURCE_TYPE_SM)
    return fail(CUDA_ERROR_INVALID_RESOURCE_TYPE, "this is not an SM resource");
  Stored stored{};
  std::memcpy(&stored, resource._internal_padding, sizeof stored);
  Result<Device *> device = findDevice(stored.device);
  if (stored.signature != signature || !device || stored.sms.none() ||
      (stored.sms & ~(*device)->allSms).any())
    return badConfiguration("the resource did not come from a query or a split");
  return SmResource{*device, stored.sms, stored.splittable != 0};
}

CUdevResource SmResource::write() const {
  CUdevResource resource;
  std::memset(&resource, 0, sizeof resource);
  if (sms.any()) {
    Stored stored{signature, device->ordinal, splittable, sms};
    std::memcpy(resource._internal_padding, &stored, sizeof stored);
    resource.type = CU_DEV_RESOURCE_TYPE_SM;
    resource.sm.smCount = sms.count();
  }
  return resource;
}

Result<unsigned> SmResource::groupSize(unsigned minimum, unsigned flags) const {
  // Like NVIDIA's driver, we let unknown flags pass. The cluster flag asks for the largest possible
  // clusters, and without clusters every split has those.
  bool loose = flags & CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING;
  if (loose && flags & CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE)
    return invalidValue("the two split flags exclude each other");
  if (!splittable)
    return badConfiguration("a split's result must become a green context before it is split");
  auto available = unsigned(sms.count());
  if (minimum > available)
    return badConfiguration("the resource has fewer SMs than one group needs");
  unsigned rounded = (minimum + groupStep - 1) / groupStep * groupStep;
  return std::min(std::max(rounded, loose ? groupStep : smallestGroup), available);
}

SmResource SmResource::take(unsigned size) {
  splittable = false;
  return {device, takeGroup(sms, size, device->topology.engines), false};
}

Result<CUdevResourceDesc> ResourceDescriptor::describe(std::span<const CUdevResource> resources) {
  if (resources.empty())
    return invalidValue("a descriptor needs at least one resource");
  Device *device = nullptr;
  SmSet sms;
  for (const CUdevResource &stored : resources) {
    Result<SmResource> resource = SmResource::read(stored);
    if (!resource)
      return resource.status();
    if (device && device != resource->device)
      return badConfiguration("the resources are of different devices");
    device = resource->device;
    sms |= resource->sms;
  }

  static std::mutex mutex;
  static auto &known = *new std::map<Device *, std::unordered_map<SmSet, CUdevResourceDesc>>;
  std::lock_guard lock(mutex);
  CUdevResourceDesc &descriptor = known[device][sms];
  if (!descriptor)
    descriptor = publish(std::make_shared<ResourceDescriptor>(*device, sms));
  return descriptor;
}

} // namespace redscale
