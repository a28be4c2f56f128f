// Memory pools, and the pages behind allocations.
#pragma once

#include "simulator/device/address_space.h"

namespace redscale::sim {

struct Pool {
  Agent *owner;
  hsa_amd_segment_t segment;
  uint32_t flags;

  hsa_amd_memory_pool_t handle() const;
  // Null for host memory, which the operating system clears.
  std::shared_ptr<PoisonedPages> newPoisonedPages() const;
  static std::optional<Pool> find(hsa_amd_memory_pool_t handle);
  // The agent's coarse-grained pool.
  static Pool mainPoolOf(Agent &agent);
};

// Reserves addresses with no memory behind them, or gives null. The hint is ignored if its range is
// in use.
void *reservePages(size_t size, size_t alignment, uint64_t hint = 0);

// Reserves addresses for an allocation and the guard after it.
void *reserveForAllocation(size_t size);
void unmapAllocation(void *pages, size_t size);

// Discards what is mapped in the range, and keeps its addresses reserved.
[[nodiscard]] bool reserveAgain(void *pages, size_t size);

// The GPUs in a list of agents. Empty if one of the handles is invalid.
std::optional<DeviceSet> devicesAmong(const hsa_agent_t *handles, size_t count);

// Memory for the simulator's own use that kernels can reach: rings, signals and loaded code.
class Buffer {
public:
  // The memory is zero-filled. The buffer is empty if the owner's memory has run out.
  Buffer(Agent &owner, size_t size, DeviceSet devices);
  ~Buffer();
  Buffer(const Buffer &) = delete;
  Buffer &operator=(const Buffer &) = delete;

  explicit operator bool() const { return pages != nullptr; }
  template <class T = std::byte> T *data() const { return static_cast<T *>(pages); }

private:
  void *pages;
};

} // namespace redscale::sim
