// Small graphs whose effect shows the order in which their nodes ran.
#pragma once

#include "../../Inputs/gate.h"

#include <algorithm>

using Node = cudaGraphNode_t;
using Nodes = std::vector<Node>;

/// Writes a decimal digit after those that are there.
static __global__ void append(int *number, int digit) { *number = *number * 10 + digit; }

static __global__ void add(int *sum, int amount) { atomicAdd(sum, amount); }

inline void countCall(void *count) { ++*static_cast<std::atomic<int> *>(count); }

/// A launch of one thread, for a kernel like those two.
struct Call {
  int *target;
  int value;
  void *arguments[2] = {&target, &value};
  cudaKernelNodeParams params{};

  Call(void (*kernel)(int *, int), int *target, int value) : target(target), value(value) {
    params.func = reinterpret_cast<void *>(kernel);
    params.gridDim = params.blockDim = 1;
    params.kernelParams = arguments;
  }
  Call(const Call &) = delete;
  [[nodiscard]] const cudaKernelNodeParams *get() const { return &params; }
};

inline cudaGraph_t newGraph() {
  cudaGraph_t graph = nullptr;
  NEED(cudaGraphCreate(&graph, 0));
  return graph;
}

inline Node addKernel(cudaGraph_t graph, const Nodes &after, const Call &call) {
  Node node = nullptr;
  NEED(cudaGraphAddKernelNode(&node, graph, after.data(), after.size(), &call.params));
  return node;
}

inline Node addEmpty(cudaGraph_t graph, const Nodes &after = {}) {
  Node node = nullptr;
  NEED(cudaGraphAddEmptyNode(&node, graph, after.data(), after.size()));
  return node;
}

inline Node addNode(cudaGraph_t graph, const Nodes &after, cudaGraphNodeParams &params) {
  Node node = nullptr;
  NEED(cudaGraphAddNode(&node, graph, after.data(), after.size(), &params));
  return node;
}

inline cudaGraphExec_t instantiate(cudaGraph_t graph, unsigned long long flags = 0) {
  cudaGraphExec_t exec = nullptr;
  NEED(cudaGraphInstantiate(&exec, graph, flags));
  return exec;
}

inline cudaError_t run(cudaGraphExec_t exec) {
  static cudaStream_t stream = newStream();
  cudaError_t result = cudaGraphLaunch(exec, stream);
  return result ? result : cudaStreamSynchronize(stream);
}

/// What a launch leaves in a number that starts at 0.
inline int result(cudaGraphExec_t exec, int *number) {
  NEED(cudaMemset(number, 0, sizeof *number));
  NEED(cudaStreamSynchronize(nullptr));
  NEED(run(exec));
  return fetch(number);
}

inline int result(cudaGraph_t graph, int *number) {
  cudaGraphExec_t exec = instantiate(graph);
  int value = result(exec, number);
  NEED(cudaGraphExecDestroy(exec));
  return value;
}

inline Nodes nodesOf(cudaGraph_t graph) {
  size_t count = 0;
  NEED(cudaGraphGetNodes(graph, nullptr, &count));
  Nodes nodes(count);
  if (count)
    NEED(cudaGraphGetNodes(graph, nodes.data(), &count));
  return nodes;
}

inline int indexOf(Node node, cudaGraph_t graph) {
  Nodes nodes = nodesOf(graph);
  auto found = std::find(nodes.begin(), nodes.end(), node);
  return !node ? -1 : found == nodes.end() ? -2 : int(found - nodes.begin());
}

/// Each node's type, and the positions of its dependencies: "kernel host(0) empty(0 1)".
inline const char *shape(cudaGraph_t graph) {
  const char *names[] = {"kernel", "memcpy", "memset", "host",  "child", "empty", "wait",
                         "record", "signal", "await",  "alloc", "free",  "batch", "conditional"};
  static std::string text;
  text.clear();
  for (Node node : nodesOf(graph)) {
    CUgraphNodeType type{};
    NEED(cuGraphNodeGetType(node, &type));
    Node after[16];
    cudaGraphEdgeData data[16];
    size_t count = 16;
    NEED(cudaGraphNodeGetDependencies_v2(node, after, data, &count));
    text += (text.empty() ? "" : " ") + std::string(names[type]);
    for (size_t i = 0; i < count; ++i) {
      text += (i ? " " : "(") + std::to_string(indexOf(after[i], graph));
      if (data[i].from_port || data[i].type)
        text +=
            ":port" + std::to_string(data[i].from_port) + ",type" + std::to_string(data[i].type);
    }
    text += count ? ")" : "";
  }
  return text.empty() ? "nothing" : text.c_str();
}

template <class Work> cudaGraph_t captured(cudaStream_t stream, Work work) {
  cudaGraph_t graph = nullptr;
  NEED(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  work();
  NEED(cudaStreamEndCapture(stream, &graph));
  return graph;
}

/// "result node from": why an update failed, with the nodes by their positions.
inline const char *update(cudaGraphExec_t exec, cudaGraph_t graph) {
  cudaGraphExecUpdateResultInfo info{};
  static std::string text;
  text = describe(cudaGraphExecUpdate(exec, graph, &info));
  for (int number :
       {int(info.result), indexOf(info.errorNode, graph), indexOf(info.errorFromNode, graph)})
    text += " " + std::to_string(number);
  return text.c_str();
}
