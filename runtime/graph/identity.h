// How tools tell nodes apart.
#pragma once

#include "runtime/graph/graph.h"

namespace redscale {

struct NodeIdentity {
  CUgraph graph;
  /// The graph's id, and below it the node's local id.
  uint64_t toolsId;
};

inline Result<NodeIdentity> identify(const GraphNode &node) {
  GraphLock lock;
  if (!node.graph)
    return invalidValue("the node is destroyed");
  return NodeIdentity{node.graph->handle(), uint64_t(node.graph->id) << 32 | node.localId};
}

inline Status getContainingGraph(const GraphNode &node, CUgraph &graph) {
  Result<NodeIdentity> found = identify(node);
  if (found.ok())
    graph = found->graph;
  return found.status();
}

inline Status getToolsId(const GraphNode &node, unsigned long long &id) {
  Result<NodeIdentity> found = identify(node);
  if (found.ok())
    id = found->toolsId;
  return found.status();
}

} // namespace redscale
