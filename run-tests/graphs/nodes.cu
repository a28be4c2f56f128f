// The parameters of each type of node, in a graph and in an executable graph.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/nodes.expected -
#include "Inputs/graphs.h"

__device__ int variable[2];

static void kernels() {
  int *number = deviceArray<int>(1);
  cudaGraph_t graph = newGraph();
  Node node = nullptr, empty = addEmpty(graph);
  auto addChanged = [&](auto change) {
    Call call(append, number, 1);
    change(call.params);
    return cudaGraphAddKernelNode(&node, newGraph(), nullptr, 0, &call.params);
  };
  SEE(addChanged([](auto &p) { p.func = nullptr; }));
  SEE(addChanged([](auto &p) { p.gridDim.x = 0; }));
  SEE(addChanged([](auto &p) { p.blockDim.x = 2048; }));
  SEE(addChanged([](auto &p) { p.sharedMemBytes = 1 << 20; }));
  SEE(addChanged([](auto &p) { p.kernelParams = nullptr; }));
  SEE(cudaGraphAddKernelNode(&node, graph, nullptr, 0, nullptr));

  node = addKernel(graph, {}, {append, number, 1});
  cudaKernelNodeParams found{};
  SEE(cudaGraphKernelNodeGetParams(empty, &found));
  SEE(cudaGraphKernelNodeGetParams(node, &found));
  SEE(found.func == reinterpret_cast<void *>(append) && !found.extra);
  SEE(*static_cast<int *>(found.kernelParams[1]));
  cudaGraphExec_t exec = instantiate(graph);
  Call five(add, number, 5), seven(add, number, 7);
  five.params.blockDim = 2;
  SEE(cudaGraphKernelNodeSetParams(empty, &five.params));
  SEE(cudaGraphKernelNodeSetParams(node, &five.params));
  SEE(result(graph, number));
  SEE(result(exec, number));
  SEE(cudaGraphExecKernelNodeSetParams(exec, empty, &seven.params));
  SEE(cudaGraphExecKernelNodeSetParams(exec, addKernel(graph, {}, {add, number, 1}),
                                       &seven.params));
  SEE(cudaGraphExecKernelNodeSetParams(exec, node, &seven.params));
  SEE(result(exec, number));

  unsigned enabled = 9;
  SEE(cudaGraphNodeSetEnabled(exec, empty, 0));
  SEE(cudaGraphNodeGetEnabled(exec, empty, &enabled));
  SEE(cudaGraphNodeSetEnabled(exec, node, 0));
  SEE(cudaGraphExecKernelNodeSetParams(exec, node, &five.params));
  SEE((cudaGraphNodeGetEnabled(exec, node, &enabled), enabled));
  SEE(result(exec, number));
  SEE(cudaGraphNodeSetEnabled(exec, node, 2));
  SEE((cudaGraphNodeGetEnabled(exec, node, &enabled), enabled));
  SEE(result(exec, number));
}

static void attributes() {
  cudaGraph_t graph = newGraph();
  int *number = deviceArray<int>(1);
  Node a = addKernel(graph, {}, {add, number, 1}), b = addKernel(graph, {}, {add, number, 1});
  auto get = [](Node node, int which) {
    cudaLaunchAttributeValue value{};
    cudaError_t code = cudaGraphKernelNodeGetAttribute(node, cudaLaunchAttributeID(which), &value);
    return code ? 1000 + code : value.priority;
  };
  auto set = [](Node node, int which, int number) {
    cudaLaunchAttributeValue value{};
    value.priority = number;
    return cudaGraphKernelNodeSetAttribute(node, cudaLaunchAttributeID(which), &value);
  };
  // 9 is the map of memory domains, which depends on how many the GPU has.
  for (int which : {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15})
    std::printf("  attribute %d: %d, setting 0 gives %d\n", which, get(a, which),
                set(addKernel(newGraph(), {}, {add, number, 1}), which, 0));
  SEE(set(a, cudaLaunchAttributePriority, -100));
  SEE(get(a, cudaLaunchAttributePriority));
  SEE(set(a, cudaLaunchAttributePriority, -1));
  SEE(set(a, cudaLaunchAttributeCooperative, 1));
  SEE(set(a, cudaLaunchAttributeMemSyncDomain, 2));
  SEE(set(a, cudaLaunchAttributeMemSyncDomain, 1));
  SEE(set(a, cudaLaunchAttributeClusterSchedulingPolicyPreference, 7));
  SEE(set(a, cudaLaunchAttributePreferredSharedMemoryCarveout, 101));
  SEE(set(a, cudaLaunchAttributePreferredSharedMemoryCarveout, 50));
  SEE(set(addEmpty(graph), cudaLaunchAttributePriority, 0));
  SEE(cudaGraphKernelNodeCopyAttributes(b, addEmpty(graph)));
  SEE(cudaGraphKernelNodeCopyAttributes(b, a));
  SEE(cudaGraphKernelNodeSetParams(b, Call(add, number, 2).get()));
  for (int which : {2, 8, 10, 14})
    std::printf("  attribute %d: %d and %d\n", which, get(a, which), get(b, which));
  SEE(result(instantiate(graph, cudaGraphInstantiateFlagUseNodePriority), number));
}

static void copies() {
  int *device = deviceArray<int>(8), *pinned = pinnedArray<int>(8), pageable[8] = {1, 2, 3, 4};
  constexpr auto in = cudaMemcpyHostToDevice, out = cudaMemcpyDeviceToHost, any = cudaMemcpyDefault;
  cudaGraph_t graph = newGraph();
  Node first = nullptr, second = nullptr, bad = nullptr;
  SEE(cudaGraphAddMemcpyNode1D(&bad, newGraph(), nullptr, 0, device, pinned, 0, in));
  SEE(cudaGraphAddMemcpyNode1D(&bad, newGraph(), nullptr, 0, nullptr, pinned, 4, in));
  SEE(cudaGraphAddMemcpyNode1D(&bad, newGraph(), nullptr, 0, device, pinned, 1 << 30, in));
  SEE(cudaGraphAddMemcpyNode1D(&bad, newGraph(), nullptr, 0, device, pinned, 4, cudaMemcpyKind(7)));
  SEE(cudaGraphAddMemcpyNode1D(&first, graph, nullptr, 0, device, pageable, 16, in));
  cudaMemcpy3DParms rows{}, found{};
  rows.srcPtr = {device, 8, 8, 2};
  rows.dstPtr = {pinned, 16, 16, 2};
  rows.srcPos = {4, 0, 0};
  rows.extent = {4, 2, 1};
  rows.kind = out;
  SEE(cudaGraphAddMemcpyNode(&second, graph, &first, 1, &rows));
  cudaGraphExec_t exec = instantiate(graph);
  pageable[1] = 7;
  SEE((run(exec), pinned[0] * 10 + pinned[4]));
  for (Node node : {first, second}) {
    SEE(cudaGraphMemcpyNodeGetParams(node, &found));
    std::printf("  kind %d, %zu by %zu by %zu at %zu, pitches %zu %zu, sizes %zu %zu\n", found.kind,
                found.extent.width, found.extent.height, found.extent.depth, found.srcPos.x,
                found.srcPtr.pitch, found.dstPtr.pitch, found.srcPtr.xsize, found.srcPtr.ysize);
  }
  SEE(found.srcPtr.ptr == device && found.dstPtr.ptr == pinned);
  rows.srcPos.x = 0;
  SEE(cudaGraphMemcpyNodeSetParams(second, &rows));
  SEE((run(instantiate(graph)), pinned[0] * 10 + pinned[4]));
  SEE(cudaGraphExecMemcpyNodeSetParams(exec, second, &rows));
  SEE(cudaGraphExecMemcpyNodeSetParams1D(exec, second, pinned, device, 4, out));

  graph = newGraph();
  pinned[0] = 5, pinned[1] = 6;
  SEE(cudaGraphAddMemcpyNodeToSymbol(&bad, graph, nullptr, 0, variable, pinned, 8, 4, in));
  SEE(cudaGraphAddMemcpyNodeToSymbol(&bad, graph, nullptr, 0, variable, pinned, 4, 0, out));
  SEE(cudaGraphAddMemcpyNodeToSymbol(&first, graph, nullptr, 0, variable, pinned, 8, 0, in));
  SEE(cudaGraphAddMemcpyNodeFromSymbol(&second, graph, &first, 1, device, variable, 4, 0, any));
  SEE(result(exec = instantiate(graph), device));
  SEE(cudaGraphMemcpyNodeSetParamsFromSymbol(second, device, variable, 4, 4, any));
  SEE(result(graph, device));
  SEE(cudaGraphMemcpyNodeSetParamsToSymbol(first, variable, pinned, 4, 4, in));
  SEE(result(graph, device));
  SEE(cudaGraphMemcpyNodeSetParams1D(second, device, pinned + 1, 4, in));
  SEE(result(graph, device));
  SEE(cudaGraphExecMemcpyNodeSetParamsToSymbol(exec, first, variable, pinned + 1, 4, 0, in));
  SEE(result(exec, device));
  SEE(cudaGraphExecMemcpyNodeSetParamsFromSymbol(exec, second, device, variable, 4, 4, any));
  SEE(result(exec, device));
  SEE(cudaGraphExecMemcpyNodeSetParams1D(exec, first, device, pinned, 0, in));
  SEE(cudaGraphExecMemcpyNodeSetParams1D(exec, first, pinned, device, 4, out));
  SEE(cudaGraphExecMemcpyNodeSetParams1D(exec, first, device, device + 1, 4, any));
  SEE(cudaGraphExecMemcpyNodeSetParams1D(exec, first, device, pageable, 4, in));
  SEE(cudaGraphExecMemcpyNodeSetParams(exec, second, &rows));
  SEE(cudaGraphExecMemcpyNodeSetParams1D(exec, first, device + 1, pinned + 1, 4, in));
  rows.dstPtr = {device, 8, 8, 2};
  rows.srcPos.x = 4;
  rows.extent.height = 1;
  rows.kind = cudaMemcpyDeviceToDevice;
  SEE(cudaGraphExecMemcpyNodeSetParams(exec, second, &rows));
  rows.kind = any;
  SEE(cudaGraphExecMemcpyNodeSetParams(exec, second, &rows));
  SEE(result(exec, device));
}

static void fills() {
  int *device = deviceArray<int>(16);
  cudaGraph_t graph = newGraph();
  Node row = nullptr, rows = nullptr;
  auto adding = [&](cudaMemsetParams params) {
    return cudaGraphAddMemsetNode(&row, newGraph(), nullptr, 0, &params);
  };
  SEE(adding({device, 0, 1, 3, 1, 1}));
  SEE(adding({device, 0, 1, 4, 0, 1}));
  SEE(adding({device, 0, 1, 4, 1, 0}));
  SEE(adding({device, 4, 1, 4, 2, 2}));
  SEE(adding({device, 0, 256, 1, 1, 1}));
  SEE(adding({nullptr, 0, 1, 4, 1, 1}));
  SEE(adding({device, 0, 1, 4, 1 << 28, 1}));
  SEE(adding({reinterpret_cast<char *>(device) + 1, 0, 1, 4, 1, 1}));
  cudaMemsetParams one{device, 0, 0x102, 2, 2, 1}, two{device + 4, 16, 9, 4, 2, 2}, found{};
  SEE(cudaGraphAddMemsetNode(&row, graph, nullptr, 0, &one));
  SEE(cudaGraphAddMemsetNode(&rows, graph, nullptr, 0, &two));
  cudaGraphExec_t exec = instantiate(graph);
  SEE(result(exec, device));
  SEE(fetch(device + 9) * 10 + fetch(device + 10));
  SEE(cudaGraphMemsetNodeGetParams(rows, &found));
  SEE(std::memcmp(&found, &two, sizeof two) == 0);
  one.value = 3;
  SEE(cudaGraphMemsetNodeSetParams(row, &one));
  SEE(result(graph, device));
  auto changing = [&](Node node, cudaMemsetParams params) {
    return cudaGraphExecMemsetNodeSetParams(exec, node, &params);
  };
  SEE(changing(row, two));
  SEE(changing(rows, one));
  SEE(changing(rows, {device + 4, 16, 9, 4, 3, 2}));
  SEE(changing(rows, {device + 5, 16, 8, 4, 2, 2}));
  SEE(changing(row, {pinnedArray<int>(1), 0, 1, 2, 2, 1}));
  SEE(changing(row, {device, 0, 4, 2, 1, 1}));
  SEE(result(exec, device));
  SEE(fetch(device + 10));
}

static void hostFunctionsAndEvents() {
  std::atomic<int> first{0}, second{0};
  cudaGraph_t graph = newGraph();
  Node host = nullptr, record = nullptr, wait = nullptr;
  cudaHostNodeParams params{nullptr, &first}, found{};
  SEE(cudaGraphAddHostNode(&host, graph, nullptr, 0, &params));
  params.fn = countCall;
  SEE(cudaGraphAddHostNode(&host, graph, nullptr, 0, &params));
  cudaGraphExec_t exec = instantiate(graph);
  params.userData = &second;
  SEE(cudaGraphHostNodeSetParams(host, &params));
  SEE((cudaGraphHostNodeGetParams(host, &found), found.userData == &second));
  SEE((run(exec), first * 10 + second));
  SEE(cudaGraphExecHostNodeSetParams(exec, host, &params));
  SEE((run(exec), first * 10 + second));
  SEE(cudaGraphNodeSetEnabled(exec, host, 0));

  cudaEvent_t held = newEvent(), idle = newEvent(), done = newEvent(), other = newEvent();
  cudaEvent_t event = nullptr;
  graph = newGraph();
  SEE(cudaGraphAddEventWaitNode(&wait, graph, nullptr, 0, nullptr));
  SEE(cudaGraphAddEventWaitNode(&wait, graph, nullptr, 0, idle));
  SEE(cudaGraphAddEventRecordNode(&record, graph, &wait, 1, other));
  SEE(cudaGraphEventWaitNodeSetEvent(record, held));
  SEE(cudaGraphEventWaitNodeSetEvent(wait, held));
  SEE(cudaGraphEventRecordNodeSetEvent(record, done));
  SEE(cudaGraphEventRecordNodeGetEvent(wait, &event));
  SEE((cudaGraphEventWaitNodeGetEvent(wait, &event), event == held));
  SEE((cudaGraphEventRecordNodeGetEvent(record, &event), event == done));
  exec = instantiate(graph);
  cudaGraphExec_t changed = instantiate(graph);
  SEE(cudaGraphExecEventWaitNodeSetEvent(changed, record, idle));
  SEE(cudaGraphExecEventWaitNodeSetEvent(changed, wait, idle));
  SEE(cudaGraphExecEventRecordNodeSetEvent(changed, record, other));
  cudaGetLastError();
  Gate gate;
  cudaStream_t holder = newStream(), stream = newStream();
  gate.hold(holder);
  NEED(cudaEventRecord(held, holder));
  SEE(run(changed));
  NEED(cudaGraphLaunch(exec, stream));
  SEE(gate.passes(stream));
  SEE(cudaEventQuery(done));
  gate.open();
  SEE(cudaEventSynchronize(done));
  float milliseconds = 0;
  SEE((cudaEventElapsedTime(&milliseconds, other, done), milliseconds > 500));
}

static void anyType() {
  int *number = deviceArray<int>(2);
  cudaGraph_t graph = newGraph();
  Node node = nullptr;
  cudaGraphNodeParams fill{cudaGraphNodeTypeMemset}, copy{cudaGraphNodeTypeMemcpy};
  cudaGraphNodeParams kernel{cudaGraphNodeTypeKernel}, empty{cudaGraphNodeTypeEmpty};
  cudaGraphNodeParams unknown{bogus<cudaGraphNodeType>()};
  SEE(cudaGraphAddNode(&node, graph, nullptr, 0, &unknown));
  fill.memset = {number + 1, 0, 4, 4, 1, 1};
  fill.reserved2 = 1;
  SEE(cudaGraphAddNode(&node, newGraph(), nullptr, 0, &fill));
  fill.reserved2 = 0, fill.reserved0[1] = 1;
  SEE(cudaGraphAddNode(&node, newGraph(), nullptr, 0, &fill));
  fill.reserved0[1] = 0, fill.reserved1[28] = 1;
  SEE(cudaGraphAddNode(&node, newGraph(), nullptr, 0, &fill));
  fill.reserved1[28] = 0;
  copy.memcpy.copyParams.srcPtr.ptr = number + 1;
  copy.memcpy.copyParams.dstPtr.ptr = number;
  copy.memcpy.copyParams.extent = {4, 1, 1};
  copy.memcpy.copyParams.kind = cudaMemcpyDefault;
  copy.memcpy.flags = 1;
  SEE(cudaGraphAddNode(&node, newGraph(), nullptr, 0, &copy));
  copy.memcpy.flags = 0;
  Call call(append, number, 2);
  kernel.kernel = {call.params.func, 1, 1, 0, call.arguments};
  node = addNode(graph, {}, fill);
  Node last = addNode(graph, {addNode(graph, {addNode(graph, {node}, copy)}, kernel)}, empty);
  cudaGraphExec_t exec = instantiate(graph);
  fill.memset.value = 5;
  SEE(cudaGraphNodeSetParams(node, &kernel));
  SEE(cudaGraphNodeSetParams(last, &empty));
  SEE(cudaGraphExecNodeSetParams(exec, last, &empty));
  SEE(cudaGraphNodeSetParams(node, &fill));
  SEE(result(graph, number));
  SEE(result(exec, number));
  SEE(cudaGraphExecNodeSetParams(exec, node, &kernel));
  SEE(cudaGraphExecNodeSetParams(exec, node, &fill));
  SEE(result(exec, number));
  NEED(cudaGraphDestroyNode(last));
  SEE(cudaGraphExecNodeSetParams(exec, node, &fill));
}

SCENARIO(computing) {
  kernels();
  attributes();
  hostFunctionsAndEvents();
}

SCENARIO(transferring) {
  fills();
  copies();
  anyType();
}
