// Building graphs: edges, queries, clones, children, user objects and dot files.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/structure.expected -
#include "Inputs/graphs.h"

#include <fstream>
#include <sstream>

static void edges() {
  cudaGraph_t graph = nullptr, other = newGraph();
  SEE(cudaGraphCreate(&graph, 1));
  SEE(cudaGraphCreate(nullptr, 0));
  graph = newGraph();
  Node a = addEmpty(graph), b = addEmpty(graph), c = addEmpty(graph, {b, a}), node = nullptr;
  Node foreign = addEmpty(other), twice[] = {a, a}, none = nullptr;
  SEE(cudaGraphAddEmptyNode(&node, nullptr, nullptr, 0));
  SEE(cudaGraphAddEmptyNode(&node, graph, nullptr, 1));
  SEE(cudaGraphAddEmptyNode(&node, graph, twice, 2));
  SEE(cudaGraphAddEmptyNode(&node, graph, &foreign, 1));
  SEE(cudaGraphAddEmptyNode(&node, graph, &none, 1));
  SEE(cudaGraphAddDependencies(graph, &a, &b, 1));
  SEE(cudaGraphAddDependencies(graph, &a, &b, 1));
  SEE(cudaGraphAddDependencies(graph, &a, &a, 1));
  SEE(cudaGraphAddDependencies(graph, &a, &foreign, 1));
  SEE(cudaGraphAddDependencies(graph, nullptr, nullptr, 0));
  SEE(cudaGraphAddDependencies(graph, nullptr, &b, 1));
  SEE(shape(graph));

  Node from[4] = {a, a, a, a}, to[4] = {a, a, a, a};
  size_t count = 4;
  SEE(cudaGraphGetEdges(graph, from, to, &count));
  for (int i = 0; i < 4; ++i)
    std::printf("  edge of %zu: %d %d\n", count, indexOf(from[i], graph), indexOf(to[i], graph));
  SEE(cudaGraphGetEdges(graph, from, nullptr, &count));
  SEE((count = 1, cudaGraphGetEdges(graph, from, to, &count), count));
  SEE((count = 0, cudaGraphGetEdges(graph, from, to, &count)));
  SEE((count = 2, cudaGraphGetNodes(graph, from, &count), count));
  SEE((count = 0, cudaGraphGetNodes(graph, from, &count)));
  SEE((count = 0, cudaGraphGetRootNodes(graph, from, &count)));
  SEE((count = 0, cudaGraphNodeGetDependencies(c, from, &count)));
  SEE((count = 4, cudaGraphGetRootNodes(graph, from, &count), count));
  SEE(from[0] == a && !from[1]);
  SEE((count = 4, cudaGraphNodeGetDependentNodes(a, to, &count), count));
  SEE(indexOf(to[0], graph));
  SEE((cudaGraphNodeGetDependencies(c, nullptr, &count), count));

  SEE(cudaGraphAddDependencies(graph, &c, &a, 1));
  cudaGraphExec_t exec = nullptr;
  cudaGraphInstantiateParams how{};
  SEE(cudaGraphInstantiateWithParams(&exec, graph, &how));
  SEE(how.result_out);
  SEE(how.errNode_out != nullptr);
  SEE(cudaGraphRemoveDependencies(graph, &c, &a, 1));
  SEE(cudaGraphRemoveDependencies(graph, &c, &a, 1));
  SEE(cudaGraphRemoveDependencies(graph, nullptr, nullptr, 0));
  Node froms[] = {a, c}, tos[] = {b, b};
  SEE(cudaGraphRemoveDependencies(graph, froms, tos, 2));
  SEE(shape(graph));
  SEE(cudaGraphDestroyNode(a));
  SEE(shape(graph));
  SEE(cudaGraphDestroyNode(nullptr));
  SEE(cudaGraphDestroy(graph));
  SEE(cudaGraphDestroy(nullptr));
  SEE(run(instantiate(newGraph())));
}

static void edgeData() {
  int *number = deviceArray<int>(1);
  cudaGraph_t graph = newGraph();
  Node a = addKernel(graph, {}, {add, number, 1}), b = addKernel(graph, {}, {add, number, 2});
  Node empty = addEmpty(graph);
  for (auto [from, to] : {std::pair(a, b), {a, empty}, {empty, b}})
    for (unsigned char type : {0, 1, 2}) {
      std::printf("  %d to %d, type %d, by port:", indexOf(from, graph), indexOf(to, graph), type);
      for (unsigned char port : {0, 1, 2, 3}) {
        cudaGraphEdgeData data{port, 0, type};
        cudaError_t added = cudaGraphAddDependencies_v2(graph, &from, &to, &data, 1);
        std::printf(" %d", added);
        if (!added)
          NEED(cudaGraphRemoveDependencies_v2(graph, &from, &to, &data, 1));
      }
      std::puts("");
    }
  cudaGraphEdgeData data{0, 1};
  SEE(cudaGraphAddDependencies_v2(graph, &a, &b, &data, 1));
  data = {0, 0, 0, {1}};
  SEE(cudaGraphAddDependencies_v2(graph, &a, &b, &data, 1));
  data = {cudaGraphKernelNodePortProgrammatic, 0, cudaGraphDependencyTypeProgrammatic};
  SEE(cudaGraphAddDependencies_v2(graph, &a, &b, &data, 1));
  Node from = nullptr, to = nullptr;
  size_t count = 1;
  SEE(cudaGraphGetEdges(graph, nullptr, nullptr, &count));
  SEE(cudaGraphGetEdges(graph, &from, &to, &count));
  SEE(cudaGraphNodeGetDependencies(b, &from, &count));
  SEE(cudaGraphNodeGetDependentNodes_v2(a, &to, nullptr, &count));
  SEE(cudaGraphGetEdges_v2(graph, nullptr, nullptr, &data, &count));
  SEE((data = {}, count = 1, cudaGraphGetEdges_v2(graph, &from, &to, &data, &count)));
  SEE(from == a && to == b && data.from_port == 1);
  SEE((data = {}, cudaGraphNodeGetDependentNodes_v2(a, &to, &data, &count), data.type));
  cudaGraphNodeParams params{cudaGraphNodeTypeEmpty};
  data = {};
  SEE(cudaGraphAddNode_v2(&to, graph, &b, &data, 1, &params));
  SEE(shape(graph));
  SEE(result(graph, number));
  SEE(cudaGraphAddDependencies(graph, &a, &b, 1));
  SEE(cudaGraphRemoveDependencies(graph, &a, &b, 1));
  SEE(cudaGraphRemoveDependencies(graph, &a, &b, 1));
}

static void clonesAndChildren() {
  int *number = deviceArray<int>(1);
  cudaGraph_t inner = newGraph(), outer = newGraph(), clone = nullptr, embedded = nullptr;
  Node two = addKernel(inner, {}, {append, number, 2}), child = nullptr, twin = nullptr;
  addKernel(inner, {two}, {append, number, 3});
  Node one = addKernel(outer, {}, {append, number, 1});
  SEE(cudaGraphAddChildGraphNode(&child, outer, &one, 1, inner));
  addKernel(outer, {child}, {append, number, 4});
  NEED(cudaGraphDestroyNode(two));
  SEE(result(outer, number));
  SEE(cudaGraphChildGraphNodeGetGraph(one, &embedded));
  SEE(cudaGraphChildGraphNodeGetGraph(child, &embedded));
  SEE(embedded == inner);
  SEE(cudaGraphClone(&clone, outer));
  addKernel(embedded, {nodesOf(embedded)[1]}, {append, number, 9});
  SEE(result(outer, number));
  SEE(result(clone, number));
  SEE(shape(clone));
  SEE(cudaGraphNodeFindInClone(&twin, child, clone));
  SEE(indexOf(twin, clone));
  SEE(cudaGraphNodeFindInClone(&twin, child, outer));
  SEE(cudaGraphNodeFindInClone(&twin, addEmpty(outer), clone));
  cudaGraphNodeType type{};
  SEE((cudaGraphNodeGetType(child, &type), type));
  cudaGraphExec_t exec = nullptr;
  SEE(cudaGraphInstantiate(&exec, embedded));
  SEE(cudaGraphDestroy(embedded));

  cudaGraphNodeParams params{cudaGraphNodeTypeGraph};
  params.graph = {inner, cudaGraphChildGraphOwnershipMove};
  cudaGraph_t owner = newGraph();
  Node moved = addNode(owner, {}, params);
  SEE((cudaGraphChildGraphNodeGetGraph(moved, &embedded), embedded == inner));
  SEE(result(owner, number));
  SEE(cudaGraphInstantiate(&exec, inner));
  SEE(cudaGraphAddNode(&twin, clone, nullptr, 0, &params));
  SEE(cudaGraphAddChildGraphNode(&twin, clone, nullptr, 0, inner));
  SEE(cudaGraphDestroy(inner));
  params.graph = {clone, cudaGraphChildGraphOwnershipClone};
  SEE(cudaGraphNodeSetParams(moved, &params));
  SEE(result(owner, number));
}

static void userObjects() {
  static std::atomic<int> destroyed{0};
  auto ended = [] { return soon([] { return destroyed > 0; }) && destroyed.exchange(0) == 1; };
  cudaUserObject_t object = nullptr;
  SEE(cudaUserObjectCreate(&object, &destroyed, countCall, 1, 0));
  SEE(cudaUserObjectCreate(&object, &destroyed, countCall, 0, 1));
  SEE(cudaUserObjectCreate(&object, &destroyed, nullptr, 1, 1));
  SEE(cudaUserObjectCreate(&object, &destroyed, countCall, 1, cudaUserObjectNoDestructorSync));
  SEE(cudaUserObjectRetain(object, 0));
  SEE(cudaUserObjectRetain(nullptr, 1));
  SEE(cudaUserObjectRetain(object, 2));
  SEE(cudaUserObjectRelease(object, 0));
  SEE(cudaUserObjectRelease(object, 2));
  cudaGraph_t graph = newGraph(), clone = nullptr;
  SEE(cudaGraphRetainUserObject(graph, object, 0));
  SEE(cudaGraphRetainUserObject(graph, object, 1, 2));
  SEE(cudaGraphRetainUserObject(graph, object, 2));
  SEE(cudaUserObjectRelease(object));
  SEE(cudaGraphReleaseUserObject(graph, object, 0));
  SEE(cudaGraphReleaseUserObject(graph, object));
  SEE(destroyed.load());
  SEE(cudaGraphReleaseUserObject(graph, object));
  SEE(ended());
  SEE(cudaGraphReleaseUserObject(graph, nullptr));
  static std::thread::id where;
  auto note = [](void *count) { where = std::this_thread::get_id(), countCall(count); };
  NEED(cudaUserObjectCreate(&object, &destroyed, note, 1, cudaUserObjectNoDestructorSync));
  NEED(cudaUserObjectRelease(object));
  SEE(ended() && where == std::this_thread::get_id());

  // A clone, an executable graph and its unfinished launch each keep it.
  NEED(cudaUserObjectCreate(&object, &destroyed, countCall, 1, cudaUserObjectNoDestructorSync));
  SEE(cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove));
  addKernel(graph, {}, {add, deviceArray<int>(1), 1});
  NEED(cudaGraphClone(&clone, graph));
  NEED(cudaGraphDestroy(graph));
  cudaGraphExec_t exec = instantiate(clone);
  NEED(cudaGraphDestroy(clone));
  cudaGetLastError();
  Gate gate;
  cudaStream_t stream = newStream();
  gate.hold(stream);
  NEED(cudaGraphLaunch(exec, stream));
  SEE(cudaGraphExecDestroy(exec));
  SEE(ended());
  gate.open();
  NEED(cudaStreamSynchronize(stream));
  SEE(ended());
}

static void dotFiles() {
  int *number = deviceArray<int>(1);
  cudaGraph_t graph = newGraph(), inner = newGraph();
  Node first = addKernel(graph, {}, {append, number, 1}), child = nullptr;
  addEmpty(inner, {addEmpty(inner)});
  NEED(cudaGraphAddChildGraphNode(&child, graph, &first, 1, inner));
  addEmpty(graph, {first, child});
  std::string path = "/tmp/graph" + std::to_string(getpid()) + ".dot";
  for (unsigned flags : {0, 1}) {
    SEE(cudaGraphDebugDotPrint(graph, path.c_str(), flags));
    std::stringstream file;
    file << std::ifstream(path).rdbuf();
    auto count = [text = file.str()](const char *word) {
      int found = 0;
      for (size_t at = 0; (at = text.find(word, at)) != std::string::npos; ++at)
        ++found;
      return found;
    };
    SEE(count("digraph dot"));
    SEE(count("subgraph"));
    SEE(count(" -> "));
    SEE(count("append"));
    SEE(count("EMPTY"));
    SEE(count("KERNEL"));
  }
  unlink(path.c_str());
  SEE(cudaGraphDebugDotPrint(graph, "/no/such/directory/graph.dot", 0));
  SEE(cudaGraphDebugDotPrint(graph, nullptr, 0));
}

SCENARIO(building) {
  edges();
  edgeData();
}

SCENARIO(owning) {
  userObjects();
  dotFiles();
  clonesAndChildren();
}
