// A lane is one of the streams that a launch spreads its steps over. Steps are submitted in the
// plan's order, and each waits only for work that has already been submitted. So it is safe for
// lanes to share a hardware queue: no queue ever waits for its own later work.
#include "runtime/graph/schedule.h"

#include "runtime/context/deferred_work.h"
#include "runtime/graph/condition.h"
#include "runtime/graph/kernel_operation.h"
#include "runtime/hip/library.h"

#include <llvm/ADT/SmallVector.h>

namespace redscale {
namespace {

/// By default a context has this many hardware queues, so more lanes would add no parallelism.
constexpr size_t lanesPerContext = 4;

const LaunchAttributes *attributesOf(const Operation &operation) {
  return operation.type() == CU_GRAPH_NODE_TYPE_KERNEL
             ? &static_cast<const KernelOperation &>(operation).attributes()
             : nullptr;
}

Status submitConditional(const Plan::Step &step, Stream &stream);

class Schedule {
public:
  Schedule(Stream &origin, BranchStreams &branches, bool useNodePriority, size_t maxLanes)
      : origin(origin), branches(branches), useNodePriority(useNodePriority), maxLanes(maxLanes) {}

  Status run(const Plan &plan) {
    Point &start = points.emplace_back(0, 0, plan.roots);
    lanes.push_back({&origin, origin.priority(), &start});
    std::vector<Point *> exits;
    Status status = submit(plan, start, false, exits);
    for (size_t i = 1; i < lanes.size(); ++i) {
      Result<Markers> work = lanes[i].stream->unfinished();
      Status joined = work.ok() ? origin.waitFor(*work) : work.status();
      if (status.ok())
        status = joined;
    }
    return status;
  }

private:
  /// The position of a submitted step: its lane, and its place in the order of submission.
  struct Point {
    size_t lane, order;
    /// How many steps that depend on this one have not been submitted yet.
    size_t followers;
    /// Markers after the step. They cost time, so they are recorded only if the lane gets more work
    /// while the step still has followers.
    Markers end = {};
  };

  struct Lane {
    Stream *stream;
    int priority;
    Point *last;
  };

  /// Chooses the first lane whose last step is one of `after`, or else a new lane, or at the limit
  /// the least recently used one.
  Result<size_t> chooseLane(std::span<Point *const> after, Context *context, int priority) {
    auto suits = [&](const Lane &lane) {
      return !context || (lane.stream->context.get() == context && lane.priority == priority);
    };
    size_t chosen = lanes.size(), suitable = 0;
    for (const Point *point : after)
      if (lanes[point->lane].last == point && suits(lanes[point->lane]))
        chosen = std::min(chosen, point->lane);
    if (chosen < lanes.size())
      return chosen;
    if (!context)
      return chooseLane(after, origin.context.get(), priority);
    for (size_t i = 0; i < lanes.size(); ++i)
      if (suits(lanes[i]) && (!suitable++ || lanes[i].last->order < lanes[chosen].last->order))
        chosen = i;
    if (suitable >= maxLanes)
      return chosen;
    Found<Stream> stream = branches.get(origin, *context, priority, suitable);
    if (stream.failed())
      return stream.status();
    lanes.push_back({stream->get(), priority, nullptr});
    return lanes.size() - 1;
  }

  /// Chooses a lane for a step, makes that lane wait for `after`, and returns the step's position.
  Result<Point *> place(std::span<Point *const> after, const Operation *operation,
                        size_t followers) {
    const LaunchAttributes *kernel = operation ? attributesOf(*operation) : nullptr;
    int priority = useNodePriority && kernel ? kernel->priority.value_or(0) : lanes[0].priority;
    Result<size_t> chosen =
        chooseLane(after, operation ? operation->context.get() : nullptr, priority);
    if (chosen.failed())
      return chosen.status();
    llvm::SmallVector<Point *, 8> latest(lanes.size());
    for (Point *point : after) {
      --point->followers;
      if (!latest[point->lane] || latest[point->lane]->order < point->order)
        latest[point->lane] = point;
    }
    Lane &lane = lanes[*chosen];
    if (lane.last && lane.last->followers)
      if (Status status = lane.stream->unfinished().storeIn(lane.last->end); status.failed())
        return status;
    for (const Point *point : latest) {
      if (!point || point->lane == *chosen)
        continue;
      const Lane &other = lanes[point->lane];
      Result<Markers> work = other.last == point ? other.stream->unfinished() : point->end;
      if (Status status = work.ok() ? lane.stream->waitFor(*work) : work.status(); status.failed())
        return status;
    }
    for (Point *point : after)
      if (!point->followers)
        point->end = {};
    return lane.last = &points.emplace_back(*chosen, points.size(), followers);
  }

  /// A child graph uses its parent's lanes. Empty steps mark its start and its end.
  Result<Point *> submitChild(const Plan &child, std::span<Point *const> after, size_t followers) {
    if (child.steps.empty())
      return place(after, nullptr, followers);
    Result<Point *> start = place(after, nullptr, child.roots);
    std::vector<Point *> exits;
    if (Status status = start.ok() ? submit(child, **start, true, exits) : start.status();
        status.failed())
      return status;
    return place(exits, nullptr, followers);
  }

  Result<Point *> submit(const Plan::Step &step, std::span<Point *const> after, size_t followers) {
    const Operation &operation = *step.operation;
    if (operation.type() == CU_GRAPH_NODE_TYPE_GRAPH)
      return submitChild(step.bodies[0], after, followers);
    Result<Point *> point = place(after, step.enabled ? &operation : nullptr, followers);
    if (point.failed() || !step.enabled)
      return point;
    Stream &stream = *lanes[(*point)->lane].stream;
    Status status = operation.type() == CU_GRAPH_NODE_TYPE_CONDITIONAL
                        ? submitConditional(step, stream)
                        : operation.enqueue(stream);
    return status.failed() ? status : point;
  }

  Status submit(const Plan &plan, Point &start, bool isFollowed, std::vector<Point *> &exits) {
    std::vector<Point *> placed, after;
    placed.reserve(plan.steps.size());
    for (const Plan::Step &step : plan.steps) {
      after.assign(step.after.empty(), &start);
      for (size_t index : step.after)
        after.push_back(placed[index]);
      size_t followers = std::max<size_t>(step.dependents, isFollowed);
      if (Status status = submit(step, after, followers).storeIn(placed.emplace_back());
          status.failed())
        return status;
    }
    for (size_t index : plan.exits)
      exits.push_back(placed[index]);
    return success;
  }

  Stream &origin;
  BranchStreams &branches;
  const bool useNodePriority;
  const size_t maxLanes;
  std::vector<Lane> lanes;
  std::deque<Point> points;
};

/// The deferred work of a conditional node. It has its own copy of the step, so later updates of
/// the executable graph do not affect this launch.
struct Conditional {
  Status operator()(Stream &stream) const {
    const auto &operation = static_cast<const ConditionalOperation &>(*step.operation);
    BranchStreams branches;
    while (std::optional<size_t> body = operation.chooseBody()) {
      // Cooperative kernels must not overlap, and deferred work does not serialise them. One lane
      // does.
      Schedule schedule(stream, branches, false, isCooperative ? 1 : lanesPerContext);
      if (Status status = schedule.run(step.bodies[*body]); status.failed())
        return status;
      if (Status status = stream.waitForOwnWork(); status.failed() || !operation.repeats())
        return status;
      if (Status status = hip::checkAlive(); status.failed())
        return status;
    }
    return success;
  }

  Plan::Step step;
  bool isCooperative = false;
};

Status submitConditional(const Plan::Step &step, Stream &stream) {
  Conditional conditional{step};
  for (Plan &body : conditional.step.bodies)
    body.forEachStep([&](const Plan::Step &inner) {
      const LaunchAttributes *kernel = attributesOf(*inner.operation);
      conditional.isCooperative |= kernel && kernel->cooperative;
    });
  auto submit = [&] { return submitDeferredWork(stream, std::move(conditional)); };
  return conditional.isCooperative ? serializeCooperativeWork(stream, submit) : submit();
}

} // namespace

BranchStreams::~BranchStreams() {
  for (const auto &[key, stream] : streams)
    if (stream && stream->role != Stream::Role::DeferredWork && hip::checkAlive().ok())
      stream->context->retire(*stream);
}

Found<Stream> BranchStreams::get(const Stream &origin, Context &context, int priority,
                                 size_t position) {
  Ref<Stream> &stream = streams[{&context, priority, position}];
  if (!stream && origin.role == Stream::Role::DeferredWork)
    stream = context.deferredWorkStream();
  if (!stream)
    if (Status status = context.addStream(Stream::Role::Internal, false, priority).storeIn(stream);
        status.failed())
      return status;
  return stream;
}

Status submitPlan(const Plan &plan, Stream &origin, BranchStreams &branches, bool useNodePriority) {
  return Schedule(origin, branches, useNodePriority, lanesPerContext).run(plan);
}

} // namespace redscale
