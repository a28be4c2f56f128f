// The graph queries that CUDA 13 adds to the runtime API, and nodes that name an execution context.
// Except in kernel nodes, the runtime's parameters hold that context at the same offset as the
// driver's, so they need no conversion.
#include "generated/cudart_bodies.h"

#include "runtime/api/cudart/green_context.h"
#include "runtime/context/context_stack.h"
#include "runtime/graph/exec.h"
#include "runtime/graph/identity.h"

#include <llvm/ADT/ScopeExit.h>

namespace redscale::cudart {
namespace {

static_assert(offsetof(cudaMemcpyNodeParams13, ctx) == offsetof(CUDA_MEMCPY_NODE_PARAMS, copyCtx) &&
              offsetof(cudaMemsetParams13, ctx) == offsetof(CUDA_MEMSET_NODE_PARAMS_v2, ctx) &&
              offsetof(cudaConditionalNodeParams13, ctx) ==
                  offsetof(CUDA_CONDITIONAL_NODE_PARAMS, ctx));

/// A kernel node belongs to the current context. So if the node names a context, that one is made
/// current while `action` runs.
template <class Action> Status inOwnContext(const cudaGraphNodeParams &node, Action action) {
  if (enumValue(node.type) != cudaGraphNodeTypeKernel)
    return action();
  cudaKernelNodeParams13 kernel;
  std::memcpy(static_cast<void *>(&kernel), node.reserved1, sizeof kernel);
  // Our handles encode their own kind, so functionType is only checked for being valid.
  if (unsigned(enumValue(kernel.functionType)) > cudaKernelFunctionTypeFunction)
    return invalidValue("unknown type of function handle");
  if (!kernel.ctx)
    return action();
  Found<Context> context = findExecutionContext(kernel.ctx);
  if (Status status = context.ok() ? contextStack::push((*context)->handle()) : context.status();
      status.failed())
    return status;
  llvm::scope_exit leave([] { (void)contextStack::pop(); });
  return action();
}

Status describeKernel(GraphNode &node, CUcontext context, cudaGraphNodeParams &parameters) {
  cudaKernelNodeParams launch{};
  if (Status status = impl::cudaGraphKernelNodeGetParams(node, launch); status.failed())
    return status;
  cudaKernelNodeParams13 kernel{};
  std::memcpy(static_cast<void *>(&kernel), &launch, sizeof launch);
  kernel.ctx = reinterpret_cast<cudaExecutionContext_t>(context);
  kernel.functionType = Function::find(kernel.cuFunc).ok() ? cudaKernelFunctionTypeFunction
                                                           : cudaKernelFunctionTypeDeviceEntry;
  std::memset(parameters.reserved1, 0, sizeof parameters.reserved1);
  std::memcpy(parameters.reserved1, &kernel, sizeof kernel);
  return success;
}

} // namespace

Status impl::cudaGraphAddNode_13(cudaGraphNode_t &node, Graph &graph, const cudaGraphNode_t *after,
                                 const cudaGraphEdgeData *data, size_t count,
                                 cudaGraphNodeParams &parameters) {
  return inOwnContext(
      parameters, [&] { return cudaGraphAddNode_v2(node, graph, after, data, count, parameters); });
}

Status impl::cudaGraphNodeSetParams_13(GraphNode &node, const cudaGraphNodeParams &parameters) {
  return inOwnContext(parameters, [&] { return cudaGraphNodeSetParams(node, parameters); });
}

Status impl::cudaGraphExecNodeSetParams_13(GraphExec &exec, GraphNode &node,
                                           const cudaGraphNodeParams &parameters) {
  return inOwnContext(parameters,
                      [&] { return cudaGraphExecNodeSetParams(exec, node, parameters); });
}

Status impl::cudaGraphNodeGetParams(GraphNode &node, cudaGraphNodeParams &parameters) {
  Result<CUgraphNodeParams> found = node.parameters(node.type);
  if (found.failed())
    return found.status();
  std::memcpy(static_cast<void *>(&parameters), &*found, sizeof parameters);
  if (node.type == CU_GRAPH_NODE_TYPE_KERNEL)
    return describeKernel(node, found->kernel.ctx, parameters);
  if (node.type != CU_GRAPH_NODE_TYPE_MEMCPY)
    return success;
  // The driver's description of a copy is longer than the runtime's, so clear all of it first.
  std::memset(static_cast<void *>(&parameters.memcpy.copyParams), 0, sizeof(CUDA_MEMCPY3D));
  return cudaGraphMemcpyNodeGetParams(node, parameters.memcpy.copyParams);
}

Status impl::cudaGraphNodeGetContainingGraph(GraphNode &node, cudaGraph_t &graph) {
  return getContainingGraph(node, graph);
}

Status impl::cudaGraphNodeGetLocalId(GraphNode &node, unsigned int &id) {
  id = node.localId;
  return success;
}

Status impl::cudaGraphNodeGetToolsId(GraphNode &node, unsigned long long &id) {
  return getToolsId(node, id);
}

Status impl::cudaGraphGetId(Graph &graph, unsigned int &id) {
  id = graph.id;
  return success;
}

Status impl::cudaGraphExecGetId(GraphExec &exec, unsigned int &id) {
  id = exec.id;
  return success;
}

} // namespace redscale::cudart
