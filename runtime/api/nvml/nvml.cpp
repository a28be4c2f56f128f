// NVML, answered from the devices that CUDA has.
#include "generated/nvml_bodies.h"

#include "runtime/base/error_text.h"
#include "runtime/base/version.h"

#include <cstdio>
#include <cstring>

namespace redscale::nvml {
namespace {

/// The number of calls of nvmlInit, less those of nvmlShutdown.
std::atomic<unsigned> users{0};

constexpr Status uninitialized = fail(CUDA_ERROR_NOT_INITIALIZED, "nvmlInit has not been called");
constexpr Status tooShort = fail(CUDA_ERROR_LOSSY_QUERY, "the buffer is too short");

nvmlDevice_t handleOf(Device *device) { return reinterpret_cast<nvmlDevice_t>(device); }

Status write(const std::string &text, char *buffer, unsigned size) {
  if (text.size() >= size)
    return tooShort;
  std::memcpy(buffer, text.c_str(), text.size() + 1);
  return success;
}

std::string uuidOf(const Device &device) {
  std::string text = "GPU";
  for (int i = 0; i < 16; ++i) {
    char digits[4];
    std::snprintf(digits, sizeof digits,
                  i == 0 || (i >= 4 && i <= 10 && i % 2 == 0) ? "-%02x" : "%02x",
                  uint8_t(device.hardware.uuid.bytes[i]));
    text += digits;
  }
  return text;
}

} // namespace

nvmlReturn_t resultOf(Status status) {
  switch (status.code()) {
  case CUDA_SUCCESS:
    return NVML_SUCCESS;
  case CUDA_ERROR_INVALID_VALUE:
    return NVML_ERROR_INVALID_ARGUMENT;
  case CUDA_ERROR_NOT_INITIALIZED:
  case CUDA_ERROR_DEINITIALIZED:
    return NVML_ERROR_UNINITIALIZED;
  case CUDA_ERROR_NO_DEVICE:
    return NVML_ERROR_DRIVER_NOT_LOADED;
  case CUDA_ERROR_INVALID_DEVICE:
    return NVML_ERROR_NOT_FOUND;
  case CUDA_ERROR_NOT_SUPPORTED:
    return NVML_ERROR_NOT_SUPPORTED;
  case CUDA_ERROR_OUT_OF_MEMORY:
    return NVML_ERROR_MEMORY;
  case tooShort.code():
    return NVML_ERROR_INSUFFICIENT_SIZE;
  default:
    return NVML_ERROR_UNKNOWN;
  }
}

Status requireDriver() { return users ? discoverDevices() : uninitialized; }

Result<Device *> findDevice(nvmlDevice_t handle) {
  auto found = std::ranges::find(devices(), handle, handleOf);
  if (found == devices().end())
    return invalidValue("this is not a device's handle");
  return *found;
}

Status impl::nvmlInitWithFlags(unsigned int flags) {
  if (flags & ~(NVML_INIT_FLAG_NO_GPUS | NVML_INIT_FLAG_NO_ATTACH))
    return invalidValue("unknown flags");
  Status status = discoverDevices();
  users += status.ok();
  return status;
}

Status impl::nvmlInit() { return nvmlInitWithFlags(0); }

Status impl::nvmlShutdown() {
  for (unsigned count = users; count;)
    if (users.compare_exchange_weak(count, count - 1))
      return success;
  return uninitialized;
}

const char *impl::nvmlErrorString(nvmlReturn_t error) {
  const ErrorText *found = findErrorText(nvmlErrors, enumValue(error));
  return (found ? found : findErrorText(nvmlErrors, NVML_ERROR_UNKNOWN))->text;
}

Status impl::nvmlSystemGetCudaDriverVersion(int &version) {
  version = driverVersion();
  return success;
}

Status impl::nvmlDeviceGetCount(unsigned int &count) {
  count = devices().size();
  return success;
}

Status impl::nvmlDeviceGetHandleByIndex(unsigned int index, nvmlDevice_t &handle) {
  if (index >= devices().size())
    return invalidValue("there is no device with this index");
  handle = handleOf(devices()[index]);
  return success;
}

Status impl::nvmlDeviceGetHandleByPciBusId(const char *id, nvmlDevice_t &handle) {
  Result<Device *> device = findDeviceByPciBusId(id);
  if (device.ok())
    handle = handleOf(*device);
  return device.status();
}

Status impl::nvmlDeviceGetHandleByUUID(const char *uuid, nvmlDevice_t &handle) {
  for (Device *device : devices())
    if (uuidOf(*device) == uuid) {
      handle = handleOf(device);
      return success;
    }
  return fail(CUDA_ERROR_INVALID_DEVICE, "there is no device with this UUID");
}

Status impl::nvmlDeviceGetIndex(Device &device, unsigned int &index) {
  index = device.ordinal;
  return success;
}

Status impl::nvmlDeviceGetName(Device &device, char *name, unsigned int size) {
  return write(device.hardware.name, name, size);
}

Status impl::nvmlDeviceGetUUID(Device &device, char *uuid, unsigned int size) {
  return write(uuidOf(device), uuid, size);
}

Status impl::nvmlDeviceGetPciInfo(Device &device, nvmlPciInfo_t &pci) {
  pci.domain = device.hardware.pciDomainID;
  pci.bus = device.hardware.pciBusID;
  pci.device = device.hardware.pciDeviceID;
  pci.pciDeviceId = *device.attribute(CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID);
  pci.pciSubSystemId = 0;
  std::snprintf(pci.busId, sizeof pci.busId, NVML_DEVICE_PCI_BUS_ID_FMT, pci.domain, pci.bus,
                pci.device);
  return device.writePciBusId(pci.busIdLegacy, sizeof pci.busIdLegacy);
}

Status impl::nvmlDeviceGetMemoryInfo(Device &device, nvmlMemory_t &memory) {
  size_t free = 0, total = 0;
  Status status = device.memoryInfo(&free, &total);
  if (status.ok())
    memory = {total, free, total - free};
  return status;
}

Status impl::nvmlDeviceGetCudaComputeCapability(Device &device, int &major, int &minor) {
  major = *device.attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
  minor = *device.attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  return success;
}

} // namespace redscale::nvml
