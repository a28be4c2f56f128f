// Which bytes the program has asked for and not yet freed. Mostly they are the sizes given to HSA.
// An arena is memory that someone above HSA divides further, and only its parts are live.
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
// Parts may overlap, since one can be handed out again while its free still waits in a stream.
void addPart(Range part);
void removePart(Range part);

// For HSA's own memory. Arenas end with the memory that they lie in.
void noteMapped(Range memory);
void noteUnmapped(Range memory, bool isAllocation);

// The live range around an access to mapped memory, if all of the access is in one.
std::optional<Range> liveRangeOf(Range access);

// The allocation that a stray access was probably meant for.
struct Intended {
  Range allocation;
  bool isFreed;
};
std::optional<Intended> intendedBy(uint64_t address);

} // namespace redscale::sim
