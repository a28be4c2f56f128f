// Puts a plan's steps in streams: a chain in the launch's own stream, and branches in others.
#pragma once

#include "runtime/graph/plan.h"

namespace redscale {

/// The streams that one executable graph's branches run in. They are kept from launch to launch.
class BranchStreams {
public:
  BranchStreams() = default;
  BranchStreams(const BranchStreams &) = delete;
  ~BranchStreams();

  /// Streams like `origin`'s in role, by their position among those of a context and a priority.
  Found<Stream> get(const Stream &origin, Context &context, int priority, size_t position);

private:
  std::map<std::tuple<Context *, int, size_t>, Ref<Stream>> streams;
};

/// Later work in `origin` waits for all that was submitted, even if a step failed.
Status submitPlan(const Plan &plan, Stream &origin, BranchStreams &branches, bool useNodePriority);

} // namespace redscale
