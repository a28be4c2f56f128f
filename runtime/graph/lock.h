// One lock guards all graphs and captures. Launches do not take it.
#pragma once

#include "runtime/base/status.h"

namespace redscale {

/// Holds the lock. A thread that has it may take it again.
class GraphLock {
public:
  GraphLock();
  GraphLock(const GraphLock &) = delete;
  ~GraphLock();

  /// Calls a program's function now, or when this thread gives up the lock.
  static void callOutside(CUhostFn function, void *data);
};

} // namespace redscale
