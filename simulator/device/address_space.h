// Which addresses each GPU may access. Device addresses are host addresses, so this check is all
// that keeps a faulty kernel out of the host's memory.
#pragma once

#include "simulator/device/agent.h"
#include "simulator/device/poisoned_pages.h"

#include <optional>

namespace redscale::sim {

struct Region {
  enum class Kind { Allocated, Locked, Svm, Virtual, Ipc, Graphics, Internal };

  Kind kind;
  uint64_t begin, size;
  Agent *owner;
  uint32_t poolFlags = 0;
  DeviceSet readers = 0, writers = 0;
  std::shared_ptr<PoisonedPages> poison = nullptr; // null if new memory holds zeros

  // An allocation owns the rest of its last page. Locked memory does not, since the host's own data
  // follows it.
  uint64_t end() const { return alignUp(begin + size, kind == Kind::Locked ? 4 : pageSize); }
};

// The size of the gap after each allocation that no device may touch, so that an overrun faults.
size_t guardSize();
// With checks on, the addresses of this many freed allocations are kept from being reused.
constexpr size_t quarantineLength = 4096;

// Is told of each region that is added or removed, on the thread that does so.
class RegionObserver {
public:
  virtual void regionAdded(const Region &region) = 0;
  virtual void regionRemoved(const Region &region) = 0;

protected:
  ~RegionObserver() = default;
};

// Must be called before the first region is added.
void setRegionObserver(RegionObserver &observer);

// Only locked and SVM regions may overlap, or share a beginning.
void addRegion(const Region &region);
std::optional<Region> findRegion(uint64_t address);
// The regions that begin nearest to the address, on either side. Locked regions, SVM regions and
// all others are searched separately.
std::vector<Region> regionsAround(uint64_t address);

// Once these return, no kernel or copy is still using the memory or the access that was removed.
std::optional<Region> removeRegion(Region::Kind kind, uint64_t begin);
void setRegionAccess(Region::Kind kind, uint64_t begin, DeviceSet readers, DeviceSet writers);

// The calling thread's view of memory, which caches look-ups. While a view is open, no mapping that
// it gave out goes away, so it must be open only briefly and never while calling the application.
class MemoryView final : public isa::Machine {
public:
  // `onInterrupt` is called when a wave sends an interrupt to the host.
  explicit MemoryView(DeviceSet devices, void (*onInterrupt)() = nullptr);
  ~MemoryView();
  MemoryView(const MemoryView &) = delete;
  MemoryView &operator=(const MemoryView &) = delete;

  isa::Mapping mappingAt(uint64_t address) override;
  void interrupt() override;

  struct Cache;

private:
  Cache &cache;
  void (*const onInterrupt)();
};

// Waits until every view that is open now has closed.
void waitForViews();

// While this object exists no view is open, so no kernel or copy touches memory.
class ViewsPaused {
public:
  ViewsPaused();
  ~ViewsPaused();
  ViewsPaused(const ViewsPaused &) = delete;
  ViewsPaused &operator=(const ViewsPaused &) = delete;
};

} // namespace redscale::sim
