// Pinned buffers for small copies from pageable memory. CUDA returns from those at once even if
// the stream is busy, where HIP would wait for it.
#pragma once

#include "runtime/device/marker.h"

#include <deque>
#include <mutex>

namespace redscale {

class StagingPool {
public:
  static constexpr size_t bufferSize = 64 << 10;

  /// Null if too many are in use. The device must be selected.
  void *acquire();

  /// The buffer is free again once `readers` have finished.
  void release(void *buffer, Markers readers);

private:
  std::mutex mutex;
  unsigned count = 0;
  std::deque<std::pair<void *, Markers>> released;
};

} // namespace redscale
