// Reserving addresses and mapping memory into them, as PyTorch's expandable segments do.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/virtual.expected -
#include "../Inputs/gate.h"
#include "Inputs/pool.h"

#include <algorithm>
#include <numeric>

static CUdeviceptr reserve(size_t size) {
  CUdeviceptr base = 0;
  usePrimary();
  NEED(cuMemAddressReserve(&base, size, 0, 0, 0));
  return base;
}

constexpr CUmemAccessDesc readWrite{{CU_MEM_LOCATION_TYPE_DEVICE, 0},
                                    CU_MEM_ACCESS_FLAGS_PROT_READWRITE};

SCENARIO(arguments) {
  usePrimary();
  CUmemAllocationProp properties = deviceMemory();
  CUmemGenericAllocationHandle handle = 0;
  CUdeviceptr base = 0;
  size_t granularity = 0;
  SEE(attribute(CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED));
  SEE(cuMemGetAllocationGranularity(&granularity, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
  SEE(granularity);
  SEE(cuMemAddressReserve(&base, 0, 0, 0, 0));
  SEE(cuMemAddressReserve(&base, page + 1, 0, 0, 0));
  SEE(cuMemAddressReserve(&base, page, 3, 0, 0));
  SEE(cuMemAddressReserve(&base, page, 0, 0, 1));
  SEE(cuMemAddressReserve(&base, page, 64 * page, 0, 0));
  SEE(base % (64 * page));
  SEE(cuMemAddressFree(base, 2 * page));
  SEE(cuMemAddressFree(base, page));
  SEE(cuMemAddressFree(base, page));
  SEE(cuMemCreate(&handle, 0, &properties, 0));
  SEE(cuMemCreate(&handle, 4096, &properties, 0));
  SEE(cuMemCreate(&handle, page, &properties, 1));
  SEE(cuMemCreate(&handle, size_t(1) << 44, &properties, 0));
  properties.location.id = 77;
  SEE(cuMemCreate(&handle, page, &properties, 0));
  properties = {};
  SEE(cuMemCreate(&handle, page, &properties, 0));
  SEE(cuMemRelease(0));
}

SCENARIO(mapping) {
  CUdeviceptr base = reserve(4 * page);
  auto handle = create(page), twoPages = create(2 * page);
  unsigned long long access = 9;
  SEE(cuMemMap(base + 4096, page, 0, handle, 0));
  SEE(cuMemMap(base, 2 * page, 0, handle, 0));
  SEE(cuMemMap(base, page, page, twoPages, 0));
  SEE(cuMemSetAccess(base, page, &readWrite, 1));
  SEE(cuMemMap(base, page, 0, handle, 0));
  SEE(cuMemMap(base, page, 0, handle, 0));
  SEE(cuMemGetAccess(&access, &readWrite.location, base));
  SEE(access);
  SEE(cuMemsetD8(base, 0, 4));
  SEE(cuMemSetAccess(base, 2 * page, &readWrite, 1));
  SEE(cuMemSetAccess(base, page, &readWrite, 1));
  SEE(cuMemGetAccess(&access, &readWrite.location, base));
  SEE(access);
  SEE(cuMemFree(base));
  SEE(cuMemAddressFree(base, 4 * page));
  SEE(cuMemMap(base + page, 2 * page, 0, twoPages, 0));
  SEE(cuMemUnmap(base + page, page));
  SEE(cuMemUnmap(base, 3 * page));
  SEE(cuMemUnmap(base, page));
  SEE(cuMemAddressFree(base, 4 * page));
}

SCENARIO(growing) {
  size_t total = 0, size = 0;
  usePrimary();
  NEED(cuDeviceTotalMem(&total, 0));
  CUdeviceptr base = reserve((total + total / 8) / page * page), start = 0;
  for (size_t i = 0; i < 3; ++i) {
    auto handle = create(page);
    NEED(cuMemMap(base + i * page, page, 0, handle, 0));
    NEED(cuMemRelease(handle));
  }
  SEE(cuMemSetAccess(base, 3 * page, &readWrite, 1));
  std::vector<int> values(3 * page / 4), back(values.size());
  std::iota(values.begin(), values.end(), 0);
  SEE(cuMemcpyHtoD(base, values.data(), 3 * page));
  SEE(cuMemsetD32Async(base + page - 8, 7, 4, nullptr));
  SEE(cuMemcpyDtoD(base + 2 * page - 4, base + page - 12, 8));
  put<<<1, 1>>>(cells(base + 2 * page) + 9, -1);
  SEE(cuMemcpyDtoH(back.data(), base, 3 * page));
  std::fill_n(&values[page / 4 - 2], 4, 7);
  std::copy_n(&values[page / 4 - 3], 2, &values[page / 2 - 1]);
  values[page / 2 + 9] = -1;
  SEE(back == values);
  SEE(cuMemsetD8(base + 3 * page - 1, 0, 2));
  SEE(cuMemGetAddressRange(&start, &size, base + page + 5));
  SEE(start - base);
  SEE(size);
  cudaPointerAttributes attributes{};
  SEE(cudaPointerGetAttributes(&attributes, cells(base) + 1));
  SEE(attributes.type);
}

SCENARIO(aliasing) {
  CUdeviceptr base = reserve(2 * page);
  CUmemGenericAllocationHandle handle = create(page), retained = 0;
  CUmemAllocationProp properties{};
  NEED(cuMemMap(base, page, 0, handle, 0));
  NEED(cuMemSetAccess(base, page, &readWrite, 1));
  SEE(cuMemRelease(handle));
  SEE(cuMemRetainAllocationHandle(&retained, cells(base + page)));
  SEE(cuMemRetainAllocationHandle(&retained, cells(base) + 3));
  SEE(retained == handle);
  SEE(cuMemGetAllocationPropertiesFromHandle(&properties, retained));
  SEE(properties.type * 10 + properties.location.type);
  SEE(cuMemMap(base + page, page, 0, retained, 0));
  NEED(cuMemSetAccess(base + page, page, &readWrite, 1));
  put<<<1, 1>>>(cells(base), 42);
  SEE(fetch(cells(base + page)));
}

SCENARIO(sharing) {
  constexpr auto asFile = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
  CUdeviceptr base = reserve(2 * page);
  CUmemGenericAllocationHandle handle = create(page, asFile), imported = 0;
  int file = -1;
  SEE(cuMemExportToShareableHandle(&file, create(page), asFile, 0));
  SEE(cuMemExportToShareableHandle(&file, handle, asFile, 0));
  SEE(cuMemImportFromShareableHandle(&imported, reinterpret_cast<void *>(size_t(file)), asFile));
  SEE(close(file));
  SEE(cuMemMap(base, page, 0, handle, 0));
  SEE(cuMemMap(base + page, page, 0, imported, 0));
  NEED(cuMemSetAccess(base, 2 * page, &readWrite, 1));
  put<<<1, 1>>>(cells(base), 43);
  SEE(fetch(cells(base + page)));
  SEE(cuMemUnmap(base, 2 * page));
  SEE(cuMemRelease(imported));
  SEE(cuMemRelease(handle));
}

SCENARIO(whileKernelsRun) {
  CUdeviceptr base = reserve(page);
  Gate gate;
  for (int i = 0; i < 4; ++i)
    gate.hold(newStream());
  auto mapAndUnmap = [&] {
    CUmemGenericAllocationHandle handle = create(page);
    NEED(cuMemMap(base, page, 0, handle, 0));
    NEED(cuMemSetAccess(base, page, &readWrite, 1));
    NEED(cuMemUnmap(base, page));
    NEED(cuMemRelease(handle));
  };
  SEE(gate.returnsWhileShut(mapAndUnmap));
}
