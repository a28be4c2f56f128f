#include "runtime/graph/plan.h"

#include "runtime/graph/condition.h"
#include "runtime/graph/kernel_operation.h"

#include <algorithm>
#include <queue>

namespace redscale {
namespace {

struct Planner {
  Status reject(CUgraphInstantiateResult result, const GraphNode *node, const char *reason) const {
    error = {result, node ? node->handle() : nullptr};
    return invalidValue(reason);
  }

  /// As in CUDA, the body of a conditional node and a graph for device launch may contain only GPU
  /// work, all in one context.
  Status check(const GraphNode &node) {
    if (!onDevice)
      return success;
    switch (node.type) {
    case CU_GRAPH_NODE_TYPE_KERNEL:
    case CU_GRAPH_NODE_TYPE_CONDITIONAL:
      if (!context)
        context = node.operation->context.get();
      if (context == node.operation->context.get())
        return success;
      return reject(CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED, &node,
                    "a conditional's body or a device graph has nodes of several contexts");
    case CU_GRAPH_NODE_TYPE_MEMCPY:
    case CU_GRAPH_NODE_TYPE_MEMSET:
    case CU_GRAPH_NODE_TYPE_GRAPH:
    case CU_GRAPH_NODE_TYPE_EMPTY:
      return success;
    default:
      return reject(CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED, &node,
                    "a conditional's body or a device graph cannot have a node of this type");
    }
  }

  Status planBodies(const GraphNode &node, Plan::Step &step) {
    Planner forConditional{error, true, node.operation->context.get()};
    Planner &planner = node.type == CU_GRAPH_NODE_TYPE_CONDITIONAL ? forConditional : *this;
    for (const Ref<Graph> &body : node.bodies)
      if (Status status = planner.plan(*body).storeIn(step.bodies.emplace_back()); status.failed())
        return status;
    return success;
  }

  Result<Plan> plan(const Graph &graph) {
    Plan plan;
    plan.conditions = graph.conditions;
    plan.userObjects = graph.userObjects;
    if (!std::ranges::all_of(plan.conditions, &Condition::isUsed))
      return reject(CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED, nullptr,
                    "a conditional handle has no node");

    // A topological sort. Of the nodes that are ready the oldest goes first, so that a captured
    // graph runs in the order in which it was captured.
    struct Progress {
      size_t waiting = 0, index = 0;
    };
    std::unordered_map<const GraphNode *, Progress> progress;
    std::priority_queue<unsigned, std::vector<unsigned>, std::greater<>> ready;
    for (const auto &[localId, node] : graph.nodes) {
      progress[node.get()].waiting = node->dependencies.size();
      if (node->dependencies.empty())
        ready.push(localId);
    }
    plan.roots = ready.size();
    while (!ready.empty()) {
      const GraphNode &node = *graph.nodes.at(ready.top());
      ready.pop();
      progress[&node].index = plan.steps.size();
      Plan::Step &step = plan.steps.emplace_back(node.operation, node.handle());
      for (auto [from, data] : node.dependencies) {
        step.after.push_back(progress[from].index);
        step.edgeData.push_back(__builtin_bit_cast(uint64_t, data));
      }
      step.dependents = node.dependents.size();
      for (GraphNode::Edge edge : node.dependents)
        if (--progress[edge.node].waiting == 0)
          ready.push(edge.node->localId);
      if (Status status = check(node); status.failed())
        return status;
      if (Status status = planBodies(node, step); status.failed())
        return status;
    }
    for (const auto &[localId, node] : graph.nodes) {
      if (progress[node.get()].waiting)
        return reject(CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE, node.get(),
                      "the graph has a cycle");
      if (node->dependents.empty())
        plan.exits.push_back(progress[node.get()].index);
    }
    return plan;
  }

  Plan::InstantiateError &error;
  bool onDevice;
  const Context *context;
};

/// Pairs the steps of two plans for an update, as CUDA does: starting from the exits, and following
/// the edges backwards.
struct Matcher {
  using Outcome = CUgraphExecUpdateResultInfo;

  static Outcome topologyChanged(CUgraphNode node = nullptr, CUgraphNode from = nullptr) {
    return {CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED, node, from};
  }

  [[nodiscard]] CUgraphExecUpdateResult compare(const Operation &old, const Operation &now) const {
    if (old.type() != now.type())
      return CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED;
    auto priorityOf = [](const Operation &kernel) {
      return static_cast<const KernelOperation &>(kernel).attributes().priority.value_or(0);
    };
    if (prioritiesCount && now.type() == CU_GRAPH_NODE_TYPE_KERNEL &&
        priorityOf(old) != priorityOf(now))
      return CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED;
    return now.canReplace(old);
  }

  /// Sets `partners[i]` to the index of the old step that corresponds to new step i.
  static Outcome pair(const Plan &old, const Plan &now, std::vector<size_t> &partners) {
    if (old.steps.size() != now.steps.size() || now.exits.size() < old.exits.size())
      return topologyChanged();
    if (now.exits.size() > old.exits.size())
      return topologyChanged(now.steps[now.exits[now.exits.size() - old.exits.size() - 1]].node);
    constexpr size_t none = -1;
    partners.assign(now.steps.size(), none);
    std::vector<bool> taken(old.steps.size());
    auto join = [&](size_t oldStep, size_t newStep) {
      if (partners[newStep] == none && !taken[oldStep]) {
        partners[newStep] = oldStep;
        taken[oldStep] = true;
      }
      return partners[newStep] == oldStep;
    };
    for (size_t i = 0; i < now.exits.size(); ++i)
      join(old.exits[i], now.exits[i]);
    // Steps are in topological order, so going backwards reaches each only after a dependent has
    // paired it.
    for (size_t index = now.steps.size(); index--;) {
      const Plan::Step &step = now.steps[index], &partner = old.steps[partners[index]];
      if (step.after.size() != partner.after.size())
        return topologyChanged(step.node);
      for (size_t i = 0; i < step.after.size(); ++i)
        if (!join(partner.after[i], step.after[i]) || step.edgeData[i] != partner.edgeData[i])
          return topologyChanged(step.node, now.steps[step.after[i]].node);
    }
    return {};
  }

  Outcome match(Plan &old, Plan &now) {
    std::vector<size_t> partners;
    if (Outcome outcome = pair(old, now, partners); outcome.result)
      return outcome;
    plans.emplace_back(&old, &now);
    for (size_t index = 0; index < now.steps.size(); ++index) {
      Plan::Step &step = now.steps[index], &partner = old.steps[partners[index]];
      if (CUgraphExecUpdateResult result = compare(*partner.operation, *step.operation))
        return {result, step.node, nullptr};
      steps.emplace_back(&partner, &step);
      for (size_t i = 0; i < step.bodies.size(); ++i)
        if (Outcome outcome = match(partner.bodies[i], step.bodies[i]); outcome.result)
          return outcome;
    }
    return {};
  }

  bool prioritiesCount;
  std::vector<std::pair<Plan *, Plan *>> plans = {};
  std::vector<std::pair<Plan::Step *, Plan::Step *>> steps = {};
};

} // namespace

Result<Plan> Plan::of(const Graph &graph, bool forDeviceLaunch, InstantiateError &error) {
  GraphLock lock;
  if (Status status = graph.checkAlive(); status.failed())
    return status;
  return Planner{error, forDeviceLaunch, nullptr}.plan(graph);
}

void Plan::forEachStep(llvm::function_ref<void(Step &)> visit) {
  for (Step &step : steps) {
    visit(step);
    for (Plan &body : step.bodies)
      body.forEachStep(visit);
  }
}

CUgraphExecUpdateResultInfo Plan::updateFrom(Plan &other, bool prioritiesCount) {
  Matcher matcher{prioritiesCount};
  CUgraphExecUpdateResultInfo outcome = matcher.match(*this, other);
  if (outcome.result)
    return outcome;
  for (auto [old, now] : matcher.steps)
    old->operation.swap(now->operation);
  for (auto [old, now] : matcher.plans) {
    old->conditions.swap(now->conditions);
    std::swap(old->userObjects, now->userObjects);
  }
  return outcome;
}

} // namespace redscale
