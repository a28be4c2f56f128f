// Copies and fills.
#include "generated/cudart_bodies.h"

#include "runtime/core/transfer.h"

namespace redscale::cudart {
namespace {

constexpr Status badDirection = fail(cudaErrorInvalidMemcpyDirection, "the copy's kind is wrong");

Region regionAt(const void *start, size_t pitch = 0) {
  return {addressOf(start), Region::Claim::Any, pitch};
}

Region regionAt(const cudaPitchedPtr &volume) {
  return {addressOf(volume.ptr), Region::Claim::Any, volume.pitch, volume.ysize};
}

Extent extentOf(cudaExtent extent) { return {extent.width, extent.height, extent.depth}; }

Status copyBetween(Stream &stream, Call call, Region to, Region from, Extent extent, int kind) {
  if (unsigned(kind) > cudaMemcpyDefault)
    return badDirection;
  if (kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice)
    to.claim = Region::Claim::Device;
  if (kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice)
    from.claim = Region::Claim::Device;
  return copy(stream, call, to, from, extent);
}

Status checkPitches(const Region &to, const Region &from, Extent extent) {
  bool manyRows = extent.height > 1 || extent.depth > 1;
  if (manyRows && extent.width > std::min(to.pitch, from.pitch))
    return fail(cudaErrorInvalidPitchValue, "the rows are wider than the pitch");
  return success;
}

Status copyRows(Stream &stream, Call call, Region to, Region from, Extent extent, int kind) {
  if (Status failed = checkPitches(to, from, extent))
    return failed;
  return copyBetween(stream, call, to, from, extent, kind);
}

template <class Parameters>
Status copyVolume(Stream &stream, Call call, const Parameters &p, int kind) {
  if (p.srcArray || p.dstArray)
    return fail(cudaErrorInvalidResourceHandle, "there are no CUDA arrays to copy");
  Region to = regionAt(p.dstPtr), from = regionAt(p.srcPtr);
  Extent extent = extentOf(p.extent);
  if (Status failed = checkPitches(to, from, extent))
    return failed;
  if (Status failed = to.moveTo(p.dstPos.x, p.dstPos.y, p.dstPos.z, extent))
    return failed;
  if (Status failed = from.moveTo(p.srcPos.x, p.srcPos.y, p.srcPos.z, extent))
    return failed;
  return copyBetween(stream, call, to, from, extent, kind);
}

Status copyPeerVolume(Stream &stream, Call call, const cudaMemcpy3DPeerParms &p) {
  for (int ordinal : {p.srcDevice, p.dstDevice})
    if (Status failed = findDevice(ordinal).status())
      return failed;
  return copyVolume(stream, call, p, cudaMemcpyDeviceToDevice);
}

struct SymbolRange {
  const void *symbol;
  size_t offset, size;

  Result<Region> region() const {
    Result<Variable> variable = findVariable(symbol);
    if (!variable)
      return variable.status();
    if (offset > variable->size || size > variable->size - offset)
      return invalidValue("the range goes past the end of the variable");
    return regionAt(pointerTo(variable->address + offset));
  }
};

Status copyToSymbol(Stream &stream, Call call, SymbolRange to, const void *from, int kind) {
  Result<Region> region = to.region();
  if (!region)
    return region.status();
  if (kind == cudaMemcpyHostToHost || kind == cudaMemcpyDeviceToHost)
    return badDirection;
  return copyBetween(stream, call, *region, regionAt(from), {to.size}, kind);
}

Status copyFromSymbol(Stream &stream, Call call, void *to, SymbolRange from, int kind) {
  Result<Region> region = from.region();
  if (!region)
    return region.status();
  if (kind == cudaMemcpyHostToHost || kind == cudaMemcpyHostToDevice)
    return badDirection;
  return copyBetween(stream, call, regionAt(to), *region, {from.size}, kind);
}

} // namespace

Status impl::cudaMemcpy(void *to, const void *from, size_t size, cudaMemcpyKind kind,
                        Stream &stream) {
  return copyBetween(stream, Call::Synchronous, regionAt(to), regionAt(from), {size},
                     numberOf(kind));
}

Status impl::cudaMemcpyAsync(void *to, const void *from, size_t size, cudaMemcpyKind kind,
                             Stream &stream) {
  return copyBetween(stream, Call::Asynchronous, regionAt(to), regionAt(from), {size},
                     numberOf(kind));
}

Status impl::cudaMemcpyPeer(void *to, Device &, const void *from, Device &, size_t size) {
  Found<Stream> stream = findStream(nullptr, NullStream::Legacy);
  return stream ? cudaMemcpy(to, from, size, cudaMemcpyDeviceToDevice, **stream) : stream.status();
}

Status impl::cudaMemcpyPeerAsync(void *to, Device &, const void *from, Device &, size_t size,
                                 Stream &stream) {
  return copyBetween(stream, Call::Asynchronous, regionAt(to), regionAt(from), {size},
                     cudaMemcpyDeviceToDevice);
}

Status impl::cudaMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch,
                          size_t width, size_t height, cudaMemcpyKind kind, Stream &stream) {
  return copyRows(stream, Call::Synchronous, regionAt(to, toPitch), regionAt(from, fromPitch),
                  {width, height}, numberOf(kind));
}

Status impl::cudaMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                               size_t width, size_t height, cudaMemcpyKind kind, Stream &stream) {
  return copyRows(stream, Call::Asynchronous, regionAt(to, toPitch), regionAt(from, fromPitch),
                  {width, height}, numberOf(kind));
}

Status impl::cudaMemcpy3D(const cudaMemcpy3DParms &parameters, Stream &stream) {
  return copyVolume(stream, Call::Synchronous, parameters, numberOf(parameters.kind));
}

Status impl::cudaMemcpy3DAsync(const cudaMemcpy3DParms &parameters, Stream &stream) {
  return copyVolume(stream, Call::Asynchronous, parameters, numberOf(parameters.kind));
}

Status impl::cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms &parameters, Stream &stream) {
  return copyPeerVolume(stream, Call::Synchronous, parameters);
}

Status impl::cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms &parameters, Stream &stream) {
  return copyPeerVolume(stream, Call::Asynchronous, parameters);
}

Status impl::cudaMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                                cudaMemcpyKind kind, Stream &stream) {
  return copyToSymbol(stream, Call::Synchronous, {symbol, offset, size}, from, numberOf(kind));
}

Status impl::cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size,
                                     size_t offset, cudaMemcpyKind kind, Stream &stream) {
  return copyToSymbol(stream, Call::Asynchronous, {symbol, offset, size}, from, numberOf(kind));
}

Status impl::cudaMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset,
                                  cudaMemcpyKind kind, Stream &stream) {
  return copyFromSymbol(stream, Call::Synchronous, to, {symbol, offset, size}, numberOf(kind));
}

Status impl::cudaMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size, size_t offset,
                                       cudaMemcpyKind kind, Stream &stream) {
  return copyFromSymbol(stream, Call::Asynchronous, to, {symbol, offset, size}, numberOf(kind));
}

Status impl::cudaMemset(void *to, int value, size_t size, Stream &stream) {
  return fill(stream, Call::Synchronous, regionAt(to), uint8_t(value), {size});
}

Status impl::cudaMemsetAsync(void *to, int value, size_t size, Stream &stream) {
  return fill(stream, Call::Asynchronous, regionAt(to), uint8_t(value), {size});
}

Status impl::cudaMemset2D(void *to, size_t pitch, int value, size_t width, size_t height,
                          Stream &stream) {
  return fill(stream, Call::Synchronous, regionAt(to, pitch), uint8_t(value), {width, height});
}

Status impl::cudaMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height,
                               Stream &stream) {
  return fill(stream, Call::Asynchronous, regionAt(to, pitch), uint8_t(value), {width, height});
}

Status impl::cudaMemset3D(cudaPitchedPtr to, int value, cudaExtent extent, Stream &stream) {
  return fill(stream, Call::Synchronous, regionAt(to), uint8_t(value), extentOf(extent));
}

Status impl::cudaMemset3DAsync(cudaPitchedPtr to, int value, cudaExtent extent, Stream &stream) {
  return fill(stream, Call::Asynchronous, regionAt(to), uint8_t(value), extentOf(extent));
}

} // namespace redscale::cudart
