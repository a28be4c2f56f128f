// The device memory of an array, which its levels or planes share.
#pragma once

#include "runtime/context/context.h"
#include "runtime/memory/virtual_memory.h"

namespace redscale {

class ArrayMemory {
public:
  /// The alignment of the sizes and offsets of deferred mappings, as on NVIDIA's GPUs.
  static constexpr size_t tileSize = 64 << 10;

  ArrayMemory(Context &context, bool isDeferred)
      : owner(context.owner().shared_from_this()), isDeferred(isDeferred) {}

  /// Reserves `bytes` for a level or a plane, and returns their offset. Call it before allocate().
  size_t append(size_t bytes);
  /// Allocates all that has been appended. Does nothing if the mapping is deferred.
  Status allocate();
  /// Waits for the device, and then frees or unmaps the memory.
  Status free();

  /// Returns 0 while the array has no memory.
  [[nodiscard]] Address addressAt(size_t offset) const;

  Result<CUDA_ARRAY_MEMORY_REQUIREMENTS> requirements() const;
  /// map() and unmap() take effect at once, so no work may be using the memory.
  Status map(CUmemGenericAllocationHandle pool, size_t offset);
  void unmap();

  const Ref<Context> owner;
  const bool isDeferred;

private:
  struct MappedPool;

  size_t size = 0;
  std::atomic<Address> base{0};
  std::atomic<Ref<MappedPool>> mapped;
};

} // namespace redscale
