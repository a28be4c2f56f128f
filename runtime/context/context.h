// Contexts: primary ones, those from cuCtxCreate, and green ones. A Context object is never
// revived. A primary context that becomes active again is a new Context with the old handle.
#pragma once

#include "runtime/context/context_settings.h"
#include "runtime/context/stream.h"

#include <unordered_map>
#include <unordered_set>

namespace redscale {

class Context
    : public HandleObject<Context, CUcontext, handles::Kind::Context, CUDA_ERROR_INVALID_CONTEXT>,
      public std::enable_shared_from_this<Context> {
public:
  enum class Kind : uint8_t { Primary, Created, Green };

  static Result<CUcontext> create(Device &device, unsigned flags);
  static Ref<Context> createPrimary(Device &device, uint64_t handle, unsigned flags);
  static Ref<Context> createGreen(Context &primary, SmSet sms, Ref<QueuePool> queues);

  Context(Kind kind, Device &device, Ref<Context> parent, SmSet sms, unsigned flags);

  /// Waits for the context's work and frees all that it owns. A green context owns only streams,
  /// and does not wait. Fails if the context is already closed.
  Status close();
  [[nodiscard]] bool isClosed() const { return closed; }

  /// The context that owns this one's memory, modules, events and settings: the primary context for
  /// a green one, and otherwise this one itself.
  Context &owner() { return parent ? *parent : *this; }

  /// Makes the context remove `handle` when it is closed, unless disown() is called first.
  void own(uint64_t handle);
  void disown(uint64_t handle);

  /// The handle of the context's legacy stream, for Stream::pinDefault().
  [[nodiscard]] uint64_t legacyHandle() const { return legacy; }
  Found<Stream> addStream(Stream::Role role, bool blocking, int priority);
  /// Makes a stream for deferred work, on queues that no other kind of stream uses. Takes no lock.
  Ref<Stream> deferredWorkStream();
  /// Closes a stream, and remembers its unfinished work.
  void retire(Stream &stream);

  /// The unfinished work of the legacy stream, and that of the blocking streams.
  Result<Markers> legacyWork();
  Result<Markers> blockingWork();
  /// Returns all the unfinished work. That of a primary context includes its green contexts' work.
  Result<Markers> allWork();

  /// Makes all later work in the context wait for `work`, even in streams that do not exist yet.
  Status waitFor(const Markers &work);
  /// Implements cuCtxSynchronize, which fails while one of the context's streams is capturing.
  Status synchronize();
  /// Waits for all the context's work, ignoring captures. The runtime uses this for its own waits.
  Status finishWork();

  [[nodiscard]] bool hasGreenContexts();

  const Kind kind;
  Device &device;
  const Ref<Context> parent;
  const SmSet sms;
  const uint64_t id = newId();
  ContextSettings settings;
  std::atomic<CUgreenCtx> greenHandle{nullptr};
  /// Whether the handles of its streams stay valid for cudaStreamDestroy after the context is
  /// closed.
  std::atomic<bool> detachesStreams{false};
  /// The usage count of cuCtxAttach and cuCtxDetach.
  std::atomic<unsigned> users{1};

  ImplicitSync implicitSync;

private:
  /// Work that was still running when its stream or its green context was destroyed.
  struct OrphanedWork {
    Markers work;
    bool blocking = false;
    /// A green context's queues. Destroying a queue waits for its work, so they are kept until that
    /// has finished.
    Ref<QueuePool> queues;
  };

  void start();
  void addOrphan(OrphanedWork orphan);
  void dropFinishedOrphans();
  Result<Markers> collect(bool onlyBlocking);
  std::vector<Ref<Context>> greenContexts();

  std::atomic<bool> closed{false};
  std::atomic<uint64_t> legacy{0};
  const Ref<QueuePool> deferredWorkQueues =
      QueuePool::forDeferredWork(device, parent ? std::optional(sms) : std::nullopt);

  std::mutex mutex;
  Ref<QueuePool> pool;
  std::unordered_map<Stream *, Ref<Stream>> streams;
  std::vector<OrphanedWork> orphans;
  std::vector<Ref<Context>> greens;
  std::unordered_set<uint64_t> owned;
  Markers barrier;
};

/// Waits for every context on `device`, or on all devices if it is null.
Status synchronizeContexts(const Device *device);

/// Whether no context on the device has unfinished work.
bool isIdle(const Device &device);

} // namespace redscale
