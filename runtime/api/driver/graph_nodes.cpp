// Graph nodes. Each call converts the parameters of its node type to the general CUgraphNodeParams.
#include "generated/driver_bodies.h"

#include "runtime/api/node_calls.h"

namespace redscale::driver {
namespace {

using namespace nodeCalls;

CUgraphNodeParams copyNode(const CUDA_MEMCPY3D &copy, CUcontext context) {
  return widen(CU_GRAPH_NODE_TYPE_MEMCPY, CUDA_MEMCPY_NODE_PARAMS{0, 0, context, copy});
}

CUgraphNodeParams fillNode(const CUDA_MEMSET_NODE_PARAMS &fill, CUcontext context) {
  CUgraphNodeParams node = widen(CU_GRAPH_NODE_TYPE_MEMSET, fill);
  node.memset.ctx = context;
  return node;
}

} // namespace

Status impl::cuGraphAddNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after, size_t count,
                            CUgraphNodeParams &parameters) {
  return graph.add({after, count}, parameters).storeIn(node);
}

Status impl::cuGraphAddNode_v2(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                               const CUgraphEdgeData *data, size_t count,
                               CUgraphNodeParams &parameters) {
  return graph.add({after, count, data}, parameters).storeIn(node);
}

Status impl::cuGraphNodeSetParams(GraphNode &node, const CUgraphNodeParams &parameters) {
  return node.setParameters(parameters);
}

Status impl::cuGraphExecNodeSetParams(GraphExec &exec, GraphNode &node,
                                      const CUgraphNodeParams &parameters) {
  return exec.setParameters(node, parameters);
}

Status impl::cuGraphAddKernelNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                  size_t count, const CUDA_KERNEL_NODE_PARAMS &kernel) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_KERNEL, kernel));
}

Status impl::cuGraphKernelNodeSetParams(GraphNode &node, const CUDA_KERNEL_NODE_PARAMS &kernel) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_KERNEL, kernel));
}

Status impl::cuGraphExecKernelNodeSetParams(GraphExec &exec, GraphNode &node,
                                            const CUDA_KERNEL_NODE_PARAMS &kernel) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_KERNEL, kernel));
}

Status impl::cuGraphKernelNodeGetParams(GraphNode &node, CUDA_KERNEL_NODE_PARAMS &kernel) {
  return narrow(node, CU_GRAPH_NODE_TYPE_KERNEL, kernel);
}

Status impl::cuGraphAddKernelNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                  size_t count, const CUDA_KERNEL_NODE_PARAMS_v1 &kernel) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_KERNEL, kernel));
}

Status impl::cuGraphKernelNodeSetParams(GraphNode &node, const CUDA_KERNEL_NODE_PARAMS_v1 &kernel) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_KERNEL, kernel));
}

Status impl::cuGraphExecKernelNodeSetParams(GraphExec &exec, GraphNode &node,
                                            const CUDA_KERNEL_NODE_PARAMS_v1 &kernel) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_KERNEL, kernel));
}

Status impl::cuGraphKernelNodeGetParams(GraphNode &node, CUDA_KERNEL_NODE_PARAMS_v1 &kernel) {
  return narrow(node, CU_GRAPH_NODE_TYPE_KERNEL, kernel);
}

Status impl::cuGraphKernelNodeGetAttribute(GraphNode &node, CUkernelNodeAttrID which,
                                           CUkernelNodeAttrValue &value) {
  return node.getAttribute(enumValue(which), value);
}

Status impl::cuGraphKernelNodeSetAttribute(GraphNode &node, CUkernelNodeAttrID which,
                                           const CUkernelNodeAttrValue &value) {
  return node.setAttribute(enumValue(which), value);
}

Status impl::cuGraphKernelNodeCopyAttributes(GraphNode &to, GraphNode &from) {
  return to.copyAttributesFrom(from);
}

Status impl::cuGraphAddMemcpyNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                  size_t count, const CUDA_MEMCPY3D &copy, CUcontext context) {
  return add(node, graph, {after, count}, copyNode(copy, context));
}

Status impl::cuGraphMemcpyNodeSetParams(GraphNode &node, const CUDA_MEMCPY3D &copy) {
  return set(node, copyNode(copy, nullptr));
}

Status impl::cuGraphExecMemcpyNodeSetParams(GraphExec &exec, GraphNode &node,
                                            const CUDA_MEMCPY3D &copy, CUcontext context) {
  return set(exec, node, copyNode(copy, context));
}

Status impl::cuGraphMemcpyNodeGetParams(GraphNode &node, CUDA_MEMCPY3D &copy) {
  Result<CUgraphNodeParams> found = node.parameters(CU_GRAPH_NODE_TYPE_MEMCPY);
  if (found.ok())
    copy = found->memcpy.copyParams;
  return found.status();
}

Status impl::cuGraphAddMemsetNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                  size_t count, const CUDA_MEMSET_NODE_PARAMS &fill,
                                  CUcontext context) {
  return add(node, graph, {after, count}, fillNode(fill, context));
}

Status impl::cuGraphMemsetNodeSetParams(GraphNode &node, const CUDA_MEMSET_NODE_PARAMS &fill) {
  return set(node, fillNode(fill, nullptr));
}

Status impl::cuGraphExecMemsetNodeSetParams(GraphExec &exec, GraphNode &node,
                                            const CUDA_MEMSET_NODE_PARAMS &fill,
                                            CUcontext context) {
  return set(exec, node, fillNode(fill, context));
}

Status impl::cuGraphMemsetNodeGetParams(GraphNode &node, CUDA_MEMSET_NODE_PARAMS &fill) {
  return narrow(node, CU_GRAPH_NODE_TYPE_MEMSET, fill);
}

Status impl::cuGraphAddHostNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                size_t count, const CUDA_HOST_NODE_PARAMS &call) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_HOST, call));
}

Status impl::cuGraphHostNodeSetParams(GraphNode &node, const CUDA_HOST_NODE_PARAMS &call) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_HOST, call));
}

Status impl::cuGraphExecHostNodeSetParams(GraphExec &exec, GraphNode &node,
                                          const CUDA_HOST_NODE_PARAMS &call) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_HOST, call));
}

Status impl::cuGraphHostNodeGetParams(GraphNode &node, CUDA_HOST_NODE_PARAMS &call) {
  return narrow(node, CU_GRAPH_NODE_TYPE_HOST, call);
}

Status impl::cuGraphAddChildGraphNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                      size_t count, CUgraph child) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_GRAPH, child));
}

Status impl::cuGraphExecChildGraphNodeSetParams(GraphExec &exec, GraphNode &node, CUgraph child) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_GRAPH, child));
}

Status impl::cuGraphChildGraphNodeGetGraph(GraphNode &node, CUgraph &child) {
  return narrow(node, CU_GRAPH_NODE_TYPE_GRAPH, child);
}

Status impl::cuGraphAddEmptyNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                 size_t count) {
  return add(node, graph, {after, count}, nodeParameters(CU_GRAPH_NODE_TYPE_EMPTY));
}

Status impl::cuGraphAddEventRecordNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                       size_t count, CUevent event) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_EVENT_RECORD, event));
}

Status impl::cuGraphEventRecordNodeSetEvent(GraphNode &node, CUevent event) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_EVENT_RECORD, event));
}

Status impl::cuGraphExecEventRecordNodeSetEvent(GraphExec &exec, GraphNode &node, CUevent event) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_EVENT_RECORD, event));
}

Status impl::cuGraphEventRecordNodeGetEvent(GraphNode &node, CUevent &event) {
  return narrow(node, CU_GRAPH_NODE_TYPE_EVENT_RECORD, event);
}

Status impl::cuGraphAddEventWaitNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                     size_t count, CUevent event) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_WAIT_EVENT, event));
}

Status impl::cuGraphEventWaitNodeSetEvent(GraphNode &node, CUevent event) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_WAIT_EVENT, event));
}

Status impl::cuGraphExecEventWaitNodeSetEvent(GraphExec &exec, GraphNode &node, CUevent event) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_WAIT_EVENT, event));
}

Status impl::cuGraphEventWaitNodeGetEvent(GraphNode &node, CUevent &event) {
  return narrow(node, CU_GRAPH_NODE_TYPE_WAIT_EVENT, event);
}

Status impl::cuGraphAddBatchMemOpNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                      size_t count, const CUDA_BATCH_MEM_OP_NODE_PARAMS &batch) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, batch));
}

Status impl::cuGraphBatchMemOpNodeSetParams(GraphNode &node,
                                            const CUDA_BATCH_MEM_OP_NODE_PARAMS &batch) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, batch));
}

Status impl::cuGraphExecBatchMemOpNodeSetParams(GraphExec &exec, GraphNode &node,
                                                const CUDA_BATCH_MEM_OP_NODE_PARAMS &batch) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, batch));
}

Status impl::cuGraphBatchMemOpNodeGetParams(GraphNode &node, CUDA_BATCH_MEM_OP_NODE_PARAMS &batch) {
  return narrow(node, CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, batch);
}

Status impl::cuGraphAddMemAllocNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                    size_t count, CUDA_MEM_ALLOC_NODE_PARAMS &request) {
  CUgraphNodeParams parameters = widen(CU_GRAPH_NODE_TYPE_MEM_ALLOC, request);
  Status status = graph.add({after, count}, parameters).storeIn(node);
  request.dptr = parameters.alloc.dptr;
  return status;
}

Status impl::cuGraphMemAllocNodeGetParams(GraphNode &node, CUDA_MEM_ALLOC_NODE_PARAMS &request) {
  return narrow(node, CU_GRAPH_NODE_TYPE_MEM_ALLOC, request);
}

Status impl::cuGraphAddMemFreeNode(CUgraphNode &node, Graph &graph, const CUgraphNode *after,
                                   size_t count, CUdeviceptr address) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_MEM_FREE, address));
}

Status impl::cuGraphMemFreeNodeGetParams(GraphNode &node, CUdeviceptr &address) {
  return narrow(node, CU_GRAPH_NODE_TYPE_MEM_FREE, address);
}

} // namespace redscale::driver
