// The device memory of an array, which its levels or planes share.
#pragma once

#include "runtime/context/context.h"
#include "runtime/memory/virtual_memory.h"

namespace redscale {

class ArrayMemory {
public:
  /// Of the sizes and offsets of deferred mappings, as on NVIDIA's GPUs.
  static constexpr size_t tileSize = 64 << 10;

  ArrayMemory(Context &context, bool isDeferred)
      : owner(context.owner().shared_from_this()), isDeferred(isDeferred) {}

  /// Sets `bytes` aside, before allocate(). Returns their offset.
  size_t append(size_t bytes);
  /// Does nothing if the mapping is deferred.
  Status allocate();
  /// Waits for the device first.
  Status free();

  /// 0 while there is no memory.
  [[nodiscard]] Address addressAt(size_t offset) const;

  Result<CUDA_ARRAY_MEMORY_REQUIREMENTS> requirements() const;
  /// These take effect at once: no work may be using the memory.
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
