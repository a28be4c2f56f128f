// Nodes that allocate and free, and the memory that a device keeps for them.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/memory.expected -
#include "Inputs/graphs.h"

constexpr size_t large = 64 << 20;

static cudaMemAllocNodeParams request(size_t size) {
  cudaMemAllocNodeParams params{};
  params.poolProps.allocType = cudaMemAllocationTypePinned;
  params.poolProps.location = {cudaMemLocationTypeDevice, 0};
  params.bytesize = size;
  return params;
}

struct Allocating {
  Node node = nullptr;
  int *memory;

  Allocating(cudaGraph_t graph, const Nodes &after, size_t size = large) {
    cudaMemAllocNodeParams params = request(size);
    NEED(cudaGraphAddMemAllocNode(&node, graph, after.data(), after.size(), &params));
    memory = static_cast<int *>(params.dptr);
  }
};

static Node addFree(cudaGraph_t graph, const Nodes &after, void *memory) {
  Node node = nullptr;
  NEED(cudaGraphAddMemFreeNode(&node, graph, after.data(), after.size(), memory));
  return node;
}

/// In MiB: used now, used at most, reserved now, reserved at most.
static const char *usage() {
  static std::string text;
  text.clear();
  for (int which = 0; which < 4; ++which) {
    size_t bytes = 1;
    NEED(cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttributeType(which), &bytes));
    text += (which ? " " : "") + std::to_string(bytes >> 20);
  }
  return text.c_str();
}

SCENARIO(withinAGraph) {
  int *number = deviceArray<int>(1);
  cudaGraph_t graph = newGraph(), clone = nullptr;
  Node node = nullptr;
  SEE(usage());
  Allocating first(graph, {});
  cudaMemsetParams fill{first.memory, 0, 4, 4, 1, 1};
  SEE(cudaGraphAddMemsetNode(&node, graph, &first.node, 1, &fill));
  Node appended = addKernel(graph, {node}, {append, first.memory, 2});
  SEE(cudaGraphAddMemcpyNode1D(&node, graph, &appended, 1, number, first.memory, 4,
                               cudaMemcpyDefault));
  Node freed = addFree(graph, {node}, first.memory);
  SEE(cudaGraphAddMemFreeNode(&node, graph, &freed, 1, first.memory));
  SEE(cudaGraphAddMemFreeNode(&node, newGraph(), nullptr, 0, first.memory));
  Allocating second(graph, {freed});
  SEE(second.memory == first.memory);
  addFree(graph, {second.node}, second.memory);
  cudaMemAllocNodeParams found{};
  void *pointer = nullptr;
  SEE(cudaGraphMemAllocNodeGetParams(freed, &found));
  SEE((cudaGraphMemAllocNodeGetParams(first.node, &found), found.dptr == first.memory));
  SEE(found.bytesize);
  SEE((cudaGraphMemFreeNodeGetParams(freed, &pointer), pointer == first.memory));
  SEE(usage());
  cudaGraphExec_t exec = instantiate(graph), again = nullptr;
  SEE(result(exec, number));
  SEE(result(exec, number));
  SEE(usage());
  SEE(cudaFree(first.memory));
  SEE(cudaDeviceGraphMemTrim(0));
  SEE(usage());
  size_t zero = 0, one = 1;
  SEE(cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrUsedMemCurrent, &zero));
  SEE(cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrUsedMemHigh, &one));
  SEE(cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrUsedMemHigh, &zero));
  SEE(usage());
  SEE(cudaDeviceSetGraphMemAttribute(0, cudaGraphMemAttrReservedMemHigh, &zero));
  SEE(cudaGraphUpload(exec, nullptr));
  SEE(usage());
  SEE(result(exec, number));
  SEE(cudaDeviceGetGraphMemAttribute(0, bogus<cudaGraphMemAttributeType>(), &zero));
  SEE(cudaDeviceGetGraphMemAttribute(99, cudaGraphMemAttrUsedMemHigh, &zero));
  SEE(cudaDeviceGraphMemTrim(99));

  SEE(cudaGraphInstantiate(&again, graph));
  SEE(cudaGraphClone(&clone, graph));
  SEE(cudaGraphAddChildGraphNode(&node, newGraph(), nullptr, 0, graph));
  SEE(cudaGraphDestroyNode(appended));
  SEE(cudaGraphRemoveDependencies(graph, &freed, &second.node, 1));
  SEE(update(exec, graph));
  SEE(cudaGraphExecDestroy(exec));
  SEE(usage());
  cudaGraphNodeParams child{cudaGraphNodeTypeGraph};
  child.graph = {graph, cudaGraphChildGraphOwnershipMove};
  cudaGraph_t owner = newGraph();
  SEE(cudaGraphAddNode(&node, owner, nullptr, 0, &child));
  SEE(result(owner, number));
  found = request(4);
  SEE(cudaGraphAddMemAllocNode(&node, graph, nullptr, 0, &found));
  SEE(cudaGraphDestroy(owner));
}

static __global__ void passThrough(volatile int *scratch, int *number, int value) {
  *scratch = value;
  *number = *scratch;
}

SCENARIO(beyondAGraph) {
  int *number = deviceArray<int>(1);
  Node node = nullptr;
  auto adding = [&](auto change) {
    cudaMemAllocNodeParams params = request(4);
    change(params);
    return cudaGraphAddMemAllocNode(&node, newGraph(), nullptr, 0, &params);
  };
  cudaMemAccessDesc access{{cudaMemLocationTypeDevice, 0}, cudaMemAccessFlagsProtReadWrite};
  SEE(adding([](auto &p) { p.bytesize = 0; }));
  SEE(adding([](auto &p) { p.bytesize = size_t(1) << 60; }));
  SEE(adding([](auto &p) { p.poolProps.allocType = cudaMemAllocationTypeInvalid; }));
  SEE(adding([](auto &p) { p.poolProps.location.id = 99; }));
  SEE(adding([](auto &p) { p.poolProps.location.type = cudaMemLocationTypeInvalid; }));
  SEE(adding([](auto &p) { p.poolProps.handleTypes = cudaMemHandleTypePosixFileDescriptor; }));
  SEE(adding([&](auto &p) { p.accessDescs = &access, p.accessDescCount = 1; }));
  access.location.id = 99;
  SEE(adding([&](auto &p) { p.accessDescs = &access, p.accessDescCount = 1; }));
  SEE(cudaGraphAddMemFreeNode(&node, newGraph(), nullptr, 0, number));
  SEE(cudaGraphAddMemFreeNode(&node, newGraph(), nullptr, 0, nullptr));

  cudaGraph_t graph = newGraph(), freeing = newGraph();
  Allocating kept(graph, {});
  cudaMemsetParams fill{kept.memory, 0, 6, 4, 1, 1};
  NEED(cudaGraphAddMemsetNode(&node, graph, &kept.node, 1, &fill));
  SEE(cudaGraphAddMemFreeNode(&node, freeing, nullptr, 0, kept.memory + 1));
  addFree(freeing, {}, kept.memory);
  SEE(cudaGraphAddMemFreeNode(&node, graph, &kept.node, 1, kept.memory));
  SEE(cudaGraphAddMemFreeNode(&node, freeing, nullptr, 0, kept.memory));
  SEE(cudaGraphAddMemFreeNode(&node, newGraph(), nullptr, 0, kept.memory));
  cudaGraphExec_t exec = instantiate(graph), freer = instantiate(freeing);
  SEE(run(freer));
  SEE(run(exec));
  SEE(cudaDeviceGraphMemTrim(0));
  SEE(usage());
  SEE(fetch(kept.memory));
  cudaPointerAttributes about{};
  SEE((cudaPointerGetAttributes(&about, kept.memory), about.type));
  SEE(run(exec));
  SEE(run(freer));
  SEE(run(exec));
  SEE(cudaFreeAsync(kept.memory, nullptr));
  SEE(cudaDeviceSynchronize());
  SEE(run(exec));
  SEE(cudaFree(kept.memory));
  NEED(cudaGraphExecDestroy(exec));
  exec = instantiate(graph, cudaGraphInstantiateFlagAutoFreeOnLaunch);
  SEE(run(exec));
  SEE(run(exec));
  NEED(cudaGraphExecDestroy(exec));
  NEED(cudaGraphDestroy(graph));
  SEE(cudaDeviceGraphMemTrim(0));
  SEE(fetch(kept.memory));
  SEE(cudaFree(kept.memory));
  SEE(cudaDeviceGraphMemTrim(0));
  SEE(usage());

  // Allocations that may be alive together do not overlap.
  graph = newGraph();
  Allocating early(graph, {}, 100);
  SEE(cudaGraphAddMemFreeNode(&node, graph, nullptr, 0, Allocating(graph, {}, 100).memory));
  addFree(graph, {early.node}, early.memory);
  SEE(Allocating(graph, {early.node}, 100).memory == early.memory);

  cudaStream_t stream = newStream();
  auto scratch = [&](int digit) {
    return captured(stream, [&] {
      int *memory = nullptr;
      NEED(cudaMallocAsync(&memory, 4, stream));
      passThrough<<<1, 1, 0, stream>>>(memory, number, digit);
      NEED(cudaFreeAsync(memory, stream));
    });
  };
  SEE(shape(graph = scratch(8)));
  SEE(result(exec = instantiate(graph), number));
  SEE(update(exec, scratch(9)));
  SEE(result(exec, number));
  void *pooled = nullptr, *empty = &pooled;
  NEED(cudaMallocAsync(&pooled, 4, stream));
  NEED(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  SEE((cudaMallocAsync(&empty, 0, stream), empty == nullptr));
  SEE(cudaFreeAsync(nullptr, stream));
  SEE(cudaFreeAsync(pooled, stream));
  SEE(cudaStreamEndCapture(stream, &graph));
}
