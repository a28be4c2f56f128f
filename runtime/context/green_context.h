// A green context: a Context that runs on a subset of a device's SMs, and has a CUgreenCtx handle
// as well as its CUcontext.
#pragma once

#include "runtime/context/context.h"

namespace redscale {

/// The SMs and the hardware queues that a green context is given.
struct ResourceSet {
  ResourceSet() = default;
  /// The resources of an ordinary context: all of the device's SMs, and the default number of
  /// queues.
  explicit ResourceSet(Device &device);

  bool operator==(const ResourceSet &) const = default;

  Device *device = nullptr;
  SmSet sms;
  /// How many streams the program expects to be busy at once.
  unsigned concurrency = 0;
  CUdevWorkqueueConfigScope scope = CU_WORKQUEUE_SCOPE_DEVICE_CTX;
  /// If not null, the green context whose queues are to be shared.
  CUgreenCtx queueSource = nullptr;
};

class GreenContext : public HandleObject<GreenContext, CUgreenCtx, handles::Kind::GreenContext,
                                         CUDA_ERROR_INVALID_CONTEXT> {
public:
  /// Retains the primary context. No queue is created until a stream needs one.
  static Found<GreenContext> create(const ResourceSet &resources);

  /// Returns the resources of any context, green or not.
  static ResourceSet resourcesOf(Context &context);

  GreenContext(Context &primary, const ResourceSet &resources);

  /// Destroys the context and its streams. The work that they have been given still runs.
  Status destroy();

  const ResourceSet resources;
  const Ref<QueuePool> queues;
  const Ref<Context> context;
};

} // namespace redscale
