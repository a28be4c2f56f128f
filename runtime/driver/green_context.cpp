// Green contexts and SM resources.
#include "generated/driver_bodies.h"

namespace redscale::driver {
namespace {

Status describeSms(Device &device, SmSet sms, CUdevResourceType type, CUdevResource &resource) {
  if (numberOf(type) != CU_DEV_RESOURCE_TYPE_SM)
    return fail(CUDA_ERROR_INVALID_RESOURCE_TYPE, "SMs are the only kind of resource");
  resource = SmResource{&device, sms, true}.write();
  return success;
}

} // namespace

Status impl::cuDeviceGetDevResource(Device &device, CUdevResource &resource,
                                    CUdevResourceType type) {
  return describeSms(device, device.allSms, type, resource);
}

Status impl::cuCtxGetDevResource(Context &context, CUdevResource &resource,
                                 CUdevResourceType type) {
  return describeSms(context.device, context.sms, type, resource);
}

Status impl::cuGreenCtxGetDevResource(GreenContext &green, CUdevResource &resource,
                                      CUdevResourceType type) {
  return cuCtxGetDevResource(*green.context, resource, type);
}

Status impl::cuDevSmResourceSplitByCount(CUdevResource *groups, unsigned int &count,
                                         const CUdevResource &input, CUdevResource *remainder,
                                         unsigned int flags, unsigned int minimum) {
  // This is a copy, so the outputs may overwrite the input.
  Result<SmResource> pool = SmResource::read(input);
  if (!pool)
    return pool.status();
  Result<unsigned> size = pool->groupSize(minimum, flags);
  if (!size)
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

Status impl::cuDevResourceGenerateDesc(CUdevResourceDesc &descriptor, CUdevResource *resources,
                                       unsigned int count) {
  return ResourceDescriptor::describe({resources, count}).storeIn(descriptor);
}

Status impl::cuGreenCtxCreate(CUgreenCtx &green, ResourceDescriptor *descriptor, Device &device,
                              unsigned int flags) {
  if (flags != CU_GREEN_CTX_DEFAULT_STREAM)
    return invalidValue("the flags must be CU_GREEN_CTX_DEFAULT_STREAM");
  if (descriptor && &descriptor->device != &device)
    return invalidValue("the descriptor is of another device");
  return GreenContext::create(device, descriptor ? descriptor->sms : device.allSms).storeIn(green);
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
  return event.holdBack(*green.context);
}

} // namespace redscale::driver
