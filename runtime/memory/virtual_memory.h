// Virtual memory management: address ranges, physical memory, and mappings between them.
#pragma once

#include "runtime/hip/abi.h"
#include "runtime/memory/address_space.h"

#include <mutex>
#include <span>

namespace redscale {

/// The granularity that NVIDIA's driver reports, which is also the size of the GPU's large pages.
inline constexpr size_t mappingGranularity = 2 << 20;

class PhysicalMemory
    : public HandleObject<PhysicalMemory, CUmemGenericAllocationHandle,
                          handles::Kind::PhysicalMemory, CUDA_ERROR_INVALID_VALUE> {
public:
  static Result<Device *> checkProperties(const CUmemAllocationProp &properties);
  static Result<CUmemGenericAllocationHandle> create(size_t size,
                                                     const CUmemAllocationProp &properties);
  static Result<CUmemGenericAllocationHandle> import(Device &device, int file);

  PhysicalMemory(Device &device, hip::PhysicalMemory memory, size_t size,
                 const CUmemAllocationProp &properties)
      : device(device), memory(memory), size(size), properties(properties) {}
  ~PhysicalMemory();

  /// Exports the memory as a file descriptor. Fails unless it was created for sharing.
  Result<int> exportFile() const;
  Result<int> dmaBuf() const;

  /// The program's references and the mappings both keep the handle valid.
  Status retain();
  Status release();
  Status addMapping();
  void removeMapping();

  Device &device;
  const hip::PhysicalMemory memory;
  const size_t size;
  const CUmemAllocationProp properties;

private:
  Status add(unsigned &count);
  Status subtract(unsigned &count);

  std::mutex mutex;
  unsigned references = 1, mappings = 0;
};

Result<Address> reserveAddresses(size_t size, size_t alignment, Address hint);
Status freeAddresses(Address base, size_t size);

Status mapMemory(Address base, size_t size, size_t offset, CUmemGenericAllocationHandle handle);
Status unmapMemory(Address base, size_t size);
Status setAccess(Address base, size_t size, std::span<const CUmemAccessDesc> grants);
Result<unsigned> accessOf(Address address, const CUmemLocation &location);
Found<PhysicalMemory> memoryMappedAt(Address address);

} // namespace redscale
