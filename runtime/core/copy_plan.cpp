#include "runtime/core/copy_plan.h"

namespace redscale {
namespace {

/// The source's or the destination's half of a description.
struct End {
  int type;
  const void *host;
  CUdeviceptr device;
  size_t x, y, z, pitch, rows;

  Result<Region> region(Extent extent) const {
    if (type == CU_MEMORYTYPE_ARRAY)
      return fail(CUDA_ERROR_INVALID_HANDLE, "there are no CUDA arrays to copy");
    if (type < CU_MEMORYTYPE_HOST || type > CU_MEMORYTYPE_UNIFIED)
      return invalidValue("there is no such memory type");
    Region region(type == CU_MEMORYTYPE_HOST ? addressOf(host) : device,
                  type == CU_MEMORYTYPE_DEVICE ? Region::Claim::Device : Region::Claim::Any, pitch,
                  rows);
    if (Status failed = region.moveTo(x, y, z, extent))
      return failed;
    return region;
  }
};

} // namespace

Result<CopyPlan> planCopy(const CUDA_MEMCPY3D &d) {
  End to{numberOf(d.dstMemoryType),
         d.dstHost,
         d.dstDevice,
         d.dstXInBytes,
         d.dstY,
         d.dstZ,
         d.dstPitch,
         d.dstHeight};
  End from{numberOf(d.srcMemoryType),
           d.srcHost,
           d.srcDevice,
           d.srcXInBytes,
           d.srcY,
           d.srcZ,
           d.srcPitch,
           d.srcHeight};
  CopyPlan plan{{}, {}, {d.WidthInBytes, d.Height, d.Depth}};
  if (Status failed = to.region(plan.extent).storeIn(plan.to))
    return failed;
  if (Status failed = from.region(plan.extent).storeIn(plan.from))
    return failed;
  return plan;
}

Status copy(Stream &stream, Call call, Result<CUDA_MEMCPY3D> description) {
  Result<CopyPlan> plan = description ? planCopy(*description) : description.status();
  return plan ? copy(stream, call, plan->to, plan->from, plan->extent) : plan.status();
}

} // namespace redscale
