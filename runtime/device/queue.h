// Hardware queues, and how many streams share a few of them.
//
// A GPU has only a handful of queue slots, and HIP gives each masked stream a queue of its own.
// So a stream holds a queue only while it is using it, and an idle queue goes to whoever asks.
#pragma once

#include "runtime/device/marker.h"
#include "runtime/device/sm_set.h"

#include <deque>
#include <mutex>
#include <optional>

namespace redscale {

class Device;

/// One stream's unbroken use of a queue. The queue's mutex guards it.
struct QueueLease {
  /// After the stream's last work on the queue, unless `unmarked`.
  MarkerRef end;
  bool hasUnmarkedWork = false;
};

/// One HIP stream. Every method needs `mutex` held.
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

  /// Brings the tenant's `end` up to date.
  Status markEnd();

  /// Ends the present tenancy and starts a new one.
  Found<QueueLease> startLease();

  /// The age of the oldest marker that the queue has not reached; nothing if it is idle.
  std::optional<uint64_t> backlog();

  Device &device;
  const hip::Stream stream;
  const bool urgent;
  std::mutex mutex;

private:
  Ref<QueueLease> currentLease;
  /// The ends of earlier tenancies, oldest first.
  std::deque<MarkerRef> earlier;
};

/// The most queues that a program may ask one green context to use.
inline constexpr unsigned maxQueues = 32;

/// How many a green context uses at most, unless it asks for another number.
unsigned maskedQueueLimit();

class QueuePool {
public:
  /// With a mask, the queues run only on those SMs, and there are at most `maskedLimit`.
  QueuePool(Device &device, std::optional<SmSet> mask, unsigned maskedLimit = 0)
      : device(device), mask(mask), maskedLimit(maskedLimit) {}
  QueuePool(const QueuePool &) = delete;
  ~QueuePool();

  /// Queues for the work of host steps, which share no hardware queue with other pools'.
  static Ref<QueuePool> forDeferredWork(Device &device, std::optional<SmSet> mask);

  /// An idle queue, else a new one, else the one that is least behind.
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
