// Execution contexts and their resources. An execution context is a Context under another type of
// handle.
#include "generated/cudart_bodies.h"

#include "runtime/api/cudart/green_context.h"
#include "runtime/context/device_resource.h"

namespace redscale::cudart {
namespace {

/// The two APIs' resources have one layout.
template <class Driver, class Runtime> Driver *asDriver(Runtime *pointer) {
  static_assert(sizeof(Driver) == sizeof(Runtime));
  return reinterpret_cast<Driver *>(pointer);
}

Status store(Result<CUdevResource> found, cudaDevResource &resource) {
  return found.storeIn(*asDriver<CUdevResource>(&resource));
}

template <class Action> Status with(cudaExecutionContext_t handle, Action action) {
  Found<Context> context = findExecutionContext(handle);
  return context.ok() ? action(**context) : context.status();
}

} // namespace

Found<Context> findExecutionContext(cudaExecutionContext_t handle) {
  if (!handle)
    return invalidValue("the execution context is null");
  auto *context = reinterpret_cast<CUcontext>(handle);
  Device *device = deviceWithPrimary(context);
  return device ? PrimaryContext::of(*device).retainForRuntime() : Context::find(context);
}

Status impl::cudaDeviceGetDevResource(Device &device, cudaDevResource &resource,
                                      cudaDevResourceType type) {
  return store(queryResource(device, enumValue(type)), resource);
}

Status impl::cudaExecutionCtxGetDevResource(cudaExecutionContext_t handle,
                                            cudaDevResource &resource, cudaDevResourceType type) {
  return with(handle, [&](Context &context) {
    return store(queryResource(context, enumValue(type)), resource);
  });
}

Status impl::cudaStreamGetDevResource(Stream &stream, cudaDevResource &resource,
                                      cudaDevResourceType type) {
  return store(queryResource(stream, enumValue(type)), resource);
}

Status impl::cudaDevSmResourceSplitByCount(cudaDevResource *groups, unsigned int &count,
                                           const cudaDevResource &input, cudaDevResource *remainder,
                                           unsigned int flags, unsigned int minimum) {
  return splitByCount(asDriver<CUdevResource>(groups), count,
                      *asDriver<const CUdevResource>(&input), asDriver<CUdevResource>(remainder),
                      flags, minimum);
}

Status impl::cudaDevSmResourceSplit(cudaDevResource *groups, unsigned int count,
                                    const cudaDevResource &input, cudaDevResource *remainder,
                                    unsigned int flags, cudaDevSmResourceGroupParams *requests) {
  return splitByRequests(
      asDriver<CUdevResource>(groups), {asDriver<CU_DEV_SM_RESOURCE_GROUP_PARAMS>(requests), count},
      *asDriver<const CUdevResource>(&input), asDriver<CUdevResource>(remainder), flags);
}

Status impl::cudaDevResourceGenerateDesc(cudaDevResourceDesc_t &descriptor,
                                         cudaDevResource *resources, unsigned int count) {
  return ResourceDescriptor::describe({asDriver<CUdevResource>(resources), count})
      .storeIn(descriptor);
}

Status impl::cudaGreenCtxCreate(cudaExecutionContext_t &handle, ResourceDescriptor *descriptor,
                                Device &device, unsigned int flags) {
  if (flags)
    return invalidValue("the flags must be 0");
  Found<GreenContext> green = ResourceDescriptor::createContext(descriptor, device);
  if (green.failed())
    return green.status();
  (*green)->context->detachesStreams = true;
  handle = handleOf(*(*green)->context);
  return success;
}

Status impl::cudaDeviceGetExecutionCtx(cudaExecutionContext_t &handle, Device &device) {
  Found<Context> primary = PrimaryContext::of(device).retainForRuntime();
  if (primary.ok())
    handle = handleOf(**primary);
  return primary.status();
}

Status impl::cudaExecutionCtxDestroy(cudaExecutionContext_t handle) {
  return with(handle, [](Context &context) {
    Found<GreenContext> green = GreenContext::find(context.greenHandle);
    return green.ok() ? (*green)->destroy() : invalidValue("only a green context can be destroyed");
  });
}

Status impl::cudaExecutionCtxGetDevice(int &ordinal, cudaExecutionContext_t handle) {
  return with(handle, [&](Context &context) {
    ordinal = context.device.ordinal;
    return success;
  });
}

Status impl::cudaExecutionCtxGetId(cudaExecutionContext_t handle, unsigned long long &id) {
  return with(handle, [&](Context &context) {
    id = context.id;
    return success;
  });
}

Status impl::cudaExecutionCtxStreamCreate(cudaStream_t &stream, cudaExecutionContext_t handle,
                                          unsigned int flags, int priority) {
  return with(handle, [&](Context &context) {
    return cudaStreamCreateWithPriority(context, stream, flags, priority);
  });
}

Status impl::cudaExecutionCtxSynchronize(cudaExecutionContext_t handle) {
  return with(handle, cudaDeviceSynchronize);
}

Status impl::cudaExecutionCtxRecordEvent(cudaExecutionContext_t handle, Event &event) {
  return with(handle, [&](Context &context) { return event.record(context); });
}

Status impl::cudaExecutionCtxWaitEvent(cudaExecutionContext_t handle, Event &event) {
  return with(handle, [&](Context &context) { return event.enqueueWait(context); });
}

/// A stream's handle stays valid after its execution context is destroyed, but only for this call.
Status impl::cudaStreamDestroy_13(cudaStream_t handle) {
  Found<Stream> stream = findStream(handle, NullStream::Legacy);
  if (stream.status().code() == CUDA_ERROR_STREAM_DETACHED &&
      handles::remove(reinterpret_cast<uint64_t>(handle), handles::RemovalReason::Destroyed))
    return success;
  return stream.ok() ? cudaStreamDestroy(**stream) : stream.status();
}

} // namespace redscale::cudart
