// CUDA 13.0's changed signatures and structs, and its smaller additions.
// RUN: %compile --cuda-api=13.0 -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/basics.expected -
#include "../Inputs/partition.h"

#include <cudaTypedefs.h>

static void *lookUp(const char *name, int version) {
  void *address = nullptr;
  NEED(cuGetProcAddress(name, &address, version, CU_GET_PROC_ADDRESS_DEFAULT, nullptr));
  return address;
}

SCENARIO(versions) {
  int runtime = 0, driver = 0, found = 0;
  NEED(cudaRuntimeGetVersion(&runtime));
  SEE(runtime);
  NEED(cudaDriverGetVersion(&driver));
  SEE(driver);
  NEED(cuDriverGetVersion(&driver));
  SEE(driver);
  NEED(reinterpret_cast<PFN_cuDriverGetVersion_v2020>(lookUp("cuDriverGetVersion", 13000))(&found));
  SEE(found >= 13000);
}

SCENARIO(lookUps) {
  SEE(lookUp("cuCtxCreate", 13000) == (void *)cuCtxCreate);
  SEE(lookUp("cuCtxGetDevice", 12090) == (void *)cuCtxGetDevice);
  SEE(lookUp("cuCtxGetDevice", 13000) == (void *)cuCtxGetDevice_v2);
  SEE(lookUp("cuCtxSynchronize", 13000) == (void *)cuCtxSynchronize_v2);
  SEE(lookUp("cuMemcpyBatchAsync", 12090) == (void *)cuMemcpyBatchAsync);
  SEE(lookUp("cuMemcpyBatchAsync", 13000) == (void *)cuMemcpyBatchAsync);
  SEE(lookUp("cuMemGetMemPool", 12090) == nullptr);
  SEE(lookUp("cuMemGetMemPool", 13000) == (void *)cuMemGetMemPool);
  SEE(lookUp("cuGreenCtxGetId", 12080) == nullptr);
  SEE(lookUp("cuGreenCtxGetId", 12090) == (void *)cuGreenCtxGetId);
  SEE(lookUp("cuDevSmResourceSplit", 13000) == nullptr);
  void *address = nullptr;
  NEED(cudaGetDriverEntryPoint("cuCtxSynchronize", &address, cudaEnableDefault));
  SEE(address == (void *)cuCtxSynchronize_v2);
}

SCENARIO(properties) {
  cudaDeviceProp p;
  std::memset(&p, 0x55, sizeof p);
  NEED(cudaGetDeviceProperties(&p, 0));
  SEE(sizeof p);
  SEE(p.warpSize);
  SEE(p.major == attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR));
  SEE(p.multiProcessorCount == attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT));
  SEE(p.l2CacheSize == attribute(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE));
  SEE(p.maxBlocksPerMultiProcessor == attribute(CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR));
  SEE(p.deviceNumaId == attribute(CU_DEVICE_ATTRIBUTE_NUMA_ID));
  SEE(p.hostNumaId == attribute(CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID));
  SEE(int(p.gpuPciDeviceID) == attribute(CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID));
  SEE(p.mpsEnabled);
  int chosen = -1;
  SEE(cudaChooseDevice(&chosen, &p));
  SEE(chosen);
  CUuuid uuid;
  NEED(cuDeviceGetUuid(&uuid, 0));
  SEE(std::memcmp(&uuid, &p.uuid, sizeof uuid) == 0);
}

SCENARIO(pointerAttributes) {
  int *cells = deviceArray<int>(4);
  cudaPointerAttributes attributes;
  std::memset(&attributes, 0x55, sizeof attributes);
  SEE(cudaPointerGetAttributes(&attributes, cells + 1));
  SEE(attributes.type);
  SEE(attributes.devicePointer == cells + 1);
  SEE(attributes.reserved[7]);
}

SCENARIO(givenContexts) {
  CUdevice device = -1;
  NEED(cuInit(0));
  SEE(cuCtxGetDevice_v2(&device, nullptr));
  SEE(cuCtxSynchronize_v2(nullptr));
  CUcontext created = nullptr;
  SEE(cuCtxCreate(&created, nullptr, 0, 0));
  SEE(currentContext() == created);
  SEE(cuCtxGetDevice_v2(nullptr, created));
  NEED(cuCtxPopCurrent(nullptr));
  SEE(cuCtxGetDevice_v2(&device, created));
  SEE(device);
  SEE(cuCtxSynchronize_v2(created));
}

__global__ void storeLate(int *cell) {
  for (int i = 0; i < 100; ++i)
    __nanosleep(1000000);
  *cell = 7;
}

SCENARIO(synchronizingAnother) {
  CUcontext primary = usePrimary();
  int *cell = pinnedArray<int>(1);
  cudaEvent_t start = newEvent(), end = newEvent();
  cudaStream_t stream = newStream();
  NEED(cudaEventRecord(start, stream));
  storeLate<<<1, 1, 0, stream>>>(cell);
  NEED(cudaEventRecord(end, stream));
  NEED(cuCtxSetCurrent(nullptr));
  SEE(cuCtxSynchronize_v2(primary));
  SEE(*cell);
  float runtime = 0, driver = 0;
  NEED(cudaEventElapsedTime(&runtime, start, end));
  NEED(cuEventElapsedTime(&driver, start, end));
  SEE(runtime > 0 && runtime == driver);
}

SCENARIO(greenIds) {
  unsigned long long first = 0, second = 0, other = 0;
  NEED(cuInit(0));
  SEE(cuGreenCtxGetId(nullptr, &first));
  usePrimary();
  SEE(cuGreenCtxGetId(nullptr, &first));
  Split split;
  Partition a(&split.groups[0]), b(&split.groups[1]);
  SEE(cuGreenCtxGetId(a.green, nullptr));
  SEE(cuGreenCtxGetId(a.green, &first));
  SEE(cuGreenCtxGetId(b.green, &second));
  SEE(first != second);
  NEED(cuCtxGetId(a.context, &other));
  SEE(other == first);
  NEED(cuCtxPushCurrent(b.context));
  SEE(cuGreenCtxGetId(nullptr, &other));
  SEE(other == second);
  NEED(cuGreenCtxDestroy(a.green));
  SEE(cuGreenCtxGetId(a.green, &first));
}

SCENARIO(granularity) {
  CUdevResource whole = wholeDevice(), group{};
  unsigned count = 1;
  NEED(cuDevSmResourceSplitByCount(&group, &count, &whole, nullptr, 0, 1));
  SEE(group.sm.smCount == whole.sm.minSmPartitionSize);
  NEED(cuDevSmResourceSplitByCount(&group, &count, &whole, nullptr, 0, group.sm.smCount + 1));
  SEE(group.sm.smCount == whole.sm.minSmPartitionSize + whole.sm.smCoscheduledAlignment);
  SEE(group.sm.smCoscheduledAlignment == whole.sm.smCoscheduledAlignment);
}

SCENARIO(atomicCapabilities) {
  NEED(cuInit(0));
  CUatomicOperation asked[] = {CU_ATOMIC_OPERATION_CAS, CU_ATOMIC_OPERATION_MAX};
  cudaAtomicOperation same = cudaAtomicOperationCAS;
  unsigned driver[] = {~0U, ~0U}, runtime = ~0U;
  SEE(cuDeviceGetHostAtomicCapabilities(driver, asked, 1, 0));
  SEE(cudaDeviceGetHostAtomicCapabilities(&runtime, &same, 1, 0));
  SEE(driver[0] == runtime && driver[1] == ~0U);
  SEE(bool(runtime & cudaAtomicCapabilityScalar32) ==
      (attribute(CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED) ||
       attribute(CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED)));
  SEE(cuDeviceGetHostAtomicCapabilities(driver, asked, 2, 0));
  SEE(cuDeviceGetHostAtomicCapabilities(driver, asked, 0, 0));
  SEE(cuDeviceGetHostAtomicCapabilities(nullptr, asked, 1, 0));
  SEE(cuDeviceGetHostAtomicCapabilities(driver, asked, 1, 99));
  SEE(cuDeviceGetP2PAtomicCapabilities(driver, asked, 1, 0, 0));
  SEE(cudaDeviceGetP2PAtomicCapabilities(&runtime, &same, 1, 0, 0));
}
