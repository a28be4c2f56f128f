// What the two APIs say of a device agrees, and bad arguments are refused.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/queries.expected -
#include "../Inputs/scenario.h"

SCENARIO(identity) {
  cudaDeviceProp properties{};
  char name[256] = "", brief[4] = "";
  int count = 0, runtimeCount = -1, device = -1, major = 0, minor = -1;
  size_t total = 0;
  CUuuid uuid{}, second{};
  SEE(cudaGetDeviceCount(nullptr));
  SEE(cudaGetDeviceCount(&runtimeCount));
  SEE(cuDeviceGetCount(&count));
  SEE(count == runtimeCount && count > 0);
  SEE(cuDeviceGet(&device, count));
  SEE(cuDeviceGet(nullptr, 0));
  SEE(cuDeviceGet(&device, 0));
  SEE(cudaGetDeviceProperties(&properties, count));
  SEE(cudaGetDeviceProperties(nullptr, 0));
  SEE(cudaGetDeviceProperties(&properties, 0));
  SEE(cuDeviceGetName(name, sizeof name, device));
  SEE(name[0] && !std::strcmp(name, properties.name));
  SEE(cuDeviceGetName(brief, sizeof brief, device));
  SEE(strnlen(brief, sizeof brief));
  SEE(cuDeviceGetUuid(&uuid, device));
  SEE(cuDeviceGetUuid_v2(&second, device));
  SEE(!std::memcmp(&uuid, &properties.uuid, 16) && !std::memcmp(&uuid, &second, 16));
  SEE(cuDeviceTotalMem(&total, device));
  SEE(total == properties.totalGlobalMem && total > 0);
  SEE(cuDeviceComputeCapability(&major, &minor, device));
  SEE(major == properties.major && minor == properties.minor);
}

SCENARIO(limits) {
  cudaDeviceProp p{};
  CUdevprop old{};
  int value = 0;
  NEED(cudaGetDeviceProperties(&p, 0));
  SEE(p.warpSize);
  SEE(p.maxThreadsPerBlock);
  SEE(p.maxThreadsDim[2]);
  SEE(p.maxGridSize[0]);
  SEE(p.maxGridSize[1]);
  SEE(p.sharedMemPerBlock);
  SEE(p.regsPerBlock);
  SEE(p.totalConstMem);
  SEE(p.unifiedAddressing + p.canMapHostMemory + p.managedMemory + p.cooperativeLaunch);
  SEE(p.multiProcessorCount == attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT));
  SEE(p.l2CacheSize == attribute(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE) && p.l2CacheSize > 0);
  SEE(p.sharedMemPerBlockOptin > p.sharedMemPerBlock);
  SEE(cuDeviceGetProperties(&old, 0));
  SEE(old.SIMDWidth);
  SEE(old.clockRate == p.clockRate && p.clockRate > 0);
  SEE(cudaDeviceGetAttribute(&value, cudaDevAttrMaxBlockDimY, 0));
  SEE(value);
  SEE(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 77));
  SEE(cudaDeviceGetAttribute(&value, bogus<cudaDeviceAttr>(), 0));
  SEE(cuDeviceGetAttribute(&value, CUdevice_attribute(0), 0));
  SEE(cuDeviceGetAttribute(nullptr, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0));
  int refused = 0;
  for (int which = 1; which < CU_DEVICE_ATTRIBUTE_MAX; ++which)
    refused += cuDeviceGetAttribute(&value, CUdevice_attribute(which), 0) != CUDA_SUCCESS;
  SEE(refused);
}

SCENARIO(pciBusIds) {
  cudaDeviceProp p{};
  char id[32] = "", same[32] = "", expected[32] = "";
  int device = -1;
  NEED(cudaGetDeviceProperties(&p, 0));
  std::snprintf(expected, sizeof expected, "%04X:%02X:%02X.0", p.pciDomainID, p.pciBusID,
                p.pciDeviceID);
  SEE(cudaDeviceGetPCIBusId(id, sizeof id, 0));
  SEE(cuDeviceGetPCIBusId(same, sizeof same, 0));
  SEE(!std::strcmp(id, expected) && !std::strcmp(id, same));
  SEE(cuDeviceGetPCIBusId(same, 5, 0));
  SEE(strnlen(same, sizeof same));
  SEE(cudaDeviceGetByPCIBusId(&device, id));
  SEE(device);
  SEE(cuDeviceGetByPCIBusId(&device, std::string(id, 10).c_str()));
  SEE(cuDeviceGetByPCIBusId(&device, ("0000" + std::string(id)).c_str()));
  SEE(cuDeviceGetByPCIBusId(&device, "00fe:fe:1e.0"));
  SEE(cuDeviceGetByPCIBusId(&device, "nonsense"));
  SEE(cuDeviceGetByPCIBusId(&device, nullptr));
}

SCENARIO(choosing) {
  cudaDeviceProp wanted{};
  int device = -1, list[] = {0}, bad[] = {77};
  wanted.major = 8;
  SEE(cudaChooseDevice(&device, &wanted));
  SEE(device);
  SEE(cudaChooseDevice(&device, nullptr));
  SEE(cudaSetValidDevices(bad, 1));
  SEE(cudaSetValidDevices(list, -1));
  SEE(cudaSetValidDevices(list, 1));
  SEE(cudaSetValidDevices(nullptr, 0));
  SEE(cudaGetDevice(&device));
  SEE(device);
}

SCENARIO(versionsAndTexts) {
  int runtime = 0, driver = 0, same = -1;
  const char *text = "";
  SEE(cudaRuntimeGetVersion(&runtime));
  SEE(runtime);
  SEE(cudaDriverGetVersion(&driver));
  SEE(cuDriverGetVersion(&same));
  SEE(driver == same && driver >= runtime);
  SEE(cudaRuntimeGetVersion(nullptr));
  SEE(cudaGetErrorString(cudaSuccess));
  SEE(cudaGetErrorString(cudaErrorMemoryAllocation));
  SEE(cudaGetErrorString(cudaErrorIllegalAddress));
  SEE(cudaGetErrorString(bogus<cudaError_t>()));
  SEE(cudaGetErrorName(bogus<cudaError_t>()));
  SEE(cuGetErrorString(CUDA_ERROR_NOT_INITIALIZED, &text));
  SEE(text);
  SEE(cuGetErrorString(bogus<CUresult>(), &text));
  SEE(text);
  SEE(cudaCreateChannelDesc(8, 16, 0, 0, cudaChannelFormatKindFloat).y);
  SEE(cudaCreateChannelDesc<short2>().y);
  SEE(cudaCreateChannelDesc<float>().f);
}
