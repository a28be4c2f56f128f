#include "runtime/array/array_memory.h"

#include "runtime/device/device.h"
#include "runtime/device/texture_limits.h"
#include "runtime/hip/library.h"
#include "runtime/memory/memory.h"

#include <map>

#include <llvm/Support/MathExtras.h>

namespace redscale {

/// HIP maps physical memory only as a whole, so the arrays in a pool share one mapping of it.
struct ArrayMemory::MappedPool {
  static Found<MappedPool> of(const PhysicalMemory &pool, size_t size) {
    static std::mutex mutex;
    static auto &known = *new std::map<CUmemGenericAllocationHandle, std::weak_ptr<MappedPool>>;
    std::lock_guard lock(mutex);
    std::erase_if(known, [](const auto &entry) { return entry.second.expired(); });
    if (Ref<MappedPool> existing = known[pool.handle()].lock())
      return existing;

    Result<Address> base = reserveAddresses(size, 0, 0);
    if (base.failed())
      return base.status();
    auto made = std::make_shared<MappedPool>(*base, size);
    CUmemAccessDesc access{{CU_MEM_LOCATION_TYPE_DEVICE, pool.device.ordinal},
                           CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    if (Status status = mapMemory(*base, size, 0, pool.handle()); status.failed())
      return status;
    if (Status status = setAccess(*base, size, {&access, 1}); status.failed())
      return status;
    known[pool.handle()] = made;
    return made;
  }

  MappedPool(Address base, size_t size) : base(base), size(size) {}
  MappedPool(const MappedPool &) = delete;
  ~MappedPool() {
    if (!hip::canRelease())
      return;
    // The unmap fails if the mapping was never made, which does no harm.
    (void)unmapMemory(base, size);
    (void)freeAddresses(base, size);
  }

  const Address base;
  const size_t size;
};

size_t ArrayMemory::append(size_t bytes) {
  return std::exchange(size, size + llvm::alignTo(bytes, limits::textureAlignment));
}

Status ArrayMemory::allocate() {
  return isDeferred ? success : allocateDevice(*owner, size).storeIn(base);
}

Status ArrayMemory::free() {
  if (!isDeferred)
    return freeDevice(base.exchange(0));
  Status status = base ? owner->synchronize() : success;
  unmap();
  return status;
}

Address ArrayMemory::addressAt(size_t offset) const {
  Address start = base;
  return start ? start + offset : 0;
}

Result<CUDA_ARRAY_MEMORY_REQUIREMENTS> ArrayMemory::requirements() const {
  if (!isDeferred)
    return invalidValue("the array was not made for deferred mapping");
  return CUDA_ARRAY_MEMORY_REQUIREMENTS{llvm::alignTo(size, tileSize), tileSize, {}};
}

Status ArrayMemory::map(CUmemGenericAllocationHandle pool, size_t offset) {
  Found<PhysicalMemory> found = PhysicalMemory::find(pool);
  if (found.failed())
    return found.status();
  const PhysicalMemory &physical = **found;
  size_t poolSize = physical.size;
  if (!(physical.properties.allocFlags.usage & CU_MEM_CREATE_USAGE_TILE_POOL) ||
      &physical.device != &owner->device)
    return invalidValue("the memory is not a tile pool on the array's device");
  if (offset % tileSize || offset > poolSize || size > poolSize - offset)
    return invalidValue("the offset is misaligned, or the array goes past the end of the pool");
  Found<MappedPool> mapping = MappedPool::of(physical, poolSize);
  if (mapping.failed())
    return mapping.status();
  base = (*mapping)->base + offset;
  mapped = *mapping;
  return success;
}

void ArrayMemory::unmap() {
  base = 0;
  mapped = Ref<MappedPool>();
}

} // namespace redscale
