// The attributes of a kernel launch. A stream passes them to a capture, and a kernel node keeps
// them.
#pragma once

#include "runtime/base/status.h"

#include <optional>

namespace redscale {

/// Only `cooperative` and `sharedMemoryMode` change what a launch in a stream does. The rest are
/// hints, which are stored so that a graph node can use them or report them.
struct LaunchAttributes {
  LaunchAttributes(bool cooperative = false) : cooperative(cooperative) {}

  Status set(int which, const CUlaunchAttributeValue &value);

  bool cooperative;
  /// Whether the kernel may start before the previous kernel has ended.
  bool mayOverlap = false;
  std::optional<int> priority;
  int syncDomain = 0, clusterPolicy = 0;
  unsigned carveout = 0;
  unsigned sharedMemoryMode = CU_SHARED_MEMORY_MODE_DEFAULT;
};

} // namespace redscale
