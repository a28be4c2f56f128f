// A CUDA stream: an order of work, which borrows a hardware queue while it has any.
#pragma once

#include "runtime/context/free_order.h"
#include "runtime/device/queue.h"
#include "runtime/device/this_thread.h"
#include "runtime/hip/library.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace redscale {

struct Capture;
class Context;

/// What a null stream means to the function that was called.
enum class NullStream : bool { Legacy, PerThread };

class Stream : public HandleObject<Stream, CUstream, handles::Kind::Stream>,
               public std::enable_shared_from_this<Stream> {
public:
  /// An Aside stream holds the work of a host step, which its context knows by the step alone.
  enum class Role : uint8_t { Explicit, Legacy, PerThread, Internal, DeferredWork };

  static Result<CUstream> create(Context &context, unsigned flags, int priority);

  /// Resolves the default streams through `current`, which is called only for them.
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

  /// A default stream has a handle too, which only its context and its thread know.
  [[gnu::always_inline]] static Held<Stream> pinDefault(uint64_t number) {
    return handles::pin<Stream>(handles::Kind::DefaultStream, number,
                                CUDA_ERROR_CONTEXT_IS_DESTROYED);
  }

  Stream(Ref<Context> context, Role role, bool blocking, int priority);

  /// Returns at once; the work goes on.
  Status destroy();

  /// Adds the work that `enqueue` puts on a HIP stream.
  template <class Enqueue> [[gnu::always_inline]] Status submit(Enqueue enqueue) {
    if (Status status = startWork(); status.failed()) [[unlikely]]
      return status;
    Working working{*this};
    return hip::check(enqueue(queue->stream));
  }

  /// Makes later work wait for `work`.
  Status waitFor(const Markers &work);

  /// The stream's present end, as an event records it. That counts as an operation in the stream.
  Result<Markers> record(Marker::Timing timing);
  /// The same, for a stream whose queue is ready for more work, which is the usual case. Else null.
  MarkerRef recordIfReady(Marker::Timing timing);

  /// The work that this stream has been given, or told to wait for.
  Result<Markers> unfinished();

  Status query();
  Status synchronize();
  /// Like synchronize(), but not for what other streams were given after this one's last work.
  Status waitForOwnWork();

  /// Takes no more work, and returns what is left.
  Markers close();

  /// While it is, the operations above fail and invalidate the capture.
  [[nodiscard]] bool isCapturing() const { return capture.load(std::memory_order_relaxed); }

  [[nodiscard]] unsigned flags() const { return blocking ? 0 : CU_STREAM_NON_BLOCKING; }
  [[nodiscard]] int priority() const { return hints.priority; }

  Status getAttribute(int which, CUstreamAttrValue &value) const;
  Status setAttribute(int which, const CUstreamAttrValue &value);
  Status copyAttributesFrom(const Stream &other);

  const Ref<Context> context;
  const Role role;
  /// Whether it takes turns with the legacy stream.
  const bool blocking;
  const uint64_t id = newId();
  FreeOrder frees;
  /// Changed and followed only under the lock on graphs.
  std::atomic<Capture *> capture{nullptr};

private:
  friend class Context;

  /// Finishes what startWork() or resumeWork() began.
  struct Working {
    ~Working() { stream.finishWork(); }
    Stream &stream;
  };

  static Result<uint64_t> findDefault(bool perThread, Held<Context> (*current)());

  /// Locks the stream and a queue, on which all that the next operation waits for has been put.
  Status startWork();
  /// The same, if nothing needs to be done but to lock.
  [[nodiscard]] bool resumeWork();
  Status prepareWork();
  void finishWork();

  /// Adds to `waits` what CUDA's default-stream rules put before the next operation.
  Status startOperation(std::unique_lock<Mutex> &lock);
  void finishOperation();
  Result<std::unique_lock<Mutex>> holdQueue();
  Status mark(Marker::Timing timing);
  Result<Markers> unfinishedLocked();
  Result<Markers> workToAwait();

  Mutex mutex;
  bool closed = false;
  Ref<QueuePool> pool;
  Ref<Queue> queue;
  Ref<QueueLease> lease;
  /// The priority that `queue` was last found to suit.
  int queuedPriority = 0;
  /// Not enqueued until there is work to hold back.
  Markers waits;
  /// The count of the legacy stream's operations, or of the blocking streams', last waited for.
  std::atomic<uint64_t> othersSeen{0};

  struct {
    std::atomic<int> priority;
    /// NVIDIA's driver reads back -1 until one is set.
    std::atomic<int> syncPolicy{-1};
    std::atomic<int> syncDomain{CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT};
  } hints;
};

} // namespace redscale
