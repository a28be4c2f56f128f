// Markers: points in a hardware queue, each backed by a HIP event. Every wait in the runtime, on
// the host or on the GPU, is a wait for markers.
#pragma once

#include "runtime/base/handles.h"
#include "runtime/hip/abi.h"

#include <llvm/ADT/IntrusiveRefCntPtr.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <vector>

namespace redscale {

class MarkerPool;

class Marker {
public:
  enum class Timing : bool { Untimed, Timed };

  Marker(MarkerPool &pool, hip::Event event, Timing timing)
      : event(event), pool(pool), timing(timing) {}
  Marker(const Marker &) = delete;
  ~Marker();

  /// Whether the GPU has finished all the work before this marker.
  bool reached();

  /// How many markers have been recorded on the device since this one.
  [[nodiscard]] uint64_t age() const;

  const hip::Event event;

private:
  friend class AtomicMarkerRef;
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

/// Recycles one device's markers, because creating and destroying a HIP event costs half as much as
/// recording it.
class MarkerPool {
public:
  /// Records a marker after the work now in `queue`, and stores it in `end`. The queue's device
  /// must be selected. A failure leaves `end` unchanged.
  Status record(hip::Stream queue, Marker::Timing timing, MarkerRef &end);

private:
  friend class Marker;

  /// The unused markers of one timing. Each keeps a HIP command and its signal alive, so their
  /// number is limited.
  struct Spares {
    /// Recording an event frees the marker that it held before, and the next record takes that one.
    /// Keeping it here spares both of them the mutex.
    std::atomic<Marker *> newest;
    /// Guarded by the pool's mutex.
    Marker *older[63];
    size_t olderCount;
  };

  Result<Marker *> takeOlderOrCreate(Marker::Timing timing);
  void keepAsOlder(Marker *marker) noexcept;
  void recycle(Marker *marker) noexcept;

  std::mutex mutex;
  Spares spares[2]{};
  std::atomic<uint64_t> recorded{0};
};

inline void Marker::Release() {
  if (references.fetch_sub(1, std::memory_order_acq_rel) == 1)
    pool.recycle(this);
}

/// Passes a marker from one thread to another without a lock. The reference can only be moved in or
/// out, never copied, so no thread can touch a marker that another is releasing.
class AtomicMarkerRef {
public:
  AtomicMarkerRef() = default;
  AtomicMarkerRef(const AtomicMarkerRef &) = delete;
  ~AtomicMarkerRef() { store(nullptr); }

  void store(MarkerRef marker) {
    Marker *old = held.exchange(marker.get());
    marker.resetWithoutRelease();
    if (old)
      old->Release();
  }

  /// Leaves this empty.
  MarkerRef take() {
    MarkerRef marker = held.exchange(nullptr);
    if (marker)
      marker->Release();
    return marker;
  }

private:
  std::atomic<Marker *> held{nullptr};
};

/// A set of markers. It stands for all the work that comes before any of them.
class Markers {
public:
  void add(const MarkerRef &marker);
  void add(const Markers &others);
  /// Forgets the markers that the GPU has reached.
  void dropFinished();
  /// Calls dropFinished(), and says whether no marker is left.
  [[nodiscard]] bool isFinished();

  /// Returns success if the work has finished, NOT_READY if it has not, or the sticky error after a
  /// fault.
  Status query();

  /// Waits until the work has finished or a kernel has faulted. It holds no lock meanwhile, neither
  /// ours nor HIP's.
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
