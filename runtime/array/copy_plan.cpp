#include "runtime/array/copy_plan.h"

#include "runtime/array/array.h"

#include <llvm/Support/MathExtras.h>

namespace redscale {
namespace {

/// The source's or the destination's half of a description.
struct End {
  int type;
  const void *host;
  CUdeviceptr device;
  CUarray array;
  size_t x, y, z, level, pitch, rows;

  [[nodiscard]] bool isLayeredLines() const {
    Found<Array> found = type == CU_MEMORYTYPE_ARRAY ? Array::find(array) : Ref<Array>();
    return found.ok() && *found && !(*found)->shape.height && (*found)->shape.depth;
  }

  [[nodiscard]] Result<Region> inArray(Extent extent) const {
    if (extent.empty())
      return Region();
    Found<Array> found = Array::find(array);
    if (found.failed() || level)
      return invalidValue("there is no such array, or the level of detail is not 0");
    return (*found)->regionAt(x, y, z, extent);
  }

  [[nodiscard]] Result<Region> region(Extent extent) const {
    if (type == CU_MEMORYTYPE_ARRAY)
      return inArray(extent);
    if (type < CU_MEMORYTYPE_HOST || type > CU_MEMORYTYPE_UNIFIED)
      return invalidValue("there is no such memory type");
    Region region(type == CU_MEMORYTYPE_HOST ? addressOf(host) : device,
                  type == CU_MEMORYTYPE_DEVICE ? Region::Claim::Device : Region::Claim::Any, pitch,
                  rows);
    if (Status status = region.moveTo(x, y, z, extent); status.failed())
      return status;
    return region;
  }
};

} // namespace

Result<Elements> Elements::of(const Array *to, const Array *from) {
  if (!to && !from)
    return Elements();
  const ArrayFormat &format = (from ? from : to)->shape.format;
  if (to && to->shape.format.texel.elementSize != format.texel.elementSize)
    return invalidValue("the arrays' elements differ in size");
  return Elements{format.texel.elementSize, format.blockSide()};
}

size_t Elements::bytes(size_t texels) const { return llvm::SaturatingMultiply(rows(texels), size); }

Result<CopyPlan> planCopy(const CUDA_MEMCPY3D &d) {
  End to{enumValue(d.dstMemoryType),
         d.dstHost,
         d.dstDevice,
         d.dstArray,
         d.dstXInBytes,
         d.dstY,
         d.dstZ,
         d.dstLOD,
         d.dstPitch,
         d.dstHeight};
  End from{enumValue(d.srcMemoryType),
           d.srcHost,
           d.srcDevice,
           d.srcArray,
           d.srcXInBytes,
           d.srcY,
           d.srcZ,
           d.srcLOD,
           d.srcPitch,
           d.srcHeight};
  // For a layered 1D array, NVIDIA's driver matches each layer with one row of the other end.
  if (to.isLayeredLines() || from.isLayeredLines())
    to.rows = from.rows = 1;
  CopyPlan plan{{}, {}, {d.WidthInBytes, d.Height, d.Depth}};
  if (Status status = to.region(plan.extent).storeIn(plan.to); status.failed())
    return status;
  if (Status status = from.region(plan.extent).storeIn(plan.from); status.failed())
    return status;
  return plan;
}

Status copy(Stream &stream, Call call, Result<CUDA_MEMCPY3D> description) {
  Result<CopyPlan> plan = description.ok() ? planCopy(*description) : description.status();
  return plan.ok() ? copy(stream, call, plan->to, plan->from, plan->extent) : plan.status();
}

} // namespace redscale
