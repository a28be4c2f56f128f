// Instantiating, launching and updating.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/executing.expected -
#include "Inputs/graphs.h"

#include "../Inputs/partition.h"

static void flags() {
  int *number = deviceArray<int>(1);
  cudaGraph_t graph = newGraph();
  addKernel(graph, {}, {add, number, 1});
  cudaGraphExec_t exec = nullptr;
  for (unsigned long long flags : {0, 1, 2, 5, 8, 16}) {
    unsigned long long found = 99;
    cudaGraphInstantiateParams how{flags, newStream()};
    cudaError_t plain = cudaGraphInstantiateWithFlags(&exec, graph, flags);
    cudaError_t full = cudaGraphInstantiateWithParams(&exec, graph, &how);
    if (!full)
      NEED(cudaGraphExecGetFlags(exec, &found));
    std::printf("  flags %llu: %d, %d with result %d, read back as %llu\n", flags, plain, full,
                how.result_out, found);
  }
  SEE(cudaGraphInstantiate(&exec, nullptr));
  SEE(cudaGraphLaunch(nullptr, nullptr));
  SEE(cudaGraphExecDestroy(nullptr));
  exec = instantiate(graph, cudaGraphInstantiateFlagDeviceLaunch);
  unsigned long long found = 0;
  SEE((cudaGraphExecGetFlags(exec, &found), found));
  SEE(cudaGraphUpload(exec, nullptr));
  SEE(cudaDeviceSynchronize());
  SEE(fetch(number));
  SEE(cudaGraphLaunch(exec, nullptr));
  SEE(cudaGraphLaunch(exec, cudaStreamPerThread));
  SEE(fetch(number));
  cudaHostNodeParams host{countCall, nullptr};
  Node node = nullptr;
  NEED(cudaGraphAddHostNode(&node, graph, nullptr, 0, &host));
  cudaGraphInstantiateParams how{cudaGraphInstantiateFlagDeviceLaunch};
  SEE(cudaGraphInstantiateWithParams(&exec, graph, &how));
  SEE(how.result_out);
  SEE(how.errNode_out == node);
}

static __global__ void meet(int *flags, int own) {
  volatile int *shared = flags;
  shared[own] = 1;
  while (!shared[1 - own])
    __nanosleep(20000);
}

static void ordering() {
  int *number = deviceArray<int>(1), *flags = pinnedArray<int>(2);
  cudaGraph_t graph = newGraph();
  Node root = addKernel(graph, {}, {append, number, 1});
  addKernel(graph, {addKernel(graph, {root}, {meet, flags, 0})}, {add, number, 1});
  addKernel(graph, {addKernel(graph, {root}, {meet, flags, 1})}, {add, number, 2});
  SEE(result(graph, number));

  graph = newGraph();
  Nodes wide;
  for (int i = 0; i < 12; ++i)
    wide.push_back(addKernel(graph, {}, {add, number, 1}));
  Node last = addKernel(graph, wide, {append, number, 3});
  cudaGraphExec_t exec = instantiate(graph);
  SEE(result(exec, number));

  // A launch keeps the parameters that it started with, and the next one waits for it.
  cudaGetLastError();
  Gate gate;
  cudaStream_t held = newStream(), other = newStream();
  gate.hold(held);
  NEED(cudaGraphLaunch(exec, held));
  NEED(cudaGraphExecKernelNodeSetParams(exec, last, Call(append, number, 4).get()));
  NEED(cudaGraphLaunch(exec, other));
  SEE(gate.passes(other));
  gate.open();
  NEED(cudaStreamSynchronize(other));
  SEE(fetch(number));
}

/// A launch reads pageable memory at once, and waits for a copy to it.
static void pageableMemory() {
  static int source = 1, target = 0;
  int *number = deviceArray<int>(1);
  cudaStream_t stream = newStream();
  cudaGraphExec_t exec = instantiate(captured(stream, [&] {
    NEED(cudaLaunchHostFunc(stream, [](void *) { ++source; }, nullptr));
    NEED(cudaMemcpyAsync(number, &source, 4, cudaMemcpyDefault, stream));
    append<<<1, 1, 0, stream>>>(number, 3);
    NEED(cudaMemcpyAsync(&target, number, 4, cudaMemcpyDefault, stream));
    NEED(cudaMemcpyAsync(&source, &target, 4, cudaMemcpyDefault, stream));
  }));
  cudaGetLastError();
  Gate gate;
  gate.hold(stream);
  auto launch = [&] { NEED(cudaGraphLaunch(exec, stream)); };
  SEE(gate.returnsWhileShut(launch));
  // Without a gate, the host function would race with the launch's reading.
  Gate second;
  second.hold(stream);
  second.returnsWhileShut(launch);
  NEED(cudaStreamSynchronize(stream));
  SEE(source);
}

static void updates() {
  int *number = deviceArray<int>(8), *pinned = pinnedArray<int>(8);
  cudaStream_t stream = newStream();
  auto chain = [&](std::vector<int> digits) {
    return captured(stream, [&] {
      for (int digit : digits)
        if (digit)
          append<<<1, 1, 0, stream>>>(number, digit);
        else
          NEED(cudaMemsetAsync(number, 0, 4, stream));
    });
  };
  cudaGraph_t original = chain({1, 2, 3}), graph = chain({4, 5, 6});
  cudaGraphExec_t exec = instantiate(original);
  SEE(cudaGraphExecUpdate(exec, graph, nullptr));
  NEED(cudaGraphNodeSetEnabled(exec, nodesOf(original)[0], 0));
  SEE(update(exec, graph));
  SEE(result(exec, number));
  SEE(cudaGraphNodeSetEnabled(exec, nodesOf(graph)[0], 1));
  SEE(cudaGraphNodeSetEnabled(exec, nodesOf(original)[0], 1));
  SEE(update(exec, chain({7, 8})));
  SEE(update(exec, chain({7, 0, 8})));
  SEE(result(exec, number));
  auto shaped = [&](const std::vector<std::pair<int, int>> &edges) {
    cudaGraph_t shaped = newGraph();
    Nodes nodes;
    for (int digit : {1, 2, 3})
      nodes.push_back(addKernel(shaped, {}, {append, number, digit}));
    for (auto [from, to] : edges)
      NEED(cudaGraphAddDependencies(shaped, &nodes[from], &nodes[to], 1));
    return shaped;
  };
  SEE(update(exec, shaped({{0, 1}, {0, 2}})));
  SEE(update(exec, shaped({{0, 2}, {1, 2}})));
  SEE(update(exec, shaped({{2, 1}, {1, 0}})));
  SEE(result(exec, number));
  cudaGraphExec_t triangle = instantiate(shaped({{0, 1}, {0, 2}, {1, 2}}));
  SEE(update(triangle, shaped({{0, 1}, {1, 2}, {0, 2}})));
  SEE(update(instantiate(shaped({{0, 1}, {0, 2}})), shaped({{0, 1}, {1, 2}})));

  cudaLaunchAttributeValue value{};
  value.priority = -1;
  NEED(cudaGraphKernelNodeSetAttribute(nodesOf(graph)[1], cudaLaunchAttributePriority, &value));
  SEE(update(exec, graph));
  SEE(update(instantiate(original, cudaGraphInstantiateFlagUseNodePriority), graph));
  NEED(cudaGraphKernelNodeSetAttribute(nodesOf(graph)[2], cudaLaunchAttributeCooperative, &value));
  SEE(update(exec, graph));

  auto copying = [&](void *to, size_t width, size_t rows) {
    return captured(stream, [&] {
      NEED(cudaMemcpy2DAsync(to, 8, number, 8, width, rows, cudaMemcpyDefault, stream));
    });
  };
  SEE(update(instantiate(copying(pinned, 4, 1)), copying(pinned + 1, 8, 1)));
  SEE(update(instantiate(copying(pinned, 4, 1)), copying(number + 4, 4, 1)));
  SEE(update(instantiate(copying(pinned, 4, 1)), copying(pinned, 4, 2)));
  SEE(update(instantiate(copying(pinned, 4, 2)), copying(pinned + 1, 4, 2)));
  SEE(update(instantiate(copying(pinned, 4, 2)), copying(pinned, 4, 2)));
  auto filling = [&](size_t width, size_t rows) {
    return captured(stream, [&] { NEED(cudaMemset2DAsync(number, 8, 1, width, rows, stream)); });
  };
  SEE(update(instantiate(filling(4, 2)), filling(4, 3)));

  auto around = [](cudaGraph_t inner) {
    cudaGraph_t outer = newGraph();
    Node child = nullptr;
    NEED(cudaGraphAddChildGraphNode(&child, outer, nullptr, 0, inner));
    return outer;
  };
  cudaGraph_t outer = around(chain({1, 2})), inner = nullptr;
  Node child = nodesOf(outer)[0];
  exec = instantiate(outer);
  SEE(update(exec, around(chain({3}))));
  SEE(update(exec, around(chain({3, 0}))));
  SEE(update(exec, around(chain({3, 4}))));
  SEE(result(exec, number));
  SEE(cudaGraphExecChildGraphNodeSetParams(exec, child, chain({5})));
  SEE(cudaGraphExecChildGraphNodeSetParams(exec, child, chain({5, 0})));
  SEE(cudaGraphExecChildGraphNodeSetParams(exec, child, chain({5, 6})));
  SEE(result(exec, number));
  NEED(cudaGraphChildGraphNodeGetGraph(child, &inner));
  SEE(cudaGraphExecKernelNodeSetParams(exec, nodesOf(inner)[1], Call(append, number, 9).get()));
  SEE(result(exec, number));
}

SCENARIO(launching) {
  flags();
  ordering();
  pageableMemory();
}

SCENARIO(updating) { updates(); }

SCENARIO(partitions) {
  usePrimary();
  Split split;
  Partition first(&split.groups[0]), second(&split.groups[1]);
  cudaStream_t inFirst = first.stream(), inSecond = second.stream(), plain = newStream();
  Sms own = smsOf(inFirst);
  cudaGraphExec_t exec = nullptr;
  auto replayed = [&](cudaStream_t capturing, cudaStream_t launching) {
    return smsUsedBy(launching, [&](int *used) {
      exec = instantiate(captured(capturing, [&] { noteSm<<<256, 32, 0, capturing>>>(used); }));
      NEED(cudaGraphLaunch(exec, launching));
    });
  };
  SEE(replayed(inFirst, inFirst) == own);
  SEE(replayed(inFirst, plain) == own);
  SEE(replayed(inFirst, inSecond) == own);
  SEE(within(replayed(plain, inFirst), own));

  auto forkingIntoBoth = [&](int *used) {
    cudaEvent_t event = newEvent();
    cudaGraph_t graph = captured(plain, [&] {
      for (cudaStream_t branch : {inFirst, inSecond}) {
        NEED(cudaEventRecord(event, plain));
        NEED(cudaStreamWaitEvent(branch, event));
        noteSm<<<256, 32, 0, branch>>>(used);
        NEED(cudaEventRecord(event, branch));
        NEED(cudaStreamWaitEvent(plain, event));
      }
    });
    NEED(cudaGraphLaunch(instantiate(graph), plain));
  };
  SEE(smsUsedBy(plain, forkingIntoBoth).size());

  auto addedWhileCurrent = [&](int *used) {
    void *arguments[] = {&used};
    cudaKernelNodeParams params{reinterpret_cast<void *>(noteSm), 256, 32, 0, arguments};
    cudaGraph_t graph = newGraph();
    Node node = nullptr;
    NEED(cuCtxPushCurrent(first.context));
    NEED(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &params));
    NEED(cuCtxPopCurrent(nullptr));
    NEED(cudaGraphLaunch(instantiate(graph), plain));
  };
  SEE(smsUsedBy(plain, addedWhileCurrent) == own);

  int *used = pinnedArray<int>(1024);
  auto in = [&](cudaStream_t stream) {
    return captured(stream, [&] { noteSm<<<256, 32, 0, stream>>>(used); });
  };
  auto count = [&](cudaGraphExec_t exec) {
    std::fill_n(used, 1024, 0);
    NEED(run(exec));
    return std::count(used, used + 1024, 1);
  };
  cudaGraph_t graph = in(inFirst);
  CUDA_KERNEL_NODE_PARAMS params{};
  SEE((cuGraphKernelNodeGetParams(nodesOf(graph)[0], &params), params.ctx == first.context));
  exec = instantiate(graph);
  cudaKernelNodeParams same{};
  NEED(cudaGraphKernelNodeGetParams(nodesOf(graph)[0], &same));
  SEE(cudaGraphExecKernelNodeSetParams(exec, nodesOf(graph)[0], &same));
  SEE(count(exec) == 16);
  SEE(cudaGraphKernelNodeSetParams(nodesOf(graph)[0], &same));
  SEE(count(instantiate(graph)) == 16);
  exec = instantiate(in(inFirst));
  SEE(update(exec, in(inSecond)));
  SEE(count(exec) == 16 && used[*own.begin()]);
}
