// An allocator of 64-bit words in coherent host memory, which the host and running kernels can both
// read and write.
#pragma once

#include "runtime/base/status.h"

#include <cstdint>
#include <mutex>
#include <vector>

namespace redscale {

class Device;

class PinnedWords {
public:
  /// Returns a word that every device can reach. It holds 0, or the value that it had when it was
  /// last released.
  Result<uint64_t *> acquire(const Device &device);
  void release(uint64_t *word);

private:
  std::mutex mutex;
  std::vector<uint64_t *> unused;
};

} // namespace redscale
