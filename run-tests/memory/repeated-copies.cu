// A thread remembers the allocations that its asynchronous copies have used. A copy that was valid
// must still be refused once its memory has changed, whichever thread changed it.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | FileCheck %s
#include "../Inputs/gate.h"
#include "Inputs/pool.h"

#include <thread>

static CUresult copyAndWait(CUdeviceptr to, CUdeviceptr from, size_t size = 4) {
  CUresult result = cuMemcpyDtoDAsync(to, from, size, nullptr);
  NEED(cuCtxSynchronize());
  return result;
}

static CUdeviceptr allocateBytes(size_t size) {
  CUdeviceptr memory = 0;
  usePrimary();
  NEED(cuMemAlloc(&memory, size));
  return memory;
}

// CHECK-LABEL: {{^}}freed
SCENARIO(freed) {
  CUdeviceptr to = allocateBytes(256), from = allocateBytes(256);
  SEE(copyAndWait(to, from, 256));     // CHECK-NEXT: : CUDA_SUCCESS
  SEE(copyAndWait(to + 1, from, 256)); // CHECK-NEXT: : CUDA_ERROR_INVALID_VALUE
  std::thread([=] {
    usePrimary();
    NEED(cuMemFree(from));
  }).join();
  SEE(copyAndWait(to, from)); // CHECK-NEXT: : CUDA_ERROR_INVALID_VALUE
}

// CHECK-LABEL: {{^}}accessRemoved
SCENARIO(accessRemoved) {
  CUdeviceptr from = allocateBytes(256), to = 0;
  CUmemAccessDesc access{{CU_MEM_LOCATION_TYPE_DEVICE, 0}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  NEED(cuMemAddressReserve(&to, page, 0, 0, 0));
  NEED(cuMemMap(to, page, 0, create(page), 0));
  NEED(cuMemSetAccess(to, page, &access, 1));
  SEE(copyAndWait(to, from)); // CHECK-NEXT: : CUDA_SUCCESS
  access.flags = CU_MEM_ACCESS_FLAGS_PROT_NONE;
  NEED(cuMemSetAccess(to, page, &access, 1));
  SEE(copyAndWait(to, from)); // CHECK-NEXT: : CUDA_ERROR_INVALID_VALUE
}

// CHECK-LABEL: {{^}}contextDestroyed
SCENARIO(contextDestroyed) {
  CUdeviceptr to = allocateBytes(256), from = 0;
  CUcontext other = nullptr;
  NEED(cuCtxCreate(&other, 0, 0));
  NEED(cuMemAlloc(&from, 256));
  SEE(copyAndWait(to, from)); // CHECK-NEXT: : CUDA_SUCCESS
  NEED(cuCtxDestroy(other));
  SEE(copyAndWait(to, from)); // CHECK-NEXT: : CUDA_ERROR_INVALID_VALUE
}
