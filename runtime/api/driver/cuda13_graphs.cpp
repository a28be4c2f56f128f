// The graph queries that CUDA 13 adds to the driver API.
#include "generated/driver_bodies.h"

#include "runtime/graph/exec.h"
#include "runtime/graph/identity.h"

namespace redscale::driver {

Status impl::cuGraphNodeGetContainingGraph(GraphNode &node, CUgraph &graph) {
  return getContainingGraph(node, graph);
}

Status impl::cuGraphNodeGetLocalId(GraphNode &node, unsigned int &id) {
  id = node.localId;
  return success;
}

Status impl::cuGraphNodeGetToolsId(GraphNode &node, unsigned long long &id) {
  return getToolsId(node, id);
}

Status impl::cuGraphGetId(Graph &graph, unsigned int &id) {
  id = graph.id;
  return success;
}

Status impl::cuGraphExecGetId(GraphExec &exec, unsigned int &id) {
  id = exec.id;
  return success;
}

Status impl::cuGraphNodeGetParams(GraphNode &node, CUgraphNodeParams &parameters) {
  return node.parameters(node.type).storeIn(parameters);
}

} // namespace redscale::driver
