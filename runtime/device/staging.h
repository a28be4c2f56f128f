// Pinned staging buffers for small copies from pageable memory. CUDA returns from such a copy at
// once even if the stream is busy, whereas HIP would wait for the stream.
#pragma once

#include "runtime/device/marker.h"

#include <deque>
#include <mutex>

namespace redscale {

class StagingPool {
public:
  static constexpr size_t bufferSize = 64 << 10;

  /// Returns a buffer, or null if too many are in use. The device must be selected.
  void *acquire();

  /// The buffer is free again once `readers` have finished.
  void release(void *buffer, Markers readers);

private:
  std::mutex mutex;
  unsigned count = 0;
  std::deque<std::pair<void *, Markers>> released;
};

} // namespace redscale
