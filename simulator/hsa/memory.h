// Memory pools, and the pages behind allocations.
#pragma once

#include "simulator/hsa/address_space.h"

namespace redscale::sim {

struct Pool {
  Agent *owner;
  hsa_amd_segment_t segment;
  uint32_t flags;

  hsa_amd_memory_pool_t handle() const;
  // Null for host memory, which the operating system clears.
  std::shared_ptr<FreshPages> newFreshPages() const;
  static std::optional<Pool> find(hsa_amd_memory_pool_t handle);
  // The agent's coarse-grained pool.
  static Pool mainPoolOf(Agent &agent);
};

// Addresses that nothing backs yet. Null if there are none. A hint that is taken is ignored.
void *reservePages(size_t size, size_t alignment, uint64_t hint = 0);

// The same, followed by a guard that no device may touch, so that an overrun faults.
void *reserveForAllocation(size_t size);
size_t guardSize();
// While checking, the addresses of this many are not used again.
constexpr size_t quarantineLength = 4096;
void unmapAllocation(void *pages, size_t size);

// Drops what is mapped there, and keeps the addresses.
[[nodiscard]] bool reserveAgain(void *pages, size_t size);

// Empty if a handle is no agent.
std::optional<DeviceSet> devicesAmong(const hsa_agent_t *handles, size_t count);

// Memory for the simulator's own use that kernels can reach: rings, signals and loaded code.
class Buffer {
public:
  // Zero-filled. Empty if the owner's memory has run out.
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
