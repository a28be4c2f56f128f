// Copies and fills.
#include "generated/driver_bodies.h"

#include "runtime/array/copy_batch.h"

#include <bit>
#include <cstring>

namespace redscale::driver {
namespace {

constexpr auto anywhere = Region::Claim::Any, onDevice = Region::Claim::Device;

/// Converts a 2D copy to a 3D one. Memory types are copied as bytes, since a C caller may have put
/// any number in them.
CUDA_MEMCPY3D volumeOf(const CUDA_MEMCPY2D &d) {
  CUDA_MEMCPY3D v{};
  std::memcpy(&v.srcMemoryType, &d.srcMemoryType, sizeof d.srcMemoryType);
  std::memcpy(&v.dstMemoryType, &d.dstMemoryType, sizeof d.dstMemoryType);
  std::tie(v.srcXInBytes, v.srcY, v.srcHost, v.srcDevice, v.srcArray, v.srcPitch) =
      std::tie(d.srcXInBytes, d.srcY, d.srcHost, d.srcDevice, d.srcArray, d.srcPitch);
  std::tie(v.dstXInBytes, v.dstY, v.dstHost, v.dstDevice, v.dstArray, v.dstPitch) =
      std::tie(d.dstXInBytes, d.dstY, d.dstHost, d.dstDevice, d.dstArray, d.dstPitch);
  std::tie(v.WidthInBytes, v.Height, v.Depth) = std::tuple(d.WidthInBytes, d.Height, 1);
  return v;
}

/// A peer copy has the layout of CUDA_MEMCPY3D, with its contexts in the reserved members. We
/// ignore those, since the addresses identify the devices.
CUDA_MEMCPY3D volumeOf(const CUDA_MEMCPY3D_PEER &d) { return std::bit_cast<CUDA_MEMCPY3D>(d); }

} // namespace

Status impl::cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Synchronous, {to, anywhere}, {from, anywhere}, {size});
}

Status impl::cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t size, Stream &stream) {
  return copyAsync(stream, to, anywhere, from, anywhere, size);
}

Status impl::cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size, Stream &stream) {
  return copy(stream, Call::Synchronous, {to, onDevice}, {addressOf(from), anywhere}, {size});
}

Status impl::cuMemcpyHtoDAsync(CUdeviceptr to, const void *from, size_t size, Stream &stream) {
  return copyAsync(stream, to, onDevice, addressOf(from), anywhere, size);
}

Status impl::cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Synchronous, {addressOf(to), anywhere}, {from, onDevice}, {size});
}

Status impl::cuMemcpyDtoHAsync(void *to, CUdeviceptr from, size_t size, Stream &stream) {
  return copyAsync(stream, addressOf(to), anywhere, from, onDevice, size);
}

Status impl::cuMemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Synchronous, {to, onDevice}, {from, onDevice}, {size});
}

Status impl::cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t size, Stream &stream) {
  return copyAsync(stream, to, onDevice, from, onDevice, size);
}

Status impl::cuMemcpyPeer(CUdeviceptr to, Context &, CUdeviceptr from, Context &, size_t size,
                          Stream &stream) {
  return copy(stream, Call::Synchronous, {to, onDevice}, {from, onDevice}, {size});
}

Status impl::cuMemcpyPeerAsync(CUdeviceptr to, Context &, CUdeviceptr from, Context &, size_t size,
                               Stream &stream) {
  return copyAsync(stream, to, onDevice, from, onDevice, size);
}

Status impl::cuMemcpy2D(const CUDA_MEMCPY2D &description, Stream &stream) {
  return copy(stream, Call::Synchronous, volumeOf(description));
}

Status impl::cuMemcpy2DAsync(const CUDA_MEMCPY2D &description, Stream &stream) {
  return copy(stream, Call::Asynchronous, volumeOf(description));
}

Status impl::cuMemcpy2DUnaligned(const CUDA_MEMCPY2D &description, Stream &stream) {
  return cuMemcpy2D(description, stream);
}

Status impl::cuMemcpy3D(const CUDA_MEMCPY3D &description, Stream &stream) {
  return copy(stream, Call::Synchronous, description);
}

Status impl::cuMemcpy3DAsync(const CUDA_MEMCPY3D &description, Stream &stream) {
  return copy(stream, Call::Asynchronous, description);
}

Status impl::cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER &description, Stream &stream) {
  return copy(stream, Call::Synchronous, volumeOf(description));
}

Status impl::cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER &description, Stream &stream) {
  return copy(stream, Call::Asynchronous, volumeOf(description));
}

Status impl::cuMemcpyBatchAsync(CUdeviceptr *to, CUdeviceptr *from, size_t *sizes, size_t count,
                                CUmemcpyAttributes *attributes, size_t *starts,
                                size_t attributeCount, size_t *failedAt, Stream &stream) {
  return copyBatch(stream, {to, from, sizes, count, attributes, starts, attributeCount}, failedAt);
}

Status impl::cuMemcpy3DBatchAsync(size_t count, CUDA_MEMCPY3D_BATCH_OP *boxes, size_t *failedAt,
                                  unsigned long long flags, Stream &stream) {
  return copyBatch(stream, boxes, count, flags, failedAt);
}

Status impl::cuMemsetD8(CUdeviceptr to, unsigned char value, size_t count, Stream &stream) {
  return fill(stream, Call::Synchronous, {to, onDevice}, value, {count});
}

Status impl::cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t count, Stream &stream) {
  return fill(stream, Call::Asynchronous, {to, onDevice}, value, {count});
}

Status impl::cuMemsetD16(CUdeviceptr to, unsigned short value, size_t count, Stream &stream) {
  return fill(stream, Call::Synchronous, {to, onDevice}, value, {count});
}

Status impl::cuMemsetD16Async(CUdeviceptr to, unsigned short value, size_t count, Stream &stream) {
  return fill(stream, Call::Asynchronous, {to, onDevice}, value, {count});
}

Status impl::cuMemsetD32(CUdeviceptr to, unsigned int value, size_t count, Stream &stream) {
  return fill(stream, Call::Synchronous, {to, onDevice}, value, {count});
}

Status impl::cuMemsetD32Async(CUdeviceptr to, unsigned int value, size_t count, Stream &stream) {
  return fill(stream, Call::Asynchronous, {to, onDevice}, value, {count});
}

Status impl::cuMemsetD2D8(CUdeviceptr to, size_t pitch, unsigned char value, size_t width,
                          size_t height, Stream &stream) {
  return fill(stream, Call::Synchronous, {to, onDevice, pitch}, value, {width, height});
}

Status impl::cuMemsetD2D8Async(CUdeviceptr to, size_t pitch, unsigned char value, size_t width,
                               size_t height, Stream &stream) {
  return fill(stream, Call::Asynchronous, {to, onDevice, pitch}, value, {width, height});
}

Status impl::cuMemsetD2D16(CUdeviceptr to, size_t pitch, unsigned short value, size_t width,
                           size_t height, Stream &stream) {
  return fill(stream, Call::Synchronous, {to, onDevice, pitch}, value, {width, height});
}

Status impl::cuMemsetD2D16Async(CUdeviceptr to, size_t pitch, unsigned short value, size_t width,
                                size_t height, Stream &stream) {
  return fill(stream, Call::Asynchronous, {to, onDevice, pitch}, value, {width, height});
}

Status impl::cuMemsetD2D32(CUdeviceptr to, size_t pitch, unsigned int value, size_t width,
                           size_t height, Stream &stream) {
  return fill(stream, Call::Synchronous, {to, onDevice, pitch}, value, {width, height});
}

Status impl::cuMemsetD2D32Async(CUdeviceptr to, size_t pitch, unsigned int value, size_t width,
                                size_t height, Stream &stream) {
  return fill(stream, Call::Asynchronous, {to, onDevice, pitch}, value, {width, height});
}

} // namespace redscale::driver
