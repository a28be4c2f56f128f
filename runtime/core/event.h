// A CUDA event: the markers of the work that it last recorded.
#pragma once

#include "runtime/core/capture.h"
#include "runtime/core/context.h"

namespace redscale {

class Event : public Handled<Event, CUevent, handles::Kind::Event> {
public:
  static Result<CUevent> create(Context &context, unsigned flags);
  static Found<Event> find(CUevent handle);

  Event(Ref<Context> owner, Marker::Timing timing) : owner(std::move(owner)), timing(timing) {}

  Status destroy();

  Status record(Stream &stream, unsigned flags);
  /// Records all the work of a context.
  Status record(Context &context);

  Status holdBack(Stream &stream, unsigned flags);
  Status holdBack(Context &context);
  /// For a graph's wait node, to which a record that was only captured means nothing.
  Status holdBackLaunch(Stream &stream);

  Status query();
  Status synchronize();

  static Result<float> elapsedMilliseconds(Event &start, Event &end);

  const Ref<Context> owner;

private:
  /// What was last recorded.
  struct Contents {
    /// For a timed event, one timed marker. Nothing until the first record outside a capture.
    std::optional<Markers> work;
    /// Set if the last record was in a capture.
    std::optional<capture::Point> point;
  };

  Contents contents();
  /// Fails for a point in a capture, and may invalidate that.
  Result<Markers> recorded(bool invalidate = true);
  Result<Markers> awaitedByHost();
  Status set(Result<Markers> work);
  Status captureNode(Stream &stream, CUgraphNodeType type) const;
  Status checkOwner(Context &context) const;

  const Marker::Timing timing;
  std::mutex mutex;
  Contents last;
  FreeOrder frees;
};

} // namespace redscale
