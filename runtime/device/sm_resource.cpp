#include "runtime/device/sm_resource.h"

#include "runtime/device/device.h"

#include <algorithm>
#include <cstring>

namespace redscale {
namespace {

using Request = CU_DEV_SM_RESOURCE_GROUP_PARAMS;

struct Stored {
  uint64_t signature;
  int device;
  SmResource::Origin origin;
  SmSet sms;
};
static_assert(sizeof(Stored) <= sizeof(CUdevResource::_internal_padding));

/// The bytes "redscale". A struct without them was not filled in by us, and is refused.
constexpr uint64_t signature = 0x656c616373646572;

/// The rules of compute capability 8.x: a group has at least 4 SMs, in steps of 2. If co-scheduling
/// is ignored, 2 SMs are enough.
constexpr unsigned smallestGroup = 4, groupStep = 2;

constexpr Status badConfiguration(const char *reason) {
  return fail(CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION, reason);
}

constexpr Status splitTwice =
    badConfiguration("a split's result must become a green context before it is split");

void setGranularity(CUdevResource &resource) {
  resource.sm.minSmPartitionSize = smallestGroup;
  resource.sm.smCoscheduledAlignment = groupStep;
}

Result<unsigned> equalGroupSize(const SmResource &pool, unsigned minimum, unsigned flags) {
  // Like NVIDIA's driver, we let unknown flags pass. The cluster flag asks for the largest possible
  // clusters, and without clusters every split has those.
  bool loose = flags & CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING;
  if (loose && flags & CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE)
    return invalidValue("the two split flags exclude each other");
  if (pool.origin != SmResource::Origin::Query)
    return splitTwice;
  auto available = unsigned(pool.sms.count());
  if (minimum > available)
    return badConfiguration("the resource has fewer SMs than one group needs");
  unsigned rounded = (minimum + groupStep - 1) / groupStep * groupStep;
  return std::min(std::max(rounded, loose ? groupStep : smallestGroup), available);
}

/// Returns the request with defaults in place of its zeros. Its count stays 0 if too few SMs are
/// `available`.
Result<Request> complete(Request request, unsigned available) {
  if (request.flags & ~unsigned(CU_DEV_SM_RESOURCE_GROUP_BACKFILL) ||
      std::ranges::any_of(request.reserved, std::identity()))
    return invalidValue("a group has unknown flags, or its reserved words are not zero");
  if (request.coscheduledSmCount != 0 && request.coscheduledSmCount != groupStep)
    return badConfiguration("without clusters, coscheduledSmCount can only be 2");
  request.coscheduledSmCount = groupStep;
  if (request.preferredCoscheduledSmCount == 0)
    request.preferredCoscheduledSmCount = groupStep;

  bool backfills = request.flags & CU_DEV_SM_RESOURCE_GROUP_BACKFILL && available >= groupStep;
  unsigned most = backfills ? available : available / groupStep * groupStep;
  if (request.smCount == 0)
    request.smCount = most;
  if (request.smCount % groupStep && request.smCount != most)
    return badConfiguration("a group's smCount must be a multiple of 2");
  if (request.smCount > most)
    return badConfiguration("the groups need more SMs than the resource has");
  return request;
}

} // namespace

Result<SmResource> SmResource::read(const CUdevResource &resource) {
  if (enumValue(resource.type) != CU_DEV_RESOURCE_TYPE_SM)
    return fail(CUDA_ERROR_INVALID_RESOURCE_TYPE, "this is not an SM resource");
  Stored stored{};
  std::memcpy(&stored, resource._internal_padding, sizeof stored);
  Result<Device *> device = findDevice(stored.device);
  if (stored.signature != signature || device.failed() || stored.sms.none() ||
      (stored.sms & ~(*device)->allSms).any())
    return badConfiguration("the resource did not come from a query or a split");
  return SmResource{*device, stored.sms, stored.origin};
}

CUdevResource SmResource::write() const {
  CUdevResource resource;
  std::memset(&resource, 0, sizeof resource);
  if (sms.any()) {
    Stored stored;
    std::memset(static_cast<void *>(&stored), 0, sizeof stored);
    stored.signature = signature;
    stored.device = device->ordinal;
    stored.origin = origin;
    stored.sms = sms;
    std::memcpy(resource._internal_padding, &stored, sizeof stored);
    resource.type = CU_DEV_RESOURCE_TYPE_SM;
    resource.sm.smCount = sms.count();
    // NVIDIA's driver leaves these at 0 in what cuDevSmResourceSplitByCount gives.
    if (origin == Origin::Query)
      setGranularity(resource);
  }
  return resource;
}

SmResource SmResource::take(unsigned size) {
  origin = Origin::Remainder;
  return {device, takeGroup(sms, size, device->topology.engines), Origin::Group};
}

Status splitByCount(CUdevResource *groups, unsigned &count, const CUdevResource &input,
                    CUdevResource *remainder, unsigned flags, unsigned minimum) {
  // `pool` is a copy of the input, so the outputs may overwrite that.
  Result<SmResource> pool = SmResource::read(input);
  if (pool.failed())
    return pool.status();
  Result<unsigned> size = equalGroupSize(*pool, minimum, flags);
  if (size.failed())
    return size.status();
  auto possible = unsigned(pool->sms.count() / *size);
  if (!groups) {
    count = possible;
    return success;
  }
  if (count == 0)
    return invalidValue("there is room for no group");
  count = std::min(count, possible);
  for (CUdevResource &group : std::span(groups, count))
    group = pool->take(*size).write();
  setIfWanted(remainder, pool->write());
  return success;
}

Status splitByRequests(CUdevResource *groups, std::span<Request> requests,
                       const CUdevResource &input, CUdevResource *remainder, unsigned flags) {
  if (flags || requests.empty())
    return invalidValue("the flags must be 0, and there must be a group");
  Result<SmResource> pool = SmResource::read(input);
  if (pool.failed())
    return pool.status();
  if (pool->origin == SmResource::Origin::Group)
    return splitTwice;

  // Nothing is written until every request is known to fit.
  std::vector<Request> completed;
  auto available = unsigned(pool->sms.count());
  for (const Request &request : requests) {
    if (Status status = complete(request, available).storeIn(completed.emplace_back());
        status.failed())
      return status;
    if (groups && completed.back().smCount == 0)
      return badConfiguration("no SMs are left for a group");
    available -= completed.back().smCount;
  }
  std::ranges::copy(completed, requests.begin());
  if (!groups)
    return success;
  for (const Request &request : completed) {
    CUdevResource &group = *groups++ = pool->take(request.smCount).write();
    setGranularity(group);
    group.sm.flags = request.flags;
  }
  setIfWanted(remainder, pool->write());
  return success;
}

} // namespace redscale
