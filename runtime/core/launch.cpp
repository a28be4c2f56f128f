#include "runtime/core/launch.h"

#include "common/launch_info.h"
#include "runtime/core/device.h"
#include "runtime/core/limits.h"
#include "runtime/core/occupancy.h"
#include "runtime/hip/library.h"

#include <llvm/ADT/SmallVector.h>

namespace redscale {
namespace {

uint64_t volume(dim3 size) { return uint64_t(size.x) * size.y * size.z; }

bool fits(dim3 size, const unsigned (&limit)[3]) {
  return size.x - 1 < limit[0] && size.y - 1 < limit[1] && size.z - 1 < limit[2];
}

Status check(const Launch &launch, Function &function, Stream &stream) {
  if (!launch.hasValidShape())
    return invalidValue("the grid or the block is empty, or larger than the device allows");
  if (volume(launch.block) > function.info.maxThreads)
    return invalidValue("the block has more threads than the kernel's launch bounds allow");
  if (launch.sharedBytes > function.dynamicSharedLimit)
    return invalidValue("more dynamic shared memory than the kernel's attribute allows");
  if (!launch.arguments && !function.info.parameters.empty())
    return invalidValue("the kernel has parameters, but no arguments were given");
  if (function.code->owner.get() != &stream.context->owner())
    return fail(CUDA_ERROR_INVALID_HANDLE, "the kernel and the stream are of different contexts");
  if (uint64_t(launch.grid.x) * launch.block.x > UINT32_MAX) {
    tellUser("cannot launch %s: an AMD GPU takes fewer than 2^32 threads along x",
             function.name.c_str());
    return invalidValue("the grid has 2^32 threads or more along x");
  }
  return success;
}

Status enqueue(const Launch &launch, Function &function, Stream &stream) {
  static std::atomic<uint64_t> grids;
  LaunchInfo info{++grids, uint32_t(launch.sharedBytes), launch.cooperative};
  llvm::SmallVector<void *, 16> extended;
  if (function.info.takesLaunchInfo) {
    extended.append(launch.arguments, launch.arguments + function.info.parameters.size());
    extended.push_back(&info);
  }
  void **arguments = extended.empty() ? launch.arguments : extended.data();
  return stream.submit([&](hip::Stream queue) {
    return hip::api().hipModuleLaunchKernel(
        function.kernel, launch.grid.x, launch.grid.y, launch.grid.z, launch.block.x,
        launch.block.y, launch.block.z, launch.sharedBytes, queue, arguments, nullptr);
  });
}

/// HIP's cooperative launch uses one queue for the whole device, and would escape a CU mask. So
/// this is a plain launch of a grid that fits. Two such grids could each take half of what the
/// other needs, so they take turns wherever their SMs overlap.
Status enqueueCooperative(const Launch &launch, Function &function, Stream &stream) {
  const SmSet &sms = stream.context->sms;
  Result<int> perSm = blocksPerSm(function, int(volume(launch.block)), launch.sharedBytes, 0);
  if (!perSm)
    return perSm.status();
  if (volume(launch.grid) > *perSm * sms.count())
    return fail(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, "the blocks cannot all run at once");

  auto &[mutex, running] = stream.context->device.cooperative;
  std::lock_guard lock(mutex);
  Markers rivals;
  for (auto &[others, work] : running)
    if (!work.settle() && (others & sms).any())
      rivals.add(work);
  std::erase_if(running, [](const auto &entry) { return entry.second.empty(); });
  if (Status failed = stream.waitFor(rivals))
    return failed;
  if (Status failed = enqueue(launch, function, stream))
    return failed;
  return stream.unfinished().storeIn(running.emplace_back(sms, Markers()).second);
}

} // namespace

bool Launch::hasValidShape() const {
  return fits(grid, limits::gridDim) && fits(block, limits::blockDim) &&
         volume(block) <= limits::threadsPerBlock;
}

Status Launch::apply(const CUlaunchAttribute *attributes, unsigned count) {
  if (count && !attributes)
    return invalidValue("the attributes are null");
  for (const CUlaunchAttribute &attribute : std::span(attributes, count)) {
    const CUlaunchAttributeValue &value = attribute.value;
    switch (numberOf(attribute.id)) {
    case CU_LAUNCH_ATTRIBUTE_COOPERATIVE:
      cooperative = value.cooperative;
      break;
    case CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION:
      if (volume({value.clusterDim.x, value.clusterDim.y, value.clusterDim.z}) > 1)
        return fail(CUDA_ERROR_NOT_SUPPORTED, "RDNA has no thread block clusters");
      break;
    case CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT:
    case CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT:
      return fail(CUDA_ERROR_NOT_SUPPORTED, "a kernel cannot signal an event before it ends");
    // Hints and permissions: a launch that makes no use of them is still right.
    case CU_LAUNCH_ATTRIBUTE_IGNORE:
    case CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW:
    case CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE:
    case CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION:
    case CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION:
    case CU_LAUNCH_ATTRIBUTE_PRIORITY:
    case CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
    case CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN:
    case CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
      break;
    default:
      return invalidValue("a launch cannot have this attribute");
    }
  }
  return success;
}

Status Launch::submit(Function &function, Stream &stream) const {
  if (Status failed = check(*this, function, stream))
    return failed;
  return (cooperative ? enqueueCooperative : enqueue)(*this, function, stream);
}

} // namespace redscale
