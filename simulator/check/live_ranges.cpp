#include "simulator/check/live_ranges.h"

#include "simulator/device/address_space.h"

#include <set>

namespace redscale::sim {
namespace {

struct ByBegin {
  bool operator()(const Range &a, const Range &b) const {
    return std::tie(a.begin, a.size) < std::tie(b.begin, b.size);
  }
};

using RangeSet = std::multiset<Range, ByBegin>;

RangeSet::iterator firstAfter(const RangeSet &set, uint64_t address) {
  return set.upper_bound({address, UINT64_MAX});
}

bool overlap(const Range &a, const Range &b) { return a.contains(b.begin) || b.contains(a.begin); }

struct RangeTable {
  std::mutex mutex;
  RangeSet arenas, parts;
  uint64_t largestPart = 0;
  std::deque<Range> freed; // the newest first

  bool isInArena(uint64_t address) const {
    auto next = firstAfter(arenas, address);
    return next != arenas.begin() && std::prev(next)->contains(address);
  }

  void addFreed(Range range) {
    freed.push_front(range);
    if (freed.size() > quarantineLength)
      freed.pop_back();
  }
};

RangeTable &table() { return immortal<RangeTable>(); }

bool hasExactSize(const Region &region) {
  return region.kind == Region::Kind::Allocated || region.kind == Region::Kind::Ipc ||
         region.kind == Region::Kind::Internal;
}

// The live ranges that begin nearest to an address, on either side.
std::vector<Range> neighboursOf(uint64_t address) {
  std::vector<Range> found;
  for (const Region &region : regionsAround(address))
    if (region.kind != Region::Kind::Internal && !table().isInArena(region.begin))
      found.push_back({region.begin, region.size});
  auto next = firstAfter(table().parts, address);
  if (next != table().parts.begin())
    found.push_back(*std::prev(next));
  if (next != table().parts.end())
    found.push_back(*next);
  return found;
}

// Locked regions are ignored, since locking neither allocates nor frees memory.
class RegionTracker final : public RegionObserver {
  void regionAdded(const Region &region) override {
    if (region.kind == Region::Kind::Locked)
      return;
    Range memory{region.begin, region.size};
    std::lock_guard lock(table().mutex);
    std::erase_if(table().freed, [&](const Range &range) { return overlap(range, memory); });
  }

  void regionRemoved(const Region &region) override {
    if (region.kind == Region::Kind::Locked)
      return;
    Range memory{region.begin, region.size};
    std::lock_guard lock(table().mutex);
    size_t ended =
        std::erase_if(table().arenas, [&](const Range &arena) { return overlap(arena, memory); });
    if (region.kind != Region::Kind::Internal && ended == 0)
      table().addFreed(memory);
  }
};

} // namespace

void trackRegions() { setRegionObserver(immortal<RegionTracker>()); }

void addArena(Range arena) {
  std::lock_guard lock(table().mutex);
  table().arenas.insert(arena);
}

void addPart(Range part) {
  std::lock_guard lock(table().mutex);
  table().parts.insert(part);
  table().largestPart = std::max(table().largestPart, part.size);
}

void removePart(Range part) {
  std::lock_guard lock(table().mutex);
  if (table().parts.extract(part))
    table().addFreed(part);
}

std::optional<Range> liveRangeOf(Range access) {
  std::unique_lock lock(table().mutex);
  if (table().isInArena(access.begin)) {
    for (auto part = std::reverse_iterator(firstAfter(table().parts, access.begin));
         part != table().parts.rend() && access.begin - part->begin < table().largestPart; ++part)
      if (part->contains(access))
        return *part;
    return std::nullopt;
  }
  lock.unlock();
  // Another thread may be freeing the region. That is not reported here; the next access faults.
  std::optional<Region> region = findRegion(access.begin);
  if (!region)
    return access;
  Range live{region->begin, region->size};
  return !hasExactSize(*region) || live.contains(access) ? std::optional(live) : std::nullopt;
}

std::optional<IntendedAllocation> findIntendedAllocation(uint64_t address) {
  std::lock_guard lock(table().mutex);
  std::vector<Range> neighbours = neighboursOf(address);
  if (auto freed = std::ranges::find_if(
          table().freed, [&](const Range &range) { return range.contains(address); });
      freed != table().freed.end() && std::ranges::none_of(neighbours, [&](const Range &live) {
        return live.begin <= address && overlap(live, *freed);
      }))
    return IntendedAllocation{*freed, true};

  auto distance = [&](const Range &range) {
    return address < range.begin ? range.begin - address : address - std::min(address, range.end());
  };
  auto nearest = std::ranges::min_element(neighbours, {}, distance);
  if (nearest == neighbours.end() || distance(*nearest) > guardSize())
    return std::nullopt;
  return IntendedAllocation{*nearest, false};
}

} // namespace redscale::sim
