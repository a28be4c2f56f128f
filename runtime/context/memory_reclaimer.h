// The interface through which contexts, streams and events give memory back. Memory is in a higher
// layer, which implements this in memory/reclaimer.cpp.
#pragma once

namespace redscale {

class Context;
class Device;

/// Its methods take the locks of pools and contexts, so call them with no such lock held.
class MemoryReclaimer {
public:
  /// Frees every allocation of a context that is being destroyed, and whose work has finished.
  virtual void freeAllOf(Context &context) = 0;
  /// Does what CUDA does whenever the program has synchronised: pools shrink to their release
  /// thresholds, and deferred frees run if they are ready.
  virtual void releaseUnused() = 0;
  /// Frees all that it can on a device that has run out of memory, and may wait for the device.
  virtual void reclaim(Device &device) = 0;

protected:
  ~MemoryReclaimer() = default;
};

/// The memory layer sets this when libredscale.so is loaded.
extern MemoryReclaimer *memoryReclaimer;

} // namespace redscale
