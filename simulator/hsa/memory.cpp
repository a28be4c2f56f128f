#include "simulator/hsa/memory.h"

#include "simulator/device/settings.h"
#include "simulator/hsa/query.h"
#include "simulator/hsa/sharing.h"

#include <sys/mman.h>

namespace redscale::sim {
namespace {

struct PoolKind {
  bool onGpu;
  hsa_amd_segment_t segment;
  uint32_t flags;
};

constexpr uint32_t fine = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
constexpr uint32_t coarse = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;

constexpr PoolKind poolKinds[] = {
    {false, HSA_AMD_SEGMENT_GLOBAL, fine},
    {false, HSA_AMD_SEGMENT_GLOBAL, fine | HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT},
    {false, HSA_AMD_SEGMENT_GLOBAL, coarse},
    {true, HSA_AMD_SEGMENT_GLOBAL, coarse},
    {true, HSA_AMD_SEGMENT_GLOBAL, fine},
    {true, HSA_AMD_SEGMENT_GLOBAL, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED},
    {true, HSA_AMD_SEGMENT_GROUP, 0},
};

struct Quarantine {
  // The limit keeps the quarantine to a small part of the address space.
  static constexpr size_t maxBytes = size_t(1) << 40;

  std::mutex mutex;
  std::deque<std::pair<void *, size_t>> ranges;
  size_t bytes = 0;

  void add(void *pages, size_t size) {
    std::lock_guard lock(mutex);
    ranges.emplace_back(pages, size);
    for (bytes += size; ranges.size() > quarantineLength || bytes > maxBytes; ranges.pop_front()) {
      munmap(ranges.front().first, ranges.front().second);
      bytes -= ranges.front().second;
    }
  }
};

template <class F> hsa_status_t forEachPool(Agent &agent, F visit) {
  for (const PoolKind &kind : poolKinds)
    if (kind.onGpu == agent.isGpu())
      if (hsa_status_t status = visit(Pool{&agent, kind.segment, kind.flags}))
        return status;
  return HSA_STATUS_SUCCESS;
}

void *allocate(Region region) {
  size_t size = alignUp(region.size, pageSize);
  if (!region.owner->takeMemory(size))
    return nullptr;
  void *pages = reserveForAllocation(size);
  // The guard stays accessible to the host, or each allocation would cost two kernel mappings.
  if (pages && mprotect(pages, size + guardSize(), PROT_READ | PROT_WRITE) == 0) {
    region.begin = addressOf(pages);
    addRegion(region);
    return pages;
  }
  if (pages)
    unmapAllocation(pages, size);
  region.owner->returnMemory(size);
  return nullptr;
}

bool release(Region::Kind kind, void *pages) {
  std::optional<Region> region = removeRegion(kind, addressOf(pages));
  if (!region)
    return false;
  size_t size = alignUp(region->size, pageSize);
  endExport(region->begin);
  unmapAllocation(pages, size);
  region->owner->returnMemory(size);
  return true;
}

hsa_amd_pointer_type_t pointerTypeOf(Region::Kind kind) {
  switch (kind) {
  case Region::Kind::Locked:
    return HSA_EXT_POINTER_TYPE_LOCKED;
  case Region::Kind::Ipc:
    return HSA_EXT_POINTER_TYPE_IPC;
  case Region::Kind::Graphics:
    return HSA_EXT_POINTER_TYPE_GRAPHICS;
  default:
    return HSA_EXT_POINTER_TYPE_HSA;
  }
}

// The host cannot access the GPU's memory, as on a board without a large BAR.
hsa_amd_memory_pool_access_t accessTo(const Pool &pool, const Agent &agent) {
  if (pool.owner == &agent)
    return HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT;
  if (!agent.isGpu() || pool.segment != HSA_AMD_SEGMENT_GLOBAL)
    return HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED;
  return HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT;
}

} // namespace

hsa_amd_memory_pool_t Pool::handle() const {
  return {uint64_t(owner->node + 1) << 16 | segment << 8 | flags};
}

std::optional<Pool> Pool::find(hsa_amd_memory_pool_t handle) {
  std::optional<Pool> found;
  for (Agent &agent : agents())
    forEachPool(agent, [&](const Pool &pool) {
      if (pool.handle().handle == handle.handle)
        found = pool;
      return HSA_STATUS_SUCCESS;
    });
  return found;
}

std::shared_ptr<PoisonedPages> Pool::newPoisonedPages() const {
  return owner->isGpu() && flags == coarse ? std::make_shared<PoisonedPages>() : nullptr;
}

Pool Pool::mainPoolOf(Agent &agent) { return {&agent, HSA_AMD_SEGMENT_GLOBAL, coarse}; }

void *reservePages(size_t size, size_t alignment, uint64_t hint) {
  auto reserve = [](uint64_t at, size_t bytes) {
    return mmap(reinterpret_cast<void *>(at), bytes, PROT_NONE,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  };
  if (hint != 0) {
    void *pages = reserve(hint, size);
    if (addressOf(pages) == hint)
      return pages;
    if (pages != MAP_FAILED)
      munmap(pages, size);
  }
  size_t slack = alignment - pageSize;
  void *pages = size + slack < size ? MAP_FAILED : reserve(0, size + slack);
  if (pages == MAP_FAILED)
    return nullptr;
  size_t before = -addressOf(pages) % alignment;
  std::byte *aligned = static_cast<std::byte *>(pages) + before;
  if (before != 0)
    munmap(pages, before);
  if (slack != before)
    munmap(aligned + size, slack - before);
  return aligned;
}

void *reserveForAllocation(size_t size) {
  return reservePages(alignUp(size, pageSize) + guardSize(),
                      size >= hugePageSize ? hugePageSize : pageSize);
}

void unmapAllocation(void *pages, size_t size) {
  size = alignUp(size, pageSize) + guardSize();
  if (settings().checks && reserveAgain(pages, size))
    immortal<Quarantine>().add(pages, size);
  else
    munmap(pages, size);
}

bool reserveAgain(void *pages, size_t size) {
  return mmap(pages, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1,
              0) != MAP_FAILED;
}

std::optional<DeviceSet> devicesAmong(const hsa_agent_t *handles, size_t count) {
  DeviceSet devices = 0;
  for (hsa_agent_t handle : std::span(handles, count)) {
    const Agent *agent = Agent::find(handle);
    if (!agent)
      return std::nullopt;
    devices |= agent->asSet();
  }
  return devices;
}

Buffer::Buffer(Agent &owner, size_t size, DeviceSet devices)
    : pages(allocate({Region::Kind::Internal, 0, size, &owner, owner.isGpu() ? coarse : fine,
                      devices, devices})) {}

Buffer::~Buffer() { release(Region::Kind::Internal, pages); }

} // namespace redscale::sim

using namespace redscale::sim;

hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t handle, hsa_status_t (*callback)(hsa_amd_memory_pool_t, void *), void *data) {
  Agent *agent = Agent::find(handle);
  if (!agent)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (!callback)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return forEachPool(*agent, [&](const Pool &pool) { return callback(pool.handle(), data); });
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t handle,
                                          hsa_amd_memory_pool_info_t attribute, void *out) {
  std::optional<Pool> pool = Pool::find(handle);
  if (!pool)
    return hsa_status_t(HSA_STATUS_ERROR_INVALID_MEMORY_POOL);
  bool isGlobal = pool->segment == HSA_AMD_SEGMENT_GLOBAL;
  switch (attribute) {
  case HSA_AMD_MEMORY_POOL_INFO_SEGMENT:
    return answer(out, pool->segment);
  case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS:
    return answer(out, pool->flags);
  case HSA_AMD_MEMORY_POOL_INFO_SIZE:
    return answer<size_t>(out, isGlobal ? pool->owner->memorySize : maxLdsPerWorkgroup);
  case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED:
    return answer(out, isGlobal);
  case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
  case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT:
    return answer<size_t>(out, isGlobal ? pageSize : 0);
  case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE:
    return answer<size_t>(out, !isGlobal ? 0 : pool->owner->isGpu() ? hugePageSize : pageSize);
  default:
    return unknownAttribute(__func__, attribute);
  }
}

hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t agentHandle,
                                                hsa_amd_memory_pool_t poolHandle,
                                                hsa_amd_agent_memory_pool_info_t attribute,
                                                void *out) {
  const Agent *agent = Agent::find(agentHandle);
  std::optional<Pool> pool = Pool::find(poolHandle);
  if (!agent)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  if (!pool)
    return hsa_status_t(HSA_STATUS_ERROR_INVALID_MEMORY_POOL);
  switch (attribute) {
  case HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS:
    return answer(out, accessTo(*pool, *agent));
  case HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS:
    return answer<uint32_t>(out, pool->owner != agent);
  case HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO:
    // HIP refuses kernels that print unless the link has atomics.
    return answer(out, hsa_amd_memory_pool_link_info_t{.atomic_support_32bit = true,
                                                       .atomic_support_64bit = true,
                                                       .link_type = HSA_AMD_LINK_INFO_TYPE_PCIE,
                                                       .numa_distance = 20});
  default:
    return unknownAttribute(__func__, attribute);
  }
}

hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t handle, size_t size, uint32_t,
                                          void **out) {
  std::optional<Pool> pool = Pool::find(handle);
  if (size == 0 || !out)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (!pool)
    return hsa_status_t(HSA_STATUS_ERROR_INVALID_MEMORY_POOL);
  if (pool->segment != HSA_AMD_SEGMENT_GLOBAL || size > pool->owner->memorySize)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  DeviceSet owner = pool->owner->asSet();
  *out = allocate({Region::Kind::Allocated, 0, size, pool->owner, pool->flags, owner, owner,
                   pool->newPoisonedPages()});
  return *out ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_memory_pool_free(void *pointer) {
  return !pointer || release(Region::Kind::Allocated, pointer)
             ? HSA_STATUS_SUCCESS
             : HSA_STATUS_ERROR_INVALID_ALLOCATION;
}

hsa_status_t hsa_amd_agents_allow_access(uint32_t count, const hsa_agent_t *handles,
                                         const uint32_t *flags, const void *pointer) {
  if (count == 0 || !handles || flags || !pointer)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::optional<DeviceSet> devices = devicesAmong(handles, count);
  if (!devices)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  std::optional<Region> region = findRegion(addressOf(pointer));
  if (!region || region->begin != addressOf(pointer))
    return HSA_STATUS_ERROR;
  // Imported memory keeps the access that it was attached with.
  if (region->kind == Region::Kind::Ipc || region->kind == Region::Kind::Graphics)
    return HSA_STATUS_SUCCESS;
  if (region->kind != Region::Kind::Allocated)
    return HSA_STATUS_ERROR;
  // Access is only ever added. ROCr revokes it from unlisted agents only if the allocation is not
  // part of a larger block.
  *devices |= region->readers;
  setRegionAccess(region->kind, region->begin, *devices, *devices);
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_memory_lock_to_pool(void *pointer, size_t size, hsa_agent_t *handles,
                                         int count, hsa_amd_memory_pool_t poolHandle,
                                         uint32_t flags, void **devicePointer) {
  if (!pointer || size == 0 || !devicePointer || flags != 0 || count < 0 || !handles != !count)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  std::optional<Pool> pool = Pool::find(poolHandle);
  if (!pool || pool->owner->isGpu())
    return hsa_status_t(HSA_STATUS_ERROR_INVALID_MEMORY_POOL);
  std::optional<DeviceSet> devices = count ? devicesAmong(handles, count) : allDevices;
  if (!devices)
    return HSA_STATUS_ERROR_INVALID_AGENT;
  // msync fails if any of the pages is not mapped, and otherwise does nothing.
  size_t before = addressOf(pointer) % pageSize;
  if (size > pool->owner->memorySize ||
      msync(static_cast<std::byte *>(pointer) - before, before + size, MS_ASYNC) != 0)
    return HSA_STATUS_ERROR;
  addRegion({Region::Kind::Locked, addressOf(pointer), size, pool->owner, pool->flags, *devices,
             *devices});
  *devicePointer = pointer;
  return HSA_STATUS_SUCCESS;
}

// As in ROCr, unlocking memory that is not locked succeeds.
hsa_status_t hsa_amd_memory_unlock(void *pointer) {
  removeRegion(Region::Kind::Locked, addressOf(pointer));
  return HSA_STATUS_SUCCESS;
}

hsa_status_t hsa_amd_pointer_info(const void *pointer, hsa_amd_pointer_info_t *out,
                                  void *(*allocateList)(size_t), uint32_t *count,
                                  hsa_agent_t **accessible) {
  if (!pointer || !out || out->size == 0)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  hsa_amd_pointer_info_t info{.size = std::min<uint32_t>(out->size, sizeof info)};
  std::optional<Region> region = findRegion(addressOf(pointer));
  // ROCr reports SVM, and addresses from the virtual memory functions, as unknown.
  bool known = region && region->kind != Region::Kind::Virtual &&
               region->kind != Region::Kind::Svm &&
               addressOf(pointer) - region->begin < region->size;
  if (known) {
    info.type = pointerTypeOf(region->kind);
    info.agentBaseAddress = info.hostBaseAddress = reinterpret_cast<void *>(region->begin);
    info.sizeInBytes = region->size;
    info.agentOwner = region->owner->handle();
    info.global_flags = region->poolFlags;
  }
  std::memcpy(out, &info, info.size);
  if (!known || !allocateList || !count || !accessible)
    return HSA_STATUS_SUCCESS;

  *accessible = static_cast<hsa_agent_t *>(allocateList(agents().size() * sizeof(hsa_agent_t)));
  if (!*accessible)
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  *count = 0;
  for (const Agent &agent : agents())
    if (region->readers & agent.asSet())
      (*accessible)[(*count)++] = agent.handle();
  return HSA_STATUS_SUCCESS;
}
