#include "runtime/context/primary_context.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"

#include <deque>

namespace redscale {

PrimaryContext &PrimaryContext::of(const Device &device) {
  // The caller has a device, so discovery has finished and the list of devices is complete.
  static auto &byOrdinal = *[] {
    auto *all = new std::deque<PrimaryContext>;
    for (Device *each : devices())
      all->emplace_back(*each);
    return all;
  }();
  return byOrdinal[device.ordinal];
}

Device *deviceWithPrimary(CUcontext context) {
  for (Device *device : devices())
    if (PrimaryContext::of(*device).handle() == context)
      return device;
  return nullptr;
}

PrimaryContext::PrimaryContext(Device &device)
    : device(device), number(handles::add(handles::Kind::Context, nullptr)) {}

Found<Context> PrimaryContext::activate() {
  if (context)
    return context;
  if (hip::fault().failed())
    return fail(CUDA_ERROR_DEVICE_UNAVAILABLE, "a kernel has faulted; only a new process recovers");
  return context = Context::createPrimary(device, number, flags | CU_CTX_MAP_HOST);
}

void PrimaryContext::deactivate() {
  if (Ref<Context> old = std::exchange(context, nullptr))
    (void)old->close();
}

Found<Context> PrimaryContext::retain() {
  std::lock_guard lock(mutex);
  Found<Context> active = activate();
  references += active.ok();
  return active;
}

Found<Context> PrimaryContext::retainForRuntime() {
  std::lock_guard lock(mutex);
  Found<Context> active = activate();
  if (active.ok() && !std::exchange(heldByRuntime, true))
    ++references;
  return active;
}

Status PrimaryContext::release() {
  std::lock_guard lock(mutex);
  if (references == 0)
    return fail(CUDA_ERROR_INVALID_CONTEXT, "the primary context is not retained");
  if (references == 1 && context && context->hasGreenContexts())
    return fail(CUDA_ERROR_NOT_PERMITTED, "the last reference belongs to a green context");
  if (--references == 0) {
    heldByRuntime = false;
    deactivate();
  }
  return success;
}

Status PrimaryContext::reset() {
  std::lock_guard lock(mutex);
  if (context && context->hasGreenContexts())
    return fail(CUDA_ERROR_NOT_PERMITTED, "the device still has green contexts");
  deactivate();
  flags = 0;
  return success;
}

Status PrimaryContext::setFlags(unsigned value) {
  if (value & CU_CTX_MAP_HOST)
    return invalidValue("a primary context always maps host memory");
  if (Status status = ContextSettings::checkFlags(value); status.failed())
    return status;
  std::lock_guard lock(mutex);
  flags = value;
  if (context)
    context->settings.flags = value | CU_CTX_MAP_HOST;
  return success;
}

PrimaryContext::State PrimaryContext::state() {
  std::lock_guard lock(mutex);
  return {context ? context->settings.flags & ~unsigned(CU_CTX_MAP_HOST) : flags, bool(context)};
}

} // namespace redscale
