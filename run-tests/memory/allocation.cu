// Allocating and freeing each kind of memory, and what is known of a pointer.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/allocation.expected -
#include "../Inputs/gate.h"
#include "Inputs/pool.h"

SCENARIO(device) {
  char *pointer = nullptr, onStack = 0;
  CUdeviceptr raw = 1, base = 0;
  size_t size = 0;
  SEE(cudaMalloc(&pointer, size_t(1) << 48));
  SEE(cudaMalloc(&pointer, ~size_t(0)));
  SEE(cuMemAlloc(&raw, 0));
  SEE(cudaMalloc(&pointer, 100));
  SEE(address(pointer) % 256);
  SEE(cuMemGetAddressRange(&base, &size, address(pointer + 99)));
  SEE(base == address(pointer));
  SEE(size);
  SEE(cuMemGetAddressRange(&base, &size, address(&onStack)));
  SEE(cudaFree(pointer + 1));
  SEE(cudaFreeHost(pointer));
  SEE(cudaFree(&onStack));
  SEE(cuMemFree(address(pointer)));
  SEE(cudaFree(pointer));
  SEE(cuMemFree(0));
  SEE(cudaMalloc(&pointer, 0));
  SEE(pointer == nullptr);
}

SCENARIO(freeMemoryFalls) {
  size_t before = 0, during = 0, after = 0, total = 0;
  deviceArray<int>(1);
  SEE(cudaMemGetInfo(&before, &total));
  void *pointer = nullptr;
  NEED(cudaMalloc(&pointer, 256 * mib));
  SEE(cuMemGetInfo(&during, &total));
  NEED(cudaFree(pointer));
  SEE(cudaMemGetInfo(&after, nullptr));
  SEE(before - during >= 256 * mib && before - during <= 264 * mib);
  SEE(after == before && before <= total);
}

SCENARIO(freeWaitsForWork) {
  int *cell = deviceArray<int>(1);
  Gate gate;
  gate.hold(newStream());
  SEE(gate.returnsWhileShut([cell] { NEED(cudaFree(cell)); }));
}

SCENARIO(pitched) {
  void *pointer = &pointer;
  size_t pitch = 1;
  CUdeviceptr raw = 0;
  cudaPitchedPtr volume{};
  SEE(cudaMallocPitch(&pointer, &pitch, 100, 7));
  SEE(pitch);
  SEE(cudaMallocPitch(&pointer, &pitch, 0, 7));
  SEE(pointer == nullptr);
  SEE(cudaMallocPitch(&pointer, &pitch, size_t(1) << 30, size_t(1) << 40));
  SEE(cuMemAllocPitch(&raw, &pitch, 513, 2, 4));
  SEE(pitch);
  SEE(cuMemAllocPitch(&raw, &pitch, 513, 2, 3));
  SEE(cuMemAllocPitch(&raw, &pitch, 0, 2, 4));
  SEE(cudaMalloc3D(&volume, make_cudaExtent(10, 3, 4)));
  SEE(volume.pitch);
  SEE(volume.xsize * 100 + volume.ysize);
  SEE(cudaMemset(volume.ptr, 0, volume.pitch * 12));
}

SCENARIO(pinned) {
  int *pointer = nullptr, *mapped = nullptr, onStack = 0;
  void *raw = &raw;
  unsigned flags = 99;
  CUdeviceptr device = 0;
  SEE(cudaHostAlloc(&pointer, 64, 8));
  SEE(cudaHostAlloc(&pointer, 64, cudaHostAllocPortable | cudaHostAllocWriteCombined));
  SEE(cudaHostGetFlags(&flags, pointer + 1));
  SEE(flags);
  SEE(cudaFree(pointer));
  SEE(cudaFreeHost(pointer + 1));
  SEE(cudaFreeHost(pointer));
  SEE(cudaFreeHost(nullptr));
  SEE(cudaFreeHost(&onStack));
  SEE(cudaMallocHost(&raw, 0));
  SEE(raw == nullptr);
  SEE(cuMemAllocHost(&raw, 0));
  SEE(cuMemAllocHost(&raw, 64));
  SEE(cuMemHostGetFlags(&flags, raw));
  SEE(flags);
  SEE(cuMemFreeHost(raw));
  SEE(cuMemHostAlloc(&raw, 64, CU_MEMHOSTALLOC_DEVICEMAP));
  SEE(cuMemHostGetDevicePointer(&device, raw, 0));
  SEE(device == address(raw));
  SEE(cudaHostGetDevicePointer(&mapped, raw, 1));
  SEE(cudaHostGetDevicePointer(&mapped, &onStack, 0));
  SEE(cudaHostGetFlags(&flags, &onStack));
  SEE(cudaHostUnregister(raw));
  SEE(cudaHostRegister(raw, 64, 0));
}

SCENARIO(registered) {
  std::vector<int> host(mib);
  int *mapped = nullptr;
  usePrimary();
  SEE(cudaHostUnregister(host.data()));
  SEE(cudaHostRegister(host.data(), 0, 0));
  SEE(cudaHostRegister(nullptr, 64, 0));
  SEE(cudaHostRegister(host.data(), 64, 0x100));
  SEE(cudaHostRegister(host.data(), mib, cudaHostRegisterMapped));
  SEE(cuMemHostRegister(&host[100], mib, 0));
  SEE(cudaHostGetDevicePointer(&mapped, &host[5], 0));
  cudaGetLastError();
  raiseFlag<<<1, 1>>>(mapped);
  SEE(cudaDeviceSynchronize());
  SEE(host[5]);
  SEE(cudaFreeHost(host.data()));
  SEE(cudaHostUnregister(&host[5]));
  SEE(cuMemHostUnregister(host.data()));
  SEE(cuMemHostRegister(host.data(), mib, 0));
}

SCENARIO(managed) {
  int *pointer = nullptr;
  CUdeviceptr raw = 0;
  SEE(cudaMallocManaged(&pointer, 0));
  SEE(cudaMallocManaged(&pointer, 64, 0));
  SEE(cudaMallocManaged(&pointer, 64, cudaMemAttachSingle));
  SEE(cudaMallocManaged(&pointer, 64));
  *pointer = 0;
  raiseFlag<<<1, 1>>>(pointer);
  SEE(cudaDeviceSynchronize());
  SEE(*pointer);
  SEE(cudaFreeHost(pointer));
  SEE(cudaFree(pointer));
  SEE(cuMemAllocManaged(&raw, 0, CU_MEM_ATTACH_GLOBAL));
  SEE(cuMemAllocManaged(&raw, 64, CU_MEM_ATTACH_HOST));
  SEE(cuMemFree(raw));
}

__device__ int variable[4];
__managed__ int managedVariable[4];

static void inspect(const char *what, const void *pointer) {
  cudaPointerAttributes a{};
  NEED(cudaPointerGetAttributes(&a, pointer));
  std::printf("  %s: type %d, device %d, device pointer %d, host pointer %d\n", what, a.type,
              a.device, a.devicePointer != nullptr, a.hostPointer == pointer);
  std::printf("   ");
  for (CUpointer_attribute which :
       {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
        CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS,
        CU_POINTER_ATTRIBUTE_MAPPED, CU_POINTER_ATTRIBUTE_ACCESS_FLAGS}) {
    int alone = 0, together = 0;
    void *slot = &together;
    CUresult result = cuPointerGetAttribute(&alone, which, address(pointer));
    NEED(cuPointerGetAttributes(1, &which, &slot, address(pointer)));
    std::printf(" %d/%d/%d", result, alone, together);
  }
  void *host = nullptr;
  std::printf(", host pointer %d\n",
              cuPointerGetAttribute(&host, CU_POINTER_ATTRIBUTE_HOST_POINTER, address(pointer)));
}

SCENARIO(pointers) {
  int *device = deviceArray<int>(25), *managed = nullptr, onStack = 0;
  void *symbol = nullptr;
  std::vector<int> host(mib);
  NEED(cudaMallocManaged(&managed, 64));
  NEED(cudaHostRegister(host.data(), mib, 0));
  NEED(cudaGetSymbolAddress(&symbol, variable));
  inspect("device", device + 1);
  inspect("pinned", pinnedArray<int>(4) + 1);
  inspect("managed", managed + 1);
  inspect("registered", &host[1]);
  inspect("variable", symbol);
  inspect("stack", &onStack);
  inspect("null", nullptr);

  CUcontext context = nullptr;
  CUdeviceptr start = 0;
  size_t size = 0;
  unsigned long long id = 0, otherId = 0;
  CUpointer_attribute which[] = {CU_POINTER_ATTRIBUTE_CONTEXT, CU_POINTER_ATTRIBUTE_RANGE_SIZE,
                                 CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                                 CU_POINTER_ATTRIBUTE_BUFFER_ID};
  void *slots[] = {&context, &size, &start, &id};
  SEE(cuPointerGetAttributes(4, which, slots, address(device + 1)));
  SEE(context == currentContext() && start == address(device));
  SEE(size);
  SEE(cuPointerGetAttribute(&otherId, CU_POINTER_ATTRIBUTE_BUFFER_ID, address(managed)));
  SEE(id != otherId);
  SEE(cuPointerGetAttribute(&id, bogus<CUpointer_attribute>(), address(device)));
  int on = 1, back = 0;
  SEE(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address(device)));
  SEE(cuPointerGetAttribute(&back, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address(device)));
  SEE(back);
  SEE(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_IS_MANAGED, address(device)));
  SEE(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address(&onStack)));
}

/// The attributes that tell kinds of memory apart. Each slot starts as 7s, to show its size.
static void classify(const char *what, void *pointer) {
  std::printf("  %s:", what);
  for (CUpointer_attribute which :
       {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
        CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE, CU_POINTER_ATTRIBUTE_RANGE_SIZE,
        CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES, CU_POINTER_ATTRIBUTE_ACCESS_FLAGS}) {
    unsigned long long value = 0x777777777;
    NEED(cuPointerGetAttribute(&value, which, address(pointer)));
    std::printf(" %llx", value);
  }
  CUcontext context = nullptr;
  void *device = nullptr;
  unsigned flags = 0;
  cudaPointerAttributes attributes{};
  NEED(cuPointerGetAttribute(&context, CU_POINTER_ATTRIBUTE_CONTEXT, address(pointer)));
  NEED(cudaPointerGetAttributes(&attributes, pointer));
  std::printf(
      ", type %d, context %d, device pointer %d", attributes.type, context != nullptr,
      cuPointerGetAttribute(&device, CU_POINTER_ATTRIBUTE_DEVICE_POINTER, address(pointer)));
  if (attributes.type != cudaMemoryTypeDevice)
    std::printf(", host calls %d %d", cudaHostGetFlags(&flags, pointer),
                cudaHostGetDevicePointer(&device, pointer, 0));
  std::printf("\n");
}

SCENARIO(kinds) {
  int *managed = nullptr;
  CUdeviceptr base = 0;
  size_t size = 0;
  NEED(cudaMallocManaged(&managed, 100));
  classify("device", deviceArray<int>(25));
  classify("pinned", pinnedArray<int>(25));
  classify("managed", managed);
  classify("pool", allocate(100, newPool()));
  classify("host pool", allocate(100, newPool({cudaMemLocationTypeHostNuma, 0})));
  int *shared =
      allocate(100, newPool({cudaMemLocationTypeDevice, 0}, cudaMemHandleTypePosixFileDescriptor));
  classify("shared pool", shared);
  NEED(cuPointerGetAttribute(&size, CU_POINTER_ATTRIBUTE_MAPPING_SIZE, address(shared)));
  SEE(size);
  NEED(cuMemAddressReserve(&base, 4 * page, 0, 0, 0));
  NEED(cuMemMap(base + page, page, 0, create(page), 0));
  classify("mapping", cells(base + page));
  NEED(cuPointerGetAttribute(&size, CU_POINTER_ATTRIBUTE_MAPPING_SIZE, base + page));
  SEE(size);

  cudaPointerAttributes attributes{};
  put<<<1, 1>>>(managedVariable, 1);
  NEED(cudaPointerGetAttributes(&attributes, managedVariable));
  SEE(attributes.type);
  SEE(cudaFree(managedVariable));
  SEE(cudaHostUnregister(managedVariable));
}

SCENARIO(noPeers) {
  int value = 9;
  CUcontext other = nullptr;
  SEE(cudaDeviceCanAccessPeer(&value, 0, 0));
  SEE(value);
  SEE(cudaDeviceCanAccessPeer(&value, 0, 77));
  SEE(cudaDeviceGetP2PAttribute(&value, cudaDevP2PAttrAccessSupported, 0, 0));
  SEE(cudaDeviceEnablePeerAccess(0, 0));
  SEE(cudaDeviceEnablePeerAccess(0, 1));
  SEE(cudaDeviceEnablePeerAccess(77, 0));
  SEE(cudaDeviceDisablePeerAccess(0));
  CUcontext primary = usePrimary();
  SEE(cuCtxEnablePeerAccess(nullptr, 0));
  NEED(cuCtxCreate(&other, 0, 0));
  SEE(cuCtxEnablePeerAccess(primary, 0));
  SEE(cuCtxDisablePeerAccess(primary));
  SEE(cudaDeviceEnablePeerAccess(0, 0));
}
