// Initialisation, devices and error texts.
#include "generated/driver_bodies.h"

#include "runtime/base/error_text.h"
#include "runtime/base/limits.h"
#include "runtime/base/version.h"

#include <cstdio>

namespace redscale::driver {

Status impl::cuInit(unsigned int flags) {
  return flags ? invalidValue("the flags must be 0") : initializeDriver();
}

Status impl::cuDriverGetVersion(int &version) {
  version = driverVersion();
  return success;
}

Status impl::cuGetErrorName(CUresult error, const char *&name) {
  const ErrorText *found = findErrorText(driverErrors, enumValue(error));
  name = found ? found->name : nullptr;
  return found ? success : invalidValue("there is no such error");
}

Status impl::cuGetErrorString(CUresult error, const char *&text) {
  const ErrorText *found = findErrorText(driverErrors, enumValue(error));
  text = found ? found->text : nullptr;
  return found ? success : invalidValue("there is no such error");
}

Status impl::cuDeviceGetCount(int &count) {
  count = int(devices().size());
  return success;
}

Status impl::cuDeviceGet(CUdevice &result, Device &device) {
  result = device.ordinal;
  return success;
}

Status impl::cuDeviceGetName(char *name, int size, Device &device) {
  if (size <= 0)
    return invalidValue("the buffer is empty");
  std::snprintf(name, size, "%s", device.hardware.name);
  return success;
}

Status impl::cuDeviceGetUuid(CUuuid &uuid, Device &device) {
  uuid = device.hardware.uuid;
  return success;
}

Status impl::cuDeviceTotalMem(size_t &bytes, Device &device) {
  bytes = device.hardware.totalGlobalMem;
  return success;
}

Status impl::cuDeviceGetAttribute(int &value, CUdevice_attribute which, Device &device) {
  return device.attribute(enumValue(which)).storeIn(value);
}

Status impl::cuDeviceComputeCapability(int &major, int &minor, Device &device) {
  major = *device.attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
  minor = *device.attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  return success;
}

Status impl::cuDeviceGetProperties(CUdevprop &properties, Device &device) {
  properties.maxThreadsPerBlock = limits::threadsPerBlock;
  std::ranges::copy(limits::blockDim, properties.maxThreadsDim);
  std::ranges::copy(limits::gridDim, properties.maxGridSize);
  properties.sharedMemPerBlock = limits::sharedPerBlock;
  properties.totalConstantMemory = *device.attribute(CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY);
  properties.SIMDWidth = limits::warpSize;
  properties.memPitch = limits::pitch;
  properties.regsPerBlock = *device.attribute(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK);
  properties.clockRate = *device.attribute(CU_DEVICE_ATTRIBUTE_CLOCK_RATE);
  properties.textureAlign = *device.attribute(CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT);
  return success;
}

Status impl::cuDeviceGetExecAffinitySupport(int &supported, CUexecAffinityType type, Device &) {
  if (enumValue(type) != CU_EXEC_AFFINITY_TYPE_SM_COUNT)
    return invalidValue("there is no such kind of affinity");
  supported = 0;
  return success;
}

Status impl::cuDeviceGetPCIBusId(char *id, int size, Device &device) {
  return device.writePciBusId(id, size);
}

Status impl::cuDeviceGetByPCIBusId(CUdevice &result, const char *id) {
  Result<Device *> device = findDeviceByPciBusId(id);
  return device.ok() ? cuDeviceGet(result, **device) : device.status();
}

} // namespace redscale::driver
