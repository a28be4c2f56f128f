#include "runtime/cudart/copy_description.h"

#include "runtime/cudart/front.h"

namespace redscale::cudart {
namespace {

constexpr Status badDirection = fail(cudaErrorInvalidMemcpyDirection, "the copy's kind is wrong");

struct Direction {
  CUmemorytype from, to;
};

/// By cudaMemcpyKind.
constexpr Direction directions[] = {{CU_MEMORYTYPE_HOST, CU_MEMORYTYPE_HOST},
                                    {CU_MEMORYTYPE_HOST, CU_MEMORYTYPE_DEVICE},
                                    {CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_HOST},
                                    {CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_DEVICE},
                                    {CU_MEMORYTYPE_UNIFIED, CU_MEMORYTYPE_UNIFIED}};

Result<void *> findInSymbol(const void *symbol, size_t offset, size_t size) {
  Result<Variable> variable = findVariable(symbol);
  if (!variable)
    return variable.status();
  if (offset > variable->size || size > variable->size - offset)
    return invalidValue("the range goes past the end of the variable");
  return pointerTo(variable->address + offset);
}

} // namespace

Result<CUDA_MEMCPY3D> describeCopy(void *to, const void *from, size_t size, int kind) {
  if (unsigned(kind) >= std::size(directions))
    return badDirection;
  CUDA_MEMCPY3D d{};
  d.srcMemoryType = directions[kind].from;
  d.dstMemoryType = directions[kind].to;
  if (d.srcMemoryType == CU_MEMORYTYPE_HOST)
    d.srcHost = from;
  else
    d.srcDevice = addressOf(from);
  if (d.dstMemoryType == CU_MEMORYTYPE_HOST)
    d.dstHost = to;
  else
    d.dstDevice = addressOf(to);
  d.WidthInBytes = size;
  d.Height = d.Depth = 1;
  return d;
}

Result<CUDA_MEMCPY3D> describeCopy(const cudaMemcpy3DParms &p) {
  if (p.srcArray || p.dstArray)
    return fail(cudaErrorInvalidResourceHandle, "there are no CUDA arrays to copy");
  bool manyRows = p.extent.height > 1 || p.extent.depth > 1;
  if (manyRows && p.extent.width > std::min(p.dstPtr.pitch, p.srcPtr.pitch))
    return fail(cudaErrorInvalidPitchValue, "the rows are wider than the pitch");
  Result<CUDA_MEMCPY3D> d =
      describeCopy(p.dstPtr.ptr, p.srcPtr.ptr, p.extent.width, numberOf(p.kind));
  if (!d)
    return d;
  std::tie(d->srcXInBytes, d->srcY, d->srcZ) = std::tie(p.srcPos.x, p.srcPos.y, p.srcPos.z);
  std::tie(d->dstXInBytes, d->dstY, d->dstZ) = std::tie(p.dstPos.x, p.dstPos.y, p.dstPos.z);
  std::tie(d->srcPitch, d->srcHeight) = std::tie(p.srcPtr.pitch, p.srcPtr.ysize);
  std::tie(d->dstPitch, d->dstHeight) = std::tie(p.dstPtr.pitch, p.dstPtr.ysize);
  std::tie(d->Height, d->Depth) = std::tie(p.extent.height, p.extent.depth);
  return d;
}

Result<CUDA_MEMCPY3D> describeCopyToSymbol(const void *symbol, const void *from, size_t size,
                                           size_t offset, int kind) {
  Result<void *> to = findInSymbol(symbol, offset, size);
  if (!to)
    return to.status();
  if (kind == cudaMemcpyHostToHost || kind == cudaMemcpyDeviceToHost)
    return badDirection;
  return describeCopy(*to, from, size, kind);
}

Result<CUDA_MEMCPY3D> describeCopyFromSymbol(void *to, const void *symbol, size_t size,
                                             size_t offset, int kind) {
  Result<void *> from = findInSymbol(symbol, offset, size);
  if (!from)
    return from.status();
  if (kind == cudaMemcpyHostToHost || kind == cudaMemcpyHostToDevice)
    return badDirection;
  return describeCopy(to, *from, size, kind);
}

Result<cudaMemcpy3DParms> parametersOf(const CUDA_MEMCPY3D &d) {
  bool fromHost = d.srcMemoryType == CU_MEMORYTYPE_HOST;
  bool toHost = d.dstMemoryType == CU_MEMORYTYPE_HOST;
  cudaMemcpy3DParms p{};
  p.srcPos = {d.srcXInBytes, d.srcY, d.srcZ};
  p.dstPos = {d.dstXInBytes, d.dstY, d.dstZ};
  p.srcPtr = {pointerTo(fromHost ? addressOf(d.srcHost) : d.srcDevice), d.srcPitch, 0, d.srcHeight};
  p.dstPtr = {toHost ? d.dstHost : pointerTo(d.dstDevice), d.dstPitch, 0, d.dstHeight};
  p.extent = {d.WidthInBytes, d.Height, d.Depth};
  if (d.srcMemoryType == CU_MEMORYTYPE_UNIFIED || d.dstMemoryType == CU_MEMORYTYPE_UNIFIED)
    p.kind = cudaMemcpyDefault;
  else if (fromHost)
    p.kind = toHost ? cudaMemcpyHostToHost : cudaMemcpyHostToDevice;
  else
    p.kind = toHost ? cudaMemcpyDeviceToHost : cudaMemcpyDeviceToDevice;
  return p;
}

} // namespace redscale::cudart
