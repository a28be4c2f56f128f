// A point in a hardware queue. Every wait in the runtime, on the host or the GPU, is for markers.
#pragma once

#include "runtime/core/handles.h"
#include "runtime/hip/abi.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <chrono>
#include <vector>

namespace redscale {

class Marker {
public:
  enum class Timing : bool { Untimed, Timed };

  /// Marks the present end of `queue`, whose device must be selected.
  static Found<Marker> record(hip::Stream queue, Timing timing);

  explicit Marker(hip::Event event) : event(event) {}
  Marker(const Marker &) = delete;
  ~Marker();

  /// Whether the GPU has got this far.
  bool reached();

  const hip::Event event;
  const std::chrono::steady_clock::time_point recordedAt = std::chrono::steady_clock::now();

private:
  std::atomic<bool> seen{false};
};

/// Unfinished work, as the markers that follow it.
class Markers {
public:
  void add(const Ref<Marker> &marker);
  void add(const Markers &others);

  /// Forgets the markers that have been reached. True if none is left.
  bool settle();

  /// Success, NOT_READY, or the fault that keeps the work from ever finishing.
  Status query();

  /// Holds no lock, ours or HIP's, and ends on a fault.
  Status wait();

  [[nodiscard]] bool empty() const { return list.empty(); }
  [[nodiscard]] auto begin() const { return list.begin(); }
  [[nodiscard]] auto end() const { return list.end(); }

private:
  std::vector<Ref<Marker>> list;
};

/// Calls `query` until it gives anything but NOT_READY, or the process starts to exit.
Status pollUntilReady(llvm::function_ref<Status()> query);

} // namespace redscale
