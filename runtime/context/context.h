// Contexts of all three kinds. A Context lives once: a primary context that is retained again is
// a new Context behind the old handle.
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
  /// and does not wait. Fails if another thread got there first.
  Status close();
  [[nodiscard]] bool isClosed() const { return closed; }

  /// Where memory, modules, events and settings live: a green context shares its primary's.
  Context &owner() { return parent ? *parent : *this; }

  /// Ends a handle when the context ends, unless it is disowned before.
  void own(uint64_t handle);
  void disown(uint64_t handle);

  /// For Stream::pinDefault().
  [[nodiscard]] uint64_t legacyHandle() const { return legacy; }
  Found<Stream> addStream(Stream::Role role, bool blocking, int priority);
  /// A stream for a host step's work, on queues that no other kind of stream uses. Takes no lock.
  Ref<Stream> deferredWorkStream();
  /// Closes a stream, and remembers its unfinished work.
  void retire(Stream &stream);

  Result<Markers> legacyWork();
  Result<Markers> blockingWork();
  /// A primary context's work includes its green contexts'.
  Result<Markers> allWork();

  /// Makes all later work wait for `work`, in streams yet to be created too.
  Status waitFor(const Markers &work);
  /// Fails while one of its streams is capturing.
  Status synchronize();
  /// For the runtime's own waits, which are no concern of a capture.
  Status finishWork();

  [[nodiscard]] bool hasGreenContexts();

  const Kind kind;
  Device &device;
  const Ref<Context> parent;
  const SmSet sms;
  const uint64_t id = newId();
  ContextSettings settings;
  std::atomic<CUgreenCtx> greenHandle{nullptr};
  /// Whether its streams' handles outlast it, until each is destroyed.
  std::atomic<bool> detachesStreams{false};
  /// cuCtxAttach and cuCtxDetach count users.
  std::atomic<unsigned> users{1};

  /// These only rise, so a stream can tell without a lock that there is nothing new to wait for.
  std::atomic<uint64_t> legacyOperations{0}, blockingOperations{0};
  std::atomic<unsigned> capturingBlockingStreams{0};

private:
  /// What destroyed streams and green contexts left running.
  struct OrphanedWork {
    Markers work;
    bool blocking = false;
    /// Destroying queues waits for them, so they are kept until their work is done.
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

/// Waits for every context on `device`, or on all devices.
Status synchronizeContexts(const Device *device);

/// Whether no context on the device has unfinished work.
bool isIdle(const Device &device);

} // namespace redscale
