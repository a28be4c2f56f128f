// SM resources as programs hold them, their splitting, and descriptors.
#pragma once

#include "runtime/core/handles.h"
#include "runtime/core/sm_set.h"

#include <span>

namespace redscale {

class Device;

/// What a CUdevResource stands for. Programs copy those by value, so all of it is stored inside.
struct SmResource {
  Device *device;
  SmSet sms;
  /// A split's results can be split again only by way of a green context.
  bool splittable;

  static Result<SmResource> read(const CUdevResource &resource);
  [[nodiscard]] CUdevResource write() const;

  /// The size of each group, if this is split into groups of at least `minimum` SMs.
  Result<unsigned> groupSize(unsigned minimum, unsigned flags) const;

  /// Takes a group out of this resource, which becomes the remainder.
  SmResource take(unsigned size);
};

class ResourceDescriptor
    : public Handled<ResourceDescriptor, CUdevResourceDesc, handles::Kind::ResourceDescriptor,
                     CUDA_ERROR_INVALID_VALUE> {
public:
  /// CUDA has no call that destroys a descriptor, so equal ones are the same object.
  static Result<CUdevResourceDesc> describe(std::span<const CUdevResource> resources);

  ResourceDescriptor(Device &device, SmSet sms) : device(device), sms(sms) {}

  Device &device;
  const SmSet sms;
};

} // namespace redscale
