#include "runtime/memory/address_space.h"

#include "runtime/context/context.h"

#include <algorithm>
#include <map>

namespace redscale {

Allocation::Allocation(Kind kind, Address base, size_t size, Device &device, Context *context)
    : kind(kind), base(base), size(size), deviceBase(base),
      hostBase(kind == Kind::Pinned || kind == Kind::Registered || kind == Kind::Managed ? base
                                                                                         : 0),
      block{base, size}, device(&device), context(context ? context->handle() : nullptr),
      contextId(context ? context->id : 0), syncMemops(kind == Kind::Managed) {}

namespace addressSpace {
namespace {

struct Map {
  std::mutex mutex;
  /// Both maps are keyed by the end of a range, so upper_bound finds the first range that ends
  /// after an address.
  std::map<Address, Allocation> allocations;
  std::map<Address, Address> reservations;

  Allocation *containing(Address address) {
    auto found = allocations.upper_bound(address);
    return found != allocations.end() && found->second.base <= address ? &found->second : nullptr;
  }
};

Map &map() {
  static auto *all = new Map;
  return *all;
}

/// Incremented, under the map's mutex, whenever an allocation is removed or changed.
std::atomic<uint64_t> epoch{0};

/// The last few allocations that this thread has found directly usable by one device. Programs
/// mostly copy between the same few buffers, and those copies then take no process-wide lock.
struct UsableCache {
  [[nodiscard]] bool contains(Address start, size_t size) const {
    return std::ranges::any_of(ranges, [&](const AddressRange &range) {
      return start - range.base < range.size && size <= range.size - (start - range.base);
    });
  }

  uint64_t epoch;
  const Device *device;
  AddressRange ranges[4];
  unsigned added;
};
[[gnu::tls_model("initial-exec")]] thread_local constinit UsableCache usable{};

[[gnu::noinline]] bool lookUpUsable(const Device &device, Address first, Address second,
                                    size_t size) {
  Map &all = map();
  std::lock_guard lock(all.mutex);
  if (usable.epoch != epoch || usable.device != &device)
    usable = {epoch, &device, {}, 0};
  auto isUsable = [&](Address start) {
    const Allocation *found = all.containing(start);
    if (!found || size > found->end() - start ||
        found->access != CU_MEM_ACCESS_FLAGS_PROT_READWRITE ||
        (found->isInHostMemory() ? !found->deviceBase : found->device != &device))
      return false;
    usable.ranges[usable.added++ % std::size(usable.ranges)] = {found->base, found->size};
    return true;
  };
  return isUsable(first) && isUsable(second);
}

} // namespace

bool add(const Allocation &allocation) {
  std::lock_guard lock(map().mutex);
  auto next = map().allocations.upper_bound(allocation.base);
  if (next != map().allocations.end() && next->second.base < allocation.end())
    return false;
  map().allocations.emplace_hint(next, allocation.end(), allocation);
  return true;
}

std::optional<Allocation> find(Address address) {
  std::lock_guard lock(map().mutex);
  Allocation *found = map().containing(address);
  return found ? std::optional(*found) : std::nullopt;
}

bool areDirectlyUsable(const Device &device, Address first, Address second, size_t size) {
  return (usable.epoch == epoch && usable.device == &device && usable.contains(first, size) &&
          usable.contains(second, size)) ||
         lookUpUsable(device, first, second, size);
}

std::vector<Allocation> within(Address start, size_t size) {
  std::lock_guard lock(map().mutex);
  std::vector<Allocation> found;
  for (auto next = map().allocations.upper_bound(start);
       next != map().allocations.end() && std::max(next->second.base, start) - start < size; ++next)
    found.push_back(next->second);
  return found;
}

std::optional<Allocation> take(Address base, std::initializer_list<Allocation::Kind> kinds) {
  std::lock_guard lock(map().mutex);
  Allocation *found = map().containing(base);
  if (!found || found->base != base || std::ranges::find(kinds, found->kind) == kinds.end())
    return std::nullopt;
  ++epoch;
  return map().allocations.extract(found->end()).mapped();
}

std::vector<Allocation> takeAllOf(uint64_t contextId) {
  std::lock_guard lock(map().mutex);
  std::vector<Allocation> taken;
  for (const auto &[end, allocation] : map().allocations)
    if (allocation.contextId == contextId)
      taken.push_back(allocation);
  for (const Allocation &allocation : taken)
    map().allocations.erase(allocation.end());
  ++epoch;
  return taken;
}

bool update(Address address, llvm::function_ref<void(Allocation &)> change) {
  std::lock_guard lock(map().mutex);
  Allocation *found = map().containing(address);
  if (found)
    change(*found);
  ++epoch;
  return found;
}

void addReservation(Address base, size_t size) {
  std::lock_guard lock(map().mutex);
  map().reservations[base + size] = base;
}

bool removeReservation(Address base, size_t size) {
  std::lock_guard lock(map().mutex);
  auto found = map().reservations.find(base + size);
  if (found == map().reservations.end() || found->second != base)
    return false;
  map().reservations.erase(found);
  return true;
}

std::optional<AddressRange> reservationAt(Address address) {
  std::lock_guard lock(map().mutex);
  auto found = map().reservations.upper_bound(address);
  if (found == map().reservations.end() || found->second > address)
    return std::nullopt;
  return AddressRange{found->second, found->first - found->second};
}

bool isReserved(Address start, size_t size) {
  std::optional<AddressRange> range = reservationAt(start);
  return range && size <= range->base + range->size - start;
}

} // namespace addressSpace
} // namespace redscale
