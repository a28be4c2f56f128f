// Contexts: primary and created ones, the stack, and their settings.
#include "generated/driver_bodies.h"

#include "runtime/base/limits.h"

namespace redscale::driver {
namespace {

Found<Context> givenOrCurrent(Context *given) {
  return given ? given->shared_from_this() : findCurrentContext();
}

} // namespace

Status impl::cuDevicePrimaryCtxRetain(CUcontext &context, Device &device) {
  Status status = PrimaryContext::of(device).retain().status();
  if (status.ok())
    context = PrimaryContext::of(device).handle();
  return status;
}

Status impl::cuDevicePrimaryCtxRelease(Device &device) {
  return PrimaryContext::of(device).release();
}

Status impl::cuDevicePrimaryCtxReset(Device &device) { return PrimaryContext::of(device).reset(); }

Status impl::cuDevicePrimaryCtxSetFlags(Device &device, unsigned int flags) {
  return PrimaryContext::of(device).setFlags(flags);
}

Status impl::cuDevicePrimaryCtxGetState(Device &device, unsigned int &flags, int &active) {
  PrimaryContext::State state = PrimaryContext::of(device).state();
  flags = state.flags;
  active = state.active;
  return success;
}

Status impl::cuCtxCreate(CUcontext &context, unsigned int flags, Device &device) {
  if (Status status = Context::create(device, flags).storeIn(context); status.failed())
    return status;
  return contextStack::push(context);
}

Status impl::cuCtxCreate_v3(CUcontext &context, CUexecAffinityParam *, int count,
                            unsigned int flags, Device &device) {
  if (count < 0)
    return invalidValue("the number of parameters is negative");
  if (count)
    return fail(CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY, "use a green context to limit the SMs");
  return cuCtxCreate(context, flags, device);
}

Status impl::cuCtxCreate_v4(CUcontext &context, CUctxCreateParams *params, unsigned int flags,
                            Device &device) {
  if (params && params->cigParams)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "CUDA in Graphics exists only on Windows");
  return cuCtxCreate_v3(context, nullptr, params ? params->numExecAffinityParams : 0, flags,
                        device);
}

Status impl::cuCtxDestroy(Context *context) {
  if (!context)
    return invalidValue("the context is null");
  if (context->kind != Context::Kind::Created)
    return fail(CUDA_ERROR_INVALID_CONTEXT, "only a context from cuCtxCreate can be destroyed so");
  if (Status status = context->close(); status.failed())
    return status;
  return contextStack::top() == context->handle() ? contextStack::pop().status() : success;
}

Status impl::cuCtxAttach(Context &current, CUcontext &context, unsigned int flags) {
  if (flags)
    return invalidValue("the flags must be 0");
  ++current.users;
  context = current.handle();
  return success;
}

Status impl::cuCtxDetach(Context &context) {
  if (contextStack::top() != context.handle())
    return fail(CUDA_ERROR_INVALID_CONTEXT, "the context is not current");
  return --context.users ? success : cuCtxDestroy(&context);
}

Status impl::cuCtxPushCurrent(CUcontext context) { return contextStack::push(context); }

Status impl::cuCtxPopCurrent(CUcontext *popped) {
  CUcontext ignored = nullptr;
  return contextStack::pop().storeIn(popped ? *popped : ignored);
}

Status impl::cuCtxSetCurrent(CUcontext context) { return contextStack::setTop(context); }

Status impl::cuCtxGetCurrent(CUcontext &context) {
  context = contextStack::top();
  return success;
}

Status impl::cuCtxGetDevice(CUdevice &device) {
  // Unlike most calls, this one still answers after a fault.
  Found<Context> current = Context::find(contextStack::top());
  if (current.ok())
    device = (*current)->device.ordinal;
  return current.status();
}

Status impl::cuCtxGetId(Context *given, unsigned long long &id) {
  Found<Context> context = givenOrCurrent(given);
  if (context.ok())
    id = (*context)->id;
  return context.status();
}

Status impl::cuCtxGetApiVersion(Context *given, unsigned int &version) {
  // 3020 is the ABI with 64-bit addresses, the only one in which we create contexts.
  version = 3020;
  return givenOrCurrent(given).status();
}

Status impl::cuCtxSynchronize(Context &current) { return current.synchronize(); }

Status impl::cuCtxRecordEvent(Context &context, Event &event) { return event.record(context); }

Status impl::cuCtxWaitEvent(Context &context, Event &event) { return event.enqueueWait(context); }

Status impl::cuCtxGetFlags(Context &current, unsigned int &flags) {
  flags = current.owner().settings.flags;
  return success;
}

Status impl::cuCtxSetFlags(Context &current, unsigned int flags) {
  if (Status status = ContextSettings::checkFlags(flags); status.failed())
    return status;
  std::atomic<unsigned> &stored = current.owner().settings.flags;
  stored = flags | (stored & CU_CTX_MAP_HOST);
  return success;
}

Status impl::cuCtxGetLimit(Context &current, size_t &value, CUlimit which) {
  return current.owner().settings.limit(enumValue(which)).storeIn(value);
}

Status impl::cuCtxSetLimit(Context &current, CUlimit which, size_t value) {
  return current.owner().settings.setLimit(current.device, enumValue(which), value);
}

Status impl::cuCtxGetCacheConfig(Context &current, CUfunc_cache &config) {
  config = CUfunc_cache(current.owner().settings.cacheConfig.load());
  return success;
}

Status impl::cuCtxSetCacheConfig(Context &current, CUfunc_cache config) {
  return current.owner().settings.setCacheConfig(enumValue(config));
}

Status impl::cuCtxGetSharedMemConfig(Context & /*current*/, CUsharedconfig &config) {
  config = CUsharedconfig(ContextSettings::bankConfig);
  return success;
}

Status impl::cuCtxSetSharedMemConfig(Context & /*current*/, CUsharedconfig config) {
  return ContextSettings::checkBankConfig(enumValue(config));
}

Status impl::cuCtxGetStreamPriorityRange(Context & /*current*/, int *least, int *greatest) {
  setIfWanted(least, limits::leastPriority);
  setIfWanted(greatest, limits::greatestPriority);
  return success;
}

} // namespace redscale::driver
