// Devices, versions and errors.
#include "generated/cudart_bodies.h"

#include "runtime/base/error_text.h"
#include "runtime/base/limits.h"
#include "runtime/base/version.h"
#include "runtime/context/context_stack.h"

#include <cstring>

namespace redscale::cudart {
namespace {

constexpr const char *unknownError = "unrecognized error code";

Status setFlags(Device &device, unsigned flags) {
  // Host memory is always mapped.
  return PrimaryContext::of(device).setFlags(flags & ~unsigned(cudaDeviceMapHost));
}

} // namespace

cudaError_t impl::cudaGetLastError() { return std::exchange(lastError, cudaSuccess); }

cudaError_t impl::cudaPeekAtLastError() { return lastError; }

const char *impl::cudaGetErrorName(cudaError_t error) {
  const ErrorText *found = findErrorText(runtimeErrors, enumValue(error));
  return found ? found->name : unknownError;
}

const char *impl::cudaGetErrorString(cudaError_t error) {
  const ErrorText *found = findErrorText(runtimeErrors, enumValue(error));
  return found ? found->text : unknownError;
}

Status impl::cudaRuntimeGetVersion(int &version) {
  version = libraryVersion;
  return success;
}

Status impl::cudaDriverGetVersion(int &version) {
  version = std::max(driverVersion(), libraryVersion);
  return success;
}

Status impl::cudaGetDeviceCount(int &count) {
  Status status = requireDriver();
  count = status.failed() ? 0 : int(devices().size());
  return status;
}

Status impl::cudaGetDevice(int &ordinal) {
  ordinal = currentDevice().ordinal;
  return success;
}

Status impl::cudaSetDevice(Device &device) { return usePrimaryContext(device).status(); }

Status impl::cudaInitDevice(Device &device, unsigned int deviceFlags, unsigned int flags) {
  if (flags & cudaInitDeviceFlagsAreValid)
    if (Status status = setFlags(device, deviceFlags); status.failed())
      return status;
  return PrimaryContext::of(device).retainForRuntime().status();
}

Status impl::cudaSetValidDevices(int *ordinals, int count) {
  if (count < 0 || size_t(count) > devices().size() || (count && !ordinals))
    return invalidValue("the list is null, or longer than there are devices");
  for (int ordinal : std::span(ordinals, count))
    if (Status status = findDevice(ordinal).status(); status.failed())
      return status;
  // The rest of the list is a fallback for when a device is busy, which ours never are.
  setFirstDevice(count ? ordinals[0] : 0);
  return success;
}

Status impl::cudaChooseDevice(int &ordinal, const cudaDeviceProp &wanted) {
  // Score each device on memory, SM count and name, the properties that tell our devices apart.
  auto matches = [&](const Device *device) {
    const cudaDeviceProp &has = device->hardware;
    return int(has.totalGlobalMem >= wanted.totalGlobalMem) +
           int(has.multiProcessorCount >= wanted.multiProcessorCount) +
           int(std::string_view(has.name) ==
               std::string_view(wanted.name, strnlen(wanted.name, 256)));
  };
  ordinal = (*std::ranges::max_element(devices(), {}, matches))->ordinal;
  return success;
}

Status impl::cudaSetDeviceFlags(unsigned int flags) {
  if (Status status = setFlags(currentDevice(), flags); status.failed())
    return status;
  return findCurrentContext().status();
}

Status impl::cudaGetDeviceFlags(unsigned int &flags) {
  Found<Context> current = contextStack::current();
  flags = current.ok() ? (*current)->owner().settings.flags.load()
                       : PrimaryContext::of(currentDevice()).state().flags | cudaDeviceMapHost;
  return success;
}

Status impl::cudaDeviceGetAttribute(int &value, cudaDeviceAttr which, Device &device) {
  return device.attribute(enumValue(which)).storeIn(value);
}

Status impl::cudaDeviceGetPCIBusId(char *id, int size, Device &device) {
  return device.writePciBusId(id, size);
}

Status impl::cudaDeviceGetByPCIBusId(int &ordinal, const char *id) {
  Result<Device *> device = findDeviceByPciBusId(id);
  if (device.ok())
    ordinal = (*device)->ordinal;
  return device.status();
}

Status impl::cudaDeviceReset() { return PrimaryContext::of(currentDevice()).reset(); }

Status impl::cudaDeviceSynchronize(Context &current) { return current.synchronize(); }

Status impl::cudaDeviceGetLimit(Context &current, size_t &value, cudaLimit which) {
  return current.owner().settings.limit(enumValue(which)).storeIn(value);
}

Status impl::cudaDeviceSetLimit(Context &current, cudaLimit which, size_t value) {
  return current.owner().settings.setLimit(current.device, enumValue(which), value);
}

Status impl::cudaDeviceGetCacheConfig(Context &current, cudaFuncCache &config) {
  config = cudaFuncCache(current.owner().settings.cacheConfig.load());
  return success;
}

Status impl::cudaDeviceSetCacheConfig(Context &current, cudaFuncCache config) {
  return current.owner().settings.setCacheConfig(enumValue(config));
}

Status impl::cudaDeviceGetSharedMemConfig(Context & /*current*/, cudaSharedMemConfig &config) {
  config = cudaSharedMemConfig(ContextSettings::bankConfig);
  return success;
}

Status impl::cudaDeviceSetSharedMemConfig(Context & /*current*/, cudaSharedMemConfig config) {
  return ContextSettings::checkBankConfig(enumValue(config));
}

Status impl::cudaDeviceGetStreamPriorityRange(Context & /*current*/, int *least, int *greatest) {
  setIfWanted(least, limits::leastPriority);
  setIfWanted(greatest, limits::greatestPriority);
  return success;
}

// These are the names that the functions above had before CUDA 4.

Status impl::cudaThreadExit() { return cudaDeviceReset(); }

Status impl::cudaThreadSynchronize(Context &current) { return cudaDeviceSynchronize(current); }

Status impl::cudaThreadGetLimit(Context &current, size_t &value, cudaLimit which) {
  return cudaDeviceGetLimit(current, value, which);
}

Status impl::cudaThreadSetLimit(Context &current, cudaLimit which, size_t value) {
  return cudaDeviceSetLimit(current, which, value);
}

Status impl::cudaThreadGetCacheConfig(Context &current, cudaFuncCache &config) {
  return cudaDeviceGetCacheConfig(current, config);
}

Status impl::cudaThreadSetCacheConfig(Context &current, cudaFuncCache config) {
  return cudaDeviceSetCacheConfig(current, config);
}

} // namespace redscale::cudart
