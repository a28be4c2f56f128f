// What both APIs' calls for single types of node are made of.
#pragma once

#include "runtime/graph/exec.h"

namespace redscale::nodeCalls {

/// `own` is how the parameters of its type start: an earlier revision of them, or their first
/// member.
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
