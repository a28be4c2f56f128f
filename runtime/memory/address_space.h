// The registry of every address range that CUDA knows, and of what kind each is. Pointer arguments
// are checked against it before HIP sees them.
#pragma once

#include "runtime/base/handles.h"

#include <optional>
#include <vector>

#include <llvm/ADT/STLFunctionalExtras.h>

namespace redscale {

class Context;
class Device;
class ManagedHints;
class MemoryPool;
class PhysicalMemory;
class Stream;

using Address = uintptr_t;

inline Address addressOf(const void *pointer) { return reinterpret_cast<Address>(pointer); }
inline void *pointerTo(Address address) { return reinterpret_cast<void *>(address); }

struct AddressRange {
  Address base;
  size_t size;
};

/// An allocator that divides its own memory, and so must be the one to free a part of it: a memory
/// pool, or the allocator of graph memory.
class AllocationOwner {
public:
  /// Frees the allocation at `base` after the work that is now in `stream`. With no stream, the
  /// program has promised that its work on the memory has finished.
  virtual Status free(Address base, Stream *stream) = 0;

protected:
  ~AllocationOwner() = default;
};

struct Allocation {
  enum class Kind : uint8_t {
    Device,
    Managed,
    Pinned,
    Registered,
    /// The device's mapping of registered memory, if that has a different address than the host's.
    RegisteredView,
    /// A module's global variable.
    Variable,
    /// Physical memory mapped into reserved addresses.
    Mapped,
    /// Part of a memory pool, of this process or another.
    Pooled,
    /// A block that the allocation nodes of a graph share.
    Graph,
    /// Another process's memory, opened by IPC handle.
    Opened,
    /// A buffer in another API's memory.
    External,
  };

  Allocation(Kind kind, Address base, size_t size, Device &device, Context *context);

  [[nodiscard]] Address end() const { return base + size; }
  [[nodiscard]] bool isInHostMemory() const { return hostBase; }
  [[nodiscard]] bool isManaged() const { return hints != nullptr; }

  Kind kind;
  Address base;
  size_t size;
  /// The addresses at which the device and the host can reach `base`, or 0 if they cannot.
  Address deviceBase, hostBase;
  /// The whole range that HIP allocated, of which this allocation may be a part.
  AddressRange block;
  Device *device;
  /// Null for mappings and for the memory of pools and graphs, which belong to no context.
  CUcontext context;
  uint64_t contextId;
  uint64_t id = newId();
  unsigned hostFlags = 0;
  unsigned access = CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
  /// CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, which is only stored and reported.
  bool syncMemops;
  Ref<PhysicalMemory> physical;
  Ref<MemoryPool> pool;
  /// Null if the memory came straight from HIP. For a pool's memory, `pool` keeps the owner alive.
  AllocationOwner *owner = nullptr;
  /// Set for managed memory, and only for that.
  Ref<ManagedHints> hints;
};

namespace addressSpace {

/// Registers an allocation. Returns false if it would overlap another.
[[nodiscard]] bool add(const Allocation &allocation);

/// The allocation that contains `address`.
std::optional<Allocation> find(Address address);

/// Whether each of the two ranges lies within one allocation that `device` can read and write
/// directly: its own memory, or host memory that it has mapped.
[[nodiscard]] bool areDirectlyUsable(const Device &device, Address first, Address second,
                                     size_t size);

/// The allocations that overlap a range, in order.
std::vector<Allocation> within(Address start, size_t size);

/// Removes the allocation that starts at `base`, if it is of one of these kinds.
std::optional<Allocation> take(Address base, std::initializer_list<Allocation::Kind> kinds);
std::vector<Allocation> takeAllOf(uint64_t contextId);

/// Calls `change` on the allocation that contains `address`. Returns false if there is none.
bool update(Address address, llvm::function_ref<void(Allocation &)> change);

/// A reservation is a range of addresses that cuMemAddressReserve has set aside for mappings.
void addReservation(Address base, size_t size);
[[nodiscard]] bool removeReservation(Address base, size_t size);
std::optional<AddressRange> reservationAt(Address address);
bool isReserved(Address start, size_t size);

} // namespace addressSpace
} // namespace redscale
