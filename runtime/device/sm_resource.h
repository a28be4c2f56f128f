// SM resources as programs hold them, and their splitting.
#pragma once

#include "runtime/base/status.h"
#include "runtime/device/sm_set.h"

#include <span>

namespace redscale {

class Device;

/// What a CUdevResource stands for. Programs copy those by value, so all of it is stored inside.
struct SmResource {
  /// A group can be split again only by way of a green context.
  enum class Origin : uint8_t { Group, Query, Remainder };

  Device *device;
  SmSet sms;
  Origin origin;

  static Result<SmResource> read(const CUdevResource &resource);
  [[nodiscard]] CUdevResource write() const;

  /// Takes a group out of this resource, which becomes the remainder.
  SmResource take(unsigned size);
};

/// Makes up to `count` equal groups of at least `minimum` SMs. With no `groups`, counts them.
Status splitByCount(CUdevResource *groups, unsigned &count, const CUdevResource &input,
                    CUdevResource *remainder, unsigned flags, unsigned minimum);

/// Makes one group for each request, and fills in what the request left at 0.
Status splitByRequests(CUdevResource *groups, std::span<CU_DEV_SM_RESOURCE_GROUP_PARAMS> requests,
                       const CUdevResource &input, CUdevResource *remainder, unsigned flags);

} // namespace redscale
