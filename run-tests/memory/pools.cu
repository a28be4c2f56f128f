// Stream-ordered allocation: when memory is used again, when it is given back, and the counts.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/pools.expected -
#include "../Inputs/gate.h"
#include "Inputs/pool.h"

static void setPolicies(cudaMemPool_t pool, int events, int opportunistic, int internal) {
  NEED(cudaMemPoolSetAttribute(pool, cudaMemPoolReuseFollowEventDependencies, &events));
  NEED(cudaMemPoolSetAttribute(pool, cudaMemPoolReuseAllowOpportunistic, &opportunistic));
  NEED(cudaMemPoolSetAttribute(pool, cudaMemPoolReuseAllowInternalDependencies, &internal));
}

static void setThreshold(cudaMemPool_t pool, uint64_t bytes) {
  NEED(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &bytes));
}

static uint64_t used(cudaMemPool_t pool) { return poolValue(pool, cudaMemPoolAttrUsedMemCurrent); }
static uint64_t reservedMib(cudaMemPool_t pool) {
  return poolValue(pool, cudaMemPoolAttrReservedMemCurrent) / mib;
}

SCENARIO(handles) {
  cudaMemPool_t standard = nullptr, current = nullptr, pool = nullptr;
  SEE(cudaDeviceGetDefaultMemPool(&standard, 0));
  SEE(primaryIsActive());
  SEE(attribute(CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED));
  SEE(attribute(CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES) & 1);
  SEE(cuDeviceGetDefaultMemPool(&current, 0));
  SEE(current == standard);
  SEE(cudaDeviceGetDefaultMemPool(&current, 77));
  SEE(cuDeviceGetDefaultMemPool(&current, 77));
  SEE(cudaDeviceGetMemPool(&current, 77));
  SEE(cuDeviceGetMemPool(&current, 77));
  SEE(cudaDeviceGetMemPool(nullptr, 0));
  SEE(cudaMemPoolDestroy(standard));
  SEE(cudaMemPoolDestroy(nullptr));
  SEE(cudaMemPoolTrimTo(nullptr, 0));
  SEE(cudaDeviceSetMemPool(0, nullptr));
  SEE(cudaDeviceSetMemPool(77, standard));
  SEE(cuDeviceSetMemPool(77, standard));

  CUmemPoolProps properties{};
  SEE(cuMemPoolCreate(&pool, nullptr));
  SEE(cuMemPoolCreate(&pool, &properties));
  properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  SEE(cuMemPoolCreate(&pool, &properties));
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, 77};
  SEE(cuMemPoolCreate(&pool, &properties));
  properties.location = {CU_MEM_LOCATION_TYPE_HOST_NUMA, 77};
  SEE(cuMemPoolCreate(&pool, &properties));
  properties.location = {CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT, 0};
  SEE(cuMemPoolCreate(&pool, &properties));
  properties.location = {CU_MEM_LOCATION_TYPE_HOST, 0};
  SEE(cuMemPoolCreate(&pool, &properties));
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, 0};
  properties.handleTypes = CU_MEM_HANDLE_TYPE_WIN32;
  SEE(cuMemPoolCreate(&pool, &properties));
  properties.handleTypes = CU_MEM_HANDLE_TYPE_NONE;
  properties.reserved[9] = 1;
  SEE(cuMemPoolCreate(&pool, &properties));
  properties.reserved[9] = 0;
  SEE(cuMemPoolCreate(&pool, &properties));

  int *pointer = nullptr;
  SEE(cuDeviceSetMemPool(0, pool));
  SEE(cudaDeviceGetMemPool(&current, 0));
  SEE(current == pool);
  SEE(cudaMallocAsync(&pointer, 64, nullptr));
  SEE(poolOf(pointer) == pool);
  SEE(cuMemPoolDestroy(pool));
  SEE(cuDeviceGetMemPool(&current, 0));
  SEE(current == standard);
  put<<<1, 1>>>(pointer, 5);
  SEE(fetch(pointer));
  SEE(cudaFreeAsync(pointer, nullptr));

  pool = newPool();
  SEE(cudaDeviceSetMemPool(0, pool));
  pointer = allocate(64, pool);
  put<<<1, 1>>>(pointer, 6);
  SEE(cudaDeviceReset());
  SEE(cudaDeviceGetMemPool(&current, 0));
  SEE(current == pool);
  SEE(used(pool));
  SEE(fetch(pointer));
  SEE(cudaFree(pointer));
  SEE(cudaMemPoolDestroy(pool));
}

SCENARIO(attributes) {
  cudaMemPool_t pool = newPool();
  for (int which = 1; which <= 8; ++which) {
    uint64_t value = 0x700000007;
    NEED(cuMemPoolGetAttribute(pool, CUmemPool_attribute(which), &value));
    std::printf("  %d is %llx;", which, (unsigned long long)value);
    value = 5;
    std::printf(" set to 5: %d;", cuMemPoolSetAttribute(pool, CUmemPool_attribute(which), &value));
    std::printf(" then %d;", int(poolValue(pool, cudaMemPoolAttr(which))));
    value = 0;
    std::printf(" set to 0: %d\n", cudaMemPoolSetAttribute(pool, cudaMemPoolAttr(which), &value));
  }
  uint64_t value = 0;
  SEE(cudaMemPoolGetAttribute(pool, bogus<cudaMemPoolAttr>(), &value));
  SEE(cudaMemPoolSetAttribute(pool, bogus<cudaMemPoolAttr>(), &value));
  SEE(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReleaseThreshold, nullptr));

  cudaMemAccessDesc grant{{cudaMemLocationTypeDevice, 0}, cudaMemAccessFlagsProtReadWrite};
  cudaMemAccessFlags flags{};
  SEE(cudaMemPoolGetAccess(&flags, pool, &grant.location));
  SEE(flags);
  SEE(cudaMemPoolSetAccess(pool, &grant, 1));
  SEE(cudaMemPoolSetAccess(pool, &grant, 0));
  SEE(cudaMemPoolSetAccess(pool, nullptr, 0));
  grant.flags = cudaMemAccessFlagsProtRead;
  SEE(cudaMemPoolSetAccess(pool, &grant, 1));
  grant.flags = cudaMemAccessFlagsProtNone;
  SEE(cudaMemPoolSetAccess(pool, &grant, 1));
  grant.flags = bogus<cudaMemAccessFlags>();
  SEE(cudaMemPoolSetAccess(pool, &grant, 1));
  for (cudaMemLocation location : {cudaMemLocation{cudaMemLocationTypeDevice, 77},
                                   {cudaMemLocationTypeInvalid, 0},
                                   {cudaMemLocationTypeHost, 0},
                                   {cudaMemLocationTypeHostNuma, 0}}) {
    grant = {location, cudaMemAccessFlagsProtReadWrite};
    SEE(cudaMemPoolSetAccess(pool, &grant, 1));
    SEE(cudaMemPoolGetAccess(&flags, pool, &location));
    SEE(flags);
  }
}

SCENARIO(allocating) {
  cudaMemPool_t pool = nullptr;
  cudaStream_t stream = newStream();
  NEED(cudaDeviceGetDefaultMemPool(&pool, 0));
  char *first = nullptr, *second = nullptr, onStack = 0;
  CUdeviceptr raw = 1, base = 0;
  size_t size = 0;
  SEE(cuMemAllocAsync(&raw, 0, stream));
  SEE(raw);
  SEE(cuMemAllocAsync(nullptr, 8, stream));
  SEE(cuMemAllocAsync(&raw, size_t(1) << 44, stream));
  SEE(cuMemAllocAsync(&raw, ~size_t(0), stream));
  SEE(cuMemAllocFromPoolAsync(&raw, 8, nullptr, stream));
  SEE(cudaMallocAsync(&first, 100, stream));
  SEE(cudaMallocFromPoolAsync(&second, 1, pool, stream));
  SEE(second - first);
  SEE(used(pool));
  SEE(reservedMib(pool));
  SEE(cuMemGetAddressRange(&base, &size, address(first + 99)));
  SEE(base == address(first));
  SEE(size);
  SEE(cudaMemsetAsync(first, 1, 100, stream));
  SEE(cudaMemsetAsync(first, 1, 101, stream));
  SEE(cudaFreeAsync(first + 1, stream));
  SEE(cudaFreeAsync(&onStack, stream));
  SEE(cudaFreeAsync(nullptr, stream));
  SEE(cuMemFreeAsync(0, stream));
  SEE(cudaFreeHost(first));
  SEE(cuMemFreeAsync(address(first), stream));
  SEE(cudaFreeAsync(first, stream));
  SEE(used(pool));
  SEE(cudaFree(second));
  SEE(reservedMib(pool));
  SEE(cudaFree(second));
  SEE(cuMemAllocFromPoolAsync(&raw, 8, pool, stream));
  SEE(cuMemsetD32Async(raw, 9, 2, stream));
  SEE(cudaStreamSynchronize(stream));
  SEE(fetch(reinterpret_cast<int *>(raw) + 1));
  SEE(cuMemFree(raw));

  int *plain = deviceArray<int>(4), *managed = nullptr;
  NEED(cudaMallocManaged(&managed, 64));
  SEE(cudaFreeAsync(managed, stream));
  SEE(cudaFreeAsync(pinnedArray<int>(4), stream));
  SEE(cudaFreeAsync(plain, stream));
  SEE(cudaStreamSynchronize(stream));
  SEE(cuMemGetAddressRange(&base, &size, address(plain)));

  pool = newPool({cudaMemLocationTypeDevice, 0}, cudaMemHandleTypeNone, 64 * mib);
  SEE(cudaMallocAsync(&first, 65 * mib, pool, stream));
  SEE(cudaMallocAsync(&first, 20 * mib, pool, stream));
  SEE(cudaMallocAsync(&second, 10 * mib, pool, stream));
  SEE(cudaMallocAsync(&second, 35 * mib, pool, stream));
  SEE(cudaMallocAsync(&second, 32 * mib, pool, stream));
  pool = newPool({cudaMemLocationTypeDevice, 0}, cudaMemHandleTypeNone, 3 * mib);
  SEE(cudaMallocAsync(&first, 3 * mib, pool, stream));
  SEE(reservedMib(pool));
  SEE(cudaMallocAsync(&first, 20 * mib, pool, stream));
  SEE(cudaMallocAsync(&first, 20 * mib, pool, stream));
}

SCENARIO(releasing) {
  cudaMemPool_t pool = newPool();
  cudaStream_t stream = newStream(), other = newStream();
  cudaEvent_t event = newEvent();
  int *large = allocate(70 * mib, pool, stream);
  SEE(reservedMib(pool));
  NEED(cudaFreeAsync(large, stream));
  SEE(used(pool));
  SEE(reservedMib(pool));
  SEE(cudaStreamSynchronize(stream));
  SEE(reservedMib(pool));
  SEE(poolValue(pool, cudaMemPoolAttrReservedMemHigh) / mib);
  SEE(poolValue(pool, cudaMemPoolAttrUsedMemHigh) / mib);

  int *kept = allocate(mib, pool, stream);
  uint64_t zero = 0;
  NEED(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReservedMemHigh, &zero));
  NEED(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrUsedMemHigh, &zero));
  SEE(poolValue(pool, cudaMemPoolAttrReservedMemHigh) / mib);
  SEE(poolValue(pool, cudaMemPoolAttrUsedMemHigh) / mib);
  NEED(cudaFreeAsync(kept, stream));
  NEED(cudaEventRecord(event, stream));
  SEE(cudaEventSynchronize(event));
  SEE(reservedMib(pool));
  NEED(cudaFreeAsync(allocate(mib, pool, stream), stream));
  SEE(cudaDeviceSynchronize());
  SEE(reservedMib(pool));

  setThreshold(pool, UINT64_MAX);
  int *four[4];
  for (int *&pointer : four)
    pointer = allocate(32 * mib, pool, stream);
  for (int *pointer : four)
    NEED(cudaFreeAsync(pointer, stream));
  SEE(cudaStreamSynchronize(stream));
  SEE(reservedMib(pool));
  SEE(cudaMemPoolTrimTo(pool, 200 * mib));
  SEE(reservedMib(pool));
  SEE(cuMemPoolTrimTo(pool, 70 * mib));
  SEE(reservedMib(pool));
  setThreshold(pool, 40 * mib);
  SEE(reservedMib(pool));
  SEE(cudaStreamSynchronize(stream));
  SEE(reservedMib(pool));
  SEE(cudaMemPoolTrimTo(pool, 0));
  SEE(reservedMib(pool));

  // Memory that a stream is still using stays, and nothing waits for that stream.
  setThreshold(pool, 0);
  int *plain = deviceArray<int>(4);
  Gate gate;
  gate.hold(stream);
  auto useBothStreams = [&] {
    int *busy = allocate(32 * mib, pool, stream), *idle = allocate(32 * mib, pool, other);
    NEED(cudaFreeAsync(busy, stream));
    NEED(cudaFreeAsync(idle, other));
    NEED(cudaFreeAsync(plain, stream));
    SEE(used(pool));
    SEE(cudaStreamSynchronize(other));
    SEE(cudaMemPoolTrimTo(pool, 0));
    SEE(reservedMib(pool));
    SEE(cudaFree(allocate(mib, pool, other)));
    SEE(cudaMemPoolDestroy(pool));
  };
  SEE(gate.returnsWhileShut(useBothStreams));
}

SCENARIO(reuse) {
  cudaStream_t first = newStream(), second = newStream(), third = newStream();
  cudaEvent_t event = newEvent(cudaEventDisableTiming);
  // Frees a whole pool's memory behind a kernel, and says whether `user` is then given it.
  auto isReused = [&](int events, int opportunistic, cudaStream_t user, auto between) {
    cudaMemPool_t pool = newPool();
    setPolicies(pool, events, opportunistic, 0);
    setThreshold(pool, UINT64_MAX);
    int *old = allocate(32 * mib, pool, first);
    Gate gate;
    gate.hold(first);
    NEED(cudaEventRecord(event, first));
    NEED(cudaFreeAsync(old, first));
    between(gate);
    bool reused = allocate(32 * mib, pool, user) == old;
    gate.open();
    NEED(cudaDeviceSynchronize());
    return reused;
  };
  auto link = [&](cudaStream_t from, cudaStream_t to) {
    NEED(cudaEventRecord(event, from));
    NEED(cudaStreamWaitEvent(to, event));
  };
  auto nothing = [](Gate &) {};
  auto waitForEarlierEvent = [&](Gate &) { NEED(cudaStreamWaitEvent(second, event)); };
  auto waitForEvent = [&](Gate &) { link(first, second); };
  auto waitThroughThird = [&](Gate &) { link(first, third), link(third, second); };
  auto synchronize = [&](Gate &gate) { gate.open(), NEED(cudaStreamSynchronize(first)); };
  auto finish = [&](Gate &gate) {
    gate.open();
    while (cudaStreamQuery(first) == cudaErrorNotReady)
      usleep(1000);
  };
  SEE(isReused(0, 0, first, nothing));
  SEE(isReused(1, 1, second, nothing));
  SEE(isReused(1, 0, second, waitForEarlierEvent));
  SEE(isReused(1, 0, second, waitForEvent));
  SEE(isReused(0, 0, second, waitForEvent));
  SEE(isReused(1, 0, second, waitThroughThird));
  SEE(isReused(0, 0, second, synchronize));
  SEE(isReused(0, 1, second, finish));
  SEE(isReused(0, 0, second, finish));

  // A pool that cannot grow makes one stream wait for another, if it is allowed to.
  cudaMemPool_t pool = newPool({cudaMemLocationTypeDevice, 0}, cudaMemHandleTypeNone, 32 * mib);
  int *old = allocate(32 * mib, pool, first), *fresh = nullptr;
  Gate gate;
  gate.hold(first);
  NEED(cudaFreeAsync(old, first));
  setPolicies(pool, 1, 1, 0);
  SEE(cudaMallocAsync(&fresh, 32 * mib, pool, second));
  setPolicies(pool, 1, 1, 1);
  SEE(cudaMallocAsync(&fresh, 32 * mib, pool, second));
  SEE(fresh == old);
  cudaGetLastError();
  SEE(gate.passes(second));
}

SCENARIO(inHostMemory) {
  cudaMemPool_t pool = newPool({cudaMemLocationTypeHostNuma, 0});
  CUmemAccessDesc grant{{CU_MEM_LOCATION_TYPE_DEVICE, 0}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemLocation host{CU_MEM_LOCATION_TYPE_HOST_NUMA, 0};
  CUmemAccess_flags flags{};
  SEE(attribute(CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED));
  SEE(cudaDeviceSetMemPool(0, pool));
  SEE(cuMemPoolGetAccess(&flags, pool, &host));
  SEE(flags);
  SEE(cuMemPoolGetAccess(&flags, pool, &grant.location));
  SEE(flags);
  int *pointer = allocate(64, pool);
  NEED(cudaStreamSynchronize(nullptr));
  pointer[0] = 3;
  SEE(reservedMib(pool));
  SEE(cudaMemset(pointer + 1, 0, 4));
  SEE(cuMemPoolSetAccess(pool, &grant, 1));
  SEE(cuMemPoolGetAccess(&flags, pool, &grant.location));
  SEE(flags);
  cudaGetLastError();
  put<<<1, 1>>>(pointer + 1, 4);
  SEE(cudaDeviceSynchronize());
  SEE(fetch(pointer) * 10 + pointer[1]);
  grant.flags = CU_MEM_ACCESS_FLAGS_PROT_READ;
  SEE(cuMemPoolSetAccess(pool, &grant, 1));
  grant.flags = CU_MEM_ACCESS_FLAGS_PROT_NONE;
  SEE(cuMemPoolSetAccess(pool, &grant, 1));
  grant.location = host;
  SEE(cuMemPoolSetAccess(pool, &grant, 1));
  SEE(cudaFreeAsync(pointer, nullptr));
  SEE(cudaDeviceSynchronize());
  SEE(reservedMib(pool));
}
