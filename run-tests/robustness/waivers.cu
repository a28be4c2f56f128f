// A waived function fails, says why once, and its capability reads 0.
// RUN: %compile -std=c++17 %s -lcuda -lnvidia-ml -o %t && %run %t 2>&1 | FileCheck %s
#include "../Inputs/scenario.h"

#include <nvml.h>

// CHECK: waived
SCENARIO(waived) {
  usePrimary();
  CUmemGenericAllocationHandle handle = 0;
  CUmulticastObjectProp properties{};
  // CHECK-NEXT: redscale: cuMulticastCreate is not supported (hardware): multicast needs NVSwitch
  SEE(cuMulticastCreate(&handle, &properties));            // CHECK-NEXT: CUDA_ERROR_NOT_SUPPORTED
  SEE(cuMulticastCreate(&handle, &properties));            // CHECK-NEXT: CUDA_ERROR_NOT_SUPPORTED
  SEE(attribute(CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED)); // CHECK-NEXT: : 0

  // CHECK-NEXT: redscale: cudaDeviceGetNvSciSyncAttributes is not supported (platform)
  SEE(cudaDeviceGetNvSciSyncAttributes(nullptr, 0, 0)); // CHECK-NEXT: cudaErrorNotSupported
  SEE(cudaGetLastError());                              // CHECK-NEXT: cudaErrorNotSupported

  // CHECK-NEXT: redscale: nvmlDeviceGetGpuFabricInfoV is not supported (hardware)
  SEE(nvmlErrorString(nvmlDeviceGetGpuFabricInfoV(nullptr, nullptr))); // CHECK-NEXT: Not Supported

  // Maps can be encoded, but no kernel can use one.
  SEE(attribute(CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED)); // CHECK-NEXT: : 0
}
