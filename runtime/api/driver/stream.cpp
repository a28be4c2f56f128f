// Streams and events.
#include "generated/driver_bodies.h"

#include "runtime/context/host_function.h"

namespace redscale::driver {

Status impl::cuStreamCreate(Context &current, CUstream &stream, unsigned int flags) {
  return Stream::create(current, flags, 0).storeIn(stream);
}

Status impl::cuStreamCreateWithPriority(Context &current, CUstream &stream, unsigned int flags,
                                        int priority) {
  return Stream::create(current, flags, priority).storeIn(stream);
}

Status impl::cuStreamDestroy(Stream &stream) { return stream.destroy(); }

Status impl::cuStreamQuery(Stream &stream) { return stream.query(); }

Status impl::cuStreamSynchronize(Stream &stream) { return stream.synchronize(); }

Status impl::cuStreamWaitEvent(Stream &stream, Event &event, unsigned int flags) {
  return event.enqueueWait(stream, flags);
}

Status impl::cuStreamGetFlags(Stream &stream, unsigned int &flags) {
  flags = stream.flags();
  return stream.checkNotCapturing();
}

Status impl::cuStreamGetPriority(Stream &stream, int &priority) {
  priority = stream.priority();
  return success;
}

Status impl::cuStreamGetId(Stream &stream, unsigned long long &id) {
  id = stream.id;
  return stream.checkNotCapturing();
}

Status impl::cuStreamGetDevice(Stream &stream, CUdevice &device) {
  device = stream.context->device.ordinal;
  return stream.checkNotCapturing();
}

Status impl::cuStreamGetCtx(Stream &stream, CUcontext &context) {
  context = stream.context->handle();
  return success;
}

Status impl::cuStreamGetCtx_v2(Stream &stream, CUcontext *context, CUgreenCtx *green) {
  setIfWanted(context, stream.context->owner().handle());
  setIfWanted(green, stream.context->greenHandle.load());
  return context || green ? success : invalidValue("both results are null");
}

Status impl::cuStreamGetAttribute(Stream &stream, CUstreamAttrID which, CUstreamAttrValue &value) {
  return stream.getAttribute(enumValue(which), value);
}

Status impl::cuStreamSetAttribute(Stream &stream, CUstreamAttrID which,
                                  const CUstreamAttrValue &value) {
  return stream.setAttribute(enumValue(which), value);
}

Status impl::cuStreamCopyAttributes(Stream &to, Stream &from) {
  return to.copyAttributesFrom(from);
}

Status impl::cuStreamAddCallback(CUstream handle, CUstreamCallback callback, void *data,
                                 unsigned int flags, NullStream meaning) {
  return addStreamCallback(findStream(handle, meaning), flags,
                           [=](Status fault) { callback(handle, CUresult(fault.code()), data); });
}

Status impl::cuLaunchHostFunc(Stream &stream, CUhostFn function, void *data) {
  return launchHostFunction(stream, function, data);
}

Status impl::cuEventCreate(Context &current, CUevent &event, unsigned int flags) {
  return Event::create(current, flags).storeIn(event);
}

Status impl::cuEventDestroy(Event &event) { return event.destroy(); }

Status impl::cuEventRecord(Event &event, Stream &stream) { return event.record(stream, 0); }

Status impl::cuEventRecordWithFlags(Event &event, Stream &stream, unsigned int flags) {
  return event.record(stream, flags);
}

Status impl::cuEventQuery(Event &event) { return event.query(); }

Status impl::cuEventSynchronize(Event &event) { return event.synchronize(); }

Status impl::cuEventElapsedTime(float &milliseconds, Event &start, Event &end) {
  return Event::elapsedMilliseconds(start, end).storeIn(milliseconds);
}

} // namespace redscale::driver
