// Several devices that use each other's memory. The values are from CUDA's documentation.
// REQUIRES: simulator
// RUN: %compile -std=c++17 %s -lcuda -o %t
// RUN: env REDSCALE_SIM_DEVICES=3 %run %t 2> %t.err | FileCheck %s
#include "../Inputs/gate.h"
#include "Inputs/pool.h"
#include "Inputs/two_processes.h"

#include <numeric>

static int *arrayOn(int device, size_t count = 16) {
  NEED(cudaSetDevice(device));
  return deviceArray<int>(count);
}

static cudaError_t storeFrom(int device, int *where, int value) {
  NEED(cudaSetDevice(device));
  put<<<1, 1>>>(where, value);
  return cudaDeviceSynchronize();
}

static int link(cudaDeviceP2PAttr which) {
  int value = -1;
  NEED(cudaDeviceGetP2PAttribute(&value, which, 0, 1));
  return value;
}

// CHECK-LABEL: {{^}}runtime
SCENARIO(runtime) {
  int can = -1;
  NEED(cudaDeviceCanAccessPeer(&can, 0, 1));
  SEE(can);                                       // CHECK-NEXT: : 1
  SEE(link(cudaDevP2PAttrAccessSupported));       // CHECK-NEXT: : 1
  SEE(link(cudaDevP2PAttrNativeAtomicSupported)); // CHECK-NEXT: : 0
  SEE(cudaDeviceGetP2PAttribute(&can, {}, 0, 1)); // CHECK-NEXT: : cudaErrorInvalidValue
  int *before = arrayOn(1);
  NEED(cudaSetDevice(0));
  SEE(cudaDeviceEnablePeerAccess(1, 0)); // CHECK-NEXT: : cudaSuccess
  SEE(cudaDeviceEnablePeerAccess(1, 0)); // CHECK-NEXT: : cudaErrorPeerAccessAlreadyEnabled
  int *after = arrayOn(1);
  SEE(cudaDeviceDisablePeerAccess(0)); // CHECK-NEXT: : cudaErrorPeerAccessNotEnabled
  NEED(storeFrom(0, before, 1));
  NEED(storeFrom(0, after, 2));
  SEE(fetch(before) * 10 + fetch(after)); // CHECK-NEXT: : 12

  // Freeing memory waits for the peer's work too.
  cudaGetLastError();
  {
    Gate gate;
    gate.hold(newStream());
    SEE(gate.returnsWhileShut([&] { cudaFree(after); })); // CHECK-NEXT: : no
  }
  SEE(cudaDeviceDisablePeerAccess(1));   // CHECK-NEXT: : cudaSuccess
  SEE(cudaDeviceDisablePeerAccess(1));   // CHECK-NEXT: : cudaErrorPeerAccessNotEnabled
  SEE(cudaDeviceEnablePeerAccess(1, 0)); // CHECK-NEXT: : cudaSuccess
  NEED(cudaDeviceReset());
  SEE(cudaDeviceEnablePeerAccess(1, 0)); // CHECK-NEXT: : cudaSuccess

  // Access goes one way.
  SEE(storeFrom(1, arrayOn(0), 3)); // CHECK-NEXT: : cudaErrorIllegalAddress
}

// CHECK-LABEL: {{^}}driver
SCENARIO(driver) {
  CUcontext owner = nullptr, accessor = nullptr;
  int can = -1, supported = -1;
  NEED(cuInit(0));
  NEED(cuDeviceCanAccessPeer(&can, 2, 1));
  NEED(cuDeviceGetP2PAttribute(&supported, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED, 2, 1));
  SEE(can * 10 + supported); // CHECK-NEXT: : 11
  NEED(cuCtxCreate(&owner, 0, 1));
  int *memory = deviceArray<int>(1);
  NEED(cuCtxCreate(&accessor, 0, 2));
  SEE(cuCtxEnablePeerAccess(owner, 0)); // CHECK-NEXT: : CUDA_SUCCESS
  put<<<1, 1>>>(memory, 4);
  NEED(cuCtxSynchronize());
  SEE(fetch(memory));                 // CHECK-NEXT: : 4
  SEE(cuCtxDisablePeerAccess(owner)); // CHECK-NEXT: : CUDA_SUCCESS
  SEE(cuCtxDisablePeerAccess(owner)); // CHECK-NEXT: : CUDA_ERROR_PEER_ACCESS_NOT_ENABLED
}

// CHECK-LABEL: {{^}}pools
SCENARIO(pools) {
  cudaMemPool_t pool = newPool({cudaMemLocationTypeDevice, 1});
  cudaMemAccessDesc grant{{cudaMemLocationTypeDevice, 0}, cudaMemAccessFlagsProtReadWrite};
  cudaMemAccessFlags flags{};
  SEE(cudaDeviceSetMemPool(0, pool)); // CHECK-NEXT: : cudaErrorInvalidValue
  int *before = allocate(64, pool);
  cudaPointerAttributes attributes{};
  NEED(cudaPointerGetAttributes(&attributes, before));
  SEE(attributes.device); // CHECK-NEXT: : 1
  NEED(cudaMemPoolGetAccess(&flags, pool, &grant.location));
  SEE(flags);                                 // CHECK-NEXT: : 0
  SEE(cudaMemPoolSetAccess(pool, &grant, 1)); // CHECK-NEXT: : cudaSuccess
  NEED(cudaMemPoolGetAccess(&flags, pool, &grant.location));
  SEE(flags); // CHECK-NEXT: : 3
  int *after = allocate(40 * mib, pool);
  NEED(storeFrom(0, before, 5));
  NEED(storeFrom(0, after, 6));
  SEE(fetch(before) * 10 + fetch(after)); // CHECK-NEXT: : 56
  grant.flags = cudaMemAccessFlagsProtNone;
  NEED(cudaMemPoolSetAccess(pool, &grant, 1));
  NEED(cudaMemPoolGetAccess(&flags, pool, &grant.location));
  SEE(flags); // CHECK-NEXT: : 0

  // A stream allocates from its own device's pool.
  NEED(cudaSetDevice(2));
  cudaStream_t stream = newStream();
  NEED(cudaSetDevice(0));
  NEED(cudaMallocAsync(&after, 64, stream));
  NEED(cudaDeviceGetDefaultMemPool(&pool, 2));
  SEE(poolOf(after) == pool); // CHECK-NEXT: : yes
}

// CHECK-LABEL: {{^}}importedPool
SCENARIO(importedPool) {
  constexpr auto asFile = cudaMemHandleTypePosixFileDescriptor;
  cudaMemPool_t pool = newPool({cudaMemLocationTypeDevice, 1}, asFile), imported = nullptr;
  cudaMemAccessDesc grant{{cudaMemLocationTypeDevice, 0}, cudaMemAccessFlagsProtReadWrite};
  cudaMemPoolPtrExportData data{};
  int *original = allocate(64, pool), file = -1;
  void *alias = nullptr;
  NEED(cudaMemPoolExportToShareableHandle(&file, pool, asFile, 0));
  NEED(cudaMemPoolExportPointer(&data, original));
  NEED(cudaMemPoolImportFromShareableHandle(&imported, cells(file), asFile, 0));
  NEED(cudaMemPoolSetAccess(imported, &grant, 1));
  NEED(cudaMemPoolImportPointer(&alias, imported, &data));
  SEE(storeFrom(0, static_cast<int *>(alias), 1));     // CHECK-NEXT: : cudaSuccess
  SEE(storeFrom(0, static_cast<int *>(alias) + 1, 2)); // CHECK-NEXT: : cudaSuccess
  SEE(fetch(original) * 10 + fetch(original + 1));     // CHECK-NEXT: : 12
}

// CHECK-LABEL: {{^}}mappings
SCENARIO(mappings) {
  usePrimary();
  int *memory = mapAnywhere(create(page, {}, 1), page, 0);
  auto accessFrom = [&](int device) {
    CUmemLocation location{CU_MEM_LOCATION_TYPE_DEVICE, device};
    unsigned long long flags = 9;
    NEED(cuMemGetAccess(&flags, &location, address(memory)));
    return flags;
  };
  SEE(storeFrom(0, memory, 7)); // CHECK-NEXT: : cudaSuccess
  SEE(fetch(memory));           // CHECK-NEXT: : 7
  CUmemAccessDesc grant{{CU_MEM_LOCATION_TYPE_DEVICE, 2}, CU_MEM_ACCESS_FLAGS_PROT_READ};
  NEED(cuMemSetAccess(address(memory), page, &grant, 1));
  SEE(accessFrom(0) * 100 + accessFrom(1) * 10 + accessFrom(2)); // CHECK-NEXT: : 301
  SEE(storeFrom(2, memory, 8)); // CHECK-NEXT: : cudaErrorIllegalAddress
}

// CHECK-LABEL: {{^}}fills
SCENARIO(fills) {
  int *plain = arrayOn(1), *mapped = mapAnywhere(create(page, {}, 1), page, 1);
  NEED(cudaSetDevice(0));
  SEE(cudaMemset(plain, 1, 4));  // CHECK-NEXT: : cudaSuccess
  SEE(fetch(plain));             // CHECK-NEXT: : 16843009
  SEE(cudaMemset(mapped, 1, 4)); // CHECK-NEXT: : cudaErrorInvalidValue
}

// CHECK-LABEL: {{^}}ipc
SCENARIO(ipc) {
  runTogether(
      [](Channel &user) {
        cudaIpcMemHandle_t handle{};
        int *memory = arrayOn(1);
        NEED(cudaIpcGetMemHandle(&handle, memory));
        user.send(handle);
        user.awaitTurn();
        SEE(fetch(memory)); // CHECK-NEXT: : 9
      },
      [](Channel &owner) {
        void *memory = nullptr;
        NEED(cudaIpcOpenMemHandle(&memory, owner.receive<cudaIpcMemHandle_t>(), 1));
        NEED(storeFrom(0, static_cast<int *>(memory), 9));
        NEED(cudaIpcCloseMemHandle(memory));
        owner.passTurn();
      });
}

// Copies need no peer access, whichever device's stream makes them.
// CHECK-LABEL: {{^}}copies
SCENARIO(copies) {
  constexpr size_t width = 64, pitch = 512, rows = 4, count = pitch * rows / 4;
  std::vector<int> values(count);
  std::iota(values.begin(), values.end(), 1);
  int *pinned = pinnedArray<int>(count);
  auto plain = [](int device) { return arrayOn(device, count); };
  auto pooled = [](int device) {
    return allocate(count * 4, newPool({cudaMemLocationTypeDevice, device}));
  };
  auto mapped = [](int device) { return mapAnywhere(create(page, {}, device), page, device); };
  auto goodCopies = [&](auto allocator) {
    int good = 0;
    for (int copier = 0; copier < 3; ++copier) {
      int *source = allocator(0), *target = allocator(1), *local = allocator(1);
      NEED(cudaSetDevice(copier));
      NEED(cudaMemcpy(source, values.data(), count * 4, cudaMemcpyDefault));
      NEED(cudaMemcpyPeerAsync(target, 1, source, 0, count * 4));
      NEED(cudaMemcpy2DAsync(target + 16, pitch, source, pitch, width, rows, cudaMemcpyDefault));
      NEED(cudaMemcpyAsync(local, target, count * 4, cudaMemcpyDefault));
      NEED(cudaMemcpy2DAsync(local + 32, pitch, target, pitch, width, rows, cudaMemcpyDefault));
      NEED(cudaMemcpy2DAsync(pinned, pitch, local, pitch, 4 * width, rows, cudaMemcpyDefault));
      NEED(cudaDeviceSynchronize());
      const int *row = pinned + 3 * pitch / 4;
      good += row[1] == 386 && row[17] == 386 && row[33] == 386 && row[49] == 434;
    }
    return good;
  };
  SEE(goodCopies(plain));  // CHECK-NEXT: : 3
  SEE(goodCopies(mapped)); // CHECK-NEXT: : 3
  SEE(goodCopies(pooled)); // CHECK-NEXT: : 3
}
