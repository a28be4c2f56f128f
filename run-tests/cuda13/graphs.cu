// In CUDA 13.0 the plain names of the graph and capture calls take edge data.
// RUN: %compile --cuda-api=13.0 -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/graphs.expected -
#include "../Inputs/scenario.h"

__global__ void append(int *cell, int digit) { *cell = *cell * 10 + digit; }

static cudaGraphNode_t addAppend(cudaGraph_t graph, int *cell, int digit) {
  void *arguments[] = {static_cast<void *>(&cell), &digit};
  cudaGraphNodeParams params{};
  params.type = cudaGraphNodeTypeKernel;
  params.kernel.func = reinterpret_cast<void *>(append);
  params.kernel.gridDim = params.kernel.blockDim = 1;
  params.kernel.kernelParams = arguments;
  cudaGraphNode_t node = nullptr;
  NEED(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &params));
  return node;
}

static void run(cudaGraph_t graph) {
  cudaGraphExec_t exec = nullptr;
  NEED(cudaGraphInstantiate(&exec, graph));
  NEED(cudaGraphLaunch(exec, nullptr));
  NEED(cudaDeviceSynchronize());
}

SCENARIO(edges) {
  int *cell = deviceArray<int>(1);
  cudaGraph_t graph = nullptr;
  NEED(cudaGraphCreate(&graph, 0));
  cudaGraphNode_t one = addAppend(graph, cell, 1), two = addAppend(graph, cell, 2), from, to;
  cudaGraphEdgeData edge{};
  size_t count = 1;
  SEE(cudaGraphAddDependencies(graph, &one, &two, &edge, 1));
  SEE(cudaGraphGetEdges(graph, &from, &to, &edge, &count));
  SEE(from == one && to == two);
  SEE(cudaGraphRemoveDependencies(graph, &one, &two, &edge, 1));
  SEE(cuGraphAddDependencies(graph, &two, &one, nullptr, 1));
  SEE(cudaGraphNodeGetDependencies(one, &from, &edge, &count));
  SEE(cudaGraphNodeGetDependentNodes(two, &to, &edge, &count));
  SEE(from == two && to == one);
  run(graph);
  SEE(fetch(cell));
}

SCENARIO(capturing) {
  int *cell = deviceArray<int>(1);
  cudaStream_t stream = newStream();
  NEED(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  append<<<1, 1, 0, stream>>>(cell, 1);
  cudaStreamCaptureStatus status{};
  cudaGraph_t graph = nullptr;
  const cudaGraphNode_t *last = nullptr;
  const cudaGraphEdgeData *edges = nullptr;
  size_t count = 0;
  SEE(cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph, &last, &edges, &count));
  SEE(count);
  cudaGraphNode_t first = last[0], added = addAppend(graph, cell, 2);
  NEED(cudaGraphAddDependencies(graph, &first, &added, nullptr, 1));
  SEE(cudaStreamUpdateCaptureDependencies(stream, &added, nullptr, 1,
                                          cudaStreamSetCaptureDependencies));
  append<<<1, 1, 0, stream>>>(cell, 3);
  NEED(cudaStreamEndCapture(stream, &graph));
  run(graph);
  SEE(fetch(cell));
}
