#include "simulator/check/live_ranges.h"

#include "common/arena_hooks.h"
#include "simulator/hsa/memory.h"
#include "simulator/hsa/settings.h"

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

struct Ledger {
  std::mutex mutex;
  RangeSet arenas, parts;
  uint64_t largestPart = 0;
  std::deque<Range> freed; // the newest first

  bool isInArena(uint64_t address) const {
    auto next = firstAfter(arenas, address);
    return next != arenas.begin() && std::prev(next)->contains(address);
  }

  void remember(Range range) {
    freed.push_front(range);
    if (freed.size() > quarantineLength)
      freed.pop_back();
  }
};

Ledger &ledger() { return immortal<Ledger>(); }

bool hasExactSize(const Region &region) {
  return region.kind == Region::Kind::Allocated || region.kind == Region::Kind::Ipc ||
         region.kind == Region::Kind::Internal;
}

// The live ranges that begin nearest to an address, on either side.
std::vector<Range> neighboursOf(uint64_t address) {
  std::vector<Range> found;
  for (const Region &region : regionsAround(address))
    if (region.kind != Region::Kind::Internal && !ledger().isInArena(region.begin))
      found.push_back({region.begin, region.size});
  auto next = firstAfter(ledger().parts, address);
  if (next != ledger().parts.begin())
    found.push_back(*std::prev(next));
  if (next != ledger().parts.end())
    found.push_back(*next);
  return found;
}

} // namespace

void addArena(Range arena) {
  std::lock_guard lock(ledger().mutex);
  ledger().arenas.insert(arena);
}

void addPart(Range part) {
  std::lock_guard lock(ledger().mutex);
  ledger().parts.insert(part);
  ledger().largestPart = std::max(ledger().largestPart, part.size);
}

void removePart(Range part) {
  std::lock_guard lock(ledger().mutex);
  if (ledger().parts.extract(part))
    ledger().remember(part);
}

void noteMapped(Range memory) {
  std::lock_guard lock(ledger().mutex);
  std::erase_if(ledger().freed, [&](const Range &range) { return overlap(range, memory); });
}

void noteUnmapped(Range memory, bool isAllocation) {
  std::lock_guard lock(ledger().mutex);
  size_t ended =
      std::erase_if(ledger().arenas, [&](const Range &arena) { return overlap(arena, memory); });
  if (isAllocation && ended == 0)
    ledger().remember(memory);
}

std::optional<Range> liveRangeOf(Range access) {
  std::unique_lock lock(ledger().mutex);
  if (ledger().isInArena(access.begin)) {
    for (auto part = std::reverse_iterator(firstAfter(ledger().parts, access.begin));
         part != ledger().parts.rend() && access.begin - part->begin < ledger().largestPart; ++part)
      if (part->contains(access))
        return *part;
    return std::nullopt;
  }
  lock.unlock();
  // If it is being freed just now, the next access faults.
  std::optional<Region> region = findRegion(access.begin);
  if (!region)
    return access;
  Range live{region->begin, region->size};
  return !hasExactSize(*region) || live.contains(access) ? std::optional(live) : std::nullopt;
}

std::optional<Intended> intendedBy(uint64_t address) {
  std::lock_guard lock(ledger().mutex);
  std::vector<Range> neighbours = neighboursOf(address);
  if (auto freed = std::ranges::find_if(
          ledger().freed, [&](const Range &range) { return range.contains(address); });
      freed != ledger().freed.end() && std::ranges::none_of(neighbours, [&](const Range &live) {
        return live.begin <= address && overlap(live, *freed);
      }))
    return Intended{*freed, true};

  auto distance = [&](const Range &range) {
    return address < range.begin ? range.begin - address : address - std::min(address, range.end());
  };
  auto nearest = std::ranges::min_element(neighbours, {}, distance);
  if (nearest == neighbours.end() || distance(*nearest) > guardSize())
    return std::nullopt;
  return Intended{*nearest, false};
}

} // namespace redscale::sim

using namespace redscale::sim;

// For an allocator above HIP. Gives null unless REDSCALE_SIM_CHECK is set.
extern "C" const redscale::ArenaHooks *redscaleSimArenaHooks() {
  static constexpr redscale::ArenaHooks hooks{
      [](uint64_t begin, uint64_t size) { addArena({begin, size}); },
      [](uint64_t begin, uint64_t size) { addPart({begin, size}); },
      [](uint64_t begin, uint64_t size) { removePart({begin, size}); },
  };
  return settings().checks ? &hooks : nullptr;
}
