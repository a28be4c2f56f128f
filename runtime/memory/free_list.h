// The free blocks of a pool, each with the work that may still be using it.
#pragma once

#include "runtime/context/free_order.h"
#include "runtime/device/marker.h"
#include "runtime/memory/address_space.h"

#include <map>
#include <set>

namespace redscale {

/// The free that made a block. Once the host has seen it finish, it is forgotten.
struct LastUse {
  FreePoint point;
  Markers work;

  [[nodiscard]] bool isForgotten() const { return !point.stream && work.empty(); }
};

class FreeList {
public:
  using Filter = llvm::function_ref<bool(LastUse &)>;

  /// `chunk` is the base of the chunk that the range is in. No block crosses into another.
  void add(AddressRange range, Address chunk, LastUse use);

  /// Where `size` bytes are free in blocks that pass: the best fit, or else a run of neighbours.
  std::optional<Address> find(size_t size, Filter usable);

  /// Whether a whole chunk is free, in blocks that pass.
  bool covers(AddressRange chunk, Filter usable);

  /// Takes a range that find() or covers() has found. Returns the work that may still use it.
  Markers take(AddressRange range);

  /// Forgets the frees that have finished.
  void forgetFinishedFrees();

private:
  struct Block {
    size_t size;
    Address chunk;
    LastUse use;
  };
  using Blocks = std::map<Address, Block>;

  void insert(Address base, Block block);
  Block remove(Blocks::iterator entry);

  Blocks blocks;
  std::set<std::pair<size_t, Address>> bySize;
  std::set<Address> pendingFrees;
};

} // namespace redscale
