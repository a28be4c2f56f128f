// Nodes that run a body if, while or according to what a kernel has set.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/conditionals.expected -
#include "Inputs/graphs.h"

#include "../Inputs/partition.h"

using Handle = cudaGraphConditionalHandle;

static __global__ void choose(Handle handle, const int *value) {
  cudaGraphSetConditional(handle, *value);
}

static __global__ void countDown(Handle handle, int *left) {
  cudaGraphSetConditional(handle, --*left > 0);
}

static Handle newHandle(cudaGraph_t graph, unsigned value = 0, unsigned flags = 0) {
  Handle handle = 0;
  NEED(cudaGraphConditionalHandleCreate(&handle, graph, value, flags));
  return handle;
}

static Node addSetter(cudaGraph_t graph, const Nodes &after, void *kernel, Handle handle,
                      int *value) {
  void *arguments[] = {&handle, &value};
  cudaGraphNodeParams params{cudaGraphNodeTypeKernel};
  params.kernel = {kernel, 1, 1, 0, arguments};
  return addNode(graph, after, params);
}

struct Conditional {
  cudaGraphNodeParams params{cudaGraphNodeTypeConditional};
  Node node = nullptr;
  cudaError_t code;

  Conditional(cudaGraph_t graph, const Nodes &after, Handle handle, int type, unsigned size) {
    params.conditional = {handle, cudaGraphConditionalNodeType(type), size};
    code = cudaGraphAddNode(&node, graph, after.data(), after.size(), &params);
  }
  [[nodiscard]] cudaGraph_t body(int index = 0) const {
    NEED(code);
    return params.conditional.phGraph_out[index];
  }
};

/// Appends `digit` as often as `left` says, and at least once.
static cudaGraph_t loop(int *number, int digit, int *left, Node *appending = nullptr) {
  cudaGraph_t graph = newGraph();
  Handle handle = newHandle(graph, 1, cudaGraphCondAssignDefault);
  cudaGraph_t body = Conditional(graph, {}, handle, cudaGraphCondTypeWhile, 1).body();
  Node node = addKernel(body, {}, {append, number, digit});
  addSetter(body, {}, reinterpret_cast<void *>(countDown), handle, left);
  if (appending)
    *appending = node;
  return graph;
}

SCENARIO(branchesAndLoops) {
  int *number = deviceArray<int>(1), *value = pinnedArray<int>(2);
  for (auto [type, size] : {std::pair(0, 1), {0, 2}, {2, 3}}) {
    cudaGraph_t graph = newGraph();
    Handle handle = newHandle(graph);
    Node setter = addSetter(graph, {}, reinterpret_cast<void *>(choose), handle, value);
    Conditional branch(graph, {setter}, handle, type, size);
    for (int i = 0; i < size; ++i)
      addKernel(branch.body(i), {}, {append, number, i + 1});
    addKernel(graph, {branch.node}, {append, number, 9});
    cudaGraphExec_t exec = instantiate(graph);
    std::printf("  type %d with %d bodies:", type, size);
    for (*value = 0; *value < 4; ++*value)
      std::printf(" %d", result(exec, number));
    std::puts("");
  }

  Node appending = nullptr;
  cudaGraphExec_t exec = instantiate(loop(number, 7, value, &appending));
  SEE((*value = 3, result(exec, number)));
  SEE((*value = 2, result(exec, number)));
  SEE(cudaGraphExecKernelNodeSetParams(exec, appending, Call(append, number, 6).get()));
  SEE((*value = 2, result(exec, number)));
  SEE(update(exec, loop(number, 5, value)));
  SEE((*value = 2, result(exec, number)));

  // A loop whose captured body holds a branch, a fill and a copy.
  cudaGraph_t graph = newGraph();
  Handle again = newHandle(graph, 1, cudaGraphCondAssignDefault);
  cudaGraph_t body = Conditional(graph, {}, again, cudaGraphCondTypeWhile, 1).body();
  Handle inner = newHandle(body, 1, cudaGraphCondAssignDefault);
  Conditional once(body, {}, inner, cudaGraphCondTypeIf, 2);
  addKernel(once.body(0), {}, {append, number, 1});
  addKernel(once.body(1), {}, {append, number, 2});
  cudaStream_t stream = newStream();
  int *zero = deviceArray<int>(1);
  NEED(cudaStreamBeginCaptureToGraph(stream, body, &once.node, nullptr, 1,
                                     cudaStreamCaptureModeGlobal));
  NEED(cudaMemsetAsync(zero, 0, 4, stream));
  NEED(cudaMemcpyAsync(value + 1, number, 4, cudaMemcpyDefault, stream));
  choose<<<1, 1, 0, stream>>>(inner, zero);
  countDown<<<1, 1, 0, stream>>>(again, value);
  NEED(cudaStreamEndCapture(stream, nullptr));
  cudaGraphExec_t nested = instantiate(graph);
  SEE((*value = 3, result(nested, number)));
  SEE((*value = 2, result(nested, number), value[1]));

  // Launches return at once, and later work in more streams than there are queues waits for them.
  Gate gate;
  NEED(cudaMemset(number, 0, 4));
  NEED(cudaDeviceSynchronize());
  *value = 2;
  gate.hold(stream);
  auto launchAndFollow = [&] {
    cudaEvent_t event = newEvent();
    for (int i = 0; i < 6; ++i) {
      if (i < 2)
        NEED(cudaGraphLaunch(exec, stream));
      append<<<1, 1, 0, stream>>>(number, i);
      NEED(cudaEventRecord(event, stream));
      NEED(cudaStreamWaitEvent(stream = newStream(), event));
    }
  };
  SEE(gate.returnsWhileShut(launchAndFollow));
  NEED(cudaGraphExecDestroy(exec));
  NEED(cudaStreamSynchronize(stream));
  SEE(fetch(number));
}

SCENARIO(rules) {
  int *number = deviceArray<int>(1);
  auto adding = [](int type, unsigned size) {
    cudaGraph_t graph = newGraph();
    return Conditional(graph, {}, newHandle(graph), type, size).code;
  };
  SEE(adding(cudaGraphCondTypeIf, 0));
  SEE(adding(cudaGraphCondTypeIf, 3));
  SEE(adding(cudaGraphCondTypeWhile, 2));
  SEE(adding(cudaGraphCondTypeSwitch, 0));
  SEE(adding(3, 1));
  cudaGraph_t graph = newGraph(), clone = nullptr;
  cudaGraphExec_t exec = nullptr, second = nullptr;
  Handle handle = 0;
  SEE(cudaGraphConditionalHandleCreate(&handle, graph, 0, 2));
  handle = newHandle(graph, 1, cudaGraphCondAssignDefault);
  cudaGraphInstantiateParams how{};
  SEE(cudaGraphInstantiateWithParams(&exec, graph, &how));
  SEE(how.result_out);
  SEE(Conditional(graph, {}, 0, 0, 1).code);
  SEE(Conditional(newGraph(), {}, newHandle(newGraph()), 0, 1).code);
  Conditional branch(graph, {}, handle, cudaGraphCondTypeIf, 1);
  SEE(shape(graph));
  SEE(result(graph, number));
  Node node = nullptr;
  SEE(cudaGraphClone(&clone, graph));
  SEE(cudaGraphAddChildGraphNode(&node, newGraph(), nullptr, 0, graph));
  SEE(cudaGraphInstantiate(&exec, branch.body()));
  SEE(cudaGraphNodeSetParams(branch.node, &branch.params));
  SEE(cudaGraphInstantiate(&exec, graph));
  SEE(cudaGraphInstantiate(&second, graph));
  SEE(cudaGraphNodeSetEnabled(exec, branch.node, 0));
  SEE(update(exec, graph));
  cudaGraph_t other = newGraph();
  NEED(Conditional(other, {}, newHandle(other), cudaGraphCondTypeWhile, 1).code);
  SEE(update(exec, other));
  SEE(cudaGraphExecDestroy(exec));
  SEE(Conditional(graph, {}, handle, 0, 1).code);
  cudaHostNodeParams host{countCall, nullptr};
  SEE(cudaGraphAddHostNode(&node, branch.body(), nullptr, 0, &host));
  SEE(cudaGraphAddEventRecordNode(&node, branch.body(), nullptr, 0, newEvent()));
  SEE(cudaGraphInstantiateWithParams(&exec, graph, &how));
  SEE(how.result_out);
  SEE(cudaGraphDestroy(branch.body()));
  SEE(cudaGraphDestroyNode(branch.node));
}

SCENARIO(inAPartition) {
  usePrimary();
  Split split;
  Partition part(&split.groups[0]);
  cudaStream_t green = part.stream(), plain = newStream();
  Sms own = smsOf(green);
  auto inABody = [&](int *used) {
    NEED(cuCtxPushCurrent(part.context));
    cudaGraph_t graph = newGraph();
    Conditional branch(graph, {}, newHandle(graph, 1, cudaGraphCondAssignDefault), 0, 1);
    NEED(cudaStreamBeginCaptureToGraph(green, branch.body(), nullptr, nullptr, 0,
                                       cudaStreamCaptureModeGlobal));
    noteSm<<<256, 32, 0, green>>>(used);
    NEED(cudaStreamEndCapture(green, nullptr));
    NEED(cuCtxPopCurrent(nullptr));
    NEED(cudaGraphLaunch(instantiate(graph), plain));
  };
  SEE(smsUsedBy(plain, inABody) == own);
}
