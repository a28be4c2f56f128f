// The free blocks of a pool, each with the work that may still be using it.
#pragma once

#include "runtime/context/free_order.h"
#include "runtime/device/marker.h"
#include "runtime/memory/address_space.h"

#include <map>
#include <set>

namespace redscale {

/// The free that released a block, and the work before it. Both are cleared once the host has seen
/// that work finish.
struct LastUse {
  FreePoint point;
  Markers work;

  [[nodiscard]] bool isForgotten() const { return !point.stream && work.empty(); }
};

class FreeList {
public:
  using Filter = llvm::function_ref<bool(LastUse &)>;

  /// Adds a free block. `chunk` is the base of the chunk that it is in; blocks of different chunks
  /// are never merged.
  void add(AddressRange range, Address chunk, LastUse use);

  /// Finds `size` free bytes among the blocks for which `usable` is true: the best fit, or else a
  /// run of adjacent blocks.
  std::optional<Address> find(size_t size, Filter usable);

  /// Whether a whole chunk consists of free blocks for which `usable` is true.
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
