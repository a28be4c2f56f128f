#include "runtime/memory/free_list.h"

namespace redscale {

void FreeList::insert(Address base, Block block) {
  bySize.emplace(block.size, base);
  if (!block.use.isForgotten())
    pendingFrees.insert(base);
  blocks.emplace(base, std::move(block));
}

FreeList::Block FreeList::remove(Blocks::iterator entry) {
  bySize.erase({entry->second.size, entry->first});
  pendingFrees.erase(entry->first);
  return std::move(blocks.extract(entry).mapped());
}

void FreeList::add(AddressRange range, Address chunk, LastUse use) {
  // Adjacent blocks are merged only if one stream freed both, or if neither has pending work.
  // Otherwise each would have to wait for the other's work.
  auto joins = [&](const Block &other) {
    return other.chunk == chunk &&
           (use.point.stream ? other.use.point.stream == use.point.stream
                             : use.isForgotten() && other.use.isForgotten());
  };
  auto absorb = [&](Blocks::iterator entry) {
    Block other = remove(entry);
    range.size += other.size;
    if (other.use.point.time > use.point.time)
      use = std::move(other.use);
  };
  if (auto after = blocks.find(range.base + range.size);
      after != blocks.end() && joins(after->second))
    absorb(after);
  if (auto before = blocks.lower_bound(range.base); before != blocks.begin()) {
    --before;
    if (before->first + before->second.size == range.base && joins(before->second)) {
      range.base = before->first;
      absorb(before);
    }
  }
  insert(range.base, {range.size, chunk, std::move(use)});
}

std::optional<Address> FreeList::find(size_t size, Filter usable) {
  for (auto entry = bySize.lower_bound({size, 0}); entry != bySize.end(); ++entry)
    if (usable(blocks.at(entry->second).use))
      return entry->second;

  Address start = 0, end = 0;
  for (auto &[base, block] : blocks) {
    if (!usable(block.use))
      continue;
    if (base != end || base == block.chunk)
      start = base;
    end = base + block.size;
    if (end - start >= size)
      return start;
  }
  return std::nullopt;
}

bool FreeList::covers(AddressRange chunk, Filter usable) {
  for (Address next = chunk.base; next < chunk.base + chunk.size;) {
    auto entry = blocks.find(next);
    if (entry == blocks.end() || !usable(entry->second.use))
      return false;
    next += entry->second.size;
  }
  return true;
}

Markers FreeList::take(AddressRange range) {
  Markers work;
  for (Address next = range.base, end = next + range.size; next < end;) {
    Block block = remove(blocks.find(next));
    work.add(block.use.work);
    next += block.size;
    if (next > end)
      insert(end, {next - end, block.chunk, std::move(block.use)});
  }
  return work;
}

void FreeList::forgetFinishedFrees() {
  for (auto next = pendingFrees.begin(); next != pendingFrees.end();) {
    Address base = *next++;
    auto entry = blocks.find(base);
    if (entry->second.use.work.isFinished()) {
      Block block = remove(entry);
      add({base, block.size}, block.chunk, {});
    }
  }
}

} // namespace redscale
