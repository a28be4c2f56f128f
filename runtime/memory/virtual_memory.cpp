// HIP 6.3's virtual memory calls check almost nothing, and crash on an address that they do not
// know. So every argument is checked here.
#include "runtime/memory/virtual_memory.h"

#include "runtime/context/context.h"
#include "runtime/context/deferred_work.h"
#include "runtime/device/device.h"
#include "runtime/device/location.h"
#include "runtime/hip/library.h"
#include "runtime/memory/deferred_free.h"
#include "runtime/memory/memory.h"
#include "runtime/memory/peer.h"

#include <bit>
#include <map>

namespace redscale {
namespace {

constexpr Status notMapped = invalidValue("no memory is mapped there");

/// Guards reservations, mappings and the two tables below.
std::mutex layoutMutex;

/// The range that HIP reserved, keyed by the aligned address that the program was given.
std::map<Address, std::pair<void *, size_t>> &hipReservations() {
  static auto *all = new std::map<Address, std::pair<void *, size_t>>;
  return *all;
}

/// Each device's access flags for a mapping, keyed by the mapping's base.
std::map<Address, std::map<const Device *, unsigned>> &grantedAccess() {
  static auto *all = new std::map<Address, std::map<const Device *, unsigned>>;
  return *all;
}

Status checkRange(Address base, size_t size) {
  if (!size || (base | size) % mappingGranularity)
    return invalidValue("the address and the size must be multiples of the granularity");
  return success;
}

Result<Device *> deviceAt(const CUmemLocation &location) {
  if (isOnHost(location))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "only device memory can be managed by mappings");
  if (!isDevice(location))
    return invalidValue("unknown location type");
  return findDevice(location.id);
}

/// Returns the mappings in a range. Fails if the range covers only a part of one.
Result<std::vector<Allocation>> wholeMappings(Address base, size_t size) {
  if (Status status = checkRange(base, size); status.failed())
    return status;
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

Status grant(const Allocation &mapping, const Device &device, CUmemAccess_flags access) {
  if (access && mapping.device != &device && !canReach(device, *mapping.device))
    return fail(CUDA_ERROR_INVALID_DEVICE, "the device cannot reach the other's memory");
  auto allow = [&](const Device &accessor, unsigned flags) {
    hip::AccessDescription forHip{{CU_MEM_LOCATION_TYPE_DEVICE, accessor.hipOrdinal},
                                  CUmemAccess_flags(flags)};
    return hip::check(
        hip::api().hipMemSetAccess(pointerTo(mapping.base), mapping.size, &forHip, 1));
  };
  if (mapping.device != &device)
    if (Status status = allow(device, access); status.failed())
      return status;
  auto &granted = grantedAccess()[mapping.base];
  granted[&device] = access;
  unsigned widest = 0;
  for (auto [accessor, allowed] : granted)
    widest |= allowed;
  // HIP makes copies with the device that owns the memory, so that device needs all the access that
  // any other has.
  if (Status status = allow(*mapping.device, widest); status.failed())
    return status;
  addressSpace::update(mapping.base, [widest](Allocation &stored) {
    stored.access = widest;
    stored.deviceBase = widest ? stored.base : 0;
  });
  return success;
}

} // namespace

Result<Device *> PhysicalMemory::checkProperties(const CUmemAllocationProp &properties) {
  if (enumValue(properties.type) != CU_MEM_ALLOCATION_TYPE_PINNED)
    return invalidValue("the allocation type must be pinned");
  // PyTorch asks for a fabric handle first, and falls back on any error but out-of-memory.
  if (enumValue(properties.requestedHandleTypes) & ~CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "memory can be shared only by file descriptor");
  if (properties.allocFlags.usage & ~CU_MEM_CREATE_USAGE_TILE_POOL ||
      properties.allocFlags.gpuDirectRDMACapable)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "the device lacks the capability that is asked for");
  return deviceAt(properties.location);
}

Result<CUmemGenericAllocationHandle> PhysicalMemory::create(size_t size,
                                                            const CUmemAllocationProp &properties) {
  if (Status status = checkRange(0, size); status.failed())
    return status;
  Result<Device *> device = checkProperties(properties);
  if (device.failed())
    return device.status();
  hip::PhysicalMemory memory = nullptr;
  // HIP's memory is always made exportable, since a program may ask for a dma-buf of any
  // allocation.
  auto forHip = propertiesOn((*device)->hipOrdinal, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR);
  if (Status status = allocateOrReclaim(
          **device, [&] { return hip::api().hipMemCreate(&memory, size, &forHip, 0); });
      status.failed())
    return status;
  CUmemAllocationProp kept = propertiesOn((*device)->ordinal, properties.requestedHandleTypes);
  kept.allocFlags.usage = properties.allocFlags.usage;
  return publish(std::make_shared<PhysicalMemory>(**device, memory, size, kept));
}

Result<CUmemGenericAllocationHandle> PhysicalMemory::import(Device &device, int file) {
  size_t size = sizeOfDmaBuf(file);
  if (Status status = device.select(); status.failed())
    return status;
  hip::PhysicalMemory memory = nullptr;
  // Before 7.1, HIP takes the descriptor's address, where CUDA takes its value.
  void *shared = hip::version() < 701 ? &file : pointerTo(file);
  if (!size ||
      hip::api().hipMemImportFromShareableHandle(&memory, shared, hip::fileDescriptorHandle))
    return fail(CUDA_ERROR_UNKNOWN, "the file descriptor is not a GPU's memory");
  return publish(std::make_shared<PhysicalMemory>(
      device, memory, size, propertiesOn(device.ordinal, CU_MEM_HANDLE_TYPE_NONE)));
}

PhysicalMemory::~PhysicalMemory() {
  if (hip::canRelease())
    hip::release(hip::api().hipMemRelease(memory));
}

Result<int> PhysicalMemory::exportFile() const {
  if (properties.requestedHandleTypes != CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR)
    return invalidValue("the memory was not created for sharing by file descriptor");
  return dmaBuf();
}

Result<int> PhysicalMemory::dmaBuf() const {
  int file = -1;
  if (Status status = hip::check(
          hip::api().hipMemExportToShareableHandle(&file, memory, hip::fileDescriptorHandle, 0));
      status.failed())
    return status;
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
  return references + mappings ? success : unpublish();
}

Status PhysicalMemory::retain() { return add(references); }
Status PhysicalMemory::release() { return subtract(references); }
Status PhysicalMemory::addMapping() { return add(mappings); }
void PhysicalMemory::removeMapping() { (void)subtract(mappings); }

Result<Address> reserveAddresses(size_t size, size_t alignment, Address hint) {
  if (Status status = checkRange(hint, size); status.failed())
    return status;
  if (alignment && !std::has_single_bit(alignment))
    return invalidValue("the alignment must be a power of two");
  alignment = std::max(alignment, mappingGranularity);

  // ROCr ignores the alignment. If the first result is misaligned, the second try reserves enough
  // extra to align within it.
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
  if (Status status = checkRange(base, size); status.failed())
    return status;
  Found<PhysicalMemory> found = PhysicalMemory::find(handle);
  if (found.failed())
    return found.status();
  PhysicalMemory &physical = **found;
  if (offset || size != physical.size)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a mapping must cover all of its physical memory");

  auto pause = pauseMaskedDeferredWork();
  std::lock_guard lock(layoutMutex);
  if (!addressSpace::isReserved(base, size) || !addressSpace::within(base, size).empty())
    return invalidValue("the addresses are not reserved, or are mapped already");
  if (Status status = physical.addMapping(); status.failed())
    return status;
  if (Status status =
          hip::check(hip::api().hipMemMap(pointerTo(base), size, 0, physical.memory, 0));
      status.failed()) {
    physical.removeMapping();
    return status;
  }
  Allocation mapping(Allocation::Kind::Mapped, base, size, physical.device, nullptr);
  mapping.access = CU_MEM_ACCESS_FLAGS_PROT_NONE;
  mapping.deviceBase = 0;
  mapping.physical = *found;
  return addressSpace::add(mapping) ? success : invalidValue("the addresses are in use");
}

Status unmapMemory(Address base, size_t size) {
  auto pause = pauseMaskedDeferredWork();
  std::lock_guard lock(layoutMutex);
  auto mappings = wholeMappings(base, size);
  if (mappings.failed())
    return mappings.status();
  for (const Allocation &mapping : *mappings) {
    if (Status status = hip::check(hip::api().hipMemUnmap(pointerTo(mapping.base), mapping.size));
        status.failed())
      return status;
    addressSpace::take(mapping.base, {Allocation::Kind::Mapped});
    grantedAccess().erase(mapping.base);
    mapping.physical->removeMapping();
  }
  return success;
}

Status setAccess(Address base, size_t size, std::span<const CUmemAccessDesc> grants) {
  std::lock_guard lock(layoutMutex);
  auto mappings = wholeMappings(base, size);
  if (mappings.failed())
    return mappings.status();
  size_t covered = 0;
  for (const Allocation &mapping : *mappings)
    covered += mapping.size;
  if (covered != size || grants.empty())
    return notMapped;

  for (const CUmemAccessDesc &access : grants) {
    if (Status status = checkLocation(access.location); status.failed())
      return status;
    Result<Device *> device = deviceAt(access.location);
    if (Status status = device.ok() ? checkAccessFlags(access.flags) : device.status();
        status.failed())
      return status;
    for (const Allocation &mapping : *mappings)
      if (Status status = grant(mapping, **device, access.flags); status.failed())
        return status;
  }
  return success;
}

Result<unsigned> accessOf(Address address, const CUmemLocation &location) {
  Result<Device *> device = deviceAt(location);
  if (device.failed())
    return device.status();
  std::lock_guard lock(layoutMutex);
  std::optional<Allocation> mapping = addressSpace::find(address);
  if (!mapping || !mapping->physical)
    return notMapped;
  return grantedAccess()[mapping->base][*device];
}

Found<PhysicalMemory> memoryMappedAt(Address address) {
  std::optional<Allocation> mapping = addressSpace::find(address);
  if (!mapping || !mapping->physical)
    return notMapped;
  return mapping->physical;
}

} // namespace redscale
