// What cannot be recorded on NVIDIA's driver, which crashes on it or differs, and large graphs.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | FileCheck %s
#include "../Inputs/partition.h"
#include "Inputs/graphs.h"

SCENARIO(misuse) {
  int *number = deviceArray<int>(1);
  cudaGraph_t graph = newGraph(), inner = nullptr;
  Node node = nullptr;
  // CHECK: graph): cudaErrorInvalidValue
  SEE(cudaGraphAddChildGraphNode(&node, graph, nullptr, 0, graph));
  NEED(cudaGraphAddChildGraphNode(&node, graph, nullptr, 0, newGraph()));
  NEED(cudaGraphChildGraphNodeGetGraph(node, &inner));
  cudaGraphNodeParams around{cudaGraphNodeTypeGraph};
  around.graph = {graph, cudaGraphChildGraphOwnershipMove};
  // CHECK-NEXT: &around): cudaErrorInvalidValue
  SEE(cudaGraphAddNode(&node, inner, nullptr, 0, &around));
  int levels = 2;
  for (; !cudaGraphAddChildGraphNode(&node, inner, nullptr, 0, newGraph()); ++levels)
    NEED(cudaGraphChildGraphNodeGetGraph(node, &inner));
  SEE(levels); // CHECK-NEXT: levels: 128
  addKernel(inner, {}, {add, number, 3});
  cudaGraphExec_t exec = instantiate(graph);
  NEED(cudaGraphDestroy(graph));
  SEE(result(exec, number)); // CHECK-NEXT: number): 3
  NEED(cudaGraphExecDestroy(exec));
  // CHECK-COUNT-4: cudaErrorInvalidValue
  SEE(cudaGraphDestroy(graph));
  SEE(cudaGraphDestroyNode(node));
  SEE(cudaGraphAddEmptyNode(&node, inner, nullptr, 0));
  SEE(run(exec));

  // Memory that was freed after a node was given it.
  graph = newGraph();
  int *freed = deviceArray<int>(1);
  NEED(cudaGraphAddMemcpyNode1D(&node, graph, nullptr, 0, number, freed, 4, cudaMemcpyDefault));
  exec = instantiate(graph);
  NEED(cudaFree(freed));
  SEE(run(exec)); // CHECK-NEXT: run(exec): cudaErrorInvalidValue

  Split split;
  Partition part(&split.groups[0]);
  cudaStream_t green = part.stream();
  exec = instantiate(captured(green, [&] { add<<<1, 1, 0, green>>>(number, 1); }));
  NEED(run(exec));
  NEED(cuGreenCtxDestroy(part.green));
  SEE(run(exec)); // CHECK-NEXT: run(exec): cudaErrorContextIsDestroyed
}

SCENARIO(longChain) {
  int *number = deviceArray<int>(1);
  cudaGraph_t graph = newGraph(), clone = nullptr;
  Node last = addKernel(graph, {}, {append, number, 1});
  for (int i = 0; i < 100000; ++i)
    last = addEmpty(graph, {last});
  addKernel(graph, {last}, {append, number, 2});
  cudaGraphExec_t exec = instantiate(graph);
  NEED(cudaGraphClone(&clone, graph));
  NEED(cudaGraphDestroy(graph));
  NEED(cudaGraphExecUpdate(exec, clone, nullptr));
  SEE(result(exec, number)); // CHECK: result(exec, number): 12
}
