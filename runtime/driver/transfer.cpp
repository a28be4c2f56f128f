// Copies and fills.
#include "generated/driver_bodies.h"

#include "runtime/core/transfer.h"

namespace redscale::driver {
namespace {

constexpr auto anywhere = Region::Claim::Any, onDevice = Region::Claim::Device;

Result<Region> regionOf(const CUmemorytype &type, const void *host, CUdeviceptr device,
                        size_t pitch, size_t rows) {
  switch (numberOf(type)) {
  case CU_MEMORYTYPE_HOST:
    return Region(addressOf(host), anywhere, pitch, rows);
  case CU_MEMORYTYPE_DEVICE:
    return Region(device, onDevice, pitch, rows);
  case CU_MEMORYTYPE_UNIFIED:
    return Region(device, anywhere, pitch, rows);
  case CU_MEMORYTYPE_ARRAY:
    return fail(CUDA_ERROR_INVALID_HANDLE, "there are no CUDA arrays to copy");
  default:
    return invalidValue("there is no such memory type");
  }
}

template <class Description> Status copyVolume(Stream &stream, Call call, const Description &d) {
  Extent extent{d.WidthInBytes, d.Height, d.Depth};
  Region to, from;
  if (Status failed =
          regionOf(d.dstMemoryType, d.dstHost, d.dstDevice, d.dstPitch, d.dstHeight).storeIn(to))
    return failed;
  if (Status failed =
          regionOf(d.srcMemoryType, d.srcHost, d.srcDevice, d.srcPitch, d.srcHeight).storeIn(from))
    return failed;
  if (Status failed = to.moveTo(d.dstXInBytes, d.dstY, d.dstZ, extent))
    return failed;
  if (Status failed = from.moveTo(d.srcXInBytes, d.srcY, d.srcZ, extent))
    return failed;
  return copy(stream, call, to, from, extent);
}

Status copyRectangle(Stream &stream, Call call, const CUDA_MEMCPY2D &rectangle) {
  struct OneSlice : CUDA_MEMCPY2D {
    // NOLINTNEXTLINE(readability-identifier-naming): named as in CUDA_MEMCPY3D.
    size_t Depth = 1, srcZ = 0, dstZ = 0, srcHeight = 0, dstHeight = 0;
  };
  return copyVolume(stream, call, OneSlice{rectangle});
}

} // namespace

Status impl::cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Synchronous, {to, anywhere}, {from, anywhere}, {size});
}

Status impl::cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Asynchronous, {to, anywhere}, {from, anywhere}, {size});
}

Status impl::cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size, Stream &stream) {
  return copy(stream, Call::Synchronous, {to, onDevice}, {addressOf(from), anywhere}, {size});
}

Status impl::cuMemcpyHtoDAsync(CUdeviceptr to, const void *from, size_t size, Stream &stream) {
  return copy(stream, Call::Asynchronous, {to, onDevice}, {addressOf(from), anywhere}, {size});
}

Status impl::cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Synchronous, {addressOf(to), anywhere}, {from, onDevice}, {size});
}

Status impl::cuMemcpyDtoHAsync(void *to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Asynchronous, {addressOf(to), anywhere}, {from, onDevice}, {size});
}

Status impl::cuMemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Synchronous, {to, onDevice}, {from, onDevice}, {size});
}

Status impl::cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t size, Stream &stream) {
  return copy(stream, Call::Asynchronous, {to, onDevice}, {from, onDevice}, {size});
}

Status impl::cuMemcpyPeer(CUdeviceptr to, Context &, CUdeviceptr from, Context &, size_t size,
                          Stream &stream) {
  return copy(stream, Call::Synchronous, {to, onDevice}, {from, onDevice}, {size});
}

Status impl::cuMemcpyPeerAsync(CUdeviceptr to, Context &, CUdeviceptr from, Context &, size_t size,
                               Stream &stream) {
  return copy(stream, Call::Asynchronous, {to, onDevice}, {from, onDevice}, {size});
}

Status impl::cuMemcpy2D(const CUDA_MEMCPY2D &description, Stream &stream) {
  return copyRectangle(stream, Call::Synchronous, description);
}

Status impl::cuMemcpy2DAsync(const CUDA_MEMCPY2D &description, Stream &stream) {
  return copyRectangle(stream, Call::Asynchronous, description);
}

Status impl::cuMemcpy2DUnaligned(const CUDA_MEMCPY2D &description, Stream &stream) {
  return cuMemcpy2D(description, stream);
}

Status impl::cuMemcpy3D(const CUDA_MEMCPY3D &description, Stream &stream) {
  return copyVolume(stream, Call::Synchronous, description);
}

Status impl::cuMemcpy3DAsync(const CUDA_MEMCPY3D &description, Stream &stream) {
  return copyVolume(stream, Call::Asynchronous, description);
}

Status impl::cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER &description, Stream &stream) {
  return copyVolume(stream, Call::Synchronous, description);
}

Status impl::cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER &description, Stream &stream) {
  return copyVolume(stream, Call::Asynchronous, description);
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
