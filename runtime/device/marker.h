// A point in a hardware queue. Every wait in the runtime, on the host or the GPU, is for markers.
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

  /// Whether the GPU has got this far.
  bool reached();

  /// How many markers the device has been given since this one.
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

/// A device's unused markers. Creating and destroying a HIP event costs half as much as a record.
class MarkerPool {
public:
  /// Marks the present end of `queue`, whose device must be selected. A failure leaves `end` alone.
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

/// Unfinished work, as the markers that follow it.
class Markers {
public:
  void add(const MarkerRef &marker);
  void add(const Markers &others);
  /// Forgets the markers that the GPU has reached.
  void dropFinished();
  /// Calls dropFinished(), and says whether no marker is left.
  [[nodiscard]] bool isFinished();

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
