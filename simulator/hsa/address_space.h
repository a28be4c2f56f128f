// Which addresses each GPU may touch. Device addresses are host addresses, so this check is all
// that keeps a wild kernel out of the host's memory.
#pragma once

#include "simulator/hsa/agent.h"
#include "simulator/hsa/fresh_pages.h"

#include <optional>

namespace redscale::sim {

struct Region {
  enum class Kind { Allocated, Locked, Svm, Virtual, Ipc, Graphics, Internal };

  Kind kind;
  uint64_t begin, size;
  Agent *owner;
  uint32_t poolFlags = 0;
  DeviceSet readers = 0, writers = 0;
  std::shared_ptr<FreshPages> fresh = nullptr; // null where new memory holds zeros

  // An allocation owns the rest of its last page. Beside locked memory lies the host's own data.
  uint64_t end() const { return alignUp(begin + size, kind == Kind::Locked ? 4 : pageSize); }
};

// Only locked and SVM regions may overlap, or share a beginning.
void addRegion(const Region &region);
std::optional<Region> findRegion(uint64_t address);
// Of each kind that may overlap, those that begin nearest to the address on either side.
std::vector<Region> regionsAround(uint64_t address);

// Once these return, no kernel or copy uses what was taken away.
std::optional<Region> removeRegion(Region::Kind kind, uint64_t begin);
void setRegionAccess(Region::Kind kind, uint64_t begin, DeviceSet readers, DeviceSet writers);

// The calling thread's view of memory, which caches look-ups. While a view is open, no mapping that
// it gave out goes away, so it must be open only briefly and never while calling the application.
class MemoryView final : public isa::Machine {
public:
  explicit MemoryView(DeviceSet devices);
  ~MemoryView();
  MemoryView(const MemoryView &) = delete;
  MemoryView &operator=(const MemoryView &) = delete;

  isa::Mapping mappingAt(uint64_t address) override;
  void interrupt() override;

  struct Cache;

private:
  Cache &cache;
};

// Waits until every view that is open now has closed.
void waitForViews();

// While it lives, no view is open, so no kernel or copy touches memory.
class ViewsPaused {
public:
  ViewsPaused();
  ~ViewsPaused();
  ViewsPaused(const ViewsPaused &) = delete;
  ViewsPaused &operator=(const ViewsPaused &) = delete;
};

} // namespace redscale::sim
