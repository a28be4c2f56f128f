#include "runtime/device/stack_size.h"

#include "runtime/hip/library.h"

#include <algorithm>

namespace redscale {

Status StackSize::setLimit(size_t bytes) {
  std::lock_guard lock(mutex);
  return apply(bytes, largestFrame);
}

Status StackSize::reserveFrame(size_t bytes) {
  std::lock_guard lock(mutex);
  return bytes > largestFrame ? apply(limit, bytes) : success;
}

Status StackSize::apply(size_t newLimit, size_t newFrame) {
  // HIP refuses a size above its maximum. Only the program's own limit may cause that error.
  size_t size = std::max(newLimit, std::min(newLimit + newFrame, hip::largestStackSize));
  if (Status status = hip::check(hip::api().hipDeviceSetLimit(hip::stackSizeLimit, size));
      status.failed())
    return status;
  limit = newLimit;
  largestFrame = newFrame;
  return success;
}

} // namespace redscale
