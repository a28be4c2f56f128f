// The graph lock, which guards all graphs and captures. Launches do not take it.
#pragma once

#include "runtime/base/status.h"

namespace redscale {

/// Holds the graph lock for a scope. The lock is recursive.
class GraphLock {
public:
  GraphLock();
  GraphLock(const GraphLock &) = delete;
  ~GraphLock();

  /// Calls a program's function outside the lock: now if this thread does not hold it, and
  /// otherwise when the thread releases it.
  static void callOutside(CUhostFn function, void *data);
};

} // namespace redscale
