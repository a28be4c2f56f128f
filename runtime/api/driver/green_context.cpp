// Green contexts and their resources.
#include "generated/driver_bodies.h"

#include "runtime/context/device_resource.h"

namespace redscale::driver {

Status impl::cuDeviceGetDevResource(Device &device, CUdevResource &resource,
                                    CUdevResourceType type) {
  return queryResource(device, enumValue(type)).storeIn(resource);
}

Status impl::cuCtxGetDevResource(Context &context, CUdevResource &resource,
                                 CUdevResourceType type) {
  return queryResource(context, enumValue(type)).storeIn(resource);
}

Status impl::cuGreenCtxGetDevResource(GreenContext &green, CUdevResource &resource,
                                      CUdevResourceType type) {
  return cuCtxGetDevResource(*green.context, resource, type);
}

Status impl::cuStreamGetDevResource(Stream &stream, CUdevResource &resource,
                                    CUdevResourceType type) {
  return queryResource(stream, enumValue(type)).storeIn(resource);
}

Status impl::cuDevSmResourceSplitByCount(CUdevResource *groups, unsigned int &count,
                                         const CUdevResource &input, CUdevResource *remainder,
                                         unsigned int flags, unsigned int minimum) {
  return splitByCount(groups, count, input, remainder, flags, minimum);
}

Status impl::cuDevSmResourceSplit(CUdevResource *groups, unsigned int count,
                                  const CUdevResource &input, CUdevResource *remainder,
                                  unsigned int flags, CU_DEV_SM_RESOURCE_GROUP_PARAMS *requests) {
  return splitByRequests(groups, {requests, count}, input, remainder, flags);
}

Status impl::cuDevResourceGenerateDesc(CUdevResourceDesc &descriptor, CUdevResource *resources,
                                       unsigned int count) {
  return ResourceDescriptor::describe({resources, count}).storeIn(descriptor);
}

Status impl::cuGreenCtxCreate(CUgreenCtx &green, ResourceDescriptor *descriptor, Device &device,
                              unsigned int flags) {
  if (flags != CU_GREEN_CTX_DEFAULT_STREAM)
    return invalidValue("the flags must be CU_GREEN_CTX_DEFAULT_STREAM");
  Found<GreenContext> created = ResourceDescriptor::createContext(descriptor, device);
  if (created.ok())
    green = (*created)->handle();
  return created.status();
}

Status impl::cuGreenCtxGetId(GreenContext *green, unsigned long long &id) {
  Found<Context> context = green ? green->context : findCurrentContext();
  if (context.failed())
    return context.status();
  if ((*context)->kind != Context::Kind::Green)
    return fail(CUDA_ERROR_INVALID_CONTEXT, "the current context is not a green one");
  id = (*context)->id;
  return success;
}

Status impl::cuGreenCtxDestroy(GreenContext &green) { return green.destroy(); }

Status impl::cuCtxFromGreenCtx(CUcontext &context, GreenContext &green) {
  context = green.context->handle();
  return success;
}

Status impl::cuGreenCtxStreamCreate(CUstream &stream, GreenContext &green, unsigned int flags,
                                    int priority) {
  if (flags != CU_STREAM_NON_BLOCKING)
    return invalidValue("the flags must be CU_STREAM_NON_BLOCKING");
  return Stream::create(*green.context, flags, priority).storeIn(stream);
}

Status impl::cuStreamGetGreenCtx(Stream &stream, CUgreenCtx &green) {
  green = stream.context->greenHandle;
  return success;
}

Status impl::cuGreenCtxRecordEvent(GreenContext &green, Event &event) {
  return event.record(*green.context);
}

Status impl::cuGreenCtxWaitEvent(GreenContext &green, Event &event) {
  return event.enqueueWait(*green.context);
}

} // namespace redscale::driver
