#include "simulator/device/address_space.h"

#include "simulator/device/settings.h"

#include <list>
#include <map>
#include <mutex>
#include <thread>

namespace redscale::sim {

// Each worker thread has one cache.
struct MemoryView::Cache {
  static constexpr uint64_t closed = UINT64_MAX;

  std::atomic<uint64_t> openAt = closed; // the generation at which its view opened
  uint64_t generation = 0;
  DeviceSet devices = 0;
  std::array<isa::Mapping, 8> mappings;
  unsigned nextVictim = 0;
};

namespace {

struct AddressSpace {
  std::mutex mutex;
  std::multimap<uint64_t, Region> disjoint, locked, shared;
  std::list<MemoryView::Cache> caches;
  // Incremented whenever a cached mapping may have become stale.
  std::atomic<uint64_t> generation = 1;
  std::atomic<unsigned> pauses = 0;
  RegionObserver *observer = nullptr;

  auto &regionsOf(Region::Kind kind) {
    return kind == Region::Kind::Locked ? locked : kind == Region::Kind::Svm ? shared : disjoint;
  }

  // Prefers a region that one of the devices may read.
  const Region *find(uint64_t address, DeviceSet devices) const {
    const Region *found = nullptr;
    for (const auto *regions : {&shared, &disjoint})
      if (auto next = regions->upper_bound(address); next != regions->begin())
        if (const Region &region = std::prev(next)->second; address < region.end())
          found = &region;
    for (auto lock = locked.upper_bound(address); lock != locked.begin();) {
      if (found && found->readers & devices)
        break;
      if (const Region &region = (--lock)->second; address < region.end())
        found = !found || region.readers & devices ? &region : found;
    }
    return found;
  }
};

AddressSpace &space() { return immortal<AddressSpace>(); }

MemoryView::Cache &cacheOfThisThread() {
  thread_local MemoryView::Cache *cache = [] {
    std::lock_guard lock(space().mutex);
    return &space().caches.emplace_back();
  }();
  return *cache;
}

} // namespace

size_t guardSize() { return settings().checks ? 64 * pageSize : pageSize; }

void setRegionObserver(RegionObserver &observer) { space().observer = &observer; }

void addRegion(const Region &region) {
  if (space().observer)
    space().observer->regionAdded(region);
  std::lock_guard lock(space().mutex);
  space().regionsOf(region.kind).emplace(region.begin, region);
}

std::optional<Region> findRegion(uint64_t address) {
  std::lock_guard lock(space().mutex);
  const Region *region = space().find(address, 0);
  return region ? std::optional(*region) : std::nullopt;
}

std::vector<Region> regionsAround(uint64_t address) {
  std::lock_guard lock(space().mutex);
  std::vector<Region> found;
  for (const auto *regions : {&space().disjoint, &space().locked, &space().shared}) {
    auto next = regions->upper_bound(address);
    if (next != regions->begin())
      found.push_back(std::prev(next)->second);
    if (next != regions->end())
      found.push_back(next->second);
  }
  return found;
}

std::optional<Region> removeRegion(Region::Kind kind, uint64_t begin) {
  std::unique_lock lock(space().mutex);
  auto &regions = space().regionsOf(kind);
  auto [first, last] = regions.equal_range(begin);
  if (first == last || first->second.kind != kind)
    return std::nullopt;
  // An unlock does not say which of several locks at one address it ends, so remove the narrowest.
  auto narrowest =
      std::min_element(first, last, [](auto &a, auto &b) { return a.second.size < b.second.size; });
  Region removed = narrowest->second;
  regions.erase(narrowest);
  lock.unlock();
  waitForViews();
  if (space().observer)
    space().observer->regionRemoved(removed);
  return removed;
}

void setRegionAccess(Region::Kind kind, uint64_t begin, DeviceSet readers, DeviceSet writers) {
  std::unique_lock lock(space().mutex);
  auto entry = space().regionsOf(kind).find(begin);
  if (entry == space().regionsOf(kind).end())
    return;
  DeviceSet oldReaders = std::exchange(entry->second.readers, readers);
  entry->second.writers = writers;
  lock.unlock();
  if (oldReaders != 0)
    waitForViews();
}

void waitForViews() {
  uint64_t generation = ++space().generation;
  auto anyOlder = [&] {
    std::lock_guard lock(space().mutex);
    return std::ranges::any_of(space().caches,
                               [&](const auto &cache) { return cache.openAt < generation; });
  };
  while (anyOlder())
    std::this_thread::sleep_for(std::chrono::microseconds(20));
}

ViewsPaused::ViewsPaused() {
  ++space().pauses;
  waitForViews();
}

ViewsPaused::~ViewsPaused() {
  --space().pauses;
  space().pauses.notify_all();
}

MemoryView::MemoryView(DeviceSet devices, void (*onInterrupt)())
    : cache(cacheOfThisThread()), onInterrupt(onInterrupt) {
  uint64_t generation = 0;
  do {
    if (unsigned pauses = space().pauses) {
      cache.openAt = Cache::closed;
      space().pauses.wait(pauses);
    }
    generation = space().generation;
    cache.openAt = generation;
  } while (generation != space().generation || space().pauses != 0);
  if (cache.generation != generation || cache.devices != devices)
    cache.mappings = {};
  cache.generation = generation;
  cache.devices = devices;
}

MemoryView::~MemoryView() { cache.openAt = Cache::closed; }

isa::Mapping MemoryView::mappingAt(uint64_t address) {
  for (const isa::Mapping &mapping : cache.mappings)
    if (mapping.contains(address))
      return mapping;
  std::unique_lock lock(space().mutex);
  const Region *region = space().find(address, cache.devices);
  if (!region || !(region->readers & cache.devices))
    return {};
  isa::Mapping found{region->begin, region->end(), (region->writers & cache.devices) != 0};
  // The pointer stays valid after unlocking, since removing the region waits for this view to
  // close.
  PoisonedPages *poison = region->poison.get();
  lock.unlock();
  if (poison)
    found = poison->fillPageAt(found, address);

  // The new mapping replaces any cached ones that lie inside it.
  isa::Mapping *slot = nullptr;
  for (isa::Mapping &part : cache.mappings)
    if (found.contains(part.begin))
      *(slot = &part) = {};
  return *(slot ? slot : &cache.mappings[cache.nextVictim++ % cache.mappings.size()]) = found;
}

void MemoryView::interrupt() {
  if (onInterrupt)
    onInterrupt();
}

} // namespace redscale::sim
