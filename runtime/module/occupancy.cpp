// HIP's own occupancy calculator counts one compute unit, but a kernel runs on a workgroup
// processor, which has two. So it gives half the true figure, and we do not use it.
#include "runtime/module/occupancy.h"

#include "runtime/base/limits.h"
#include "runtime/device/device.h"

#include <llvm/Support/MathExtras.h>

namespace redscale {

/// LDS is allocated in multiples of this many bytes.
constexpr size_t sharedGranule = 1024;

Result<int> blocksPerSm(Function &function, int threads, size_t sharedBytes, unsigned flags) {
  if (threads <= 0 || flags > CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE)
    return invalidValue("the block is empty, or the flags are unknown");
  if (unsigned(threads) > function.info.maxThreads || sharedBytes > function.dynamicSharedLimit)
    return 0;

  unsigned file = function.code->owner->device.target.vgprsPerSimd;
  unsigned registers = llvm::alignTo(std::max(function.info.registers, 1U), file / 64);
  unsigned waves = limits::simdsPerSm * std::min(limits::wavesPerSimd, file / registers);
  size_t blocks =
      std::min<size_t>(limits::blocksPerSm, waves / llvm::divideCeil(threads, limits::warpSize));
  if (size_t shared = llvm::alignTo(function.info.sharedBytes + sharedBytes, sharedGranule))
    blocks = std::min(blocks, limits::sharedPerSm / shared);
  return int(blocks);
}

Status bestBlockSize(int &blocks, int &threads, Function &function, const SmSet &sms,
                     llvm::function_ref<size_t(int)> sharedBytesFor, int threadLimit,
                     unsigned flags) {
  if (threadLimit < 0)
    return invalidValue("the limit on the block size is negative");
  int largest = int(function.info.maxThreads), warp = limits::warpSize;
  if (threadLimit)
    largest = std::min(largest, threadLimit);

  int bestSize = 0, bestCount = 0;
  for (int size = largest; size > 0; size = (size - 1) / warp * warp) {
    Result<int> count = blocksPerSm(function, size, sharedBytesFor(size), flags);
    if (count.failed())
      return count.status();
    if (*count * size > bestCount * bestSize) {
      bestSize = size;
      bestCount = *count;
    }
  }
  blocks = bestCount * int(sms.count());
  threads = bestSize;
  return success;
}

Result<size_t> availableShared(Function &function, int blocks, int threads) {
  Result<int> most = blocksPerSm(function, threads, 0, 0);
  if (most.failed())
    return most.status();
  if (blocks <= 0 || blocks > *most)
    return invalidValue("so many blocks do not fit on an SM");
  size_t share = llvm::alignDown(limits::sharedPerSm / blocks, sharedGranule);
  return std::min(share - std::min(share, function.info.sharedBytes),
                  size_t(function.dynamicSharedLimit));
}

} // namespace redscale
