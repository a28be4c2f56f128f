// A snapshot of a graph, in an order in which its nodes can be put in streams.
#pragma once

#include "runtime/graph/graph.h"

namespace redscale {

struct Plan {
  struct Step {
    Ref<const Operation> operation;
    /// The node that it was made from, which may since have been destroyed.
    CUgraphNode node;
    /// The steps that it follows, in the order of the node's edges, and those edges' data.
    std::vector<size_t> after = {};
    std::vector<uint64_t> edgeData = {};
    size_t dependents = 0;
    bool enabled = true;
    std::vector<Plan> bodies = {};
  };

  /// Why a graph has no plan.
  struct InstantiateError {
    CUgraphInstantiateResult result = CUDA_GRAPH_INSTANTIATE_ERROR;
    CUgraphNode node = nullptr;
  };

  static Result<Plan> of(const Graph &graph, bool forDeviceLaunch, InstantiateError &error);

  /// Visits every step, each before those of its bodies.
  void forEachStep(llvm::function_ref<void(Step &)> visit);

  /// Exchanges operations and resources with `other`, if it has the same topology and its
  /// operations can replace these. Otherwise neither changes.
  CUgraphExecUpdateResultInfo updateFrom(Plan &other, bool prioritiesCount);

  std::vector<Step> steps;
  /// The steps that nothing follows, in the order in which their nodes were made.
  std::vector<size_t> exits;
  size_t roots = 0;
  std::vector<Ref<Condition>> conditions;
  UserObjectReferences userObjects;
};

} // namespace redscale
