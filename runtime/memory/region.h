// The memory that a copy or a fill touches: rows in slices, checked against the address space.
#pragma once

#include "runtime/memory/address_space.h"

namespace redscale {

/// `width` is in bytes.
struct Extent {
  size_t width, height = 1, depth = 1;

  [[nodiscard]] bool empty() const { return !width || !height || !depth; }
};

struct Region {
  /// What the caller said of the memory. CUDA believes only a claim that it is the device's.
  enum class Claim : bool { Any, Device };

  Region() = default;
  Region(Address address, Claim claim, size_t pitch = 0, size_t rowsPerSlice = 0)
      : address(address), claim(claim), pitch(pitch), rowsPerSlice(rowsPerSlice) {}

  /// Moves to a corner inside the region, checking that `extent` fits there.
  Status moveTo(size_t x, size_t y, size_t z, Extent extent);

  [[nodiscard]] Address row(size_t y, size_t z) const {
    return address + (z * rowsPerSlice + y) * pitch;
  }
  [[nodiscard]] bool isContiguous(Extent extent) const;

  Address address = 0;
  Claim claim = Claim::Any;
  size_t pitch = 0, rowsPerSlice = 0;
};

struct Placement {
  /// HostView is host memory at an address that only the device knows.
  enum class Memory : uint8_t { Pageable, Host, HostView, Device };
  Memory memory = Memory::Pageable;
  /// Null unless it is device memory.
  const Device *device = nullptr;
  /// Where the region passes from one mapping into the next. One HIP call cannot cross these.
  std::vector<Address> mappingBoundaries;

  [[nodiscard]] bool hostCanTouch() const { return memory <= Memory::Host; }

  /// How much of `size` bytes from `start` comes before the next seam.
  [[nodiscard]] size_t bytesBeforeBoundary(Address start, size_t size) const;
};

Result<Placement> locate(const Region &region, Extent extent, unsigned access);

} // namespace redscale
