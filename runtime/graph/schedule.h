// Submits a plan's steps to streams. One chain of steps runs in the stream of the launch, and
// parallel branches run in internal streams.
#pragma once

#include "runtime/graph/plan.h"

namespace redscale {

/// The streams that one executable graph's branches run in. They are kept from launch to launch.
class BranchStreams {
public:
  BranchStreams() = default;
  BranchStreams(const BranchStreams &) = delete;
  ~BranchStreams();

  /// Returns stream number `position` of those for a context and a priority, creating it if needed.
  /// If `origin` runs deferred work, so does the new stream.
  Found<Stream> get(const Stream &origin, Context &context, int priority, size_t position);

private:
  std::map<std::tuple<Context *, int, size_t>, Ref<Stream>> streams;
};

/// Submits all of a plan. Later work in `origin` waits for everything that was submitted, even if a
/// step failed.
Status submitPlan(const Plan &plan, Stream &origin, BranchStreams &branches, bool useNodePriority);

} // namespace redscale
