// Chunks: the large allocations that a memory pool divides into blocks. Destroying a chunk never
// waits for the GPU.
#pragma once

#include "runtime/device/marker.h"
#include "runtime/memory/ipc_memory.h"

namespace redscale {

class PoolChunk {
public:
  /// NVIDIA's pools grow by this much, and programs see it in the reserved size.
  static constexpr size_t granularity = 32 << 20;

  enum class Source : uint8_t { Device, Host, Managed, OtherProcess };

  static Found<PoolChunk> allocate(Device &device, Source source, size_t size);
  static Found<PoolChunk> open(Device &device, const hsa_amd_ipc_memory_t &handle, size_t size);

  PoolChunk(Device &device, Source source, AddressRange range)
      : device(device), source(source), range(range) {}
  PoolChunk(const PoolChunk &) = delete;
  ~PoolChunk();

  Device &device;
  const Source source;
  const AddressRange range;
  /// For a chunk imported from another process, the work that may still use it when it is
  /// destroyed. A pool destroys its own chunks only after their work has finished.
  Markers users;
};

} // namespace redscale
