// Shows what waits for what, by holding a stream at a kernel until the host lets it go.
#pragma once

#include "scenario.h"

#include <atomic>
#include <thread>

static __global__ void waitAtGate(volatile int *open) {
  while (!*open)
    __nanosleep(20000);
}

static __global__ void raiseFlag(volatile int *flag) { *flag = 1; }

/// Whether `condition` comes true within a second.
template <class Condition> bool soon(Condition condition) {
  for (int tries = 0; tries < 1000 && !condition(); ++tries)
    usleep(1000);
  return condition();
}

class Gate {
public:
  Gate() : cells(pinnedArray<int>(256)) {
    // Loading a kernel may wait for the device, so both are loaded while it is idle.
    cudaFuncAttributes ignored{};
    NEED(cudaFuncGetAttributes(&ignored, waitAtGate));
    NEED(cudaFuncGetAttributes(&ignored, raiseFlag));
  }
  Gate(const Gate &) = delete;
  ~Gate() { open(); }

  void hold(cudaStream_t stream) {
    waitAtGate<<<1, 1, 0, stream>>>(cells);
    NEED(cudaGetLastError());
  }
  void open() { cells[0] = 1; }

  /// Whether a kernel put on `stream` now gets to run.
  bool passes(cudaStream_t stream) {
    volatile int *flag = &cells[++used];
    raiseFlag<<<1, 1, 0, stream>>>(flag);
    NEED(cudaGetLastError());
    return soon([flag] { return *flag != 0; });
  }

  /// Whether `call` returns before the gate is opened. It is open afterwards.
  template <class Call> bool returnsWhileShut(Call call) {
    std::atomic<bool> returned{false};
    bool early = false;
    std::thread opener([&] {
      early = soon([&] { return returned.load(); });
      open();
    });
    call();
    returned = true;
    opener.join();
    return early;
  }

private:
  volatile int *cells;
  int used = 0;
};
