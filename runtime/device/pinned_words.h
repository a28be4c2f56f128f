// Words of host memory that the host and running kernels both see at once.
#pragma once

#include "runtime/base/status.h"

#include <cstdint>
#include <mutex>
#include <vector>

namespace redscale {

class Device;

class PinnedWords {
public:
  /// The word is 0, or what it was when it was given back. Every device can reach it.
  Result<uint64_t *> acquire(const Device &device);
  void release(uint64_t *word);

private:
  std::mutex mutex;
  std::vector<uint64_t *> unused;
};

} // namespace redscale
