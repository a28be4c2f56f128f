// Reserved addresses, physical memory and mappings between them. Physical memory is a memfd, so it
// can be mapped twice and sent to another process.
#include "simulator/hsa/memory.h"
#include "simulator/hsa/sharing.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <mutex>

using namespace redscale::sim;

namespace {

class PhysicalMemory {
public:
  // Takes over the file, and whatever has been charged to the pool's owner.
  PhysicalMemory(int file, size_t size, Pool pool, hsa_amd_memory_type_t type, size_t charged)
      : file(file), size(size), pool(pool), type(type), charged(charged),
        key(reservePages(size, pageSize)) {}
  ~PhysicalMemory() {
    close(file);
    if (key)
      munmap(key, size);
    pool.owner->returnMemory(charged);
  }
  PhysicalMemory(const PhysicalMemory &) = delete;
  PhysicalMemory &operator=(const PhysicalMemory &) = delete;

  const int file;
  const size_t size;
  const Pool pool;
  const hsa_amd_memory_type_t type;
  const size_t charged;
  // The handle. HIP stores it in its table of pointers, so it is a reserved address range, as in
  // ROCr.
  void *const key;
  std::shared_ptr<PoisonedPages> poison; // null for imported memory
  unsigned references = 1, mappings = 0;
};

struct Mapped {
  size_t size;
  PhysicalMemory *physical;
};

struct VirtualMemory {
  std::mutex mutex;
  std::map<uint64_t, size_t> reservations;
  std::map<uint64_t, Mapped> mappings;
  std::map<uint64_t, std::unique_ptr<PhysicalMemory>> handles;

  PhysicalMemory *find(hsa_amd_vmem_alloc_handle_t handle) {
    auto entry = handles.find(handle.handle);
    return entry == handles.end() ? nullptr : entry->second.get();
  }

  hsa_status_t add(std::unique_ptr<PhysicalMemory> physical, hsa_amd_vmem_alloc_handle_t &handle) {
    if (!physical->key)
      return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
    handle.handle = addressOf(physical->key);
    std::lock_guard lock(mutex);
    handles.emplace(handle.handle, std::move(physical));
    return HSA_STATUS_SUCCESS;
  }

  void dropIfUnused(const PhysicalMemory &physical) {
    if (physical.references == 0 && physical.mappings == 0)
      handles.erase(addressOf(physical.key));
  }

  bool isReserved(uint64_t begin, size_t size) const {
    auto next = reservations.upper_bound(begin);
    if (next == reservations.begin())
      return false;
    auto [base, length] = *std::prev(next);
    return size <= length && begin - base <= length - size;
  }

  bool overlapsMapping(uint64_t begin, size_t size) const {
    auto next = mappings.lower_bound(begin + size);
    return next != mappings.begin() &&
           std::prev(next)->first + std::prev(next)->second.size > begin;
  }
};

VirtualMemory &state() { return immortal<VirtualMemory>(); }

} // namespace

hsa_status_t hsa_amd_vmem_address_reserve_align(void **out, size_t size, uint64_t hint,
                                                uint64_t alignment, uint64_t) {
  if (!out || size == 0 || (alignment != 0 && !std::has_single_bit(alignment)))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (size % pageSize != 0)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  void *pages =
      reservePages(size, std::max(alignment, size >= hugePageSize ? hugePageSize : pageSize), hint);
  if (!pages)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  std::lock_guard lock(state().mutex);
  state().reservations.emplace(addressOf(pages), size);
  *out = pages;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_address_reserve(void **out, size_t size, uint64_t hint, uint64_t flags) {
  return hsa_amd_vmem_address_reserve_align(out, size, hint, 0, flags);
}

hsa_status_t hsa_amd_vmem_address_free(void *address, size_t size) {
  std::lock_guard lock(state().mutex);
  if (!address || size == 0)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  auto reservation = state().reservations.find(addressOf(address));
  if (reservation == state().reservations.end())
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  if (reservation->second != size)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (state().overlapsMapping(addressOf(address), size))
    return HSA_STATUS_ERROR_RESOURCE_FREE;
  munmap(address, size);
  state().reservations.erase(reservation);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_handle_create(hsa_amd_memory_pool_t poolHandle, size_t size,
                                        hsa_amd_memory_type_t type, uint64_t,
                                        hsa_amd_vmem_alloc_handle_t *out) {
  std::optional<Pool> pool = Pool::find(poolHandle);
  if (!pool || !pool->owner->isGpu() || !out || size == 0 || size % pageSize != 0 ||
      (type != MEMORY_TYPE_NONE && type != MEMORY_TYPE_PINNED))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (pool->segment != HSA_AMD_SEGMENT_GLOBAL || size > pool->owner->memorySize)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  if (!pool->owner->takeMemory(size))
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  int file = createMemoryFile(*pool->owner, size);
  auto physical = std::make_unique<PhysicalMemory>(file, size, *pool, type, size);
  physical->poison = pool->newPoisonedPages();
  return file >= 0 ? state().add(std::move(physical), *out) : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_vmem_handle_release(hsa_amd_vmem_alloc_handle_t handle) {
  std::lock_guard lock(state().mutex);
  PhysicalMemory *physical = state().find(handle);
  if (!physical || physical->references == 0)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  --physical->references;
  state().dropIfUnused(*physical);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_retain_alloc_handle(hsa_amd_vmem_alloc_handle_t *out, void *address) {
  if (!out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::lock_guard lock(state().mutex);
  auto mapped = state().mappings.find(addressOf(address));
  if (mapped == state().mappings.end())
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  ++mapped->second.physical->references;
  out->handle = addressOf(mapped->second.physical->key);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_get_alloc_properties_from_handle(hsa_amd_vmem_alloc_handle_t handle,
                                                           hsa_amd_memory_pool_t *pool,
                                                           hsa_amd_memory_type_t *type) {
  if (!pool || !type)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::lock_guard lock(state().mutex);
  const PhysicalMemory *physical = state().find(handle);
  if (!physical)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  *pool = physical->pool.handle();
  *type = physical->type;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_map(void *address, size_t size, size_t offset,
                              hsa_amd_vmem_alloc_handle_t handle, uint64_t) {
  // ROCr would map from offset 0 and report success.
  if (offset != 0) {
    report("%s: ROCr ignores the offset, so it must be 0", __func__);
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
  std::lock_guard lock(state().mutex);
  uint64_t begin = addressOf(address);
  PhysicalMemory *physical = state().find(handle);
  if (!physical || size == 0 || (begin | size) % pageSize != 0 ||
      !state().isReserved(begin, size) || state().overlapsMapping(begin, size))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (size > physical->size || mmap(address, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
                                    physical->file, 0) == MAP_FAILED)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  ++physical->mappings;
  state().mappings.emplace(begin, Mapped{size, physical});
  addRegion({Region::Kind::Virtual, begin, size, physical->pool.owner, physical->pool.flags, 0, 0,
             physical->poison});
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_unmap(void *address, size_t size) {
  std::lock_guard lock(state().mutex);
  auto mapped = state().mappings.find(addressOf(address));
  if (mapped == state().mappings.end())
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  if (mapped->second.size != size)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  removeRegion(Region::Kind::Virtual, addressOf(address));
  bool reserved = reserveAgain(address, size);
  PhysicalMemory &physical = *mapped->second.physical;
  state().mappings.erase(mapped);
  --physical.mappings;
  state().dropIfUnused(physical);
  return reserved ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR;
}

hsa_status_t hsa_amd_vmem_set_access(void *address, size_t size,
                                     const hsa_amd_memory_access_desc_t *descriptions,
                                     size_t count) {
  if (!descriptions || count == 0 || size == 0)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  DeviceSet named = 0, readers = 0, writers = 0;
  for (const auto &[permissions, handle] : std::span(descriptions, count)) {
    const Agent *agent = Agent::find(handle);
    if (!agent)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    named |= agent->asSet();
    readers |= permissions != HSA_ACCESS_PERMISSION_NONE ? agent->asSet() : 0;
    writers |= permissions & HSA_ACCESS_PERMISSION_WO ? agent->asSet() : 0;
  }

  std::lock_guard lock(state().mutex);
  uint64_t begin = addressOf(address);
  if (!state().isReserved(begin, size))
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::vector<Region> regions;
  for (uint64_t next = begin; next < begin + size; next = regions.back().end()) {
    if (!state().mappings.contains(next))
      return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    regions.push_back(*findRegion(next));
  }
  for (const Region &region : regions)
    setRegionAccess(region.kind, region.begin, (region.readers & ~named) | readers,
                    (region.writers & ~named) | writers);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_get_access(void *address, hsa_access_permission_t *out,
                                     hsa_agent_t handle) {
  if (!out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  *out = HSA_ACCESS_PERMISSION_NONE;
  std::optional<Region> region = findRegion(addressOf(address));
  if (!region || region->kind != Region::Kind::Virtual)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  const Agent *agent = Agent::find(handle);
  if (!agent || !agent->isGpu())
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (region->readers & agent->asSet())
    *out = region->writers & agent->asSet() ? HSA_ACCESS_PERMISSION_RW : HSA_ACCESS_PERMISSION_RO;
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_export_shareable_handle(int *file, hsa_amd_vmem_alloc_handle_t handle,
                                                  uint64_t) {
  if (!file)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::lock_guard lock(state().mutex);
  const PhysicalMemory *physical = state().find(handle);
  *file = physical ? fcntl(physical->file, F_DUPFD_CLOEXEC, 0) : -1;
  if (!physical)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  if (physical->poison)
    physical->poison->stopFilling();
  return *file < 0 ? HSA_STATUS_ERROR_OUT_OF_RESOURCES : HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_vmem_import_shareable_handle(int file, hsa_amd_vmem_alloc_handle_t *out) {
  if (!out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::optional<MemoryFile> about = describeMemoryFile(file);
  if (!about)
    return HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS;
  int copy = fcntl(file, F_DUPFD_CLOEXEC, 0);
  if (copy < 0)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  return state().add(std::make_unique<PhysicalMemory>(
                         copy, about->size, Pool::mainPoolOf(*about->owner), MEMORY_TYPE_PINNED, 0),
                     *out);
}
