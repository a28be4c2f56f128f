// A CUDA event: the markers of the work that it last recorded.
#pragma once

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
  Status holdBack(Context &context) { return context.waitFor(recorded()); }

  Status query() { return recorded().query(); }
  Status synchronize();

  static Result<float> elapsedMilliseconds(Event &start, Event &end);

private:
  Markers recorded();
  Status set(Result<Markers> work);
  Status checkOwner(Context &context) const;

  const Ref<Context> owner;
  const Marker::Timing timing;
  std::mutex mutex;
  /// For a timed event, one timed marker once it has been recorded.
  Markers markers;
  FreeOrder frees;
};

} // namespace redscale
