// NVML names the same devices as CUDA.
// RUN: %compile -std=c++17 %s -lcuda -lnvidia-ml -o %t && %run %t | diff -u %S/identity.expected -
#include "../Inputs/scenario.h"

#include <nvml.h>

SCENARIO(lifetime) {
  unsigned count = 0;
  int version = 0, driver = -1;
  SEE(nvmlErrorString(nvmlDeviceGetCount(&count)));
  SEE(nvmlShutdown());
  SEE(nvmlErrorString(nvmlInit()));
  SEE(nvmlInitWithFlags(0));
  SEE(cuDeviceGetCount(&driver));
  SEE(nvmlShutdown());
  SEE(nvmlErrorString(nvmlDeviceGetCount(nullptr)));
  SEE(nvmlDeviceGetCount(&count));
  SEE(count > 0);
  SEE(nvmlSystemGetCudaDriverVersion_v2(&version));
  NEED(cuDriverGetVersion(&driver));
  SEE(version == driver);
  SEE(nvmlShutdown());
  SEE(nvmlDeviceGetCount(&count));
  SEE(nvmlErrorString(NVML_ERROR_NOT_SUPPORTED));
  SEE(nvmlErrorString(NVML_ERROR_INSUFFICIENT_SIZE));
  SEE(nvmlErrorString(bogus<nvmlReturn_t>()));
}

SCENARIO(sameDevice) {
  cudaDeviceProp p{};
  nvmlDevice_t device = nullptr, again = nullptr;
  nvmlPciInfo_t pci{};
  char id[NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE], text[NVML_DEVICE_NAME_V2_BUFFER_SIZE];
  unsigned index = 99;
  int major = 0, minor = -1;
  NEED(cudaGetDeviceProperties(&p, 0));
  NEED(nvmlInit());
  std::snprintf(id, sizeof id, NVML_DEVICE_PCI_BUS_ID_FMT, p.pciDomainID, p.pciBusID,
                p.pciDeviceID);
  SEE(nvmlDeviceGetHandleByPciBusId("00fe:fe:1e.0", &device));
  SEE(nvmlDeviceGetHandleByPciBusId("nonsense", &device));
  SEE(nvmlDeviceGetHandleByPciBusId(id, &device));
  SEE(nvmlDeviceGetPciInfo(device, &pci));
  SEE(!std::strcmp(pci.busId, id) && int(pci.bus) == p.pciBusID);
  SEE(nvmlDeviceGetIndex(device, &index));
  SEE(nvmlDeviceGetHandleByIndex(77, &again));
  SEE(nvmlDeviceGetHandleByIndex(index, &again));
  SEE(again == device);
  SEE(nvmlDeviceGetName(device, text, 3));
  SEE(nvmlDeviceGetName(nullptr, text, sizeof text));
  SEE(nvmlDeviceGetName(device, text, sizeof text));
  SEE(!std::strcmp(text, p.name));
  SEE(nvmlDeviceGetUUID(device, text, sizeof text));
  SEE(std::strlen(text));
  SEE(std::stoi(std::string(text + 4, 2), nullptr, 16) == (p.uuid.bytes[0] & 0xff));
  SEE(nvmlDeviceGetHandleByUUID(text, &again));
  SEE(again == device);
  SEE(nvmlDeviceGetHandleByUUID("GPU-00000000-0000-0000-0000-000000000000", &again));
  SEE(nvmlDeviceGetCudaComputeCapability(device, &major, &minor));
  SEE(major == p.major && minor == p.minor);

  nvmlMemory_t before{}, after{};
  deviceArray<char>(1);
  SEE(nvmlDeviceGetMemoryInfo(device, &before));
  deviceArray<char>(64 << 20);
  SEE(nvmlDeviceGetMemoryInfo(device, &after));
  SEE((after.used - before.used) >> 20);
  SEE(after.used + after.free == after.total);
}
