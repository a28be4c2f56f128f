// Memory that two processes share: by IPC handle, through a pool, or as a file descriptor.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/sharing.expected -
#include "Inputs/pool.h"
#include "Inputs/two_processes.h"

#include <fcntl.h>

constexpr auto poolAsFile = cudaMemHandleTypePosixFileDescriptor;
constexpr auto asFile = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
constexpr unsigned lazily = cudaIpcMemLazyEnablePeerAccess;

static void *asHandle(int file) { return reinterpret_cast<void *>(size_t(file)); }

static void store(int *where, int value) {
  cudaGetLastError();
  put<<<1, 1>>>(where, value);
  NEED(cudaDeviceSynchronize());
}

SCENARIO(ipcHandles) {
  auto owner = [](Channel &user) {
    int *small = deviceArray<int>(25), *large = deviceArray<int>(mib), *managed = nullptr;
    int onStack = 0;
    cudaIpcMemHandle_t handle{}, again{};
    CUipcMemHandle second{};
    void *opened = nullptr;
    NEED(cudaMallocManaged(&managed, 64));
    SEE(cudaIpcGetMemHandle(&handle, nullptr));
    SEE(cudaIpcGetMemHandle(&handle, &onStack));
    SEE(cudaIpcGetMemHandle(&handle, managed));
    SEE(cudaIpcGetMemHandle(&handle, pinnedArray<int>(4)));
    SEE(cudaIpcGetMemHandle(&handle, allocate(64, newPool())));
    SEE(cudaIpcGetMemHandle(&handle, mapAnywhere(create(page), page)));
    SEE(cudaIpcGetMemHandle(&handle, small));
    SEE(cudaIpcGetMemHandle(&again, small));
    SEE(std::memcmp(&handle, &again, sizeof handle) == 0);
    SEE(cuIpcGetMemHandle(&second, address(large + 100)));
    SEE(cudaIpcOpenMemHandle(&opened, handle, lazily));
    SEE(cudaIpcCloseMemHandle(small));
    store(small + 3, 11);
    store(large, 12);
    user.send(handle);
    user.send(second);
    user.awaitTurn();
    SEE(fetch(small + 4));
    SEE(cudaFree(small));
  };
  auto user = [](Channel &owner) {
    auto handle = owner.receive<cudaIpcMemHandle_t>();
    auto second = owner.receive<CUipcMemHandle>();
    void *opened = nullptr, *again = nullptr;
    CUdeviceptr large = 0, base = 0;
    size_t size = 0;
    SEE(cudaIpcOpenMemHandle(&opened, cudaIpcMemHandle_t{}, lazily));
    SEE(cudaIpcOpenMemHandle(&opened, handle, 0));
    SEE(cudaIpcOpenMemHandle(&opened, handle, 2));
    SEE(cudaIpcOpenMemHandle(&opened, handle, lazily));
    SEE(cudaIpcOpenMemHandle(&again, handle, lazily));
    SEE(again == opened);
    int *small = static_cast<int *>(opened);
    SEE(fetch(small + 3));
    SEE(cuMemGetAddressRange(&base, &size, address(small + 1)));
    SEE(base == address(small));
    SEE(size);
    SEE(cudaIpcGetMemHandle(&handle, small));
    SEE(cudaIpcCloseMemHandle(nullptr));
    SEE(cudaIpcCloseMemHandle(small + 1));
    SEE(cudaIpcCloseMemHandle(small));
    store(small + 4, 13);
    SEE(cudaIpcCloseMemHandle(small));
    SEE(cudaIpcCloseMemHandle(small));
    SEE(cuIpcOpenMemHandle(&large, second, lazily));
    SEE(fetch(cells(large)));
    SEE(cuIpcCloseMemHandle(large));
    SEE(cuIpcOpenMemHandle(&large, second, lazily));
    SEE(cuMemFree(large));
    SEE(cuIpcCloseMemHandle(large));
    owner.passTurn();
  };
  runTogether(owner, user);
}

SCENARIO(pools) {
  auto owner = [](Channel &user) {
    cudaMemPool_t pool = newPool({cudaMemLocationTypeDevice, 0}, poolAsFile), closed = newPool();
    int *first = allocate(100, pool), *second = allocate(64, pool), file = -1, another = -1;
    cudaMemPoolPtrExportData data{}, foreign{};
    CUmemPoolPtrExportData secondData{};
    SEE(cudaMemPoolExportPointer(&data, first));
    SEE(cudaMemPoolExportToShareableHandle(&file, closed, poolAsFile, 0));
    SEE(cudaMemPoolExportToShareableHandle(&file, pool, cudaMemHandleTypeNone, 0));
    SEE(cudaMemPoolExportToShareableHandle(&file, pool, cudaMemHandleTypeWin32, 0));
    SEE(cudaMemPoolExportToShareableHandle(&file, pool, poolAsFile, 1));
    SEE(cudaMemPoolExportToShareableHandle(nullptr, pool, poolAsFile, 0));
    SEE(cudaMemPoolExportToShareableHandle(&file, pool, poolAsFile, 0));
    SEE(cuMemPoolExportToShareableHandle(&another, pool, asFile, 0));
    SEE(another != file);
    SEE(cudaMemPoolExportPointer(&data, allocate(64, closed)));
    SEE(cudaMemPoolExportPointer(&data, deviceArray<int>(4)));
    SEE(cudaMemPoolExportPointer(&data, first + 1));
    SEE(cudaMemPoolExportPointer(&data, first));
    SEE(cuMemPoolExportPointer(&secondData, address(second)));
    void *own = nullptr;
    SEE(cudaMemPoolImportPointer(&own, pool, &data));
    cudaMemPool_t itself = nullptr;
    SEE(cudaMemPoolImportFromShareableHandle(&itself, asHandle(file), poolAsFile, 0));
    SEE(cudaMemPoolImportPointer(&own, itself, &data));
    store(static_cast<int *>(own) + 1, 20);
    SEE(fetch(first + 1));
    SEE(cudaFree(own));
    cudaMemPool_t other = newPool({cudaMemLocationTypeDevice, 0}, poolAsFile);
    int unused = -1;
    NEED(cudaMemPoolExportToShareableHandle(&unused, other, poolAsFile, 0));
    NEED(cudaMemPoolExportPointer(&foreign, allocate(64, other)));
    store(first + 2, 21);
    user.sendFile(file);
    user.sendFile(another);
    user.send(data);
    user.send(secondData);
    user.send(foreign);
    user.awaitTurn();
    SEE(fetch(second));
    SEE(cudaFreeAsync(first, nullptr));
  };
  auto user = [](Channel &owner) {
    int file = owner.receiveFile(), another = owner.receiveFile();
    auto data = owner.receive<cudaMemPoolPtrExportData>();
    auto secondData = owner.receive<CUmemPoolPtrExportData>();
    auto foreign = owner.receive<cudaMemPoolPtrExportData>();
    cudaMemPool_t pool = nullptr, twin = nullptr;
    void *first = nullptr, *again = nullptr;
    CUdeviceptr second = 0;
    usePrimary();
    SEE(cudaMemPoolImportFromShareableHandle(&pool, asHandle(999), poolAsFile, 0));
    SEE(cudaMemPoolImportFromShareableHandle(&pool, asHandle(open("/dev/null", O_RDWR)), poolAsFile,
                                             0));
    SEE(cudaMemPoolImportFromShareableHandle(&pool, asHandle(file), cudaMemHandleTypeNone, 0));
    SEE(cudaMemPoolImportFromShareableHandle(&pool, asHandle(file), poolAsFile, 1));
    SEE(cudaMemPoolImportFromShareableHandle(&pool, asHandle(file), poolAsFile, 0));
    SEE(close(file));
    SEE(cudaMallocAsync(&first, 64, pool, nullptr));
    SEE(cudaDeviceSetMemPool(0, pool));
    SEE(cudaMemPoolExportToShareableHandle(&file, pool, poolAsFile, 0));
    cudaMemLocation location{cudaMemLocationTypeDevice, 0};
    cudaMemAccessFlags flags{};
    SEE(cudaMemPoolGetAccess(&flags, pool, &location));
    SEE(flags);
    SEE(cudaMemPoolImportPointer(&first, pool, &foreign));
    foreign = {};
    SEE(cudaMemPoolImportPointer(&first, pool, &foreign));
    SEE(cudaMemPoolImportPointer(&first, newPool(), &data));
    SEE(cudaMemPoolImportPointer(&first, pool, &data));
    SEE(poolOf(first) == pool);
    SEE(fetch(static_cast<int *>(first) + 2));
    uint64_t value = 0;
    SEE(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &value));
    SEE(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &value));
    SEE(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &value));
    SEE(cudaMemPoolExportPointer(&foreign, first));
    SEE(cudaMemPoolImportPointer(&again, pool, &data));
    SEE(again == first);
    SEE(cudaFreeAsync(first, nullptr));
    SEE(cudaFreeAsync(first, nullptr));
    SEE(cuMemPoolImportFromShareableHandle(&twin, asHandle(another), asFile, 0));
    SEE(twin == pool);
    SEE(cuMemPoolImportPointer(&second, twin, &secondData));
    store(cells(second), 22);
    SEE(cuMemFree(second));
    SEE(cudaMemPoolTrimTo(pool, 0));
    SEE(cudaMemPoolDestroy(pool));
    owner.passTurn();
  };
  runTogether(owner, user);
}

SCENARIO(mappings) {
  auto owner = [](Channel &user) {
    usePrimary();
    CUmemGenericAllocationHandle handle = create(2 * page, asFile);
    int *memory = mapAnywhere(handle, 2 * page), file = -1;
    SEE(cuMemExportToShareableHandle(&file, handle, CU_MEM_HANDLE_TYPE_NONE, 0));
    SEE(cuMemExportToShareableHandle(&file, handle, CU_MEM_HANDLE_TYPE_WIN32, 0));
    NEED(cuMemExportToShareableHandle(&file, handle, asFile, 0));
    store(memory + mib - 1, 31);
    user.sendFile(file);
    user.awaitTurn();
    SEE(fetch(memory));
  };
  auto user = [](Channel &owner) {
    int file = owner.receiveFile();
    CUmemGenericAllocationHandle handle = 0;
    CUmemAllocationProp properties{};
    CUdeviceptr base = 0;
    usePrimary();
    SEE(cuMemImportFromShareableHandle(&handle, asHandle(999), asFile));
    SEE(cuMemImportFromShareableHandle(&handle, asHandle(open("/dev/null", O_RDWR)), asFile));
    SEE(cuMemImportFromShareableHandle(&handle, asHandle(file), CU_MEM_HANDLE_TYPE_NONE));
    SEE(cuMemImportFromShareableHandle(&handle, asHandle(file), asFile));
    SEE(cuMemGetAllocationPropertiesFromHandle(&properties, handle));
    SEE(properties.requestedHandleTypes);
    SEE(cuMemExportToShareableHandle(&file, handle, asFile, 0));
    NEED(cuMemAddressReserve(&base, 4 * page, 0, 0, 0));
    SEE(cuMemMap(base, 4 * page, 0, handle, 0));
    SEE(cuMemMap(base, page, 0, handle, 0));
    int *memory = mapAnywhere(handle, 2 * page);
    SEE(fetch(memory + mib - 1));
    store(memory, 32);
    owner.passTurn();
  };
  runTogether(owner, user);
}
