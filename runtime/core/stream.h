// A CUDA stream: an order of work, which borrows a hardware queue while it has any.
#pragma once

#include "runtime/core/free_order.h"
#include "runtime/core/queue.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace redscale {

struct Capture;
class Context;

/// What a null stream means to the function that was called.
enum class NullStream : bool { Legacy, PerThread };

class Stream : public Handled<Stream, CUstream, handles::Kind::Stream>,
               public std::enable_shared_from_this<Stream> {
public:
  /// An Aside stream holds the work of a host step, which its context knows by the step alone.
  enum class Role : uint8_t { Explicit, Legacy, PerThread, Internal, Aside };

  static Result<CUstream> create(Context &context, unsigned flags, int priority);

  /// Resolves the default streams through `current`, which is called only for them.
  static Found<Stream> resolve(CUstream handle, NullStream meaning, Found<Context> (*current)());

  Stream(Ref<Context> context, Role role, bool blocking, int priority);

  /// Returns at once; the work goes on.
  Status destroy();

  /// Adds the work that `enqueue` puts on a HIP stream.
  Status submit(llvm::function_ref<hip::Error(hip::Stream)> enqueue);

  /// Makes later work wait for `work`.
  Status waitFor(const Markers &work);

  /// The stream's present end, as an event records it. That counts as an operation in the stream.
  Result<Markers> record(Marker::Timing timing);

  /// The work that this stream has been given, or told to wait for.
  Result<Markers> unfinished();

  Status query();
  Status synchronize();
  /// Like synchronize(), but not for what other streams were given after this one's last work.
  Status finishOwnWork();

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

  /// Adds to `waits` what CUDA's default-stream rules put before the next operation.
  Status startOperation(std::unique_lock<std::mutex> &lock);
  void finishOperation();
  Status enqueueLocked(llvm::function_ref<Status(hip::Stream)> enqueue);
  Result<std::unique_lock<std::mutex>> holdQueue();
  Result<Markers> unfinishedLocked();
  Result<Markers> awaitedByHost();

  std::mutex mutex;
  bool closed = false;
  Ref<QueuePool> pool;
  Ref<Queue> queue;
  Ref<Tenancy> tenancy;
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
