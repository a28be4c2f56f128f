// The stack of a kernel whose need is unknown when it is compiled: one with recursion, a call
// through a pointer, or alloca.
#pragma once

#include "runtime/base/status.h"

#include <mutex>

namespace redscale {

/// HIP gives such a kernel the larger of its own frame and the device's stack size, so a large
/// frame leaves no room for calls. The size that HIP gets is therefore the program's limit plus the
/// largest such frame. Call the methods with the device selected.
class StackSize {
public:
  static constexpr size_t defaultLimit = 1024;

  /// Implements cudaLimitStackSize.
  Status setLimit(size_t bytes);
  /// Keeps the whole limit free above a frame of this size.
  Status reserveFrame(size_t bytes);

private:
  Status apply(size_t newLimit, size_t newFrame);

  std::mutex mutex;
  size_t limit = defaultLimit, largestFrame = 0;
};

} // namespace redscale
