// Streams and events.
#include "generated/cudart_bodies.h"

#include "runtime/context/host_function.h"

namespace redscale::cudart {

// The two APIs give stream attributes the same numbers and the same layout.
static_assert(sizeof(cudaLaunchAttributeValue) == sizeof(CUlaunchAttributeValue));

Status impl::cudaStreamCreate(Context &current, cudaStream_t &stream) {
  return Stream::create(current, cudaStreamDefault, 0).storeIn(stream);
}

Status impl::cudaStreamCreateWithFlags(Context &current, cudaStream_t &stream, unsigned int flags) {
  return Stream::create(current, flags, 0).storeIn(stream);
}

Status impl::cudaStreamCreateWithPriority(Context &current, cudaStream_t &stream,
                                          unsigned int flags, int priority) {
  return Stream::create(current, flags, priority).storeIn(stream);
}

Status impl::cudaStreamDestroy(Stream &stream) { return stream.destroy(); }

Status impl::cudaStreamQuery(Stream &stream) { return stream.query(); }

Status impl::cudaStreamSynchronize(Stream &stream) { return stream.synchronize(); }

Status impl::cudaStreamWaitEvent(Stream &stream, Event &event, unsigned int flags) {
  return event.enqueueWait(stream, flags);
}

Status impl::cudaStreamGetFlags(Stream &stream, unsigned int &flags) {
  flags = stream.flags();
  return stream.checkNotCapturing();
}

Status impl::cudaStreamGetPriority(Stream &stream, int &priority) {
  priority = stream.priority();
  return success;
}

Status impl::cudaStreamGetId(Stream &stream, unsigned long long &id) {
  id = stream.id;
  return stream.checkNotCapturing();
}

Status impl::cudaStreamGetDevice(Stream &stream, int &ordinal) {
  ordinal = stream.context->device.ordinal;
  return stream.checkNotCapturing();
}

Status impl::cudaStreamGetAttribute(Stream &stream, cudaLaunchAttributeID which,
                                    cudaLaunchAttributeValue &value) {
  CUlaunchAttributeValue found{};
  Status status = stream.getAttribute(enumValue(which), found);
  if (status.ok())
    value = __builtin_bit_cast(cudaLaunchAttributeValue, found);
  return status;
}

Status impl::cudaStreamSetAttribute(Stream &stream, cudaLaunchAttributeID which,
                                    const cudaLaunchAttributeValue &value) {
  return stream.setAttribute(enumValue(which), __builtin_bit_cast(CUlaunchAttributeValue, value));
}

Status impl::cudaStreamCopyAttributes(Stream &to, Stream &from) {
  return to.copyAttributesFrom(from);
}

Status impl::cudaStreamAddCallback(cudaStream_t handle, cudaStreamCallback_t callback, void *data,
                                   unsigned int flags, NullStream meaning) {
  return addStreamCallback(findStream(handle, meaning), flags, [=](Status fault) {
    callback(handle, cudaError_t(fault.code()), data);
  });
}

Status impl::cudaLaunchHostFunc(Stream &stream, cudaHostFn_t function, void *data) {
  return launchHostFunction(stream, function, data);
}

Status impl::cudaEventCreate(Context &current, cudaEvent_t &event) {
  return Event::create(current, cudaEventDefault).storeIn(event);
}

Status impl::cudaEventCreateWithFlags(Context &current, cudaEvent_t &event, unsigned int flags) {
  return Event::create(current, flags).storeIn(event);
}

Status impl::cudaEventDestroy(Event &event) { return event.destroy(); }

Status impl::cudaEventRecord(Event &event, Stream &stream) { return event.record(stream, 0); }

Status impl::cudaEventRecordWithFlags(Event &event, Stream &stream, unsigned int flags) {
  return event.record(stream, flags);
}

Status impl::cudaEventQuery(Event &event) { return event.query(); }

Status impl::cudaEventSynchronize(Event &event) { return event.synchronize(); }

Status impl::cudaEventElapsedTime(float &milliseconds, Event &start, Event &end) {
  return Event::elapsedMilliseconds(start, end).storeIn(milliseconds);
}

} // namespace redscale::cudart
