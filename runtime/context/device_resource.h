// The resources of a device or a context, of every type, and descriptors of a choice of them.
#pragma once

#include "runtime/context/green_context.h"

#include <span>

namespace redscale {

Result<CUdevResource> queryResource(Device &device, int type);
Result<CUdevResource> queryResource(Context &context, int type);
Result<CUdevResource> queryResource(Stream &stream, int type);

class ResourceDescriptor
    : public HandleObject<ResourceDescriptor, CUdevResourceDesc, handles::Kind::ResourceDescriptor,
                          CUDA_ERROR_INVALID_VALUE> {
public:
  /// CUDA has no call that destroys a descriptor, so equal ones are the same object.
  static Result<CUdevResourceDesc> describe(std::span<const CUdevResource> resources);

  /// A null descriptor stands for the whole of `device`.
  static Found<GreenContext> createContext(const ResourceDescriptor *descriptor, Device &device);

  explicit ResourceDescriptor(const ResourceSet &resources) : resources(resources) {}

  const ResourceSet resources;
};

} // namespace redscale
