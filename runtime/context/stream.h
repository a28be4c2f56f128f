// A CUDA stream: an ordered sequence of work. It leases a hardware queue to run that work on.
#pragma once

#include "runtime/context/capture_recorder.h"
#include "runtime/context/free_order.h"
#include "runtime/device/queue.h"
#include "runtime/device/this_thread.h"
#include "runtime/hip/library.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace redscale {

class Context;

/// Which default stream a null handle means. That depends on which variant of a function was
/// called.
enum class NullStream : bool { Legacy, PerThread };

/// What the streams of one context share for CUDA's default-stream rules. By comparing a count with
/// its last value, a stream can tell without a lock that there is nothing new to wait for.
struct ImplicitSync {
  /// How many operations the legacy stream has been given, and how many all blocking streams have.
  std::atomic<uint64_t> legacyOperations{0}, blockingOperations{0};
  std::atomic<unsigned> capturingBlockingStreams{0};
};

class Stream : public HandleObject<Stream, CUstream, handles::Kind::Stream>,
               public std::enable_shared_from_this<Stream> {
public:
  /// Explicit streams are the program's own, and Internal ones the runtime's. A DeferredWork stream
  /// is not in its context's list, because the stream that deferred the work already waits for it.
  enum class Role : uint8_t { Explicit, Legacy, PerThread, Internal, DeferredWork };

  static Result<CUstream> create(Context &context, unsigned flags, int priority);

  /// Finds the stream that a program's handle names. For a default stream it calls `current` to get
  /// the current context.
  [[gnu::always_inline]] static Held<Stream> resolve(CUstream handle, NullStream meaning,
                                                     Held<Context> (*current)()) {
    if (!handle || handle == CU_STREAM_LEGACY || handle == CU_STREAM_PER_THREAD) {
      bool perThread = handle ? handle == CU_STREAM_PER_THREAD : meaning == NullStream::PerThread;
      Result<uint64_t> number = findDefault(perThread, current);
      return number.ok() ? pinDefault(*number) : number.status();
    }
    if (Status status = checkGpuUsable(); status.failed())
      return status;
    return pin(handle);
  }

  /// Finds a default stream by its internal handle, which only its context and its thread know.
  [[gnu::always_inline]] static Held<Stream> pinDefault(uint64_t number) {
    return handles::pin<Stream>(handles::Kind::DefaultStream, number,
                                CUDA_ERROR_CONTEXT_IS_DESTROYED);
  }

  Stream(Ref<Context> context, Role role, bool blocking, int priority);

  /// Destroys the stream without waiting. Its work continues to run.
  Status destroy();

  /// Submits work: calls `enqueue` with the HIP stream to put it on. All GPU work of a stream
  /// passes through here.
  template <class Enqueue> [[gnu::always_inline]] Status submit(Enqueue enqueue) {
    if (Status status = startWork(); status.failed()) [[unlikely]]
      return status;
    WorkGuard guard{*this};
    return hip::check(enqueue(queue->stream));
  }

  /// Makes later work wait for `work`.
  Status waitFor(const Markers &work);

  /// Returns markers for the stream's work so far, as an event records it. For the default-stream
  /// rules, this counts as an operation in the stream.
  Result<Markers> record(Marker::Timing timing);
  /// The fast path of record(). Returns null if the stream needs any preparation first.
  MarkerRef recordIfReady(Marker::Timing timing);

  /// Returns the unfinished work that this stream has been given, or has been told to wait for.
  Result<Markers> unfinished();

  Status query();
  Status synchronize();
  /// Like synchronize(), but the legacy stream does not wait for what blocking streams were given
  /// after its own last work.
  Status waitForOwnWork();

  /// Makes the stream refuse further work, and returns the work that is unfinished.
  Markers close();

  /// While the stream is capturing, the operations above fail and invalidate the capture.
  [[nodiscard]] bool isCapturing() const { return captureId.load(std::memory_order_relaxed); }
  /// Invalidates the stream's capture, if it has one, and returns `cause`.
  Status invalidateCapture(Status cause) const;
  /// For calls that CUDA refuses in a capturing stream. A failure invalidates the capture.
  Status checkNotCapturing() const;
  /// Like checkNotCapturing(), but the legacy stream also fails while a blocking stream is
  /// capturing.
  Status checkNoCaptureInvolved() const;

  [[nodiscard]] unsigned flags() const { return blocking ? 0 : CU_STREAM_NON_BLOCKING; }
  [[nodiscard]] int priority() const { return hints.priority; }

  Status getAttribute(int which, CUstreamAttrValue &value) const;
  Status setAttribute(int which, const CUstreamAttrValue &value);
  Status copyAttributesFrom(const Stream &other);

  const Ref<Context> context;
  const Role role;
  /// Whether the stream synchronises implicitly with the legacy stream.
  const bool blocking;
  const uint64_t id = newId();
  FreeOrder frees;
  /// The capture that the stream is in, or 0. The graph layer changes it, under the graph lock.
  std::atomic<uint64_t> captureId{0};

private:
  friend class Context;

  /// Calls finishWork() at the end of a scope that startWork() or tryFastStart() began.
  struct WorkGuard {
    ~WorkGuard() { stream.finishWork(); }
    Stream &stream;
  };

  static Result<uint64_t> findDefault(bool perThread, Held<Context> (*current)());

  /// Gets the stream a queue, enqueues the pending waits on it, and returns with that queue locked.
  Status startWork();
  /// The fast path of startWork(), for a stream that has its queue and nothing to wait for.
  [[nodiscard]] bool tryFastStart();
  Status startWorkSlowPath();
  /// Counts the operation, and unlocks the queue.
  void finishWork();

  /// Locks the stream, and adds to `waits` what CUDA's default-stream rules put before the next
  /// operation.
  Status startOperation(std::unique_lock<std::mutex> &lock);
  /// Tells the streams that synchronise implicitly with this one that it has new work.
  void countOperation();
  /// Needs `mutex` held.
  void addWaits(const Markers &work);
  /// Renews the stream's lease if it must, and locks the queue. Needs `mutex` held.
  Result<std::unique_lock<std::mutex>> lockQueue();
  /// Records a marker after the stream's work. Needs the queue locked.
  Status mark(Marker::Timing timing);
  void setPriority(int priority);
  Result<Markers> unfinishedLocked();
  /// The work that query() and synchronize() look at.
  Result<Markers> workToAwait();

  /// These two are the context's. The inline functions below cannot see the class Context.
  const Device &device;
  ImplicitSync &implicitSync;

  /// Guards the members from here to `waits`.
  std::mutex mutex;
  bool closed = false;
  Ref<QueuePool> pool;
  /// A thread changes these two only after it has cleared `readyQueue` and then locked the old
  /// queue. So holding the lock of `readyQueue` is also enough to read them.
  Queue *queue = nullptr;
  Ref<QueueLease> lease;
  /// Keeps alive every queue that `readyQueue` has pointed to, since a thread may be about to lock
  /// it.
  llvm::SmallVector<Ref<Queue>, 1> usedQueues;
  /// What the stream's next work must wait for. The waits are enqueued together with that work.
  Markers waits;

  /// Equal to `queue` while the next work needs no preparation, and null otherwise. It lets a
  /// launch take the queue's lock alone. It changes only under `mutex`.
  std::atomic<Queue *> readyQueue{nullptr};
  /// A blocking stream synchronises with the legacy stream, and that with all blocking streams.
  /// This is the count of the other side's operations when this stream last waited for them.
  std::atomic<uint64_t> othersSeen{0};

  struct {
    std::atomic<int> priority;
    /// NVIDIA's driver reads back -1 until one is set.
    std::atomic<int> syncPolicy{-1};
    std::atomic<int> syncDomain{CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT};
  } hints;
};

[[gnu::always_inline]] inline bool Stream::tryFastStart() {
  if (isCapturing() || thisThread.selected != &device)
    return false;
  if (blocking && (role == Role::Legacy ? implicitSync.blockingOperations != othersSeen ||
                                              implicitSync.capturingBlockingStreams
                                        : implicitSync.legacyOperations != othersSeen))
    return false;
  Queue *ready = readyQueue;
  if (!ready)
    return false;
  ready->mutex.lock();
  if (readyQueue == ready && ready->isCurrentLease(lease)) [[likely]]
    return true;
  ready->mutex.unlock();
  return false;
}

[[gnu::always_inline]] inline Status Stream::startWork() {
  if (!tryFastStart()) [[unlikely]]
    return startWorkSlowPath();
  lease->hasUnmarkedWork = true;
  return success;
}

inline void Stream::finishWork() {
  countOperation();
  queue->mutex.unlock();
}

inline void Stream::countOperation() {
  if (blocking)
    ++(role == Role::Legacy ? implicitSync.legacyOperations : implicitSync.blockingOperations);
}

} // namespace redscale
