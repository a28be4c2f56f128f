#include "runtime/memory/region.h"

#include <algorithm>

namespace redscale {
namespace {

constexpr Status outside = invalidValue("the range goes past the end of its allocation");

/// Sets `result` to a * b + c. False on overflow.
bool multiplyAdd(size_t a, size_t b, size_t c, size_t &result) {
  return !__builtin_mul_overflow(a, b, &result) && !__builtin_add_overflow(result, c, &result);
}

bool offsetOf(const Region &region, size_t x, size_t y, size_t z, size_t &offset) {
  size_t rows = 0;
  return multiplyAdd(z, region.rowsPerSlice, y, rows) && multiplyAdd(rows, region.pitch, x, offset);
}

} // namespace

Status Region::moveTo(size_t x, size_t y, size_t z, Extent extent) {
  bool manySlices = extent.depth > 1 || z, manyRows = extent.height > 1 || y || manySlices;
  if (manyRows && (x > pitch || extent.width > pitch - x))
    return invalidValue("the rows are wider than the pitch");
  if (manySlices && (y > rowsPerSlice || extent.height > rowsPerSlice - y))
    return invalidValue("there are more rows than a slice has");
  size_t offset = 0;
  if (!offsetOf(*this, x, y, z, offset) || __builtin_add_overflow(address, offset, &address))
    return outside;
  return success;
}

bool Region::isContiguous(Extent extent) const {
  return (extent.height * extent.depth == 1 || pitch == extent.width) &&
         (extent.depth == 1 || rowsPerSlice == extent.height);
}

size_t Placement::bytesBeforeBoundary(Address start, size_t size) const {
  auto boundary = std::ranges::upper_bound(mappingBoundaries, start);
  return boundary == mappingBoundaries.end() ? size : std::min(size, *boundary - start);
}

Result<Placement> locate(const Region &region, Extent extent, unsigned access) {
  size_t span = 0;
  Address end = 0;
  if (!region.address)
    return invalidValue("the address is null");
  if (!offsetOf(region, extent.width, extent.height - 1, extent.depth - 1, span) ||
      __builtin_add_overflow(region.address, span, &end))
    return outside;

  Placement placement;
  std::optional<Allocation> part = addressSpace::find(region.address);
  if (!part || (part->isInHostMemory() && !part->deviceBase)) {
    if (region.claim == Region::Claim::Device || addressSpace::isReserved(region.address, 1))
      return invalidValue("the address is not in memory that the device can use");
    return placement;
  }
  placement.memory = !part->isInHostMemory()        ? Placement::Memory::Device
                     : part->hostBase == part->base ? Placement::Memory::Host
                                                    : Placement::Memory::HostView;
  placement.device = part->isInHostMemory() ? nullptr : part->device;
  for (;;) {
    if ((part->access & access) != access)
      return invalidValue("cuMemSetAccess has not allowed this access");
    if (end <= part->end())
      return placement;
    bool mapped = part->kind == Allocation::Kind::Mapped;
    part = addressSpace::find(placement.mappingBoundaries.emplace_back(part->end()));
    if (!mapped || !part || part->kind != Allocation::Kind::Mapped)
      return outside;
  }
}

} // namespace redscale
