// The queries that identify a graph node to tools: its containing graph and its tools id.
#pragma once

#include "runtime/graph/graph.h"

namespace redscale {

struct NodeIdentity {
  CUgraph graph;
  /// The graph's id in the high 32 bits, and the node's local id in the low ones.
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
