// A CUDA event, which holds the markers of the work that was last recorded in it.
#pragma once

#include "runtime/context/context.h"

namespace redscale {

class SharedEvent;

class Event : public HandleObject<Event, CUevent, handles::Kind::Event> {
public:
  static Result<CUevent> create(Context &context, unsigned flags);
  static Found<Event> find(CUevent handle);
  [[gnu::always_inline]] static Held<Event> pin(CUevent handle) {
    if (Status status = checkGpuUsable(); status.failed())
      return status;
    return HandleObject::pin(handle);
  }
  static Result<CUevent> open(Context &context, const CUipcEventHandle &handle);
  static Result<CUipcEventHandle> ipcHandleOf(CUevent handle);

  Event(Ref<Context> owner, Marker::Timing timing, Ref<SharedEvent> shared)
      : owner(std::move(owner)), timing(timing), shared(std::move(shared)) {}

  Status destroy();

  Status record(Stream &stream, unsigned flags);
  /// Records all the work of a context.
  Status record(Context &context);

  /// Makes the later work of a stream, or of a whole context, wait for the event.
  Status enqueueWait(Stream &stream, unsigned flags);
  Status enqueueWait(Context &context);
  /// Like enqueueWait(), for a graph's wait node. It ignores a record that was only captured.
  Status enqueueGraphWait(Stream &stream);

  Status query();
  Status synchronize();

  static Result<float> elapsedMilliseconds(Event &start, Event &end);

  const Ref<Context> owner;
  const Marker::Timing timing;

private:
  /// What was last recorded.
  struct Contents {
    /// The recorded work; for a timed event, exactly one timed marker. Absent until the first
    /// record outside a capture.
    std::optional<Markers> work;
    /// Set if the last record was in a capture.
    Ref<const CapturePoint> point;
  };

  static Result<CUevent> start(Context &context, Marker::Timing timing, Found<SharedEvent> shared);

  Contents contents();
  /// Brings `last` up to date with `fastRecord`, and returns it. Needs `mutex` held.
  Contents &lastLocked();
  /// Returns the recorded work. Fails if the last record was in a capture, and then invalidates
  /// that capture if asked to.
  Result<Markers> recorded(bool invalidate = true);
  Result<Markers> workToAwait();
  Status recordSlowPath(Stream &stream, unsigned flags);
  Status set(Result<Markers> work);
  Status captureNode(Stream &stream, CUgraphNodeType type) const;
  Status checkOwner(Context &context) const;

  /// Set for an interprocess event, whose last record may be another process's.
  const Ref<SharedEvent> shared;
  std::mutex mutex;
  Contents last;
  /// The fast path of record() leaves its marker here, and so needs no lock. While there is one, it
  /// is newer than `last`.
  AtomicMarkerRef fastRecord;
  FreeOrder frees;
};

} // namespace redscale
