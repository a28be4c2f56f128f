// Graphs as a whole: their structure, their launches, their memory and user objects.
#include "generated/driver_bodies.h"

#include "runtime/graph/exec.h"

#include <cstdio>

namespace redscale::driver {

Status impl::cuGraphCreate(CUgraph &graph, unsigned int flags) {
  return Graph::create(flags).storeIn(graph);
}

Status impl::cuGraphDestroy(Graph &graph) { return graph.destroy(); }

Status impl::cuGraphClone(CUgraph &clone, Graph &graph) { return graph.clone().storeIn(clone); }

Status impl::cuGraphNodeFindInClone(CUgraphNode &cloned, GraphNode &original, Graph &clone) {
  return clone.findCloneOf(original).storeIn(cloned);
}

Status impl::cuGraphDestroyNode(GraphNode &node) { return node.destroy(); }

Status impl::cuGraphNodeGetType(GraphNode &node, CUgraphNodeType &type) {
  type = node.type;
  return success;
}

Status impl::cuGraphGetNodes(Graph &graph, CUgraphNode *nodes, size_t &count) {
  return graph.listNodes({nodes, count});
}

Status impl::cuGraphGetRootNodes(Graph &graph, CUgraphNode *nodes, size_t &count) {
  return graph.listRoots({nodes, count});
}

Status impl::cuGraphGetEdges(Graph &graph, CUgraphNode *from, CUgraphNode *to, size_t &count) {
  return graph.listEdges({from, count}, to);
}

Status impl::cuGraphGetEdges_v2(Graph &graph, CUgraphNode *from, CUgraphNode *to,
                                CUgraphEdgeData *data, size_t &count) {
  return graph.listEdges({from, count, data}, to);
}

Status impl::cuGraphNodeGetDependencies(GraphNode &node, CUgraphNode *nodes, size_t &count) {
  return node.listDependencies({nodes, count});
}

Status impl::cuGraphNodeGetDependencies_v2(GraphNode &node, CUgraphNode *nodes,
                                           CUgraphEdgeData *data, size_t &count) {
  return node.listDependencies({nodes, count, data});
}

Status impl::cuGraphNodeGetDependentNodes(GraphNode &node, CUgraphNode *nodes, size_t &count) {
  return node.listDependents({nodes, count});
}

Status impl::cuGraphNodeGetDependentNodes_v2(GraphNode &node, CUgraphNode *nodes,
                                             CUgraphEdgeData *data, size_t &count) {
  return node.listDependents({nodes, count, data});
}

Status impl::cuGraphAddDependencies(Graph &graph, const CUgraphNode *from, const CUgraphNode *to,
                                    size_t count) {
  return graph.addEdges({from, count}, to);
}

Status impl::cuGraphAddDependencies_v2(Graph &graph, const CUgraphNode *from, const CUgraphNode *to,
                                       const CUgraphEdgeData *data, size_t count) {
  return graph.addEdges({from, count, data}, to);
}

Status impl::cuGraphRemoveDependencies(Graph &graph, const CUgraphNode *from, const CUgraphNode *to,
                                       size_t count) {
  return graph.removeEdges({from, count}, to);
}

Status impl::cuGraphRemoveDependencies_v2(Graph &graph, const CUgraphNode *from,
                                          const CUgraphNode *to, const CUgraphEdgeData *data,
                                          size_t count) {
  return graph.removeEdges({from, count, data}, to);
}

Status impl::cuGraphConditionalHandleCreate(CUgraphConditionalHandle &handle, Graph &graph,
                                            Context &context, unsigned int initial,
                                            unsigned int flags) {
  return graph.addCondition(context, initial, flags).storeIn(handle);
}

Status impl::cuGraphDebugDotPrint(Graph &graph, const char *path, unsigned int flags) {
  return writeDot(graph, path, flags);
}

Status impl::cuGraphInstantiate(CUgraphExec &exec, Graph &graph, unsigned long long flags) {
  return GraphExec::create(graph, flags).storeIn(exec);
}

Status impl::cuGraphInstantiate(CUgraphExec &exec, Graph &graph, CUgraphNode *failedNode, char *log,
                                size_t logSize) {
  Plan::InstantiateError error;
  Status status = GraphExec::create(graph, 0, error).storeIn(exec);
  setIfWanted(failedNode, error.node);
  if (log)
    std::snprintf(log, logSize, "%s", status.reason());
  return status;
}

Status impl::cuGraphInstantiate_v2(CUgraphExec &exec, Graph &graph, CUgraphNode *failedNode,
                                   char *log, size_t logSize) {
  return cuGraphInstantiate(exec, graph, failedNode, log, logSize);
}

Status impl::cuGraphInstantiateWithParams(CUgraphExec &exec, Graph &graph,
                                          CUDA_GRAPH_INSTANTIATE_PARAMS &parameters,
                                          NullStream meaning) {
  auto find = [meaning](CUstream stream) { return findStream(stream, meaning); };
  return GraphExec::create(graph, parameters, find).storeIn(exec);
}

Status impl::cuGraphExecGetFlags(GraphExec &exec, cuuint64_t &flags) {
  flags = exec.reportedFlags();
  return success;
}

Status impl::cuGraphExecUpdate(GraphExec &exec, Graph &graph, CUgraphExecUpdateResultInfo *info) {
  CUgraphExecUpdateResultInfo ignored;
  return exec.update(graph, info ? *info : ignored);
}

Status impl::cuGraphExecUpdate(GraphExec &exec, Graph &graph, CUgraphNode *failedNode,
                               CUgraphExecUpdateResult *result) {
  CUgraphExecUpdateResultInfo info;
  Status status = exec.update(graph, info);
  setIfWanted(failedNode, info.errorNode);
  setIfWanted(result, info.result);
  return status;
}

Status impl::cuGraphNodeSetEnabled(GraphExec &exec, GraphNode &node, unsigned int enabled) {
  return exec.setEnabled(node, enabled);
}

Status impl::cuGraphNodeGetEnabled(GraphExec &exec, GraphNode &node, unsigned int &enabled) {
  return exec.isEnabled(node).storeIn(enabled);
}

Status impl::cuGraphUpload(GraphExec &exec, Stream &stream) { return exec.upload(stream); }

Status impl::cuGraphLaunch(GraphExec &exec, Stream &stream) { return exec.launch(stream); }

Status impl::cuGraphExecDestroy(GraphExec &exec) { return exec.destroy(); }

Status impl::cuDeviceGraphMemTrim(Device &device) { return trimGraphMemory(device); }

Status impl::cuDeviceGetGraphMemAttribute(Device &device, CUgraphMem_attribute which, void *value) {
  return getGraphMemoryAttribute(device, enumValue(which), value);
}

Status impl::cuDeviceSetGraphMemAttribute(Device &device, CUgraphMem_attribute which, void *value) {
  return setGraphMemoryAttribute(device, enumValue(which), value);
}

Status impl::cuUserObjectCreate(CUuserObject &object, void *data, CUhostFn destructor,
                                unsigned int count, unsigned int flags) {
  return UserObject::create(data, destructor, count, flags).storeIn(object);
}

Status impl::cuUserObjectRetain(UserObject &object, unsigned int count) {
  return object.retain(count);
}

Status impl::cuUserObjectRelease(UserObject &object, unsigned int count) {
  return object.release(count);
}

Status impl::cuGraphRetainUserObject(Graph &graph, UserObject &object, unsigned int count,
                                     unsigned int flags) {
  return graph.retain(object, count, flags);
}

Status impl::cuGraphReleaseUserObject(Graph &graph, UserObject &object, unsigned int count) {
  return graph.release(object, count);
}

} // namespace redscale::driver
