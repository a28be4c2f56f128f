// A snapshot of a graph, in an order in which its nodes can be put in streams.
#pragma once

#include "runtime/graph/graph.h"

namespace redscale {

struct Plan {
  struct Step {
    Ref<const Operation> operation;
    /// The node that it was made from, which may since have been destroyed.
    CUgraphNode node;
    /// The indices of the steps that this one depends on, in the order of the node's edges, and
    /// those edges' data.
    std::vector<size_t> after = {};
    std::vector<uint64_t> edgeData = {};
    size_t dependents = 0;
    bool enabled = true;
    std::vector<Plan> bodies = {};
  };

  /// Why a graph could not be instantiated, and the node at fault if there is one.
  struct InstantiateError {
    CUgraphInstantiateResult result = CUDA_GRAPH_INSTANTIATE_ERROR;
    CUgraphNode node = nullptr;
  };

  static Result<Plan> of(const Graph &graph, bool forDeviceLaunch, InstantiateError &error);

  /// Visits every step, including those of nested bodies. A step is visited before its bodies.
  void forEachStep(llvm::function_ref<void(Step &)> visit);

  /// Exchanges operations and resources with `other`, if it has the same topology and its
  /// operations can replace these. Otherwise neither changes.
  CUgraphExecUpdateResultInfo updateFrom(Plan &other, bool prioritiesCount);

  std::vector<Step> steps;
  /// The steps that no other step depends on, in the order in which their nodes were created.
  std::vector<size_t> exits;
  size_t roots = 0;
  std::vector<Ref<Condition>> conditions;
  UserObjectReferences userObjects;
};

} // namespace redscale
