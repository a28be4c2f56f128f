// What CUDA 13.2 lets a program ask of a pool, and pools of managed memory. The values are from
// CUDA's documentation.
// RUN: %compile -std=c++17 --cuda-api=13.2 %s -lcuda -o %t && %run %t | FileCheck %s
// Without that option, as the linter parses it, there is nothing to test.
#include "Inputs/pool.h"

#if CUDA_VERSION >= 13020
// CHECK-LABEL: {{^}}properties
SCENARIO(properties) {
  cudaMemPool_t pool =
      newPool({cudaMemLocationTypeDevice, 0}, cudaMemHandleTypePosixFileDescriptor, 64 * mib);
  SEE(poolValue(pool, cudaMemPoolAttrAllocationType));      // CHECK-NEXT: : 1
  SEE(poolValue(pool, cudaMemPoolAttrExportHandleTypes));   // CHECK-NEXT: : 1
  SEE(poolValue(pool, cudaMemPoolAttrLocationId));          // CHECK-NEXT: : 0
  SEE(poolValue(pool, cudaMemPoolAttrMaxPoolSize) / mib);   // CHECK-NEXT: : 64
  SEE(poolValue(pool, cudaMemPoolAttrHwDecompressEnabled)); // CHECK-NEXT: : 0
  pool = newPool({cudaMemLocationTypeHostNuma, 0});
  SEE(poolValue(pool, cudaMemPoolAttrLocationType)); // CHECK-NEXT: : 3
}

// CHECK-LABEL: {{^}}managed
SCENARIO(managed) {
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypeManaged;
  properties.location = {cudaMemLocationTypeDevice, 0};
  cudaMemPool_t pool = nullptr;
  NEED(cudaMemPoolCreate(&pool, &properties));
  int *memory = allocate(64, pool), preferred = -9;
  put<<<1, 1>>>(memory, 5);
  NEED(cudaDeviceSynchronize());
  SEE(*memory); // CHECK-NEXT: : 5
  NEED(cudaMemRangeGetAttribute(&preferred, 4, cudaMemRangeAttributePreferredLocation, memory, 64));
  SEE(preferred);                      // CHECK-NEXT: : 0
  SEE(cudaFreeAsync(memory, nullptr)); // CHECK-NEXT: : cudaSuccess
}
#endif
