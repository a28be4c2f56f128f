#include "runtime/api/cudart/copy_description.h"

#include "runtime/api/cudart/front.h"
#include "runtime/array/array.h"
#include "runtime/array/copy_plan.h"

namespace redscale::cudart {
namespace {

struct Direction {
  CUmemorytype from, to;
};

/// Indexed by cudaMemcpyKind.
constexpr Direction directions[] = {{CU_MEMORYTYPE_HOST, CU_MEMORYTYPE_HOST},
                                    {CU_MEMORYTYPE_HOST, CU_MEMORYTYPE_DEVICE},
                                    {CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_HOST},
                                    {CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_DEVICE},
                                    {CU_MEMORYTYPE_UNIFIED, CU_MEMORYTYPE_UNIFIED}};

Result<void *> findInSymbol(const void *symbol, size_t offset, size_t size) {
  Result<Variable> variable = findVariable(symbol);
  if (variable.failed())
    return variable.status();
  if (offset > variable->size || size > variable->size - offset)
    return invalidValue("the range goes past the end of the variable");
  return pointerTo(variable->address + offset);
}

Result<Elements> elementsOf(cudaArray_t to, cudaArray_t from) {
  Found<Array> target = findUnlessNull<Array>(to), source = findUnlessNull<Array>(from);
  if (target.failed() || source.failed())
    return target.ok() ? source.status() : target.status();
  return Elements::of(target->get(), source->get());
}

Status checkEnd(const cudaMemcpy3DParms &p, cudaArray_t array, const cudaPitchedPtr &memory,
                Elements unit) {
  bool hasArray = p.dstArray || p.srcArray;
  if (hasArray && !array == !memory.ptr)
    return invalidValue("each end of the copy must be either an array or a pointer");
  if (!memory.ptr)
    return success;
  if (hasArray && p.extent.depth > 1 && unit.rows(p.extent.height) > memory.ysize)
    return fail(cudaErrorInvalidPitchValue, "there are more rows than a slice has");
  // NVIDIA's runtime compares a width in elements with a pitch in bytes here, and so do we.
  // planCopy() catches the cases that this misses.
  if ((p.extent.height > 1 || p.extent.depth > 1) && unit.rows(p.extent.width) > memory.pitch)
    return fail(cudaErrorInvalidPitchValue, "the rows are wider than the pitch");
  return success;
}

std::tuple<size_t, size_t, size_t> inBytes(cudaPos place, Elements unit) {
  return {unit.bytes(place.x), unit.rows(place.y), place.z};
}

cudaPos inTexels(size_t x, size_t y, size_t z, Elements unit) {
  return {x / unit.size * unit.side, y * unit.side, z};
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
  Result<Elements> unit = elementsOf(p.dstArray, p.srcArray);
  if (unit.failed())
    return unit.status();
  for (Status status :
       {checkEnd(p, p.dstArray, p.dstPtr, *unit), checkEnd(p, p.srcArray, p.srcPtr, *unit)})
    if (status.failed())
      return status;
  Result<CUDA_MEMCPY3D> d =
      describeCopy(p.dstPtr.ptr, p.srcPtr.ptr, unit->bytes(p.extent.width), enumValue(p.kind));
  if (d.failed())
    return d;
  if (p.srcArray && d->srcMemoryType == CU_MEMORYTYPE_HOST)
    return invalidValue("the kind says that the source array is on the host");
  if (p.srcArray)
    std::tie(d->srcMemoryType, d->srcArray) =
        std::pair(CU_MEMORYTYPE_ARRAY, reinterpret_cast<CUarray>(p.srcArray));
  if (p.dstArray)
    std::tie(d->dstMemoryType, d->dstArray) =
        std::pair(CU_MEMORYTYPE_ARRAY, reinterpret_cast<CUarray>(p.dstArray));
  // With an array at either end, NVIDIA's runtime counts both positions in its elements.
  std::tie(d->srcXInBytes, d->srcY, d->srcZ) = inBytes(p.srcPos, *unit);
  std::tie(d->dstXInBytes, d->dstY, d->dstZ) = inBytes(p.dstPos, *unit);
  std::tie(d->srcPitch, d->srcHeight) = std::tie(p.srcPtr.pitch, p.srcPtr.ysize);
  std::tie(d->dstPitch, d->dstHeight) = std::tie(p.dstPtr.pitch, p.dstPtr.ysize);
  std::tie(d->Height, d->Depth) = std::pair(unit->rows(p.extent.height), p.extent.depth);
  return d;
}

Result<CUDA_MEMCPY3D> describeCopyToSymbol(const void *symbol, const void *from, size_t size,
                                           size_t offset, int kind) {
  Result<void *> to = findInSymbol(symbol, offset, size);
  if (to.failed())
    return to.status();
  if (kind == cudaMemcpyHostToHost || kind == cudaMemcpyDeviceToHost)
    return badDirection;
  return describeCopy(*to, from, size, kind);
}

Result<CUDA_MEMCPY3D> describeCopyFromSymbol(void *to, const void *symbol, size_t size,
                                             size_t offset, int kind) {
  Result<void *> from = findInSymbol(symbol, offset, size);
  if (from.failed())
    return from.status();
  if (kind == cudaMemcpyHostToHost || kind == cudaMemcpyHostToDevice)
    return badDirection;
  return describeCopy(to, *from, size, kind);
}

Result<cudaMemcpy3DParms> parametersOf(const CUDA_MEMCPY3D &d) {
  bool fromHost = d.srcMemoryType == CU_MEMORYTYPE_HOST;
  bool toHost = d.dstMemoryType == CU_MEMORYTYPE_HOST;
  cudaMemcpy3DParms p{};
  if (d.srcMemoryType == CU_MEMORYTYPE_ARRAY)
    p.srcArray = reinterpret_cast<cudaArray_t>(d.srcArray);
  else
    p.srcPtr = {pointerTo(fromHost ? addressOf(d.srcHost) : d.srcDevice), d.srcPitch, 0,
                d.srcHeight};
  if (d.dstMemoryType == CU_MEMORYTYPE_ARRAY)
    p.dstArray = reinterpret_cast<cudaArray_t>(d.dstArray);
  else
    p.dstPtr = {toHost ? d.dstHost : pointerTo(d.dstDevice), d.dstPitch, 0, d.dstHeight};
  Result<Elements> unit = elementsOf(p.dstArray, p.srcArray);
  if (unit.failed())
    return unit.status();
  p.srcPos = inTexels(d.srcXInBytes, d.srcY, d.srcZ, *unit);
  p.dstPos = inTexels(d.dstXInBytes, d.dstY, d.dstZ, *unit);
  auto [width, height, depth] = inTexels(d.WidthInBytes, d.Height, d.Depth, *unit);
  p.extent = {width, height, depth};
  if (d.srcMemoryType == CU_MEMORYTYPE_UNIFIED || d.dstMemoryType == CU_MEMORYTYPE_UNIFIED)
    p.kind = cudaMemcpyDefault;
  else if (fromHost)
    p.kind = toHost ? cudaMemcpyHostToHost : cudaMemcpyHostToDevice;
  else
    p.kind = toHost ? cudaMemcpyDeviceToHost : cudaMemcpyDeviceToDevice;
  return p;
}

} // namespace redscale::cudart
