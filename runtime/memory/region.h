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
  /// What the caller said about where the memory is. As in CUDA, only a claim of device memory is
  /// checked; otherwise the address decides.
  enum class Claim : bool { Any, Device };

  Region() = default;
  Region(Address address, Claim claim, size_t pitch = 0, size_t rowsPerSlice = 0)
      : address(address), claim(claim), pitch(pitch), rowsPerSlice(rowsPerSlice) {}

  /// Moves the region's start to (x, y, z), and checks that `extent` fits within its pitch and
  /// slices there.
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
  /// The addresses at which the region crosses from one mapping into the next. One HIP call cannot
  /// span them.
  std::vector<Address> mappingBoundaries;

  [[nodiscard]] bool hostCanTouch() const { return memory <= Memory::Host; }

  /// How many of the `size` bytes from `start` come before the next mapping boundary.
  [[nodiscard]] size_t bytesBeforeBoundary(Address start, size_t size) const;
};

/// Finds what kind of memory a region is in, and checks that it lies within its allocation and
/// allows `access`, which is a CUmemAccess_flags.
Result<Placement> locate(const Region &region, Extent extent, unsigned access);

} // namespace redscale
