// A pool for stream-ordered allocation. It belongs to no context, and outlives its handle for as
// long as any of its memory is in use.
#pragma once

#include "runtime/memory/free_list.h"
#include "runtime/memory/pool_chunk.h"

#include <span>

namespace redscale {

class Stream;

class MemoryPool final : public AllocationOwner,
                         public HandleObject<MemoryPool, CUmemoryPool, handles::Kind::MemoryPool,
                                             CUDA_ERROR_INVALID_VALUE>,
                         public std::enable_shared_from_this<MemoryPool> {
public:
  enum class Origin : uint8_t { Default, Created, Imported };

  static Result<CUmemoryPool> create(const CUmemPoolProps &properties);
  static Ref<MemoryPool> defaultOf(Device &device);
  static Ref<MemoryPool> currentOf(Device &device);

  /// Each location has a default and a current pool for each type of allocation.
  static Result<CUmemoryPool> defaultAt(const CUmemLocation &location, int type);
  static Result<CUmemoryPool> currentAt(const CUmemLocation &location, int type);
  Status makeCurrentAt(const CUmemLocation &location, int type);

  /// Returns every pool that still has a handle or any memory.
  static std::vector<Ref<MemoryPool>> all();

  MemoryPool(const CUmemPoolProps &properties, Origin origin);

  Status destroy();

  Result<Address> allocate(Stream &stream, size_t size);
  Status free(Address base, Stream *stream) override;
  /// Gives back chunks that nothing uses, as long as `keep` bytes are left.
  Status trim(size_t keep);
  /// Gives back chunks that nothing uses, until the release threshold is met.
  void shrinkToThreshold();

  // Attributes and access, in pool_attributes.cpp.
  Status getAttribute(int which, void *value);
  Status setAttribute(int which, const void *value);
  Status setAccess(std::span<const CUmemAccessDesc> grants);
  Result<CUmemAccess_flags> accessFrom(const CUmemLocation &location);

  // Sharing between processes, in pool_sharing.cpp.
  Result<int> exportFile(int type, unsigned long long flags);
  static Result<CUmemoryPool> importFile(int file, int type, unsigned long long flags);
  static Status exportPointer(Address base, std::span<unsigned char, 64> description);
  Result<Address> importPointer(std::span<const unsigned char, 64> description);

  /// The pool's device. For a pool that is not on a device, this is the first one.
  Device &device;
  const CUmemPoolProps properties;
  const Origin origin;

private:
  struct Live {
    size_t size;
    Ref<PoolChunk> chunk;
    /// Work that may still be using the memory through an earlier allocation.
    Markers inherited;
  };

  /// A current value, and the highest since it was last reset.
  struct Gauge {
    uint64_t current = 0, high = 0;
    void add(uint64_t bytes) { high = std::max(high, current += bytes); }
  };

  static Ref<MemoryPool> start(const CUmemPoolProps &properties, Origin origin);
  static Ref<MemoryPool> defaultFor(const CUmemPoolProps &place);
  static Ref<MemoryPool> currentFor(const CUmemPoolProps &place);

  Status checkNotImported() const;
  [[nodiscard]] PoolChunk::Source source() const;
  [[nodiscard]] bool isOnDevice() const { return source() == PoolChunk::Source::Device; }
  [[nodiscard]] bool mayReuse(LastUse &use, const Stream &stream) const;
  Result<Address> findRoom(std::unique_lock<std::mutex> &lock, Stream &stream, size_t size);
  Result<Address> grow(size_t size);
  /// Returns the chunks that consist of free blocks for which `filter` is true, smallest first.
  std::vector<Ref<PoolChunk>> freeChunks(FreeList::Filter filter);
  /// Returns the work that must finish before the chunk may be destroyed.
  Markers removeChunk(const PoolChunk &chunk);
  void shrink(llvm::function_ref<bool(size_t chunkSize)> mayRemove);
  Result<Address> addAllocation(AddressRange range, Ref<PoolChunk> chunk, Markers inherited);
  Status readUsage(int which, void *value);
  Status grant(const CUmemAccessDesc &access);
  [[nodiscard]] Address deviceAddress(Address base) const;

  std::mutex mutex;
  std::map<Address, Ref<PoolChunk>> chunks;
  std::map<Address, Live> live;
  FreeList freeBlocks;
  Gauge reserved, used;
  uint64_t threshold = 0;
  bool followsEvents = true, opportunistic = true, addsDependencies = true;
  /// The ordinals of the devices that may use the memory.
  std::set<int> accessors;

  /// A random number that identifies the pool in every process. It is 0 until the pool is exported.
  uint64_t token = 0;
  /// Importing a pool again gives the same handle, which must then be destroyed as often.
  unsigned references = 1;
  std::map<std::string, std::weak_ptr<PoolChunk>> openedChunks;
};

/// cudaMallocAsync. If `pool` is null, it uses the current pool of the stream's device.
Result<Address> allocateInStream(Stream &stream, size_t size, MemoryPool *pool);

} // namespace redscale
