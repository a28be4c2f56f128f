// A green context: a Context on some of a device's SMs, under a second kind of handle.
#pragma once

#include "runtime/context/context.h"

namespace redscale {

/// The SMs and the hardware queues that a green context is given.
struct ResourceSet {
  ResourceSet() = default;
  /// What the device's other contexts have.
  explicit ResourceSet(Device &device);

  bool operator==(const ResourceSet &) const = default;

  Device *device = nullptr;
  SmSet sms;
  /// How many streams the program expects to be busy at once.
  unsigned concurrency = 0;
  CUdevWorkqueueConfigScope scope = CU_WORKQUEUE_SCOPE_DEVICE_CTX;
  /// A green context whose queues are to be shared.
  CUgreenCtx queueSource = nullptr;
};

class GreenContext : public HandleObject<GreenContext, CUgreenCtx, handles::Kind::GreenContext,
                                         CUDA_ERROR_INVALID_CONTEXT> {
public:
  /// Retains the primary context. Makes no queue: those come when streams need them.
  static Found<GreenContext> create(const ResourceSet &resources);

  /// Of a context of any kind.
  static ResourceSet resourcesOf(Context &context);

  GreenContext(Context &primary, const ResourceSet &resources);

  /// Its streams end with it, but what they were given still runs.
  Status destroy();

  const ResourceSet resources;
  const Ref<QueuePool> queues;
  const Ref<Context> context;
};

} // namespace redscale
