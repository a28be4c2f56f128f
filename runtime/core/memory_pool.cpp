// A pool's mutex is taken before any stream's or context's.
#include "runtime/core/memory_pool.h"

#include "runtime/core/context.h"
#include "runtime/core/device.h"
#include "runtime/core/limits.h"
#include "runtime/core/location.h"
#include "runtime/core/memory.h"
#include "runtime/core/peer.h"
#include "runtime/core/release.h"

#include <algorithm>
#include <cstring>

#include <llvm/Support/MathExtras.h>

namespace redscale {
namespace {

constexpr Status isImported =
    invalidValue("the pool is imported, and only its pointers can be used");
constexpr Status noSuchAttribute = invalidValue("there is no such pool attribute");

size_t blockSize(size_t size) { return llvm::alignTo(size, limits::pitchAlignment); }
size_t chunkSize(size_t size) { return llvm::alignTo(size, PoolChunk::granularity); }

struct Registry {
  std::recursive_mutex mutex;
  std::vector<Ref<MemoryPool>> pools;
  /// By device ordinal.
  std::map<int, Ref<MemoryPool>> defaults, current;
};
Registry &registry() {
  static auto *all = new Registry;
  return *all;
}

template <class T> Status write(void *slot, T value) {
  std::memcpy(slot, &value, sizeof value);
  return success;
}

template <class T> T read(const void *slot) {
  T value;
  std::memcpy(&value, slot, sizeof value);
  return value;
}

Status checkProperties(const CUmemPoolProps &properties) {
  if (numberOf(properties.allocType) != CU_MEM_ALLOCATION_TYPE_PINNED)
    return invalidValue("the allocation type must be pinned");
  if (Status failed = checkLocation(properties.location))
    return failed;
  if (properties.location.type == CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT)
    return invalidValue("a pool must name its NUMA node");
  if (std::ranges::any_of(properties.reserved, std::identity()))
    return invalidValue("the reserved bytes must be 0");
  int sharing = numberOf(properties.handleTypes);
  if (sharing & ~(CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR | CU_MEM_HANDLE_TYPE_FABRIC))
    return invalidValue("the handle type is not one of this platform");
  if (sharing & CU_MEM_HANDLE_TYPE_FABRIC || (sharing && isOnHost(properties.location)))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "only device memory is shared, and by file descriptor");
  return properties.usage ? fail(CUDA_ERROR_NOT_SUPPORTED, "there is no decompression engine")
                          : success;
}

} // namespace

MemoryPool::MemoryPool(Device &device, const CUmemPoolProps &properties, Origin origin)
    : device(device), properties(properties), origin(origin) {
  if (!isInHostMemory())
    accessors.insert(device.ordinal);
}

bool MemoryPool::isInHostMemory() const { return isOnHost(properties.location); }

Ref<MemoryPool> MemoryPool::start(Device &device, const CUmemPoolProps &properties, Origin origin) {
  auto pool = std::make_shared<MemoryPool>(device, properties, origin);
  publish(pool);
  std::lock_guard lock(registry().mutex);
  return registry().pools.emplace_back(pool);
}

Result<CUmemoryPool> MemoryPool::create(const CUmemPoolProps &properties) {
  if (Status failed = checkProperties(properties))
    return failed;
  Device &device = *devices()[isDevice(properties.location) ? properties.location.id : 0];
  return start(device, properties, Origin::Created)->handle();
}

Ref<MemoryPool> MemoryPool::defaultOf(Device &device) {
  std::lock_guard lock(registry().mutex);
  Ref<MemoryPool> &pool = registry().defaults[device.ordinal];
  if (!pool) {
    CUmemPoolProps properties{};
    properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
    properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, device.ordinal};
    pool = start(device, properties, Origin::Default);
  }
  return pool;
}

Ref<MemoryPool> MemoryPool::currentOf(Device &device) {
  std::lock_guard lock(registry().mutex);
  auto chosen = registry().current.find(device.ordinal);
  return chosen != registry().current.end() ? chosen->second : defaultOf(device);
}

Result<CUmemoryPool> MemoryPool::currentHandleOf(int device) {
  if (Status failed = checkLocation({CU_MEM_LOCATION_TYPE_DEVICE, device}))
    return failed;
  return currentOf(*devices()[device])->handle();
}

Status MemoryPool::makeCurrentOn(int device) {
  if (origin == Origin::Imported)
    return isImported;
  if (isInHostMemory() || device != this->device.ordinal)
    return invalidValue("the pool's memory is not on that device");
  std::lock_guard lock(registry().mutex);
  registry().current[device] = shared_from_this();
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
    if (Status failed = withdraw())
      return failed;
    references = 0;
    threshold = 0;
    std::erase_if(registry().current, [this](auto &entry) { return entry.second.get() == this; });
  }
  shrinkToThreshold();
  return success;
}

bool MemoryPool::mayReuse(LastUse &use, const Stream &stream) const {
  return use.isForgotten() || use.point.stream == stream.id ||
         (followsEvents && stream.frees.follows(use.point)) || (opportunistic && use.work.settle());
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
  Found<PoolChunk> chunk = PoolChunk::allocate(
      device, isInHostMemory() ? PoolChunk::Source::Host : PoolChunk::Source::Device, size);
  if (!chunk)
    return chunk.status();
  AddressRange range = (*chunk)->range;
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

  // Idle chunks that were too small make way, or growing requests would leave a trail of them.
  size_t replaced = 0;
  for (const Ref<PoolChunk> &chunk :
       freeChunks([&](LastUse &use) { return usable(use) && use.work.settle(); }))
    if ((replaced += chunk->range.size) <= chunkSize(size))
      removeChunk(*chunk);

  Result<Address> base = grow(size);
  if (base.status().code() != CUDA_ERROR_OUT_OF_MEMORY)
    return base;
  if (std::optional<Address> busy = freeBlocks.find(size, usableAfterWaiting))
    return *busy;

  // Chunks cannot be joined, so the last resort is to wait for the free ones and trade them in.
  std::vector<Ref<PoolChunk>> traded = freeChunks(usableAfterWaiting);
  size_t kept = reserved.current;
  for (const Ref<PoolChunk> &chunk : traded)
    kept -= chunk->range.size;
  size_t limit = properties.maxSize ? properties.maxSize
                 : isInHostMemory() ? impossibleSize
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
  if (status)
    return status;
  if (base = grow(size); base.status().code() != CUDA_ERROR_OUT_OF_MEMORY)
    return base;
  lock.unlock();
  reclaimMemory(device);
  lock.lock();
  return grow(size);
}

Address MemoryPool::deviceAddress(Address base) const { return accessors.empty() ? 0 : base; }

Result<Address> MemoryPool::handOut(AddressRange range, Ref<PoolChunk> chunk, Markers inherited) {
  Allocation allocation(Allocation::Kind::Pooled, range.base, range.size, device, nullptr);
  allocation.hostBase = isInHostMemory() ? range.base : 0;
  allocation.deviceBase = deviceAddress(range.base);
  allocation.block = chunk->range;
  allocation.pool = shared_from_this();
  if (!addressSpace::add(allocation))
    return invalidValue("the memory overlaps an allocation that has not been freed");
  live.emplace(range.base, Live{range.size, std::move(chunk), std::move(inherited)});
  used.add(range.size);
  return range.base;
}

Result<Address> MemoryPool::allocate(Stream &stream, size_t size) {
  if (origin == Origin::Imported)
    return isImported;
  if (size == 0)
    return Address(0);
  if (size >= impossibleSize)
    return fail(CUDA_ERROR_OUT_OF_MEMORY, "the size is beyond the address space");
  std::unique_lock lock(mutex);
  Result<Address> base = findRoom(lock, stream, blockSize(size));
  if (!base)
    return base;
  AddressRange block{*base, blockSize(size)};
  Ref<PoolChunk> chunk = std::prev(chunks.upper_bound(block.base))->second;
  Markers earlier = freeBlocks.take(block);
  // This adds a dependency only as the last resort. Otherwise the stream has it already.
  if (Status failed = stream.waitFor(earlier)) {
    freeBlocks.add(block, chunk->range.base, {{}, std::move(earlier)});
    return failed;
  }
  return handOut({block.base, size}, std::move(chunk), std::move(earlier));
}

Status MemoryPool::free(Address base, Stream *stream) {
  Result<Markers> work = stream ? stream->record(Marker::Timing::Untimed) : Markers();
  if (!work)
    return work.status();
  std::lock_guard lock(mutex);
  auto entry = live.extract(base);
  if (!entry)
    return invalidValue("no allocation of the pool starts at the address");
  addressSpace::take(base, {Allocation::Kind::Pooled});
  auto &[size, chunk, inherited] = entry.mapped();
  used.current -= size;
  if (origin == Origin::Imported) {
    chunk->users.settle();
    chunk->users.add(*work);
    return success;
  }
  inherited.settle();
  freeBlocks.add({base, blockSize(size)}, chunk->range.base,
                 stream ? LastUse{stream->frees.append(stream->id), std::move(*work)}
                        : LastUse{{}, std::move(inherited)});
  return success;
}

void MemoryPool::shrink(llvm::function_ref<bool(size_t)> mayGo) {
  std::lock_guard lock(mutex);
  freeBlocks.settle();
  if (mayGo(PoolChunk::granularity))
    for (const Ref<PoolChunk> &chunk : freeChunks([](LastUse &use) { return use.isForgotten(); }))
      if (mayGo(chunk->range.size))
        removeChunk(*chunk);
  if (!references && chunks.empty()) {
    std::lock_guard registryLock(registry().mutex);
    std::erase(registry().pools, shared_from_this());
  }
}

Status MemoryPool::trim(size_t keep) {
  if (origin == Origin::Imported)
    return isImported;
  shrink([&](size_t size) { return reserved.current >= size && reserved.current - size >= keep; });
  return success;
}

void MemoryPool::shrinkToThreshold() {
  shrink([this](size_t) { return reserved.current > threshold; });
}

Status MemoryPool::getAttribute(int which, void *value) {
  if (origin == Origin::Imported)
    return isImported;
  std::lock_guard lock(mutex);
  switch (which) {
  case CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES:
    return write<int>(value, followsEvents);
  case CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC:
    return write<int>(value, opportunistic);
  case CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES:
    return write<int>(value, addsDependencies);
  case CU_MEMPOOL_ATTR_RELEASE_THRESHOLD:
    return write(value, threshold);
  case CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT:
    return write(value, reserved.current);
  case CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH:
    return write(value, reserved.high);
  case CU_MEMPOOL_ATTR_USED_MEM_CURRENT:
    return write(value, used.current);
  case CU_MEMPOOL_ATTR_USED_MEM_HIGH:
    return write(value, used.high);
  default:
    return noSuchAttribute;
  }
}

Status MemoryPool::setAttribute(int which, const void *value) {
  if (origin == Origin::Imported)
    return isImported;
  std::lock_guard lock(mutex);
  switch (which) {
  case CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES:
    followsEvents = read<int>(value);
    return success;
  case CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC:
    opportunistic = read<int>(value);
    return success;
  case CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES:
    addsDependencies = read<int>(value);
    return success;
  case CU_MEMPOOL_ATTR_RELEASE_THRESHOLD:
    threshold = read<uint64_t>(value);
    return success;
  case CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH:
  case CU_MEMPOOL_ATTR_USED_MEM_HIGH: {
    if (read<uint64_t>(value))
      return invalidValue("a high-water mark can only be reset, with 0");
    Gauge &gauge = which == CU_MEMPOOL_ATTR_USED_MEM_HIGH ? used : reserved;
    gauge.high = gauge.current;
    return success;
  }
  case CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT:
  case CU_MEMPOOL_ATTR_USED_MEM_CURRENT:
    return invalidValue("this pool attribute cannot be set");
  default:
    return noSuchAttribute;
  }
}

Status MemoryPool::grant(const CUmemAccessDesc &access) {
  if (Status failed = checkAccessFlags(access.flags))
    return failed;
  if (!isDevice(access.location))
    return fail(CUDA_ERROR_NOT_SUPPORTED, "only a device's access to a pool can be changed");
  if (Status failed = findDevice(access.location.id).status())
    return failed;
  Device &accessor = *devices()[access.location.id];
  if (access.flags == CU_MEM_ACCESS_FLAGS_PROT_READ)
    return fail(CUDA_ERROR_NOT_SUPPORTED, "a pool cannot be made read-only");
  if (access.flags == CU_MEM_ACCESS_FLAGS_PROT_NONE) {
    if (!isInHostMemory() && &accessor == &device)
      return fail(CUDA_ERROR_INVALID_DEVICE, "a device always has access to its own pools");
    accessors.erase(accessor.ordinal);
    return success;
  }
  if (!isInHostMemory())
    if (Status failed = openToPeer(device, accessor))
      return failed;
  accessors.insert(accessor.ordinal);
  return success;
}

Status MemoryPool::setAccess(std::span<const CUmemAccessDesc> grants) {
  if (!grants.empty() && !grants.data())
    return invalidValue("the list is null");
  std::lock_guard lock(mutex);
  Status status;
  for (const CUmemAccessDesc &access : grants)
    if ((status = grant(access)))
      break;
  for (const auto &[base, entry] : live)
    addressSpace::update(base,
                         [&](Allocation &stored) { stored.deviceBase = deviceAddress(base); });
  return status;
}

Result<CUmemAccess_flags> MemoryPool::accessFrom(const CUmemLocation &location) {
  if (Status failed = checkLocation(location))
    return failed;
  std::lock_guard lock(mutex);
  bool allowed = isDevice(location) ? accessors.contains(location.id) : isInHostMemory();
  return allowed ? CU_MEM_ACCESS_FLAGS_PROT_READWRITE : CU_MEM_ACCESS_FLAGS_PROT_NONE;
}

} // namespace redscale
