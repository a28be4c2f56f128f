#include "runtime/module/managed_variables.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"
#include "runtime/memory/managed.h"
#include "runtime/memory/memory.h"

#include <cstring>

namespace redscale {
namespace {

/// Allocates a variable's storage. It belongs to no context, since a library outlives contexts.
Result<Variable> allocate(const ManagedInfo &info, Device &device) {
  size_t size = std::max<size_t>(info.size, 1);
  void *storage = nullptr;
  if (size > device.hardware.totalGlobalMem)
    return fail(CUDA_ERROR_OUT_OF_MEMORY, "a managed variable is larger than the device's memory");
  if (Status status = device.select(); status.failed())
    return status;
  if (Status status = hip::check(allocateManagedStorage(&storage, size)); status.failed())
    return status;
  std::memset(storage, 0, size);
  info.initialValue.copy(static_cast<char *>(storage), size);
  Allocation allocation(Allocation::Kind::Managed, addressOf(storage), size, device, nullptr);
  allocation.hints = newManagedHints();
  if (!addressSpace::add(allocation))
    return fail(CUDA_ERROR_ILLEGAL_STATE, "memory was freed while it was still registered");
  return Variable{addressOf(storage), info.size};
}

Result<Variable> share(Variable host, Context &context) {
  Result<Address> address = registerManagedVariable(context, host.address, host.size);
  if (address.failed())
    return address.status();
  return Variable{*address, host.size};
}

} // namespace

ManagedVariables::~ManagedVariables() {
  for (const auto &[name, variable] : adopted)
    forgetManagedVariable(variable.address);
  for (const auto &[name, variable] : prepared)
    if (!adopted.contains(name) &&
        addressSpace::take(variable.address, {Allocation::Kind::Managed}) && hip::canRelease())
      hip::release(hip::api().hipFree(pointerTo(variable.address)));
}

void ManagedVariables::adopt(const char *name, void *storage, size_t size) {
  std::lock_guard lock(mutex);
  adopted[name] = {addressOf(storage), size};
  declareManagedVariable({addressOf(storage), size});
}

Status ManagedVariables::prepare(const CodeObject &object, Context &context) {
  std::lock_guard lock(mutex);
  auto keep = [this](const std::string &name, Result<Variable> variable) {
    if (variable.ok())
      prepared[name] = *variable;
    return variable.status();
  };
  for (const auto &[name, host] : adopted)
    if (Status status = keep(name, share(host, context)); status.failed())
      return status;
  for (const auto &[name, info] : object.managed)
    if (!prepared.contains(name))
      if (Status status = keep(name, allocate(info, context.device)); status.failed())
        return status;
  return success;
}

std::map<std::string, Variable, std::less<>> ManagedVariables::all() {
  std::lock_guard lock(mutex);
  return prepared;
}

std::optional<Variable> ManagedVariables::find(std::string_view name) {
  std::lock_guard lock(mutex);
  auto found = prepared.find(name);
  return found == prepared.end() ? std::nullopt : std::optional(found->second);
}

} // namespace redscale
