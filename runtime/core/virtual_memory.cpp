// HIP 6.3 checks almost nothing here, and crashes on an address that it does not know.
#include "runtime/core/virtual_memory.h"

#include "runtime/core/context.h"
#include "runtime/core/device.h"
#include "runtime/hip/library.h"

#include <bit>
#include <fcntl.h>
#include <map>

namespace redscale {
namespace {

constexpr Status notMapped = invalidValue("no memory is mapped there");

/// Orders changes to reservations and mappings.
std::mutex layoutMutex;

/// What HIP reserved, by the aligned address that the program was given.
std::map<Address, std::pair<void *, size_t>> &hipReservations() {
  static auto *all = new std::map<Address, std::pair<void *, size_t>>;
  return *all;
}

Status checkRange(Address base, size_t size) {
  if (!size || (base | size) % mappingGranularity)
    return invalidValue("the address and the size must be multiples of the granularity");
  return success;
}

Result<Device *> deviceAt(const CUmemLocation &location) {
  int type = numberOf(location.type);
  if (type > CU_MEM_LOCATION_TYPE_DEVICE && type <= CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "only device memory can be managed by mappings");
  if (type != CU_MEM_LOCATION_TYPE_DEVICE)
    return invalidValue("unknown location type");
  return findDevice(location.id);
}

/// The mappings in a range, which must not cut through one.
Result<std::vector<Allocation>> wholeMappings(Address base, size_t size) {
  if (Status failed = checkRange(base, size))
    return failed;
  if (!addressSpace::isReserved(base, 1))
    return invalidValue("the addresses are not reserved");
  std::vector<Allocation> found = addressSpace::within(base, size);
  for (const Allocation &mapping : found)
    if (!mapping.physical || mapping.base < base || mapping.end() - base > size)
      return invalidValue("the range must cover whole mappings");
  return found;
}

CUmemAllocationProp propertiesOn(int ordinal, CUmemAllocationHandleType shareAs) {
  CUmemAllocationProp properties{};
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.requestedHandleTypes = shareAs;
  properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, ordinal};
  return properties;
}

} // namespace

Result<Device *> PhysicalMemory::checkProperties(const CUmemAllocationProp &properties) {
  if (numberOf(properties.type) != CU_MEM_ALLOCATION_TYPE_PINNED)
    return invalidValue("the allocation type must be pinned");
  // PyTorch asks for a fabric handle first, and falls back on any error but out-of-memory.
  if (numberOf(properties.requestedHandleTypes) & ~CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "memory can be shared only by file descriptor");
  if (properties.allocFlags.usage || properties.allocFlags.gpuDirectRDMACapable)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "the device lacks the capability that is asked for");
  return deviceAt(properties.location);
}

Result<CUmemGenericAllocationHandle> PhysicalMemory::create(size_t size,
                                                            const CUmemAllocationProp &properties) {
  if (Status failed = checkRange(0, size))
    return failed;
  Result<Device *> device = checkProperties(properties);
  if (!device)
    return device.status();
  if (Status failed = (*device)->select())
    return failed;
  hip::PhysicalMemory memory = nullptr;
  auto forHip = propertiesOn((*device)->hipOrdinal, properties.requestedHandleTypes);
  if (Status failed = hip::check(hip::api().hipMemCreate(&memory, size, &forHip, 0)))
    return failed;
  return publish(std::make_shared<PhysicalMemory>(
      **device, memory, size, propertiesOn((*device)->ordinal, properties.requestedHandleTypes)));
}

Result<CUmemGenericAllocationHandle> PhysicalMemory::import(Device &device, int file) {
  if (fcntl(file, F_GETFD) < 0)
    return invalidValue("the file descriptor is not open");
  if (Status failed = device.select())
    return failed;
  hip::PhysicalMemory memory = nullptr;
  // HIP 6 takes the descriptor's address, where CUDA takes its value.
  if (Status failed = hip::check(
          hip::api().hipMemImportFromShareableHandle(&memory, &file, hip::fileDescriptorHandle)))
    return failed;
  return publish(std::make_shared<PhysicalMemory>(
      device, memory, std::nullopt, propertiesOn(device.ordinal, CU_MEM_HANDLE_TYPE_NONE)));
}

PhysicalMemory::~PhysicalMemory() {
  if (hip::canRelease())
    hip::release(hip::api().hipMemRelease(memory));
}

Result<int> PhysicalMemory::exportFile() const {
  if (properties.requestedHandleTypes != CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR)
    return invalidValue("the memory was not created for sharing by file descriptor");
  int file = -1;
  if (Status failed = hip::check(
          hip::api().hipMemExportToShareableHandle(&file, memory, hip::fileDescriptorHandle, 0)))
    return failed;
  return file;
}

Status PhysicalMemory::add(unsigned &count) {
  std::lock_guard lock(mutex);
  if (references + mappings == 0)
    return invalidValue("the handle has been released");
  ++count;
  return success;
}

Status PhysicalMemory::subtract(unsigned &count) {
  std::lock_guard lock(mutex);
  if (count == 0)
    return invalidValue("the handle has been released");
  --count;
  return references + mappings ? success : withdraw();
}

Status PhysicalMemory::retain() { return add(references); }
Status PhysicalMemory::release() { return subtract(references); }
Status PhysicalMemory::addMapping() { return add(mappings); }
void PhysicalMemory::removeMapping() { (void)subtract(mappings); }

Result<Address> reserveAddresses(size_t size, size_t alignment, Address hint) {
  if (Status failed = checkRange(hint, size))
    return failed;
  if (alignment && !std::has_single_bit(alignment))
    return invalidValue("the alignment must be a power of two");
  alignment = std::max(alignment, mappingGranularity);

  // ROCr ignores the alignment. A second try reserves enough to align within.
  for (size_t extra : {size_t(0), alignment}) {
    void *start = nullptr;
    if (size + extra < size ||
        hip::api().hipMemAddressReserve(&start, size + extra, alignment, pointerTo(hint), 0))
      break;
    Address base = (addressOf(start) + alignment - 1) & -alignment;
    if (base - addressOf(start) <= extra) {
      std::lock_guard lock(layoutMutex);
      hipReservations()[base] = {start, size + extra};
      addressSpace::addReservation(base, size);
      return base;
    }
    hip::release(hip::api().hipMemAddressFree(start, size));
  }
  return fail(CUDA_ERROR_OUT_OF_MEMORY, "there is no free range of that size");
}

Status freeAddresses(Address base, size_t size) {
  std::lock_guard lock(layoutMutex);
  if (!addressSpace::within(base, size).empty())
    return invalidValue("memory is still mapped in the range");
  if (!addressSpace::removeReservation(base, size))
    return invalidValue("no such range is reserved");
  auto [start, reserved] = hipReservations().extract(base).mapped();
  return hip::check(hip::api().hipMemAddressFree(start, reserved));
}

Status mapMemory(Address base, size_t size, size_t offset, CUmemGenericAllocationHandle handle) {
  if (Status failed = checkRange(base, size))
    return failed;
  Found<PhysicalMemory> found = PhysicalMemory::find(handle);
  if (!found)
    return found.status();
  PhysicalMemory &physical = **found;
  if (offset || size != physical.size.value_or(size))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a mapping must cover all of its physical memory");

  std::lock_guard lock(layoutMutex);
  if (!addressSpace::isReserved(base, size) || !addressSpace::within(base, size).empty())
    return invalidValue("the addresses are not reserved, or are mapped already");
  if (Status failed = physical.addMapping())
    return failed;
  if (Status failed =
          hip::check(hip::api().hipMemMap(pointerTo(base), size, 0, physical.memory, 0))) {
    physical.removeMapping();
    return failed;
  }
  Allocation mapping(Allocation::Kind::Mapped, base, size, physical.device, nullptr);
  mapping.access = CU_MEM_ACCESS_FLAGS_PROT_NONE;
  mapping.physical = *found;
  return addressSpace::add(mapping) ? success : invalidValue("the addresses are in use");
}

Status unmapMemory(Address base, size_t size) {
  std::lock_guard lock(layoutMutex);
  auto mappings = wholeMappings(base, size);
  if (!mappings)
    return mappings.status();
  for (const Allocation &mapping : *mappings) {
    if (Status failed = hip::check(hip::api().hipMemUnmap(pointerTo(mapping.base), mapping.size)))
      return failed;
    addressSpace::take(mapping.base, {Allocation::Kind::Mapped});
    mapping.physical->removeMapping();
  }
  return success;
}

Status setAccess(Address base, size_t size, std::span<const CUmemAccessDesc> grants) {
  std::lock_guard lock(layoutMutex);
  auto mappings = wholeMappings(base, size);
  if (!mappings)
    return mappings.status();
  size_t covered = 0;
  for (const Allocation &mapping : *mappings)
    covered += mapping.size;
  if (covered != size || grants.empty())
    return notMapped;

  for (CUmemAccessDesc grant : grants) {
    Result<Device *> device = deviceAt(grant.location);
    if (!device)
      return device.status();
    int access = numberOf(grant.flags);
    if (access != CU_MEM_ACCESS_FLAGS_PROT_NONE && access != CU_MEM_ACCESS_FLAGS_PROT_READ &&
        access != CU_MEM_ACCESS_FLAGS_PROT_READWRITE)
      return invalidValue("unknown access flags");
    grant.location.id = (*device)->hipOrdinal;
    for (const Allocation &mapping : *mappings) {
      if (mapping.device != *device)
        return fail(CUDA_ERROR_INVALID_DEVICE, "one device cannot map another's memory");
      if (Status failed = hip::check(
              hip::api().hipMemSetAccess(pointerTo(mapping.base), mapping.size, &grant, 1)))
        return failed;
      addressSpace::update(mapping.base, [access](Allocation &stored) { stored.access = access; });
    }
  }
  return success;
}

Result<unsigned> accessOf(Address address, const CUmemLocation &location) {
  Result<Device *> device = deviceAt(location);
  if (!device)
    return device.status();
  std::optional<Allocation> mapping = addressSpace::find(address);
  if (!mapping || !mapping->physical)
    return notMapped;
  return mapping->device == *device ? mapping->access : CU_MEM_ACCESS_FLAGS_PROT_NONE;
}

Found<PhysicalMemory> memoryMappedAt(Address address) {
  std::optional<Allocation> mapping = addressSpace::find(address);
  if (!mapping || !mapping->physical)
    return notMapped;
  return mapping->physical;
}

} // namespace redscale
