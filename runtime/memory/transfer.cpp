#include "runtime/memory/transfer.h"

#include "runtime/context/context.h"
#include "runtime/device/device.h"
#include "runtime/hip/library.h"
#include "runtime/memory/peer_copy.h"

#include <cstring>

namespace redscale {
namespace {

using Memory = Placement::Memory;
constexpr unsigned reading = CU_MEM_ACCESS_FLAGS_PROT_READ;
constexpr unsigned writing = CU_MEM_ACCESS_FLAGS_PROT_READWRITE;

/// Calls `visit` for each row, and stops at the first error.
hip::Error forEachRow(Extent extent, llvm::function_ref<hip::Error(size_t y, size_t z)> visit) {
  for (size_t z = 0; z < extent.depth; ++z)
    for (size_t y = 0; y < extent.height; ++y)
      if (hip::Error error = visit(y, z))
        return error;
  return CUDA_SUCCESS;
}

hip::Error forEachSlice(Extent extent, llvm::function_ref<hip::Error(size_t z)> visit) {
  return forEachRow({extent.width, 1, extent.depth}, [&](size_t, size_t z) { return visit(z); });
}

Extent flattened(Extent extent) { return {extent.width * extent.height * extent.depth}; }

struct Copy {
  Region to, from;
  Placement target, source;
  Extent extent;

  void onHost() const {
    forEachRow(extent, [this](size_t y, size_t z) {
      std::memmove(pointerTo(to.row(y, z)), pointerTo(from.row(y, z)), extent.width);
      return CUDA_SUCCESS;
    });
  }

  hip::Error enqueueRow(hip::Stream queue, Address toRow, Address fromRow) const {
    for (size_t done = 0, size = 0; done < extent.width; done += size) {
      size = source.bytesBeforeBoundary(
          fromRow + done, target.bytesBeforeBoundary(toRow + done, extent.width - done));
      if (hip::Error error = hip::api().hipMemcpyAsync(
              pointerTo(toRow + done), pointerTo(fromRow + done), size, hip::copyByAddress, queue))
        return error;
    }
    return CUDA_SUCCESS;
  }

  Status submit(Stream &stream) const {
    return stream.submit([this](hip::Stream queue) {
      if (extent.height == 1 || !target.mappingBoundaries.empty() ||
          !source.mappingBoundaries.empty())
        return forEachRow(extent, [&](size_t y, size_t z) {
          return enqueueRow(queue, to.row(y, z), from.row(y, z));
        });
      return forEachSlice(extent, [&](size_t z) {
        return hip::api().hipMemcpy2DAsync(pointerTo(to.row(0, z)), to.pitch,
                                           pointerTo(from.row(0, z)), from.pitch, extent.width,
                                           extent.height, hip::copyByAddress, queue);
      });
    });
  }

  Status submitThrough(void *buffer, Stream &stream) const {
    Region staged(addressOf(buffer), Region::Claim::Any, extent.width, extent.height);
    Copy{staged, from, {}, {}, extent}.onHost();
    Status status = Copy{to, staged, target, {}, extent}.submit(stream);
    Result<Markers> readers = stream.unfinished();
    if (readers.ok())
      stream.context->device.staging.release(buffer, std::move(*readers));
    return status;
  }

  /// HIP blocks in a copy of pageable memory until the stream is idle. We wait for the stream
  /// first, so that its queue is not locked meanwhile.
  Status withPageableMemory(Stream &stream) const {
    Result<Markers> earlier = stream.record(Marker::Timing::Untimed);
    if (earlier.failed())
      return earlier.status();
    if (!earlier->empty() && target.memory == Memory::Device &&
        flattened(extent).width <= StagingPool::bufferSize) {
      if (Status status = stream.context->device.select(); status.failed())
        return status;
      if (void *buffer = stream.context->device.staging.acquire())
        return submitThrough(buffer, stream);
    }
    if (Status status = earlier->wait(); status.failed())
      return status;
    if (target.hostCanTouch() && source.hostCanTouch()) {
      onHost();
      return success;
    }
    Status status = submit(stream);
    return status.failed() ? status : stream.waitForOwnWork();
  }
};

hip::Error fillRow(hip::Stream queue, const Placement &placement, Address row, size_t width,
                   Pattern pattern) {
  const hip::Api &api = hip::api();
  for (size_t done = 0, size = 0; done < width; done += size) {
    size = placement.bytesBeforeBoundary(row + done, width - done);
    void *start = pointerTo(row + done);
    size_t count = size / pattern.size;
    if (hip::Error error =
            pattern.size == 1   ? api.hipMemsetD8Async(start, pattern.value, count, queue)
            : pattern.size == 2 ? api.hipMemsetD16Async(start, pattern.value, count, queue)
                                : api.hipMemsetD32Async(start, int(pattern.value), count, queue))
      return error;
  }
  return CUDA_SUCCESS;
}

/// Checks a fill and locates its memory. Converts the width of `extent` from patterns to bytes.
Result<Placement> placeFill(Region &to, Pattern pattern, Extent &extent) {
  if (__builtin_mul_overflow(extent.width, pattern.size, &extent.width))
    return invalidValue("the size overflows");
  if (to.address % pattern.size || (extent.height > 1 && to.pitch % pattern.size))
    return invalidValue("the address or the pitch is not a multiple of the element's size");
  if (Status status = to.moveTo(0, 0, 0, extent); status.failed())
    return status;
  to.claim = Region::Claim::Device;
  return locate(to, extent, writing);
}

Status captureCopy(Stream &stream, const Region &to, const Region &from, Extent extent) {
  // If neither end is claimed to be device memory, the node lets the addresses decide.
  bool isUnified = to.claim == Region::Claim::Any && from.claim == Region::Claim::Any;
  auto typeOf = [=](const Region &region) {
    if (region.claim == Region::Claim::Device)
      return CU_MEMORYTYPE_DEVICE;
    return isUnified ? CU_MEMORYTYPE_UNIFIED : CU_MEMORYTYPE_HOST;
  };
  CUgraphNodeParams node = nodeParameters(CU_GRAPH_NODE_TYPE_MEMCPY);
  node.memcpy.copyCtx = stream.context->handle();
  CUDA_MEMCPY3D &d = node.memcpy.copyParams;
  std::tie(d.srcMemoryType, d.srcPitch, d.srcHeight) =
      std::tuple(typeOf(from), from.pitch, from.rowsPerSlice);
  std::tie(d.dstMemoryType, d.dstPitch, d.dstHeight) =
      std::tuple(typeOf(to), to.pitch, to.rowsPerSlice);
  std::tie(d.WidthInBytes, d.Height, d.Depth) = std::tie(extent.width, extent.height, extent.depth);
  if (d.srcMemoryType == CU_MEMORYTYPE_HOST)
    d.srcHost = pointerTo(from.address);
  else
    d.srcDevice = from.address;
  if (d.dstMemoryType == CU_MEMORYTYPE_HOST)
    d.dstHost = pointerTo(to.address);
  else
    d.dstDevice = to.address;
  return captureRecorder->addNode(stream, node);
}

/// A memset node has rows but no slices, so slices with gaps between them need a node each.
Status captureFill(Stream &stream, const Region &to, Pattern pattern, Extent extent) {
  if (to.rowsPerSlice == extent.height)
    extent = {extent.width, extent.height * extent.depth};
  CUgraphNodeParams node = nodeParameters(CU_GRAPH_NODE_TYPE_MEMSET);
  for (size_t z = 0; z < extent.depth; ++z) {
    node.memset = {to.row(0, z),
                   to.pitch,
                   pattern.value,
                   unsigned(pattern.size),
                   extent.width / pattern.size,
                   extent.height,
                   stream.context->handle()};
    if (Status status = captureRecorder->addNode(stream, node); status.failed())
      return status;
  }
  return success;
}

} // namespace

Status copy(Stream &stream, Call call, const Region &to, const Region &from, Extent extent) {
  if (extent.empty())
    return success;
  if (stream.isCapturing() && call == Call::Asynchronous)
    return captureCopy(stream, to, from, extent);
  Copy copy{to, from, {}, {}, extent};
  if (Status status = locate(to, extent, writing).storeIn(copy.target); status.failed())
    return status;
  if (Status status = locate(from, extent, reading).storeIn(copy.source); status.failed())
    return status;
  if (to.isContiguous(extent) && from.isContiguous(extent))
    copy.extent = flattened(extent);

  // A synchronous copy between two devices first waits for the work of both.
  bool crossesDevices =
      copy.target.device && copy.source.device && copy.target.device != copy.source.device;
  if (crossesDevices && call == Call::Synchronous)
    for (const Device *device : {copy.target.device, copy.source.device})
      if (Status status = synchronizeContexts(device); status.failed())
        return status;

  if (needsHostStaging(stream.context->device, to, from, extent))
    return copyThroughHost(stream, to, from, copy.extent);
  if (copy.target.memory == Memory::Pageable || copy.source.memory == Memory::Pageable) {
    if (Status status = copy.withPageableMemory(stream); status.failed())
      return status;
  } else if (Status status = copy.submit(stream); status.failed()) {
    return status;
  }
  bool withinDevice = copy.target.device && copy.target.device == copy.source.device;
  return call == Call::Synchronous && !withinDevice ? stream.waitForOwnWork() : success;
}

Status copyAsync(Stream &stream, Address to, Region::Claim toClaim, Address from,
                 Region::Claim fromClaim, size_t size) {
  if (!size || stream.isCapturing() ||
      !addressSpace::areDirectlyUsable(stream.context->device, to, from, size)) [[unlikely]]
    return copy(stream, Call::Asynchronous, {to, toClaim}, {from, fromClaim}, {size});
  return stream.submit([&](hip::Stream queue) {
    return hip::api().hipMemcpyAsync(pointerTo(to), pointerTo(from), size, hip::copyByAddress,
                                     queue);
  });
}

Status checkFill(Region to, Pattern pattern, Extent extent) {
  return placeFill(to, pattern, extent).status();
}

Status fill(Stream &stream, Call call, Region to, Pattern pattern, Extent extent) {
  if (extent.empty())
    return success;
  Result<Placement> placement = placeFill(to, pattern, extent);
  if (placement.failed())
    return placement.status();
  if (Status status = checkWritableBy(stream.context->device, to, extent); status.failed())
    return status;
  if (stream.isCapturing() && call == Call::Asynchronous)
    return captureFill(stream, to, pattern, extent);
  if (to.isContiguous(extent))
    extent = flattened(extent);

  Status status = stream.submit([&](hip::Stream queue) {
    if (extent.height == 1 || pattern.size > 1 || !placement->mappingBoundaries.empty())
      return forEachRow(extent, [&](size_t y, size_t z) {
        return fillRow(queue, *placement, to.row(y, z), extent.width, pattern);
      });
    return forEachSlice(extent, [&](size_t z) {
      return hip::api().hipMemset2DAsync(pointerTo(to.row(0, z)), to.pitch, int(pattern.value),
                                         extent.width, extent.height, queue);
    });
  });
  bool hostWaits = call == Call::Synchronous && placement->memory != Memory::Device;
  return status.ok() && hostWaits ? stream.waitForOwnWork() : status;
}

} // namespace redscale
