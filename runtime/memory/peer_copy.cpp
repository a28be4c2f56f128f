// HIP itself stages a contiguous copy of ordinary memory between devices that are not peers. It
// does not stage a pitched copy, and it assumes that every device can access a cuMemMap mapping.
#include "runtime/memory/peer_copy.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/device/utility_stream.h"
#include "runtime/hip/library.h"
#include "runtime/memory/peer.h"
#include "runtime/memory/virtual_memory.h"

#include <algorithm>

namespace redscale {
namespace {

std::vector<Allocation> deviceMemoryOf(const Region &region, Extent extent) {
  Address end = region.row(extent.height - 1, extent.depth - 1) + extent.width;
  std::vector<Allocation> parts = addressSpace::within(region.address, end - region.address);
  std::erase_if(parts, [](const Allocation &part) { return part.isInHostMemory(); });
  return parts;
}

bool reaches(const Device &device, const Allocation &part, unsigned access, bool contiguous) {
  if (part.device == &device)
    return true;
  if (!part.physical)
    return contiguous || canReach(device, *part.device);
  Result<unsigned> granted = accessOf(part.base, {CU_MEM_LOCATION_TYPE_DEVICE, device.ordinal});
  return granted.ok() && (*granted & access) == access;
}

/// How many of the `size` bytes from `start` are in the same allocation as `start`.
size_t bytesBeforeBoundary(Address start, size_t size) {
  std::optional<Allocation> part = addressSpace::find(start);
  return part ? std::min(size, part->end() - start) : size;
}

/// Copies between the host buffer and `memory`, using the device that owns `memory`. One of `to`
/// and `from` is the buffer, and the other is `memory`.
Status copyPiece(Address memory, Device &fallback, void *to, const void *from, size_t size) {
  std::optional<Allocation> part = addressSpace::find(memory);
  Result<hip::Stream> stream = utilityStreamOf(part ? *part->device : fallback);
  if (stream.failed())
    return stream.status();
  Status status =
      hip::check(hip::api().hipMemcpyAsync(to, from, size, hip::copyByAddress, *stream));
  return status.failed() ? status : hip::check(hip::api().hipStreamSynchronize(*stream));
}

Status copyRowThroughHost(Device &copier, Address to, Address from, size_t width,
                          std::vector<char> &buffer) {
  for (size_t size = 0; width; to += size, from += size, width -= size) {
    size = bytesBeforeBoundary(to, bytesBeforeBoundary(from, std::min(width, buffer.size())));
    if (Status status = copyPiece(from, copier, buffer.data(), pointerTo(from), size);
        status.failed())
      return status;
    if (Status status = copyPiece(to, copier, pointerTo(to), buffer.data(), size); status.failed())
      return status;
  }
  return success;
}

} // namespace

bool needsHostStaging(const Device &copier, const Region &to, const Region &from, Extent extent) {
  if (devices().size() == 1)
    return false;
  std::vector<Allocation> targets = deviceMemoryOf(to, extent);
  std::vector<Allocation> sources = deviceMemoryOf(from, extent);
  bool contiguous = to.isContiguous(extent) && from.isContiguous(extent);
  auto fails = [&](const Device &device) {
    auto reachesAll = [&](const std::vector<Allocation> &parts, unsigned access) {
      return std::ranges::all_of(
          parts, [&](const Allocation &part) { return reaches(device, part, access, contiguous); });
    };
    return !reachesAll(targets, CU_MEM_ACCESS_FLAGS_PROT_READWRITE) ||
           !reachesAll(sources, CU_MEM_ACCESS_FLAGS_PROT_READ);
  };
  // HIP may give the copy to the device that owns either side, so those are checked too.
  auto ownerFails = [&](const Allocation &part) { return fails(*part.device); };
  return fails(copier) || std::ranges::any_of(targets, ownerFails) ||
         std::ranges::any_of(sources, ownerFails);
}

Status checkWritableBy(const Device &writer, const Region &region, Extent extent) {
  if (devices().size() > 1)
    for (const Allocation &part : deviceMemoryOf(region, extent))
      if (!reaches(writer, part, CU_MEM_ACCESS_FLAGS_PROT_READWRITE, false))
        return invalidValue("the stream's device cannot reach the memory");
  return success;
}

Status copyThroughHost(Stream &stream, const Region &to, const Region &from, Extent extent) {
  constexpr size_t largestPiece = 4 << 20;
  Result<Markers> earlier = stream.record(Marker::Timing::Untimed);
  if (Status status = earlier.ok() ? earlier->wait() : earlier.status(); status.failed())
    return status;
  std::vector<char> buffer(std::min(extent.width, largestPiece));
  for (size_t z = 0; z < extent.depth; ++z)
    for (size_t y = 0; y < extent.height; ++y)
      if (Status status = copyRowThroughHost(stream.context->device, to.row(y, z), from.row(y, z),
                                             extent.width, buffer);
          status.failed())
        return status;
  return success;
}

} // namespace redscale
