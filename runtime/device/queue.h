// Hardware queues, and how many CUDA streams share a few of them.
//
// A GPU has only a handful of hardware queues, and HIP gives each CU-masked stream one of its own.
// So a CUDA stream does not own a queue. It leases one from a pool, and the lease ends when the
// pool gives that queue to another stream.
#pragma once

#include "runtime/device/marker.h"
#include "runtime/device/sm_set.h"

#include <deque>
#include <mutex>
#include <optional>

namespace redscale {

class Device;

/// One stream's uninterrupted use of a queue. The queue's mutex guards it.
struct QueueLease {
  /// A marker after the stream's last work on the queue. It is out of date while `hasUnmarkedWork`
  /// is set.
  MarkerRef end;
  bool hasUnmarkedWork = false;
};

/// One HIP stream. Every method but destroy() needs `mutex` held.
class Queue {
public:
  Queue(Device &device, hip::Stream stream, bool urgent)
      : device(device), stream(stream), urgent(urgent) {}
  Queue(const Queue &) = delete;
  /// Waits for the queue's work, and destroys the HIP stream. The pool calls this when it is
  /// destroyed. Streams may keep the Queue object for longer, but then use only its mutex.
  void destroy();

  [[nodiscard]] bool isCurrentLease(const Ref<QueueLease> &lease) const {
    return currentLease == lease;
  }

  /// Records a marker after the current lease's work, if there is none yet.
  Status markEnd();

  /// Ends the current lease and starts a new one.
  Found<QueueLease> startLease();

  /// Measures how far behind the queue is, as the age of the oldest marker that it has not reached.
  /// Returns nothing if the queue is idle.
  std::optional<uint64_t> backlog();

  Device &device;
  const hip::Stream stream;
  const bool urgent;
  std::mutex mutex;

private:
  Ref<QueueLease> currentLease;
  /// The end markers of earlier leases that may still be unfinished, oldest first.
  std::deque<MarkerRef> earlier;
};

/// The most queues that a program may ask one green context to use.
inline constexpr unsigned maxQueues = 32;

/// The most queues that a green context uses, unless the program asks for another number.
unsigned maskedQueueLimit();

class QueuePool {
public:
  /// With a mask, the queues run only on those SMs, and there are at most `maskedLimit`.
  QueuePool(Device &device, std::optional<SmSet> mask, unsigned maskedLimit = 0)
      : device(device), mask(mask), maskedLimit(maskedLimit) {}
  QueuePool(const QueuePool &) = delete;
  ~QueuePool();

  /// Returns the pool for deferred work (see context/deferred_work.h). It shares no hardware queue
  /// with the other pools.
  static Ref<QueuePool> forDeferredWork(Device &device, std::optional<SmSet> mask);

  /// Returns an idle queue if there is one, or else a new one, or at the limit the one that is
  /// least behind.
  Found<Queue> choose(int priority);

  [[nodiscard]] bool suits(const Queue &queue, int priority) const {
    return queue.urgent == isUrgent(priority);
  }

private:
  /// HIP cannot give a masked stream a priority.
  [[nodiscard]] bool isUrgent(int priority) const { return priority < 0 && !mask; }
  Found<Queue> create(bool urgent);

  Device &device;
  const std::optional<SmSet> mask;
  const unsigned maskedLimit;
  bool isForDeferredWork = false;
  std::mutex mutex;
  std::vector<Ref<Queue>> queues;
};

} // namespace redscale
