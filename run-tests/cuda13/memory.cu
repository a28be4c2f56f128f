// CUDA 13.0's pools by location, its batches, and the memory calls whose signatures it changed.
// RUN: %compile --cuda-api=13.0 -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/memory.expected -
#include "../Inputs/scenario.h"

constexpr cudaMemLocation onDevice{cudaMemLocationTypeDevice, 0},
    onHost{cudaMemLocationTypeHost, 0};
constexpr size_t page = 65536;

static cudaMemPool_t newPool() {
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = onDevice;
  cudaMemPool_t pool = nullptr;
  NEED(cudaMemPoolCreate(&pool, &properties));
  return pool;
}

static uint64_t usedOf(cudaMemPool_t pool) {
  uint64_t used = 0;
  NEED(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used));
  return used;
}

SCENARIO(devicePools) {
  usePrimary();
  cudaMemLocation where = onDevice;
  CUmemLocation same{CU_MEM_LOCATION_TYPE_DEVICE, 0};
  cudaMemPool_t usual = nullptr, found = nullptr, own = newPool();
  NEED(cudaDeviceGetDefaultMemPool(&usual, 0));
  SEE(cudaMemGetDefaultMemPool(&found, &where, cudaMemAllocationTypePinned));
  SEE(found == usual);
  SEE(cudaMemSetMemPool(&where, cudaMemAllocationTypePinned, own));
  SEE(cuMemGetMemPool(&found, &same, CU_MEM_ALLOCATION_TYPE_PINNED));
  SEE(found == own);
  void *block = nullptr;
  NEED(cudaMallocAsync(&block, 1024, newStream()));
  SEE(usedOf(own));
  SEE(cuMemGetDefaultMemPool(&found, &same, CU_MEM_ALLOCATION_TYPE_PINNED));
  SEE(found == usual);
  SEE(cuMemSetMemPool(&same, CU_MEM_ALLOCATION_TYPE_PINNED, usual));
  SEE(cudaMemGetMemPool(&found, &where, cudaMemAllocationTypePinned));
  SEE(found == usual);
}

SCENARIO(badLocations) {
  usePrimary();
  cudaMemLocation where = onDevice, host = onHost, none{}, absent{cudaMemLocationTypeDevice, 99};
  cudaMemLocation current{cudaMemLocationTypeHostNumaCurrent, 0};
  cudaMemPool_t found = nullptr, own = newPool();
  SEE(cudaMemGetDefaultMemPool(&found, nullptr, cudaMemAllocationTypePinned));
  SEE(cudaMemGetDefaultMemPool(&found, &none, cudaMemAllocationTypePinned));
  SEE(cudaMemGetDefaultMemPool(&found, &current, cudaMemAllocationTypePinned));
  SEE(cudaMemGetDefaultMemPool(&found, &absent, cudaMemAllocationTypePinned));
  SEE(cudaMemGetDefaultMemPool(&found, &where, cudaMemAllocationTypeInvalid));
  SEE(cudaMemGetMemPool(&found, &absent, cudaMemAllocationTypePinned));
  SEE(cudaMemSetMemPool(&where, cudaMemAllocationTypePinned, nullptr));
  SEE(cudaMemSetMemPool(&host, cudaMemAllocationTypePinned, own));
  SEE(cudaMemSetMemPool(&where, cudaMemAllocationTypeManaged, own));
}

__global__ void store(int *cell, int value) { *cell = value; }

static void useDefaultPool(cudaMemLocation where, cudaMemAllocationType type) {
  cudaMemPool_t pool = nullptr, current = nullptr;
  SEE(cudaMemGetDefaultMemPool(&pool, &where, type));
  SEE(cudaMemGetMemPool(&current, &where, type));
  SEE(current == pool);
  cudaMemAccessFlags access{};
  cudaMemLocation device = onDevice;
  SEE(cudaMemPoolGetAccess(&access, pool, &device));
  SEE(access);
  cudaStream_t stream = newStream();
  int *cell = nullptr;
  NEED(cudaMallocFromPoolAsync(&cell, sizeof *cell, pool, stream));
  NEED(cudaStreamSynchronize(stream));
  *cell = 5;
  cudaPointerAttributes attributes{};
  NEED(cudaPointerGetAttributes(&attributes, cell));
  SEE(attributes.type);
  SEE(usedOf(pool));
  SEE(cudaMemPoolDestroy(pool));
}

SCENARIO(hostPools) {
  usePrimary();
  useDefaultPool(onHost, cudaMemAllocationTypePinned);
  useDefaultPool({cudaMemLocationTypeHostNuma, 0}, cudaMemAllocationTypePinned);
}

SCENARIO(managedPools) {
  usePrimary();
  useDefaultPool({}, cudaMemAllocationTypeManaged);
  useDefaultPool(onDevice, cudaMemAllocationTypeManaged);
}

static int rangeAttribute(void *start, cudaMemRangeAttribute which) {
  int value = -9;
  NEED(cudaMemRangeGetAttribute(&value, sizeof value, which, start, page));
  return value;
}

struct Ranges {
  char *starts[3]{};
  size_t sizes[3] = {page, page, page};
  cudaStream_t stream = newStream();

  Ranges() {
    for (char *&start : starts) {
      NEED(cudaMallocManaged(&start, page));
      start[0] = 1;
    }
  }

  void **untyped() { return reinterpret_cast<void **>(starts); }
  CUdeviceptr *addresses() { return reinterpret_cast<CUdeviceptr *>(starts); }

  void showPrefetches() {
    NEED(cudaStreamSynchronize(stream));
    for (char *start : starts)
      SEE(rangeAttribute(start, cudaMemRangeAttributeLastPrefetchLocation));
  }
};

SCENARIO(locations) {
  Ranges r;
  SEE(cudaMemAdvise(r.starts[0], page, cudaMemAdviseSetPreferredLocation, onDevice));
  SEE(cuMemAdvise(address(r.starts[1]), page, CU_MEM_ADVISE_SET_PREFERRED_LOCATION,
                  {CU_MEM_LOCATION_TYPE_HOST, 0}));
  for (char *start : r.starts)
    SEE(rangeAttribute(start, cudaMemRangeAttributePreferredLocation));
  SEE(cudaMemPrefetchAsync(r.starts[0], page, onHost, 0, r.stream));
  SEE(cuMemPrefetchAsync(address(r.starts[1]), page, {CU_MEM_LOCATION_TYPE_DEVICE, 0}, 0,
                         r.stream));
  r.showPrefetches();
}

SCENARIO(prefetchBatches) {
  Ranges r;
  cudaMemLocation where[] = {onDevice, onHost};
  CUmemLocation reversed[] = {{CU_MEM_LOCATION_TYPE_HOST, 0}, {CU_MEM_LOCATION_TYPE_DEVICE, 0}};
  size_t firsts[] = {0, 2};
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 3, where, firsts, 2, 0, r.stream));
  r.showPrefetches();
  SEE(cuMemPrefetchBatchAsync(r.addresses(), r.sizes, 3, reversed, firsts, 2, 0, r.stream));
  r.showPrefetches();
  SEE(r.starts[0][0] + r.starts[2][0]);
  SEE(cudaMemDiscardAndPrefetchBatchAsync(r.starts, r.sizes, 3, onDevice, 0, r.stream));
  r.showPrefetches();
  SEE(cuMemDiscardAndPrefetchBatchAsync(r.addresses(), r.sizes, 2, reversed, firsts, 1, 0,
                                        r.stream));
  r.showPrefetches();
}

SCENARIO(discards) {
  Ranges r;
  SEE(cudaMemDiscardBatchAsync(r.untyped(), r.sizes, 1, 0, r.stream));
  SEE(cuMemDiscardBatchAsync(r.addresses() + 1, r.sizes, 1, 0, r.stream));
  store<<<1, 1, 0, r.stream>>>(reinterpret_cast<int *>(r.starts[0]), 3);
  r.showPrefetches();
  SEE(r.starts[0][0]);
  SEE(r.starts[2][0]);
}

SCENARIO(badBatches) {
  Ranges r;
  cudaMemLocation where[] = {onDevice, onHost},
                  absent[] = {onDevice, {cudaMemLocationTypeDevice, 99}};
  size_t firsts[] = {0, 2}, late[] = {1, 2}, equal[] = {0, 0}, beyond[] = {0, 3};
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 3, where, firsts, 2, 1, r.stream));
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 3, where, firsts, 2, 0, nullptr));
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 0, where, firsts, 0, 0, r.stream));
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 3, where, firsts, 0, 0, r.stream));
  SEE(cudaMemPrefetchBatchAsync(r.starts, nullptr, 3, where, firsts, 2, 0, r.stream));
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 3, where, late, 2, 0, r.stream));
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 3, where, equal, 2, 0, r.stream));
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 3, where, beyond, 2, 0, r.stream));
  SEE(cudaMemPrefetchBatchAsync(r.starts, r.sizes, 3, absent, firsts, 2, 0, r.stream));
  SEE(cudaMemDiscardBatchAsync(r.untyped(), r.sizes, 3, 1, r.stream));
  SEE(cudaMemDiscardBatchAsync(r.untyped(), r.sizes, 3, 0, nullptr));
  SEE(cudaMemDiscardBatchAsync(r.untyped(), r.sizes, 0, 0, r.stream));
  void *mixed[] = {r.starts[0], deviceArray<char>(page)};
  SEE(cudaMemPrefetchBatchAsync(mixed, r.sizes, 2, where, firsts, 1, 0, r.stream));
  SEE(cudaMemDiscardBatchAsync(mixed, r.sizes, 2, 0, r.stream));
  size_t empty[] = {0};
  SEE(cudaMemPrefetchBatchAsync(r.starts, empty, 1, where, firsts, 1, 0, r.stream));
  SEE(cudaMemDiscardBatchAsync(r.untyped(), empty, 1, 0, r.stream));
  r.showPrefetches();
}

SCENARIO(copyBatches) {
  int *host = pinnedArray<int>(4), *device = deviceArray<int>(4);
  for (int i = 0; i < 4; ++i)
    host[i] = 10 + i;
  cudaStream_t stream = newStream();
  size_t size = sizeof(int), first = 0;
  cudaMemcpyAttributes inOrder{};
  inOrder.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
  SEE(cudaMemcpyBatchAsync(&device, &host, &size, 1, inOrder, stream));
  CUmemcpyAttributes same{};
  same.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
  CUdeviceptr to = address(device + 1), from = address(host + 1);
  SEE(cuMemcpyBatchAsync(&to, &from, &size, 1, &same, &first, 1, stream));

  cudaMemcpy3DBatchOp box{};
  box.src.type = box.dst.type = cudaMemcpyOperandTypePointer;
  box.src.op.ptr.ptr = host + 2;
  box.dst.op.ptr.ptr = device + 2;
  box.extent = {size, 1, 1};
  box.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
  SEE(cudaMemcpy3DBatchAsync(1, &box, 0, stream));
  box.src.op.ptr.ptr = host + 3;
  box.dst.op.ptr.ptr = device + 3;
  SEE(cuMemcpy3DBatchAsync(1, reinterpret_cast<CUDA_MEMCPY3D_BATCH_OP *>(&box), 0, stream));
  NEED(cudaStreamSynchronize(stream));
  for (int i = 0; i < 4; ++i)
    SEE(fetch(device + i));
}

SCENARIO(resourceDescriptions) {
  cudaResourceDesc resource{}, back;
  resource.resType = cudaResourceTypeArray;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  NEED(cudaMallocArray(&resource.res.array.array, &format, 8, 4, cudaArraySurfaceLoadStore));
  cudaResourceViewDesc view{}, viewBack;
  view.format = cudaResViewFormatFloat1;
  view.width = 8;
  view.height = 4;
  cudaTextureDesc sampling{};
  cudaTextureObject_t texture = 0;
  cudaSurfaceObject_t surface = 0;
  NEED(cudaCreateTextureObject(&texture, &resource, &sampling, &view));
  NEED(cudaCreateSurfaceObject(&surface, &resource));
  std::memset(&back, 0x55, sizeof back);
  SEE(cudaGetTextureObjectResourceDesc(&back, texture));
  SEE(back.res.array.array == resource.res.array.array);
  SEE(back.flags);
  std::memset(&back, 0x55, sizeof back);
  SEE(cudaGetSurfaceObjectResourceDesc(&back, surface));
  SEE(back.res.array.array == resource.res.array.array);
  SEE(back.flags);
  std::memset(&viewBack, 0x55, sizeof viewBack);
  SEE(cudaGetTextureObjectResourceViewDesc(&viewBack, texture));
  SEE(viewBack.width);
  SEE(viewBack.reserved[15]);
}
