// External memory. Another API would make the file descriptor; here CUDA exports one.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/external.expected -
#include "Inputs/pool.h"

#include <fcntl.h>

constexpr auto asFile = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;

static int exportFile(CUmemGenericAllocationHandle handle) {
  int file = -1;
  NEED(cuMemExportToShareableHandle(&file, handle, asFile, 0));
  return file;
}

static cudaError_t
import(cudaExternalMemory_t &memory, int file, size_t size, unsigned flags = 0,
       cudaExternalMemoryHandleType type = cudaExternalMemoryHandleTypeOpaqueFd) {
  cudaExternalMemoryHandleDesc description{};
  description.type = type;
  description.handle.fd = file;
  description.size = size;
  description.flags = flags;
  return cudaImportExternalMemory(&memory, &description);
}

static cudaError_t map(int *&buffer, cudaExternalMemory_t memory, size_t offset, size_t size,
                       unsigned flags = 0) {
  cudaExternalMemoryBufferDesc description{};
  description.offset = offset;
  description.size = size;
  description.flags = flags;
  return cudaExternalMemoryGetMappedBuffer(reinterpret_cast<void **>(&buffer), memory,
                                           &description);
}

SCENARIO(runtime) {
  usePrimary();
  CUmemGenericAllocationHandle handle = create(2 * page, asFile);
  int *original = mapAnywhere(handle, 2 * page), *whole = nullptr, *half = nullptr;
  cudaExternalMemory_t memory = nullptr;
  SEE(cudaImportExternalMemory(&memory, nullptr));
  SEE(import(memory, -1, page));
  SEE(import(memory, 999, page));
  SEE(import(memory, open("/dev/null", O_RDWR), page));
  SEE(import(memory, exportFile(handle), 0));
  SEE(import(memory, exportFile(handle), 4 * page));
  SEE(import(memory, exportFile(handle), page));
  SEE(import(memory, exportFile(handle), 2 * page, 2));
  SEE(import(memory, exportFile(handle), 2 * page, cudaExternalMemoryDedicated));
  SEE(import(memory, exportFile(handle), 2 * page, 0, cudaExternalMemoryHandleTypeOpaqueWin32));
  SEE(import(memory, exportFile(handle), 2 * page, 0, bogus<cudaExternalMemoryHandleType>()));
  int file = exportFile(handle);
  SEE(import(memory, file, 2 * page));
  SEE(fcntl(file, F_GETFD) >= 0);
  SEE(map(whole, nullptr, 0, page));
  SEE(map(whole, memory, 0, 0));
  SEE(map(whole, memory, 0, 3 * page));
  SEE(map(whole, memory, page, 2 * page));
  SEE(map(whole, memory, 0, page, 1));
  SEE(map(whole, memory, 256, 100));
  SEE(map(whole, memory, 0, 2 * page));
  SEE(map(half, memory, page, page));
  cudaGetLastError();
  put<<<1, 1>>>(half + 1, 41);
  put<<<1, 1>>>(original, 42);
  SEE(fetch(original + page / 4 + 1));
  SEE(fetch(whole + page / 4 + 1));
  SEE(fetch(half + 1));
  SEE(fetch(whole));
  cudaPointerAttributes attributes{};
  SEE(cudaPointerGetAttributes(&attributes, half));
  SEE(attributes.type);
  SEE(cudaFree(half));
  SEE(cudaDestroyExternalMemory(nullptr));
  SEE(cudaDestroyExternalMemory(memory));
  SEE(cudaFree(whole));
}

SCENARIO(driver) {
  usePrimary();
  CUmemGenericAllocationHandle handle = create(page, asFile);
  int *original = mapAnywhere(handle, page);
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC description{};
  description.type = CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD;
  description.handle.fd = exportFile(handle);
  description.size = page;
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC range{};
  range.size = page;
  CUexternalMemory memory = nullptr;
  CUdeviceptr buffer = 0;
  SEE(cuImportExternalMemory(&memory, &description));
  SEE(cuExternalMemoryGetMappedBuffer(&buffer, memory, &range));
  SEE(cuMemsetD32(buffer + 8, 43, 1));
  SEE(fetch(original + 2));
  SEE(cuMemFree(buffer));
  SEE(cuDestroyExternalMemory(memory));
}

SCENARIO(dmaBuf) {
  constexpr auto dmaBuf = CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD;
  CUdeviceptr plain = address(deviceArray<char>(page));
  int file = -1;
  SEE(attribute(CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED));
  SEE(cuMemGetHandleForAddressRange(&file, plain + 1, 4096, dmaBuf, 0));
  SEE(cuMemGetHandleForAddressRange(&file, plain, 1, dmaBuf, 0));
  SEE(cuMemGetHandleForAddressRange(&file, plain, 0, dmaBuf, 0));
  SEE(cuMemGetHandleForAddressRange(&file, plain, 2 * page, dmaBuf, 0));
  SEE(cuMemGetHandleForAddressRange(&file, plain, page, dmaBuf, 1));
  SEE(cuMemGetHandleForAddressRange(&file, plain, page, dmaBuf, 2));
  SEE(cuMemGetHandleForAddressRange(&file, plain, page, bogus<CUmemRangeHandleType>(), 0));
  SEE(cuMemGetHandleForAddressRange(&file, address(pinnedArray<char>(page)), page, dmaBuf, 0));
  SEE(cuMemGetHandleForAddressRange(&file, plain, page, dmaBuf, 0));
  SEE(lseek(file, 0, SEEK_END));
  SEE(cuFlushGPUDirectRDMAWrites({}, bogus<CUflushGPUDirectRDMAWritesScope>()));
  SEE(cuFlushGPUDirectRDMAWrites(bogus<CUflushGPUDirectRDMAWritesTarget>(),
                                 CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER));
}
