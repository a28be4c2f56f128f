// SM resources, the sets of SMs from which programs build green contexts, and how they are split.
#pragma once

#include "runtime/base/status.h"
#include "runtime/device/sm_set.h"

#include <span>

namespace redscale {

class Device;

/// The contents of a CUdevResource of SMs. Programs copy that struct by value, so all of this is
/// stored inside it.
struct SmResource {
  /// Where the resource came from. A group from a split cannot be split again until it has been
  /// made into a green context and queried from there.
  enum class Origin : uint8_t { Group, Query, Remainder };

  Device *device;
  SmSet sms;
  Origin origin;

  static Result<SmResource> read(const CUdevResource &resource);
  [[nodiscard]] CUdevResource write() const;

  /// Takes a group out of this resource, which becomes the remainder.
  SmResource take(unsigned size);
};

/// Makes up to `count` equal groups of at least `minimum` SMs. If `groups` is null, only counts how
/// many are possible.
Status splitByCount(CUdevResource *groups, unsigned &count, const CUdevResource &input,
                    CUdevResource *remainder, unsigned flags, unsigned minimum);

/// Makes one group for each request, and fills in what the request left at 0.
Status splitByRequests(CUdevResource *groups, std::span<CU_DEV_SM_RESOURCE_GROUP_PARAMS> requests,
                       const CUdevResource &input, CUdevResource *remainder, unsigned flags);

} // namespace redscale
