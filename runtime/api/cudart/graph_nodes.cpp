// Graph nodes. Each call converts its parameters to the driver API's form. For most node types the
// two APIs have the same layout.
#include "generated/cudart_bodies.h"

#include "runtime/api/cudart/copy_description.h"
#include "runtime/api/cudart/edge_data.h"
#include "runtime/api/node_calls.h"

namespace redscale::cudart {
namespace {

using namespace nodeCalls;

static_assert(sizeof(cudaGraphNodeParams) == sizeof(CUgraphNodeParams) &&
              sizeof(cudaMemsetParams) == sizeof(CUDA_MEMSET_NODE_PARAMS) &&
              sizeof(cudaMemAllocNodeParams) == sizeof(CUDA_MEM_ALLOC_NODE_PARAMS));

/// A node that names no context belongs to the current one, so make sure that there is one.
Result<CUgraphNodeParams> inCurrentContext(const CUgraphNodeParams &node) {
  Found<Context> current = findCurrentContext();
  return current.ok() ? Result<CUgraphNodeParams>(node) : current.status();
}

template <class Kernel> Result<CUgraphNodeParams> kernelNode(const Kernel &kernel) {
  Found<Function> function = findKernel(kernel.func);
  if (function.failed())
    return function.status();
  dim3 grid = kernel.gridDim, block = kernel.blockDim;
  return widen(CU_GRAPH_NODE_TYPE_KERNEL,
               CUDA_KERNEL_NODE_PARAMS_v1{(*function)->handle(), grid.x, grid.y, grid.z, block.x,
                                          block.y, block.z, kernel.sharedMemBytes,
                                          kernel.kernelParams, kernel.extra});
}

Result<CUgraphNodeParams> copyNode(Result<CUDA_MEMCPY3D> copy) {
  if (copy.failed())
    return copy.status();
  return inCurrentContext(
      widen(CU_GRAPH_NODE_TYPE_MEMCPY, CUDA_MEMCPY_NODE_PARAMS{0, 0, nullptr, *copy}));
}

Result<CUgraphNodeParams> fillNode(const cudaMemsetParams &fill) {
  return inCurrentContext(widen(CU_GRAPH_NODE_TYPE_MEMSET, fill));
}

Result<CUgraphNodeParams> anyNode(const cudaGraphNodeParams &given) {
  CUgraphNodeParams node;
  std::memcpy(&node, &given, sizeof node);
  int type = enumValue(given.type);
  if (type == cudaGraphNodeTypeKernel) {
    Result<CUgraphNodeParams> converted = kernelNode(given.kernel);
    if (converted.failed())
      return converted;
    node.kernel = converted->kernel;
  } else if (type == cudaGraphNodeTypeMemcpy) {
    if (Status status = describeCopy(given.memcpy.copyParams).storeIn(node.memcpy.copyParams);
        status.failed())
      return status;
  }
  return inCurrentContext(node);
}

} // namespace

Status impl::cudaGraphAddNode_v2(cudaGraphNode_t &node, Graph &graph, const cudaGraphNode_t *after,
                                 const cudaGraphEdgeData *data, size_t count,
                                 cudaGraphNodeParams &given) {
  Result<CUgraphNodeParams> parameters = anyNode(given);
  if (parameters.failed())
    return parameters.status();
  if (Status status = graph.add({after, count, forDriver(data)}, *parameters).storeIn(node);
      status.failed())
    return status;
  if (given.type == cudaGraphNodeTypeMemAlloc)
    given.alloc.dptr = pointerTo(parameters->alloc.dptr);
  if (given.type == cudaGraphNodeTypeConditional)
    given.conditional.phGraph_out = parameters->conditional.phGraph_out;
  return success;
}

Status impl::cudaGraphAddNode(cudaGraphNode_t &node, Graph &graph, const cudaGraphNode_t *after,
                              size_t count, cudaGraphNodeParams &parameters) {
  return cudaGraphAddNode_v2(node, graph, after, nullptr, count, parameters);
}

Status impl::cudaGraphNodeSetParams(GraphNode &node, const cudaGraphNodeParams &parameters) {
  return set(node, anyNode(parameters));
}

Status impl::cudaGraphExecNodeSetParams(GraphExec &exec, GraphNode &node,
                                        const cudaGraphNodeParams &parameters) {
  return set(exec, node, anyNode(parameters));
}

Status impl::cudaGraphAddKernelNode(cudaGraphNode_t &node, Graph &graph,
                                    const cudaGraphNode_t *after, size_t count,
                                    const cudaKernelNodeParams &kernel) {
  return add(node, graph, {after, count}, kernelNode(kernel));
}

Status impl::cudaGraphKernelNodeSetParams(GraphNode &node, const cudaKernelNodeParams &kernel) {
  return set(node, kernelNode(kernel));
}

Status impl::cudaGraphExecKernelNodeSetParams(GraphExec &exec, GraphNode &node,
                                              const cudaKernelNodeParams &kernel) {
  return set(exec, node, kernelNode(kernel));
}

Status impl::cudaGraphKernelNodeGetParams(GraphNode &node, cudaKernelNodeParams &kernel) {
  CUDA_KERNEL_NODE_PARAMS found{};
  Status status = narrow(node, CU_GRAPH_NODE_TYPE_KERNEL, found);
  Found<Function> function = status.failed() ? status : Function::find(found.func);
  if (function.failed())
    return function.status();
  // A kernel that the driver API loaded has no stub, and launches take its handle instead.
  const void *stub = (*function)->stub;
  kernel = {stub ? const_cast<void *>(stub) : found.func,
            {found.gridDimX, found.gridDimY, found.gridDimZ},
            {found.blockDimX, found.blockDimY, found.blockDimZ},
            found.sharedMemBytes,
            found.kernelParams,
            found.extra};
  return success;
}

Status impl::cudaGraphKernelNodeGetAttribute(GraphNode &node, cudaLaunchAttributeID which,
                                             cudaLaunchAttributeValue &value) {
  CUlaunchAttributeValue found{};
  if (Status status = node.getAttribute(enumValue(which), found); status.failed())
    return status;
  value = __builtin_bit_cast(cudaLaunchAttributeValue, found);
  return success;
}

Status impl::cudaGraphKernelNodeSetAttribute(GraphNode &node, cudaLaunchAttributeID which,
                                             const cudaLaunchAttributeValue &value) {
  return node.setAttribute(enumValue(which), __builtin_bit_cast(CUlaunchAttributeValue, value));
}

Status impl::cudaGraphKernelNodeCopyAttributes(GraphNode &to, GraphNode &from) {
  return to.copyAttributesFrom(from);
}

Status impl::cudaGraphAddMemcpyNode(cudaGraphNode_t &node, Graph &graph,
                                    const cudaGraphNode_t *after, size_t count,
                                    const cudaMemcpy3DParms &copy) {
  return add(node, graph, {after, count}, copyNode(describeCopy(copy)));
}

Status impl::cudaGraphMemcpyNodeSetParams(GraphNode &node, const cudaMemcpy3DParms &copy) {
  return set(node, copyNode(describeCopy(copy)));
}

Status impl::cudaGraphExecMemcpyNodeSetParams(GraphExec &exec, GraphNode &node,
                                              const cudaMemcpy3DParms &copy) {
  return set(exec, node, copyNode(describeCopy(copy)));
}

Status impl::cudaGraphMemcpyNodeGetParams(GraphNode &node, cudaMemcpy3DParms &copy) {
  CUDA_MEMCPY_NODE_PARAMS found{};
  Status status = narrow(node, CU_GRAPH_NODE_TYPE_MEMCPY, found);
  return status.failed() ? status : parametersOf(found.copyParams).storeIn(copy);
}

Status impl::cudaGraphAddMemcpyNode1D(cudaGraphNode_t &node, Graph &graph,
                                      const cudaGraphNode_t *after, size_t count, void *to,
                                      const void *from, size_t size, cudaMemcpyKind kind) {
  return add(node, graph, {after, count}, copyNode(describeCopy(to, from, size, enumValue(kind))));
}

Status impl::cudaGraphMemcpyNodeSetParams1D(GraphNode &node, void *to, const void *from,
                                            size_t size, cudaMemcpyKind kind) {
  return set(node, copyNode(describeCopy(to, from, size, enumValue(kind))));
}

Status impl::cudaGraphExecMemcpyNodeSetParams1D(GraphExec &exec, GraphNode &node, void *to,
                                                const void *from, size_t size,
                                                cudaMemcpyKind kind) {
  return set(exec, node, copyNode(describeCopy(to, from, size, enumValue(kind))));
}

Status impl::cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t &node, Graph &graph,
                                            const cudaGraphNode_t *after, size_t count,
                                            const void *symbol, const void *from, size_t size,
                                            size_t offset, cudaMemcpyKind kind) {
  return add(node, graph, {after, count},
             copyNode(describeCopyToSymbol(symbol, from, size, offset, enumValue(kind))));
}

Status impl::cudaGraphMemcpyNodeSetParamsToSymbol(GraphNode &node, const void *symbol,
                                                  const void *from, size_t size, size_t offset,
                                                  cudaMemcpyKind kind) {
  return set(node, copyNode(describeCopyToSymbol(symbol, from, size, offset, enumValue(kind))));
}

Status impl::cudaGraphExecMemcpyNodeSetParamsToSymbol(GraphExec &exec, GraphNode &node,
                                                      const void *symbol, const void *from,
                                                      size_t size, size_t offset,
                                                      cudaMemcpyKind kind) {
  return set(exec, node,
             copyNode(describeCopyToSymbol(symbol, from, size, offset, enumValue(kind))));
}

Status impl::cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t &node, Graph &graph,
                                              const cudaGraphNode_t *after, size_t count, void *to,
                                              const void *symbol, size_t size, size_t offset,
                                              cudaMemcpyKind kind) {
  return add(node, graph, {after, count},
             copyNode(describeCopyFromSymbol(to, symbol, size, offset, enumValue(kind))));
}

Status impl::cudaGraphMemcpyNodeSetParamsFromSymbol(GraphNode &node, void *to, const void *symbol,
                                                    size_t size, size_t offset,
                                                    cudaMemcpyKind kind) {
  return set(node, copyNode(describeCopyFromSymbol(to, symbol, size, offset, enumValue(kind))));
}

Status impl::cudaGraphExecMemcpyNodeSetParamsFromSymbol(GraphExec &exec, GraphNode &node, void *to,
                                                        const void *symbol, size_t size,
                                                        size_t offset, cudaMemcpyKind kind) {
  return set(exec, node,
             copyNode(describeCopyFromSymbol(to, symbol, size, offset, enumValue(kind))));
}

Status impl::cudaGraphAddMemsetNode(cudaGraphNode_t &node, Graph &graph,
                                    const cudaGraphNode_t *after, size_t count,
                                    const cudaMemsetParams &fill) {
  return add(node, graph, {after, count}, fillNode(fill));
}

Status impl::cudaGraphMemsetNodeSetParams(GraphNode &node, const cudaMemsetParams &fill) {
  return set(node, fillNode(fill));
}

Status impl::cudaGraphExecMemsetNodeSetParams(GraphExec &exec, GraphNode &node,
                                              const cudaMemsetParams &fill) {
  return set(exec, node, fillNode(fill));
}

Status impl::cudaGraphMemsetNodeGetParams(GraphNode &node, cudaMemsetParams &fill) {
  return narrow(node, CU_GRAPH_NODE_TYPE_MEMSET, fill);
}

Status impl::cudaGraphAddHostNode(cudaGraphNode_t &node, Graph &graph, const cudaGraphNode_t *after,
                                  size_t count, const cudaHostNodeParams &call) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_HOST, call));
}

Status impl::cudaGraphHostNodeSetParams(GraphNode &node, const cudaHostNodeParams &call) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_HOST, call));
}

Status impl::cudaGraphExecHostNodeSetParams(GraphExec &exec, GraphNode &node,
                                            const cudaHostNodeParams &call) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_HOST, call));
}

Status impl::cudaGraphHostNodeGetParams(GraphNode &node, cudaHostNodeParams &call) {
  return narrow(node, CU_GRAPH_NODE_TYPE_HOST, call);
}

Status impl::cudaGraphAddChildGraphNode(cudaGraphNode_t &node, Graph &graph,
                                        const cudaGraphNode_t *after, size_t count,
                                        cudaGraph_t child) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_GRAPH, child));
}

Status impl::cudaGraphExecChildGraphNodeSetParams(GraphExec &exec, GraphNode &node,
                                                  cudaGraph_t child) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_GRAPH, child));
}

Status impl::cudaGraphChildGraphNodeGetGraph(GraphNode &node, cudaGraph_t &child) {
  return narrow(node, CU_GRAPH_NODE_TYPE_GRAPH, child);
}

Status impl::cudaGraphAddEmptyNode(cudaGraphNode_t &node, Graph &graph,
                                   const cudaGraphNode_t *after, size_t count) {
  return add(node, graph, {after, count}, nodeParameters(CU_GRAPH_NODE_TYPE_EMPTY));
}

Status impl::cudaGraphAddEventRecordNode(cudaGraphNode_t &node, Graph &graph,
                                         const cudaGraphNode_t *after, size_t count,
                                         cudaEvent_t event) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_EVENT_RECORD, event));
}

Status impl::cudaGraphEventRecordNodeSetEvent(GraphNode &node, cudaEvent_t event) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_EVENT_RECORD, event));
}

Status impl::cudaGraphExecEventRecordNodeSetEvent(GraphExec &exec, GraphNode &node,
                                                  cudaEvent_t event) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_EVENT_RECORD, event));
}

Status impl::cudaGraphEventRecordNodeGetEvent(GraphNode &node, cudaEvent_t &event) {
  return narrow(node, CU_GRAPH_NODE_TYPE_EVENT_RECORD, event);
}

Status impl::cudaGraphAddEventWaitNode(cudaGraphNode_t &node, Graph &graph,
                                       const cudaGraphNode_t *after, size_t count,
                                       cudaEvent_t event) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_WAIT_EVENT, event));
}

Status impl::cudaGraphEventWaitNodeSetEvent(GraphNode &node, cudaEvent_t event) {
  return set(node, widen(CU_GRAPH_NODE_TYPE_WAIT_EVENT, event));
}

Status impl::cudaGraphExecEventWaitNodeSetEvent(GraphExec &exec, GraphNode &node,
                                                cudaEvent_t event) {
  return set(exec, node, widen(CU_GRAPH_NODE_TYPE_WAIT_EVENT, event));
}

Status impl::cudaGraphEventWaitNodeGetEvent(GraphNode &node, cudaEvent_t &event) {
  return narrow(node, CU_GRAPH_NODE_TYPE_WAIT_EVENT, event);
}

Status impl::cudaGraphAddMemAllocNode(cudaGraphNode_t &node, Graph &graph,
                                      const cudaGraphNode_t *after, size_t count,
                                      cudaMemAllocNodeParams &request) {
  CUgraphNodeParams parameters = widen(CU_GRAPH_NODE_TYPE_MEM_ALLOC, request);
  Status status = graph.add({after, count}, parameters).storeIn(node);
  request.dptr = pointerTo(parameters.alloc.dptr);
  return status;
}

Status impl::cudaGraphMemAllocNodeGetParams(GraphNode &node, cudaMemAllocNodeParams &request) {
  return narrow(node, CU_GRAPH_NODE_TYPE_MEM_ALLOC, request);
}

Status impl::cudaGraphAddMemFreeNode(cudaGraphNode_t &node, Graph &graph,
                                     const cudaGraphNode_t *after, size_t count, void *memory) {
  return add(node, graph, {after, count}, widen(CU_GRAPH_NODE_TYPE_MEM_FREE, memory));
}

Status impl::cudaGraphMemFreeNodeGetParams(GraphNode &node, void *memory) {
  return narrow(node, CU_GRAPH_NODE_TYPE_MEM_FREE, *static_cast<void **>(memory));
}

} // namespace redscale::cudart
