// A pool's mutex is taken before any stream's or context's.
#include "runtime/memory/memory_pool.h"

#include "runtime/base/limits.h"
#include "runtime/context/context.h"
#include "runtime/context/memory_reclaimer.h"
#include "runtime/device/device.h"
#include "runtime/device/location.h"
#include "runtime/hip/annotations.h"
#include "runtime/hip/library.h"
#include "runtime/memory/deferred_free.h"
#include "runtime/memory/managed.h"
#include "runtime/memory/memory.h"

#include <algorithm>

#include <llvm/Support/MathExtras.h>

namespace redscale {
namespace {

size_t blockSize(size_t size) { return llvm::alignTo(size, limits::pitchAlignment); }
size_t chunkSize(size_t size) { return llvm::alignTo(size, PoolChunk::granularity); }

/// The key of default and current pools: an allocation type, a location type and a location's id.
using Place = std::tuple<int, int, int>;

Place placeOf(const CUmemPoolProps &properties) {
  const CUmemLocation &at = properties.location;
  bool hasId = isDevice(at) || at.type == CU_MEM_LOCATION_TYPE_HOST_NUMA;
  return {properties.allocType, at.type, hasId ? at.id : 0};
}

struct Registry {
  std::recursive_mutex mutex;
  std::vector<Ref<MemoryPool>> pools;
  std::map<Place, Ref<MemoryPool>> defaults, current;
};
Registry &registry() {
  static auto *all = new Registry;
  return *all;
}

Result<CUmemPoolProps> propertiesAt(const CUmemLocation &location, int type) {
  if (type != CU_MEM_ALLOCATION_TYPE_PINNED && type != CU_MEM_ALLOCATION_TYPE_MANAGED)
    return invalidValue("the allocation type must be pinned or managed");
  if (type == CU_MEM_ALLOCATION_TYPE_PINNED ||
      enumValue(location.type) != CU_MEM_LOCATION_TYPE_NONE)
    if (Status status = checkLocation(location); status.failed())
      return status;
  if (location.type == CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a pool must name its NUMA node");
  CUmemPoolProps properties{};
  properties.allocType = CUmemAllocationType(type);
  properties.location = location;
  return properties;
}

CUmemPoolProps propertiesOn(const Device &device) {
  return *propertiesAt({CU_MEM_LOCATION_TYPE_DEVICE, device.ordinal},
                       CU_MEM_ALLOCATION_TYPE_PINNED);
}

Status checkProperties(const CUmemPoolProps &properties) {
  if (Status status = propertiesAt(properties.location, enumValue(properties.allocType)).status();
      status.failed())
    return invalidValue(status.reason());
  if (std::ranges::any_of(properties.reserved, std::identity()))
    return invalidValue("the reserved bytes must be 0");
  int sharing = enumValue(properties.handleTypes);
  if (sharing & ~(CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR | CU_MEM_HANDLE_TYPE_FABRIC))
    return invalidValue("the handle type is not one of this platform");
  if (sharing & CU_MEM_HANDLE_TYPE_FABRIC ||
      (sharing &&
       (isOnHost(properties.location) || properties.allocType != CU_MEM_ALLOCATION_TYPE_PINNED)))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "only device memory is shared, and by file descriptor");
  return properties.usage ? fail(CUDA_ERROR_NOT_SUPPORTED, "there is no decompression engine")
                          : success;
}

Status noteFreed(Address base, Stream *stream) {
  std::optional<Allocation> found = hip::isChecked() ? addressSpace::find(base) : std::nullopt;
  if (!found || found->base != base)
    return success;
  auto note = [&](hip::Stream queue) { return hip::noteFreed(base, found->size, queue); };
  return stream ? stream->submit(note) : hip::check(note(nullptr));
}

/// Adds an allocation node to the capture. The pool only says where the memory is and who may use
/// it.
Result<Address> captureAllocation(Stream &stream, size_t size, MemoryPool &pool) {
  if (!size)
    return Address(0);
  std::vector<CUmemAccessDesc> grants;
  for (const Device *device : devices()) {
    CUmemLocation location{CU_MEM_LOCATION_TYPE_DEVICE, device->ordinal};
    Result<CUmemAccess_flags> access = pool.accessFrom(location);
    if (device != &pool.device && access.ok() && *access)
      grants.push_back({location, *access});
  }
  CUgraphNodeParams node = nodeParameters(CU_GRAPH_NODE_TYPE_MEM_ALLOC);
  node.alloc.poolProps.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  node.alloc.poolProps.location = pool.properties.location;
  node.alloc.accessDescs = grants.data();
  node.alloc.accessDescCount = grants.size();
  node.alloc.bytesize = size;
  if (Status status = captureRecorder->addNode(stream, node); status.failed())
    return status;
  return Address(node.alloc.dptr);
}

} // namespace

MemoryPool::MemoryPool(const CUmemPoolProps &properties, Origin origin)
    : device(*devices()[isDevice(properties.location) ? properties.location.id : 0]),
      properties(properties), origin(origin) {
  if (isOnDevice())
    accessors.insert(device.ordinal);
}

PoolChunk::Source MemoryPool::source() const {
  if (properties.allocType == CU_MEM_ALLOCATION_TYPE_MANAGED)
    return PoolChunk::Source::Managed;
  return isDevice(properties.location) ? PoolChunk::Source::Device : PoolChunk::Source::Host;
}

Status MemoryPool::checkNotImported() const {
  return origin == Origin::Imported
             ? invalidValue("the pool is imported, and only its pointers can be used")
             : success;
}

Ref<MemoryPool> MemoryPool::start(const CUmemPoolProps &properties, Origin origin) {
  auto pool = std::make_shared<MemoryPool>(properties, origin);
  publish(pool);
  std::lock_guard lock(registry().mutex);
  return registry().pools.emplace_back(pool);
}

Result<CUmemoryPool> MemoryPool::create(const CUmemPoolProps &properties) {
  if (Status status = checkProperties(properties); status.failed())
    return status;
  return start(properties, Origin::Created)->handle();
}

Ref<MemoryPool> MemoryPool::defaultFor(const CUmemPoolProps &place) {
  std::lock_guard lock(registry().mutex);
  Ref<MemoryPool> &pool = registry().defaults[placeOf(place)];
  if (!pool)
    pool = start(place, Origin::Default);
  return pool;
}

Ref<MemoryPool> MemoryPool::currentFor(const CUmemPoolProps &place) {
  std::lock_guard lock(registry().mutex);
  auto chosen = registry().current.find(placeOf(place));
  return chosen != registry().current.end() ? chosen->second : defaultFor(place);
}

Ref<MemoryPool> MemoryPool::defaultOf(Device &device) { return defaultFor(propertiesOn(device)); }
Ref<MemoryPool> MemoryPool::currentOf(Device &device) { return currentFor(propertiesOn(device)); }

Result<CUmemoryPool> MemoryPool::defaultAt(const CUmemLocation &location, int type) {
  Result<CUmemPoolProps> place = propertiesAt(location, type);
  return place.ok() ? Result<CUmemoryPool>(defaultFor(*place)->handle()) : place.status();
}

Result<CUmemoryPool> MemoryPool::currentAt(const CUmemLocation &location, int type) {
  Result<CUmemPoolProps> place = propertiesAt(location, type);
  return place.ok() ? Result<CUmemoryPool>(currentFor(*place)->handle()) : place.status();
}

Status MemoryPool::makeCurrentAt(const CUmemLocation &location, int type) {
  Result<CUmemPoolProps> place = propertiesAt(location, type);
  if (Status status = place.ok() ? checkNotImported() : place.status(); status.failed())
    return status;
  if (placeOf(*place) != placeOf(properties))
    return invalidValue("the pool has another location, or another type of memory");
  std::lock_guard lock(registry().mutex);
  registry().current[placeOf(properties)] = shared_from_this();
  return success;
}

std::vector<Ref<MemoryPool>> MemoryPool::all() {
  std::lock_guard lock(registry().mutex);
  return registry().pools;
}

Status MemoryPool::destroy() {
  if (origin == Origin::Default)
    return invalidValue("a device's default pool cannot be destroyed");
  {
    std::scoped_lock lock(mutex, registry().mutex);
    if (references > 1) {
      --references;
      return success;
    }
    if (Status status = unpublish(); status.failed())
      return status;
    references = 0;
    threshold = 0;
    std::erase_if(registry().current, [this](auto &entry) { return entry.second.get() == this; });
  }
  shrinkToThreshold();
  runReadyFrees();
  return success;
}

bool MemoryPool::mayReuse(LastUse &use, const Stream &stream) const {
  return use.isForgotten() || use.point.stream == stream.id ||
         (followsEvents && stream.frees.follows(use.point)) ||
         (opportunistic && use.work.isFinished());
}

std::vector<Ref<PoolChunk>> MemoryPool::freeChunks(FreeList::Filter filter) {
  std::vector<Ref<PoolChunk>> found;
  for (const auto &[base, chunk] : chunks)
    if (freeBlocks.covers(chunk->range, filter))
      found.push_back(chunk);
  std::ranges::sort(found, {}, [](const auto &chunk) { return chunk->range.size; });
  return found;
}

Markers MemoryPool::removeChunk(const PoolChunk &chunk) {
  reserved.current -= chunk.range.size;
  chunks.erase(chunk.range.base);
  return freeBlocks.take(chunk.range);
}

Result<Address> MemoryPool::grow(size_t size) {
  size = chunkSize(size);
  if (properties.maxSize && reserved.current + size - PoolChunk::granularity >= properties.maxSize)
    return fail(CUDA_ERROR_OUT_OF_MEMORY, "the pool has reached its maximum size");
  Found<PoolChunk> chunk = PoolChunk::allocate(device, source(), size);
  if (chunk.failed())
    return chunk.status();
  AddressRange range = (*chunk)->range;
  hip::noteArena(range.base, range.size);
  chunks.emplace(range.base, *chunk);
  freeBlocks.add(range, range.base, {});
  reserved.add(size);
  return range.base;
}

Result<Address> MemoryPool::findRoom(std::unique_lock<std::mutex> &lock, Stream &stream,
                                     size_t size) {
  auto usable = [&](LastUse &use) { return mayReuse(use, stream); };
  auto usableAfterWaiting = [&](LastUse &use) { return addsDependencies || usable(use); };
  if (std::optional<Address> base = freeBlocks.find(size, usable))
    return *base;

  // Release idle chunks that were too small, up to the size of the new one. Otherwise a series of
  // growing requests would leave a trail of unused chunks.
  size_t replaced = 0;
  for (const Ref<PoolChunk> &chunk :
       freeChunks([&](LastUse &use) { return usable(use) && use.work.isFinished(); })) {
    replaced += chunk->range.size;
    if (replaced <= chunkSize(size))
      removeChunk(*chunk);
  }

  Result<Address> base = grow(size);
  if (base.status().code() != CUDA_ERROR_OUT_OF_MEMORY)
    return base;
  if (std::optional<Address> busy = freeBlocks.find(size, usableAfterWaiting))
    return *busy;

  // Chunks cannot be merged, so the last resort is to wait for the free ones, release them, and
  // allocate a larger one.
  std::vector<Ref<PoolChunk>> traded = freeChunks(usableAfterWaiting);
  size_t kept = reserved.current;
  for (const Ref<PoolChunk> &chunk : traded)
    kept -= chunk->range.size;
  size_t limit = properties.maxSize ? properties.maxSize
                 : !isOnDevice()    ? impossibleSize
                                    : device.hardware.totalGlobalMem;
  if (kept + chunkSize(size) - PoolChunk::granularity >= limit)
    return base;
  Markers users;
  for (const Ref<PoolChunk> &chunk : traded)
    users.add(removeChunk(*chunk));
  lock.unlock();
  Status status = users.wait();
  traded.clear();
  lock.lock();
  if (status.failed())
    return status;
  base = grow(size);
  if (base.status().code() != CUDA_ERROR_OUT_OF_MEMORY)
    return base;
  lock.unlock();
  memoryReclaimer->reclaim(device);
  lock.lock();
  return grow(size);
}

Address MemoryPool::deviceAddress(Address base) const {
  return source() == PoolChunk::Source::Host && accessors.empty() ? 0 : base;
}

Result<Address> MemoryPool::addAllocation(AddressRange range, Ref<PoolChunk> chunk,
                                          Markers inherited) {
  Allocation allocation(Allocation::Kind::Pooled, range.base, range.size, device, nullptr);
  allocation.hostBase = isOnDevice() ? 0 : range.base;
  allocation.deviceBase = deviceAddress(range.base);
  allocation.block = chunk->range;
  allocation.pool = shared_from_this();
  allocation.owner = this;
  if (source() == PoolChunk::Source::Managed)
    allocation.hints = newManagedHints();
  if (!addressSpace::add(allocation))
    return invalidValue("the memory overlaps an allocation that has not been freed");
  hip::noteAllocated(range.base, range.size);
  live.emplace(range.base, Live{range.size, std::move(chunk), std::move(inherited)});
  used.add(range.size);
  return range.base;
}

Result<Address> MemoryPool::allocate(Stream &stream, size_t size) {
  if (Status status = checkNotImported(); status.failed())
    return status;
  if (size == 0)
    return Address(0);
  if (size >= impossibleSize)
    return fail(CUDA_ERROR_OUT_OF_MEMORY, "the size is beyond the address space");
  std::unique_lock lock(mutex);
  Result<Address> base = findRoom(lock, stream, blockSize(size));
  if (base.failed())
    return base;
  AddressRange block{*base, blockSize(size)};
  Ref<PoolChunk> chunk = std::prev(chunks.upper_bound(block.base))->second;
  Markers earlier = freeBlocks.take(block);
  // Usually the stream is already ordered after `earlier`. This adds a real dependency only if
  // findRoom() had to take a block that is still in use.
  if (Status status = stream.waitFor(earlier); status.failed()) {
    freeBlocks.add(block, chunk->range.base, {{}, std::move(earlier)});
    return status;
  }
  base = addAllocation({block.base, size}, std::move(chunk), std::move(earlier));
  if (base.ok() && source() == PoolChunk::Source::Managed && properties.location.type)
    if (Status status = advise(*stream.context, {*base, size}, CU_MEM_ADVISE_SET_PREFERRED_LOCATION,
                               properties.location);
        status.failed())
      logFailure("placing a pool's memory", status);
  return base;
}

Status MemoryPool::free(Address base, Stream *stream) {
  if (Status status = noteFreed(base, stream); status.failed())
    return status;
  Result<Markers> work = stream ? stream->record(Marker::Timing::Untimed) : Markers();
  if (work.failed())
    return work.status();
  std::lock_guard lock(mutex);
  auto entry = live.extract(base);
  if (!entry)
    return invalidValue("no allocation of the pool starts at the address");
  addressSpace::take(base, {Allocation::Kind::Pooled});
  auto &[size, chunk, inherited] = entry.mapped();
  used.current -= size;
  if (origin == Origin::Imported) {
    chunk->users.dropFinished();
    chunk->users.add(*work);
    return success;
  }
  inherited.dropFinished();
  freeBlocks.add({base, blockSize(size)}, chunk->range.base,
                 stream ? LastUse{stream->frees.append(stream->id), std::move(*work)}
                        : LastUse{{}, std::move(inherited)});
  return success;
}

void MemoryPool::shrink(llvm::function_ref<bool(size_t)> mayRemove) {
  std::lock_guard lock(mutex);
  freeBlocks.forgetFinishedFrees();
  if (mayRemove(PoolChunk::granularity))
    for (const Ref<PoolChunk> &chunk : freeChunks([](LastUse &use) { return use.isForgotten(); }))
      if (mayRemove(chunk->range.size))
        removeChunk(*chunk);
  if (!references && chunks.empty()) {
    std::lock_guard registryLock(registry().mutex);
    std::erase(registry().pools, shared_from_this());
  }
}

Status MemoryPool::trim(size_t keep) {
  if (Status status = checkNotImported(); status.failed())
    return status;
  shrink([&](size_t size) { return reserved.current >= size && reserved.current - size >= keep; });
  runReadyFrees();
  return success;
}

void MemoryPool::shrinkToThreshold() {
  shrink([this](size_t) { return reserved.current > threshold; });
}

Result<Address> allocateInStream(Stream &stream, size_t size, MemoryPool *pool) {
  Ref<MemoryPool> chosen =
      pool ? pool->shared_from_this() : MemoryPool::currentOf(stream.context->device);
  return stream.isCapturing() ? captureAllocation(stream, size, *chosen)
                              : chosen->allocate(stream, size);
}

} // namespace redscale
