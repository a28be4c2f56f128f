// Pools and mappings, for the tests that need one in passing.
#pragma once

#include "../../Inputs/scenario.h"

#include <cstdint>

constexpr size_t mib = 1 << 20, page = 2 * mib;

static __global__ void put(int *where, int value) { *where = value; }

inline int *cells(CUdeviceptr base) { return reinterpret_cast<int *>(base); }

inline cudaMemPool_t newPool(cudaMemLocation location = {cudaMemLocationTypeDevice, 0},
                             cudaMemAllocationHandleType shareAs = cudaMemHandleTypeNone,
                             size_t maxSize = 0) {
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.handleTypes = shareAs;
  properties.location = location;
  properties.maxSize = maxSize;
  cudaMemPool_t pool = nullptr;
  NEED(cudaMemPoolCreate(&pool, &properties));
  return pool;
}

inline int *allocate(size_t size, cudaMemPool_t pool, cudaStream_t stream = nullptr) {
  int *pointer = nullptr;
  NEED(cudaMallocAsync(&pointer, size, pool, stream));
  return pointer;
}

inline uint64_t poolValue(cudaMemPool_t pool, cudaMemPoolAttr which) {
  uint64_t value = 0;
  NEED(cudaMemPoolGetAttribute(pool, which, &value));
  return value;
}

inline cudaMemPool_t poolOf(const void *pointer) {
  cudaMemPool_t pool = nullptr;
  NEED(cuPointerGetAttribute(&pool, CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, address(pointer)));
  return pool;
}

inline CUmemAllocationProp deviceMemory(CUmemAllocationHandleType shareAs = {}, int device = 0) {
  CUmemAllocationProp properties{};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.requestedHandleTypes = shareAs;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, device};
  return properties;
}

inline CUmemGenericAllocationHandle create(size_t size, CUmemAllocationHandleType shareAs = {},
                                           int device = 0) {
  CUmemAllocationProp properties = deviceMemory(shareAs, device);
  CUmemGenericAllocationHandle handle = 0;
  NEED(cuMemCreate(&handle, size, &properties, 0));
  return handle;
}

/// Maps physical memory at new addresses, for one device to read and write.
inline int *mapAnywhere(CUmemGenericAllocationHandle handle, size_t size, int device = 0) {
  CUdeviceptr base = 0;
  CUmemAccessDesc grant{{CU_MEM_LOCATION_TYPE_DEVICE, device}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  NEED(cuMemAddressReserve(&base, size, 0, 0, 0));
  NEED(cuMemMap(base, size, 0, handle, 0));
  NEED(cuMemSetAccess(base, size, &grant, 1));
  return cells(base);
}
