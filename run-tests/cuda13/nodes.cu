// What CUDA 13.1 and 13.2 tell about graphs, and nodes in execution contexts.
// RUN: %compile --cuda-api=13.2 -std=c++17 %s -lcuda -o %t
// RUN: env DOT=%t.dot %run %t | FileCheck %s
#include "../Inputs/execution_context.h"

#include <fstream>
#include <iterator>

static cudaGraph_t newGraph() {
  cudaGraph_t graph = nullptr;
  NEED(cudaGraphCreate(&graph));
  return graph;
}

static cudaGraphNode_t add(cudaGraph_t graph, cudaGraphNodeParams &parameters) {
  cudaGraphNode_t node = nullptr;
  NEED(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &parameters));
  return node;
}

static cudaGraphExec_t instantiate(cudaGraph_t graph) {
  cudaGraphExec_t exec = nullptr;
  NEED(cudaGraphInstantiate(&exec, graph));
  return exec;
}

// CHECK-LABEL: {{^}}identities
SCENARIO(identities) {
  cudaGraph_t outer = newGraph(), inner = newGraph(), found = nullptr;
  cudaGraphNode_t first = nullptr, second = nullptr, child = nullptr;
  NEED(cudaGraphAddEmptyNode(&first, inner, nullptr, 0));
  NEED(cudaGraphAddEmptyNode(&second, inner, &first, 1));
  NEED(cudaGraphNodeGetContainingGraph(second, &found));
  SEE(found == inner); // CHECK-NEXT: : yes

  unsigned graphId = 0, nodeId = 0, execId = 0, same[3] = {};
  NEED(cudaGraphGetId(inner, &graphId));
  NEED(cudaGraphNodeGetLocalId(second, &nodeId));
  const char *path = std::getenv("DOT");
  NEED(cudaGraphDebugDotPrint(inner, path, 0));
  std::ifstream file(path);
  std::string dot(std::istreambuf_iterator<char>(file), {});
  std::string edgeEnd = "-> \"graph_" + std::to_string(graphId) + "_node_" + std::to_string(nodeId);
  SEE(dot.find(edgeEnd + '"') != std::string::npos); // CHECK-NEXT: : yes
  cudaGraphExec_t exec = instantiate(inner);
  NEED(cudaGraphExecGetId(exec, &execId));
  NEED(cuGraphGetId(inner, &same[0]));
  NEED(cuGraphNodeGetLocalId(second, &same[1]));
  NEED(cuGraphExecGetId(exec, &same[2]));
  SEE(same[0] == graphId && same[1] == nodeId && same[2] == execId); // CHECK-NEXT: : yes
  NEED(cuGraphExecGetId(instantiate(inner), &same[2]));
  SEE(same[2] != execId); // CHECK-NEXT: : yes

  NEED(cudaGraphAddChildGraphNode(&child, outer, nullptr, 0, inner));
  NEED(cudaGraphChildGraphNodeGetGraph(child, &inner));
  cudaGraphNode_t twin = nullptr;
  size_t count = 1;
  NEED(cudaGraphGetRootNodes(inner, &twin, &count));
  NEED(cuGraphNodeGetContainingGraph(twin, &found));
  SEE(found == inner); // CHECK-NEXT: : yes
  std::set<unsigned long long> toolsIds;
  for (cudaGraphNode_t node : {first, second, child, twin}) {
    unsigned long long ids[2] = {};
    NEED(cudaGraphNodeGetToolsId(node, &ids[0]));
    NEED(cuGraphNodeGetToolsId(node, &ids[1]));
    toolsIds.insert(ids, ids + 2);
  }
  SEE(toolsIds.size()); // CHECK-NEXT: : 4{{$}}
  NEED(cudaGraphDestroyNode(first));
  SEE(cudaGraphNodeGetLocalId(first, &nodeId)); // CHECK-NEXT: : cudaErrorInvalidValue
}

static cudaGraphNodeParams noting(void **arguments, cudaExecutionContext_t context) {
  cudaGraphNodeParams parameters{};
  parameters.type = cudaGraphNodeTypeKernel;
  parameters.kernel.func = reinterpret_cast<void *>(noteSm);
  parameters.kernel.gridDim = 512;
  parameters.kernel.blockDim = 32;
  parameters.kernel.kernelParams = arguments;
  parameters.kernel.ctx = context;
  return parameters;
}

// CHECK-LABEL: {{^}}confinedNodes
SCENARIO(confinedNodes) {
  cudaExecutionContext_t small = contextOf(6), large = contextOf(12);
  cudaStream_t stream = newStream();
  auto smsAfter = [&](auto change) {
    return smsUsedBy(stream, [&](int *marks) {
      void *arguments[] = {static_cast<void *>(&marks)};
      cudaGraph_t graph = newGraph();
      cudaGraphNodeParams first = noting(arguments, small), later = noting(arguments, large);
      NEED(cudaGraphLaunch(change(graph, add(graph, first), later), stream));
    });
  };
  Sms added = smsAfter([](auto graph, auto, auto) { return instantiate(graph); });
  Sms set = smsAfter([](auto graph, auto node, auto later) {
    NEED(cudaGraphNodeSetParams(node, &later));
    return instantiate(graph);
  });
  Sms updated = smsAfter([&](auto graph, auto node, auto later) {
    cudaGraphExec_t exec = instantiate(graph);
    later.kernel.ctx = small;
    later.kernel.gridDim = 1;
    NEED(cudaGraphExecNodeSetParams(exec, node, &later));
    return exec;
  });
  SEE(added == smsOf(streamIn(small)));               // CHECK-NEXT: : yes
  SEE(set == smsOf(streamIn(large)));                 // CHECK-NEXT: : yes
  SEE(updated.size() == 1 && within(updated, added)); // CHECK-NEXT: : yes
  SEE(smsOf(nullptr).size() == allSms().sm.smCount);  // CHECK-NEXT: : yes
}

// CHECK-LABEL: {{^}}readingBack
SCENARIO(readingBack) {
  cudaExecutionContext_t context = contextOf(8);
  cudaGraph_t graph = newGraph();
  int *cells = deviceArray<int>(1024), *copied = pinnedArray<int>(1);
  void *arguments[] = {static_cast<void *>(&cells)};
  cudaGraphNodeParams given = noting(arguments, context), back{};
  cudaGraphNode_t node = add(graph, given);
  NEED(cudaGraphNodeGetParams(node, &back));
  SEE(back.type == given.type && back.kernel.func == given.kernel.func); // CHECK-NEXT: : yes
  SEE(back.kernel.functionType == cudaKernelFunctionTypeDeviceEntry);    // CHECK-NEXT: : yes
  SEE(back.kernel.ctx == context);                                       // CHECK-NEXT: : yes
  SEE(*static_cast<int **>(back.kernel.kernelParams[0]) == cells);       // CHECK-NEXT: : yes
  CUgraphNodeParams driver{};
  NEED(cuGraphNodeGetParams(node, &driver));
  SEE(driver.kernel.gridDimX); // CHECK-NEXT: : 512{{$}}

  // Nodes made from what others report do the same work.
  cudaGraphNodeParams fill{};
  fill.type = cudaGraphNodeTypeMemset;
  fill.memset = {cells, 0, 77, sizeof *cells, 1, 1, context};
  NEED(cudaGraphNodeGetParams(add(graph, fill), &back));
  SEE(back.memset.ctx == context); // CHECK-NEXT: : yes
  cudaGraph_t again = newGraph();
  cudaGraphNode_t filled = add(again, back);
  NEED(cudaGraphAddMemcpyNode1D(&node, graph, nullptr, 0, copied, cells, sizeof *cells,
                                cudaMemcpyDeviceToHost));
  NEED(cudaGraphNodeGetParams(node, &back));
  NEED(cudaGraphAddNode(&node, again, &filled, nullptr, 1, &back));
  NEED(cudaGraphLaunch(instantiate(again), nullptr));
  NEED(cudaDeviceSynchronize());
  SEE(*copied); // CHECK-NEXT: : 77{{$}}
}

// CHECK-LABEL: {{^}}confinedCondition
SCENARIO(confinedCondition) {
  cudaExecutionContext_t context = contextOf(8);
  Sms used = smsUsedBy(nullptr, [&](int *marks) {
    cudaGraph_t graph = newGraph();
    cudaGraphNodeParams branch{};
    branch.type = cudaGraphNodeTypeConditional;
    branch.conditional = {0, cudaGraphCondTypeIf, 1, nullptr, context};
    NEED(cudaGraphConditionalHandleCreate_v2(&branch.conditional.handle, graph, context, 1,
                                             cudaGraphCondAssignDefault));
    add(graph, branch);
    void *arguments[] = {static_cast<void *>(&marks)};
    cudaGraphNodeParams body = noting(arguments, context);
    add(branch.conditional.phGraph_out[0], body);
    NEED(cudaGraphLaunch(instantiate(graph), nullptr));
  });
  SEE(used == smsOf(streamIn(context))); // CHECK-NEXT: : yes
}
