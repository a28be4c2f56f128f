// Graphs as a whole: their structure, their launches, their memory and user objects.
#include "generated/cudart_bodies.h"

#include "runtime/api/cudart/edge_data.h"
#include "runtime/api/cudart/green_context.h"
#include "runtime/graph/exec.h"

namespace redscale::cudart {

Status impl::cudaGraphCreate(Context &, cudaGraph_t &graph, unsigned int flags) {
  return Graph::create(flags).storeIn(graph);
}

Status impl::cudaGraphDestroy(Graph &graph) { return graph.destroy(); }

Status impl::cudaGraphClone(cudaGraph_t &clone, Graph &graph) {
  return graph.clone().storeIn(clone);
}

Status impl::cudaGraphNodeFindInClone(cudaGraphNode_t &cloned, GraphNode &original, Graph &clone) {
  return clone.findCloneOf(original).storeIn(cloned);
}

Status impl::cudaGraphDestroyNode(GraphNode &node) { return node.destroy(); }

Status impl::cudaGraphNodeGetType(GraphNode &node, cudaGraphNodeType &type) {
  if (node.type == CU_GRAPH_NODE_TYPE_BATCH_MEM_OP)
    return fail(cudaErrorUnknown, "only the driver API has a name for this type of node");
  type = cudaGraphNodeType(node.type);
  return success;
}

Status impl::cudaGraphGetNodes(Graph &graph, cudaGraphNode_t *nodes, size_t &count) {
  return graph.listNodes({nodes, count});
}

Status impl::cudaGraphGetRootNodes(Graph &graph, cudaGraphNode_t *nodes, size_t &count) {
  return graph.listRoots({nodes, count});
}

Status impl::cudaGraphGetEdges(Graph &graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                               size_t &count) {
  return graph.listEdges({from, count}, to);
}

Status impl::cudaGraphGetEdges_v2(Graph &graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                                  cudaGraphEdgeData *data, size_t &count) {
  return graph.listEdges({from, count, forDriver(data)}, to);
}

Status impl::cudaGraphNodeGetDependencies(GraphNode &node, cudaGraphNode_t *nodes, size_t &count) {
  return node.listDependencies({nodes, count});
}

Status impl::cudaGraphNodeGetDependencies_v2(GraphNode &node, cudaGraphNode_t *nodes,
                                             cudaGraphEdgeData *data, size_t &count) {
  return node.listDependencies({nodes, count, forDriver(data)});
}

Status impl::cudaGraphNodeGetDependentNodes(GraphNode &node, cudaGraphNode_t *nodes,
                                            size_t &count) {
  return node.listDependents({nodes, count});
}

Status impl::cudaGraphNodeGetDependentNodes_v2(GraphNode &node, cudaGraphNode_t *nodes,
                                               cudaGraphEdgeData *data, size_t &count) {
  return node.listDependents({nodes, count, forDriver(data)});
}

Status impl::cudaGraphAddDependencies(Graph &graph, const cudaGraphNode_t *from,
                                      const cudaGraphNode_t *to, size_t count) {
  return graph.addEdges({from, count}, to);
}

Status impl::cudaGraphAddDependencies_v2(Graph &graph, const cudaGraphNode_t *from,
                                         const cudaGraphNode_t *to, const cudaGraphEdgeData *data,
                                         size_t count) {
  return graph.addEdges({from, count, forDriver(data)}, to);
}

Status impl::cudaGraphRemoveDependencies(Graph &graph, const cudaGraphNode_t *from,
                                         const cudaGraphNode_t *to, size_t count) {
  return graph.removeEdges({from, count}, to);
}

Status impl::cudaGraphRemoveDependencies_v2(Graph &graph, const cudaGraphNode_t *from,
                                            const cudaGraphNode_t *to,
                                            const cudaGraphEdgeData *data, size_t count) {
  return graph.removeEdges({from, count, forDriver(data)}, to);
}

Status impl::cudaGraphConditionalHandleCreate(Context &current, cudaGraphConditionalHandle &handle,
                                              Graph &graph, unsigned int initial,
                                              unsigned int flags) {
  return graph.addCondition(current, initial, flags).storeIn(handle);
}

Status impl::cudaGraphConditionalHandleCreate_v2(Context &current,
                                                 cudaGraphConditionalHandle &handle, Graph &graph,
                                                 cudaExecutionContext_t given, unsigned int initial,
                                                 unsigned int flags) {
  Found<Context> context = given ? findExecutionContext(given) : current.shared_from_this();
  return context.ok() ? cudaGraphConditionalHandleCreate(**context, handle, graph, initial, flags)
                      : context.status();
}

Status impl::cudaGraphDebugDotPrint(Graph &graph, const char *path, unsigned int flags) {
  return writeDot(graph, path, flags);
}

Status impl::cudaGraphInstantiate(cudaGraphExec_t &exec, Graph &graph, unsigned long long flags) {
  return GraphExec::create(graph, flags).storeIn(exec);
}

Status impl::cudaGraphInstantiateWithFlags(cudaGraphExec_t &exec, Graph &graph,
                                           unsigned long long flags) {
  return cudaGraphInstantiate(exec, graph, flags);
}

Status impl::cudaGraphInstantiateWithParams(cudaGraphExec_t &exec, Graph &graph,
                                            cudaGraphInstantiateParams &given, NullStream meaning) {
  CUDA_GRAPH_INSTANTIATE_PARAMS parameters{given.flags, given.uploadStream, nullptr, {}};
  Status status = GraphExec::create(graph, parameters, [meaning](cudaStream_t stream) {
                    return findStream(stream, meaning);
                  }).storeIn(exec);
  given.errNode_out = parameters.hErrNode_out;
  given.result_out = cudaGraphInstantiateResult(parameters.result_out);
  return status;
}

Status impl::cudaGraphExecGetFlags(GraphExec &exec, unsigned long long &flags) {
  flags = exec.reportedFlags();
  return success;
}

Status impl::cudaGraphExecUpdate(GraphExec &exec, Graph &graph,
                                 cudaGraphExecUpdateResultInfo *info) {
  CUgraphExecUpdateResultInfo outcome;
  Status status = exec.update(graph, outcome);
  setIfWanted(info, __builtin_bit_cast(cudaGraphExecUpdateResultInfo, outcome));
  return status;
}

Status impl::cudaGraphNodeSetEnabled(GraphExec &exec, GraphNode &node, unsigned int enabled) {
  return exec.setEnabled(node, enabled);
}

Status impl::cudaGraphNodeGetEnabled(GraphExec &exec, GraphNode &node, unsigned int &enabled) {
  return exec.isEnabled(node).storeIn(enabled);
}

Status impl::cudaGraphUpload(GraphExec &exec, Stream &stream) { return exec.upload(stream); }

Status impl::cudaGraphLaunch(GraphExec &exec, Stream &stream) { return exec.launch(stream); }

Status impl::cudaGraphExecDestroy(GraphExec &exec) { return exec.destroy(); }

Status impl::cudaDeviceGraphMemTrim(Device &device) { return trimGraphMemory(device); }

Status impl::cudaDeviceGetGraphMemAttribute(Device &device, cudaGraphMemAttributeType which,
                                            void *value) {
  return getGraphMemoryAttribute(device, enumValue(which), value);
}

Status impl::cudaDeviceSetGraphMemAttribute(Device &device, cudaGraphMemAttributeType which,
                                            void *value) {
  return setGraphMemoryAttribute(device, enumValue(which), value);
}

Status impl::cudaUserObjectCreate(cudaUserObject_t &object, void *data, cudaHostFn_t destructor,
                                  unsigned int count, unsigned int flags) {
  return UserObject::create(data, destructor, count, flags).storeIn(object);
}

Status impl::cudaUserObjectRetain(UserObject &object, unsigned int count) {
  return object.retain(count);
}

Status impl::cudaUserObjectRelease(UserObject &object, unsigned int count) {
  return object.release(count);
}

Status impl::cudaGraphRetainUserObject(Graph &graph, UserObject &object, unsigned int count,
                                       unsigned int flags) {
  return graph.retain(object, count, flags);
}

Status impl::cudaGraphReleaseUserObject(Graph &graph, UserObject &object, unsigned int count) {
  return graph.release(object, count);
}

} // namespace redscale::cudart
