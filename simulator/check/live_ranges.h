// Tracks which bytes the program has allocated and not yet freed. Most of these live ranges are HSA
// allocations. An arena is memory that an allocator above HSA divides further; within an arena,
// only its parts are live.
#pragma once

#include <cstdint>
#include <optional>

namespace redscale::sim {

struct Range {
  uint64_t begin = 0, size = 0;

  uint64_t end() const { return begin + size; }
  bool contains(uint64_t address) const { return address - begin < size; }
  bool contains(const Range &other) const {
    return contains(other.begin) && other.size <= end() - other.begin;
  }
};

void addArena(Range arena);
// Parts may overlap, since a pool can reuse memory while its free is still queued in a stream.
void addPart(Range part);
void removePart(Range part);

// Starts following the address space, so that unmapping memory ends the arenas in it and a freed
// allocation is remembered.
void trackRegions();

// The live range that contains the whole of an access to mapped memory, if there is one.
std::optional<Range> liveRangeOf(Range access);

// The allocation that a stray access was probably meant for.
struct IntendedAllocation {
  Range allocation;
  bool isFreed;
};
std::optional<IntendedAllocation> findIntendedAllocation(uint64_t address);

} // namespace redscale::sim
