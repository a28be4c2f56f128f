// Helpers for the calls of both APIs that add, set or get one type of graph node. They convert
// between that type's parameters and the general CUgraphNodeParams.
#pragma once

#include "runtime/graph/exec.h"

namespace redscale::nodeCalls {

/// Makes general node parameters from `own`, which must be a prefix of the parameters for `type`:
/// an earlier revision of that struct, or its first member.
template <class Parameters> CUgraphNodeParams widen(CUgraphNodeType type, const Parameters &own) {
  CUgraphNodeParams node = nodeParameters(type);
  std::memcpy(node.reserved1, &own, sizeof(Parameters));
  return node;
}

template <class Parameters> Status narrow(GraphNode &node, CUgraphNodeType type, Parameters &own) {
  Result<CUgraphNodeParams> found = node.parameters(type);
  if (found.ok())
    std::memcpy(&own, found->reserved1, sizeof(Parameters));
  return found.status();
}

inline Status add(CUgraphNode &node, Graph &graph, Dependencies after,
                  Result<CUgraphNodeParams> parameters) {
  return parameters.ok() ? graph.add(after, *parameters).storeIn(node) : parameters.status();
}

inline Status set(GraphNode &node, Result<CUgraphNodeParams> parameters) {
  return parameters.ok() ? node.setParameters(*parameters) : parameters.status();
}

inline Status set(GraphExec &exec, GraphNode &node, Result<CUgraphNodeParams> parameters) {
  return parameters.ok() ? exec.setParameters(node, *parameters) : parameters.status();
}

} // namespace redscale::nodeCalls
