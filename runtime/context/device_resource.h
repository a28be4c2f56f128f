// Queries of the SM and workqueue resources of a device, a context or a stream, and the descriptors
// that combine resources for a green context.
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
  /// Returns a descriptor of `resources`. CUDA has no call that destroys one, so equal descriptors
  /// share one object.
  static Result<CUdevResourceDesc> describe(std::span<const CUdevResource> resources);

  /// A null descriptor stands for the whole of `device`.
  static Found<GreenContext> createContext(const ResourceDescriptor *descriptor, Device &device);

  explicit ResourceDescriptor(const ResourceSet &resources) : resources(resources) {}

  const ResourceSet resources;
};

} // namespace redscale
