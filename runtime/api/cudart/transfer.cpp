// Copies and fills.
#include "generated/cudart_bodies.h"

#include "runtime/api/cudart/copy_description.h"
#include "runtime/array/copy_batch.h"

#include <cstring>

namespace redscale::cudart {
namespace {

Region regionAt(const void *start, size_t pitch = 0) {
  return {addressOf(start), Region::Claim::Any, pitch};
}

Region regionAt(const cudaPitchedPtr &volume) {
  return {addressOf(volume.ptr), Region::Claim::Any, volume.pitch, volume.ysize};
}

Extent extentOf(cudaExtent extent) { return {extent.width, extent.height, extent.depth}; }

Result<CUDA_MEMCPY3D> describeRows(void *to, size_t toPitch, const void *from, size_t fromPitch,
                                   size_t width, size_t height, const cudaMemcpyKind &kind) {
  cudaMemcpy3DParms parameters{};
  parameters.dstPtr = {to, toPitch, width, height};
  parameters.srcPtr = {const_cast<void *>(from), fromPitch, width, height};
  parameters.extent = {width, height, 1};
  std::memcpy(&parameters.kind, &kind, sizeof kind);
  return describeCopy(parameters);
}

Result<CUDA_MEMCPY3D> describePeerCopy(const cudaMemcpy3DPeerParms &p) {
  for (int ordinal : {p.srcDevice, p.dstDevice})
    if (Status status = findDevice(ordinal).status(); status.failed())
      return status;
  return describeCopy({p.srcArray, p.srcPos, p.srcPtr, p.dstArray, p.dstPos, p.dstPtr, p.extent,
                       cudaMemcpyDeviceToDevice});
}

} // namespace

Status impl::cudaMemcpy(void *to, const void *from, size_t size, cudaMemcpyKind kind,
                        Stream &stream) {
  return copy(stream, Call::Synchronous, describeCopy(to, from, size, enumValue(kind)));
}

Status impl::cudaMemcpyAsync(void *to, const void *from, size_t size, cudaMemcpyKind kind,
                             Stream &stream) {
  int number = enumValue(kind);
  if (unsigned(number) > cudaMemcpyDefault)
    return badDirection;
  auto claim = [number](cudaMemcpyKind oneWay) {
    return Region::Claim(number == oneWay || number == cudaMemcpyDeviceToDevice);
  };
  return copyAsync(stream, addressOf(to), claim(cudaMemcpyHostToDevice), addressOf(from),
                   claim(cudaMemcpyDeviceToHost), size);
}

Status impl::cudaMemcpyPeer(void *to, Device &, const void *from, Device &, size_t size) {
  Found<Stream> stream = findStream(nullptr, NullStream::Legacy);
  return stream.ok() ? cudaMemcpy(to, from, size, cudaMemcpyDeviceToDevice, **stream)
                     : stream.status();
}

Status impl::cudaMemcpyPeerAsync(void *to, Device &, const void *from, Device &, size_t size,
                                 Stream &stream) {
  return cudaMemcpyAsync(to, from, size, cudaMemcpyDeviceToDevice, stream);
}

Status impl::cudaMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch,
                          size_t width, size_t height, cudaMemcpyKind kind, Stream &stream) {
  return copy(stream, Call::Synchronous,
              describeRows(to, toPitch, from, fromPitch, width, height, kind));
}

Status impl::cudaMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                               size_t width, size_t height, cudaMemcpyKind kind, Stream &stream) {
  return copy(stream, Call::Asynchronous,
              describeRows(to, toPitch, from, fromPitch, width, height, kind));
}

Status impl::cudaMemcpy3D(const cudaMemcpy3DParms &parameters, Stream &stream) {
  return copy(stream, Call::Synchronous, describeCopy(parameters));
}

Status impl::cudaMemcpy3DAsync(const cudaMemcpy3DParms &parameters, Stream &stream) {
  return copy(stream, Call::Asynchronous, describeCopy(parameters));
}

Status impl::cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms &parameters, Stream &stream) {
  return copy(stream, Call::Synchronous, describePeerCopy(parameters));
}

Status impl::cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms &parameters, Stream &stream) {
  return copy(stream, Call::Asynchronous, describePeerCopy(parameters));
}

Status impl::cudaMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                                cudaMemcpyKind kind, Stream &stream) {
  return copy(stream, Call::Synchronous,
              describeCopyToSymbol(symbol, from, size, offset, enumValue(kind)));
}

Status impl::cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size,
                                     size_t offset, cudaMemcpyKind kind, Stream &stream) {
  return copy(stream, Call::Asynchronous,
              describeCopyToSymbol(symbol, from, size, offset, enumValue(kind)));
}

Status impl::cudaMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset,
                                  cudaMemcpyKind kind, Stream &stream) {
  return copy(stream, Call::Synchronous,
              describeCopyFromSymbol(to, symbol, size, offset, enumValue(kind)));
}

Status impl::cudaMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size, size_t offset,
                                       cudaMemcpyKind kind, Stream &stream) {
  return copy(stream, Call::Asynchronous,
              describeCopyFromSymbol(to, symbol, size, offset, enumValue(kind)));
}

// The batches' structs have the driver's layouts.
Status impl::cudaMemcpyBatchAsync(void **to, void **from, size_t *sizes, size_t count,
                                  cudaMemcpyAttributes *attributes, size_t *starts,
                                  size_t attributeCount, size_t *failedAt, Stream &stream) {
  return copyBatch(stream,
                   {reinterpret_cast<CUdeviceptr *>(to), reinterpret_cast<CUdeviceptr *>(from),
                    sizes, count, reinterpret_cast<CUmemcpyAttributes *>(attributes), starts,
                    attributeCount},
                   failedAt);
}

Status impl::cudaMemcpy3DBatchAsync(size_t count, cudaMemcpy3DBatchOp *boxes, size_t *failedAt,
                                    unsigned long long flags, Stream &stream) {
  return copyBatch(stream, reinterpret_cast<CUDA_MEMCPY3D_BATCH_OP *>(boxes), count, flags,
                   failedAt);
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
