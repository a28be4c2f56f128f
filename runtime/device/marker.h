// A point in a hardware queue. Every wait in the runtime, on the host or the GPU, is for markers.
#pragma once

#include "runtime/base/handles.h"
#include "runtime/hip/abi.h"

#include <llvm/ADT/IntrusiveRefCntPtr.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <vector>

namespace redscale {

class Device;
class MarkerPool;

class Marker {
public:
  enum class Timing : bool { Untimed, Timed };

  Marker(MarkerPool &pool, hip::Event event, Timing timing)
      : event(event), pool(pool), timing(timing) {}
  Marker(const Marker &) = delete;
  ~Marker();

  /// Whether the GPU has got this far.
  bool reached();

  /// How many markers the device has been given since this one.
  [[nodiscard]] uint64_t age() const;

  const hip::Event event;

private:
  friend class MarkerPool;
  friend struct llvm::IntrusiveRefCntPtrInfo<Marker>;

  // NOLINTBEGIN(readability-identifier-naming): IntrusiveRefCntPtr calls these.
  void Retain() { references.fetch_add(1, std::memory_order_relaxed); }
  void Release();
  // NOLINTEND(readability-identifier-naming)

  MarkerPool &pool;
  const Timing timing;
  std::atomic<unsigned> references{0};
  std::atomic<bool> seen{false};
  uint64_t serial = 0;
};

using MarkerRef = llvm::IntrusiveRefCntPtr<Marker>;

/// A device's unused markers. Creating and destroying a HIP event costs half as much as a record.
class MarkerPool {
public:
  explicit MarkerPool(const Device &device) : device(device) {}

  /// Marks the present end of `queue`, whose device must be selected. A failure leaves `end` alone.
  Status record(hip::Stream queue, Marker::Timing timing, MarkerRef &end);

private:
  friend class Marker;

  /// Each keeps one of HIP's commands and its signal, so there is a limit.
  struct Spares {
    Marker *markers[64];
    size_t count;
  };

  Result<Marker *> create(Marker::Timing timing);
  void recycle(Marker *marker) noexcept;

  const Device &device;
  Mutex mutex;
  Spares spares[2]{};
  std::atomic<uint64_t> recorded{0};
};

inline void Marker::Release() {
  if (references.fetch_sub(1, std::memory_order_acq_rel) == 1)
    pool.recycle(this);
}

/// Unfinished work, as the markers that follow it.
class Markers {
public:
  void add(const MarkerRef &marker);
  void add(const Markers &others);
  /// Makes it the only one.
  void assign(MarkerRef marker) {
    list.resize(1);
    list.front() = std::move(marker);
  }

  /// Forgets the markers that have been reached. True if none is left.
  bool isFinished();

  /// Success, NOT_READY, or the fault that keeps the work from ever finishing.
  Status query();

  /// Holds no lock, ours or HIP's, and ends on a fault.
  Status wait();

  [[nodiscard]] bool empty() const { return list.empty(); }
  [[nodiscard]] auto begin() const { return list.begin(); }
  [[nodiscard]] auto end() const { return list.end(); }

private:
  std::vector<MarkerRef> list;
};

/// Calls `query` until it gives anything but NOT_READY, or the process starts to exit.
Status pollUntilReady(llvm::function_ref<Status()> query);

} // namespace redscale
