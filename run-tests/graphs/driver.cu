// The driver API's graph functions, with their older revisions.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/driver.expected -
#include "Inputs/graphs.h"

#include <fstream>

/// Calls the revision that a program built for `version` is bound to.
template <class... Arguments> CUresult callOld(const char *name, int version, Arguments... values) {
  void *function = nullptr;
  NEED(cuGetProcAddress(name, &function, version, 0, nullptr));
  return reinterpret_cast<CUresult (*)(Arguments...)>(function)(values...);
}

struct DriverCall : Call {
  CUDA_KERNEL_NODE_PARAMS driver{nullptr, 1, 1, 1, 1, 1, 1, 0, arguments};

  DriverCall(int *number, int digit) : Call(append, number, digit) {
    NEED(cudaGetFuncBySymbol(&driver.func, params.func));
  }
};

static void kernels(int *number) {
  CUgraph graph = nullptr;
  CUgraphNode a = nullptr, b = nullptr;
  CUgraphExec exec = nullptr;
  SEE(cuGraphCreate(&graph, 0));
  CUDA_KERNEL_NODE_PARAMS found{nullptr, 1, 1, 1, 1, 1, 1};
  SEE(cuGraphAddKernelNode(&a, graph, nullptr, 0, &found));
  DriverCall one(number, 1), two(number, 2), three(number, 3);
  one.driver.gridDimX = 0;
  SEE(cuGraphAddKernelNode(&a, graph, nullptr, 0, &one.driver));
  one.driver.gridDimX = 1;
  SEE(cuGraphAddKernelNode(&a, graph, nullptr, 0, &one.driver));
  size_t size = 12;
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &two.target, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   CU_LAUNCH_PARAM_END};
  two.driver.extra = extra;
  SEE(cuGraphAddKernelNode(&b, graph, &a, 1, &two.driver));
  two.driver.kernelParams = nullptr;
  SEE(callOld("cuGraphAddKernelNode", 10000, &b, graph, &a, size_t(1), &two.driver));
  SEE(cuGraphInstantiate(&exec, graph, 0));
  SEE(result(exec, number));
  SEE(cuGraphKernelNodeGetParams(b, &found));
  SEE(found.func == two.driver.func && found.ctx == currentContext());
  SEE(found.kernelParams != nullptr);
  SEE(found.extra != nullptr);
  SEE(cuGraphKernelNodeSetParams(a, &found));
  SEE(callOld("cuGraphKernelNodeSetParams", 10000, b, &three.driver));
  SEE((found = {}, callOld("cuGraphKernelNodeGetParams", 10000, b, &found)));
  SEE(*static_cast<int *>(found.kernelParams[1]) == 3 && !found.ctx);
  CUgraphExecUpdateResultInfo info{};
  SEE(cuGraphExecUpdate(exec, graph, &info));
  SEE(result(exec, number));
  SEE(cuGraphExecKernelNodeSetParams(exec, a, &three.driver));
  SEE(callOld("cuGraphExecKernelNodeSetParams", 10010, exec, b, &one.driver));
  SEE(result(exec, number));
  unsigned enabled = 1;
  SEE(cuGraphNodeSetEnabled(exec, a, 0));
  SEE((cuGraphNodeGetEnabled(exec, a, &enabled), enabled * 10 + result(exec, number)));
  CUkernelNodeAttrValue value{};
  value.priority = -1;
  SEE(cuGraphKernelNodeSetAttribute(a, CU_LAUNCH_ATTRIBUTE_PRIORITY, &value));
  SEE(cuGraphKernelNodeCopyAttributes(b, a));
  value.priority = 0;
  SEE((cuGraphKernelNodeGetAttribute(b, CU_LAUNCH_ATTRIBUTE_PRIORITY, &value), value.priority));

  CUgraphNode from = nullptr, to = nullptr, failed = nullptr;
  CUgraphEdgeData data{};
  size_t count = 1;
  SEE((cuGraphGetEdges(graph, &from, &to, &count), from == a && to == b));
  SEE(cuGraphRemoveDependencies(graph, &a, &b, 1));
  CUgraphExecUpdateResult why{};
  SEE(callOld("cuGraphExecUpdate", 10020, exec, graph, &failed, &why));
  SEE(why);
  SEE((cuGraphGetRootNodes(graph, nullptr, &count), count));
  SEE(cuGraphAddDependencies_v2(graph, &b, &a, &data, 1));
  SEE((cuGraphGetEdges_v2(graph, &from, &to, &data, &(count = 1)), from == b));
  SEE((cuGraphNodeGetDependencies(a, &to, &count), to == b));
  SEE((cuGraphNodeGetDependentNodes(b, &to, &count), to == a));
  SEE((cuGraphNodeGetDependencies_v2(a, &to, &data, &count), to == b));
  SEE((cuGraphNodeGetDependentNodes_v2(b, &to, &data, &count), to == a));
  SEE(cuGraphAddDependencies(graph, &a, &b, 1));
  char log[200] = "";
  SEE(callOld("cuGraphInstantiate", 10000, &exec, graph, &failed, log, sizeof log));
  SEE(cuGraphRemoveDependencies_v2(graph, &a, &b, &data, 1));
  SEE(callOld("cuGraphInstantiate", 11000, &exec, graph, &failed, log, sizeof log));
  SEE(result(exec, number));

  CUgraph clone = nullptr, outer = newGraph(), inner = nullptr;
  SEE(cuGraphClone(&clone, graph));
  SEE(cuGraphNodeFindInClone(&to, a, clone));
  SEE(cuGraphKernelNodeSetParams(to, &one.driver));
  SEE(cuGraphAddEmptyNode(&from, outer, nullptr, 0));
  SEE(cuGraphAddChildGraphNode(&to, outer, &from, 1, graph));
  SEE((cuGraphChildGraphNodeGetGraph(to, &inner), shape(inner)));
  SEE(cuGraphDestroyNode(from));
  SEE((cuGraphGetNodes(outer, nullptr, &count), count));
  CUDA_GRAPH_INSTANTIATE_PARAMS how{CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH};
  cuuint64_t flags = 0;
  SEE(cuGraphInstantiateWithParams(&exec, outer, &how));
  SEE((cuGraphExecGetFlags(exec, &flags), flags));
  SEE(cuGraphExecChildGraphNodeSetParams(exec, to, clone));
  SEE(cuGraphUpload(exec, nullptr));
  SEE(cuGraphLaunch(exec, nullptr));
  SEE(fetch(number));
  SEE(cuGraphExecDestroy(exec));
  std::string path = "/tmp/graph" + std::to_string(getpid()) + ".dot", word;
  SEE(cuGraphDebugDotPrint(outer, path.c_str(), ~0U));
  SEE((std::ifstream(path) >> word, unlink(path.c_str()), word.c_str()));

  static std::atomic<int> destroyed{0};
  CUuserObject object = nullptr;
  SEE(cuUserObjectCreate(&object, &destroyed, countCall, 1, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC));
  SEE(cuUserObjectRetain(object, 2));
  SEE(cuGraphRetainUserObject(clone, object, 2, CU_GRAPH_USER_OBJECT_MOVE));
  SEE(cuGraphReleaseUserObject(clone, object, 1));
  SEE(cuUserObjectRelease(object, 1));
  SEE(destroyed.load());
  SEE(cuGraphDestroy(clone));
  SEE(soon([] { return destroyed == 1; }));
}

static void otherNodes(int *number) {
  CUcontext context = currentContext();
  CUgraph graph = newGraph();
  CUgraphNode fill = nullptr, batch = nullptr, copy = nullptr, host = nullptr;
  CUgraphNode record = nullptr, wait = nullptr;
  CUDA_MEMSET_NODE_PARAMS filling{address(number + 1), 0, 1, 1, 1, 1}, filled{};
  SEE(cuGraphAddMemsetNode(&fill, newGraph(), nullptr, 0, &filling, nullptr));
  SEE(cuGraphAddMemsetNode(&fill, graph, nullptr, 0, &filling, context));
  CUstreamBatchMemOpParams operations[2]{};
  operations[0].waitValue = {CU_STREAM_MEM_OP_WAIT_VALUE_32, address(number + 1), {1}};
  operations[1].writeValue = {CU_STREAM_MEM_OP_WRITE_VALUE_32, address(number + 2), {20}};
  CUDA_BATCH_MEM_OP_NODE_PARAMS batching{context, 2, operations, 1}, batched{};
  SEE(cuGraphAddBatchMemOpNode(&batch, graph, &fill, 1, &batching));
  batching.flags = 0;
  SEE(cuGraphAddBatchMemOpNode(&batch, graph, &fill, 1, &batching));
  CUDA_MEMCPY3D copying{}, copied{};
  copying.srcMemoryType = copying.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  copying.srcDevice = address(number + 1);
  copying.dstDevice = address(number);
  copying.WidthInBytes = 4;
  copying.Height = copying.Depth = 1;
  SEE(cuGraphAddMemcpyNode(&copy, newGraph(), nullptr, 0, &copying, nullptr));
  SEE(cuGraphAddMemcpyNode(&copy, graph, &batch, 1, &copying, context));
  std::atomic<int> calls[2]{};
  CUDA_HOST_NODE_PARAMS calling{countCall, calls}, called{};
  SEE(cuGraphAddHostNode(&host, graph, &copy, 1, &calling));
  CUevent first = newEvent(), second = newEvent(), event = nullptr;
  SEE(cuGraphAddEventRecordNode(&record, graph, &host, 1, first));
  SEE(cuGraphAddEventWaitNode(&wait, graph, &record, 1, first));
  SEE(shape(graph));
  CUgraphExec exec = instantiate(graph);
  SEE(result(exec, number) + fetch(number + 2) + calls[0] * 100);

  filling.value = 2;
  operations[1].writeValue.value = 30;
  calling.userData = calls + 1;
  SEE(cuGraphExecMemsetNodeSetParams(exec, fill, &filling, context));
  SEE(cuGraphExecBatchMemOpNodeSetParams(exec, batch, &batching));
  SEE(cuGraphExecHostNodeSetParams(exec, host, &calling));
  SEE(cuGraphExecEventRecordNodeSetEvent(exec, record, second));
  SEE(cuGraphExecEventWaitNodeSetEvent(exec, wait, second));
  SEE(result(exec, number) + fetch(number + 2) + calls[1] * 100);
  float time = 0;
  SEE(cuEventElapsedTime(&time, first, second));
  copying.srcDevice = address(number + 2);
  SEE(cuGraphExecMemcpyNodeSetParams(exec, copy, &copying, context));
  SEE(result(exec, number));
  batching.count = 1;
  SEE(cuGraphExecBatchMemOpNodeSetParams(exec, batch, &batching));
  SEE(cuGraphBatchMemOpNodeSetParams(batch, &batching));
  SEE((cuGraphBatchMemOpNodeGetParams(batch, &batched), batched.count));
  SEE(batched.paramArray != operations && batched.paramArray->waitValue.value == 1);
  SEE(cuGraphMemsetNodeSetParams(fill, &filling));
  SEE((cuGraphMemsetNodeGetParams(fill, &filled), filled.value));
  SEE(cuGraphMemcpyNodeSetParams(copy, &copying));
  SEE((cuGraphMemcpyNodeGetParams(copy, &copied), copied.srcDevice == copying.srcDevice));
  SEE(cuGraphHostNodeSetParams(host, &calling));
  SEE((cuGraphHostNodeGetParams(host, &called), called.userData == calls + 1));
  SEE(cuGraphEventRecordNodeSetEvent(record, second));
  SEE((cuGraphEventRecordNodeGetEvent(record, &event), event == second));
  SEE(cuGraphEventWaitNodeSetEvent(wait, second));
  SEE((event = nullptr, cuGraphEventWaitNodeGetEvent(wait, &event), event == second));
  cudaGraphNodeType type{};
  SEE(cudaGraphNodeGetType(batch, &type));

  graph = newGraph();
  CUgraphNodeParams branch{CU_GRAPH_NODE_TYPE_CONDITIONAL}, any{CU_GRAPH_NODE_TYPE_MEMSET};
  branch.conditional = {0, CU_GRAPH_COND_TYPE_IF, 1, nullptr, context};
  SEE(cuGraphConditionalHandleCreate(&branch.conditional.handle, graph, nullptr, 1, 1));
  SEE(cuGraphConditionalHandleCreate(&branch.conditional.handle, graph = newGraph(), context, 1,
                                     1));
  SEE(cuGraphAddNode_v2(&host, graph, nullptr, nullptr, 0, &branch));
  any.memset = {address(number), 0, 5, 4, 1, 1, context};
  SEE(cuGraphAddNode(&fill, branch.conditional.phGraph_out[0], nullptr, 0, &any));
  SEE((any.memset.value = 6, cuGraphNodeSetParams(fill, &any)));
  SEE(result(exec = instantiate(graph), number));
  SEE((any.memset.value = 7, cuGraphExecNodeSetParams(exec, fill, &any)));
  SEE(result(exec, number));
}

static void memory() {
  CUgraph graph = newGraph();
  CUgraphNode allocating = nullptr, freeing = nullptr;
  CUDA_MEM_ALLOC_NODE_PARAMS params{}, found{};
  params.poolProps.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  params.poolProps.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  params.bytesize = 64 << 20;
  CUdeviceptr freed = 0;
  SEE(cuGraphAddMemAllocNode(&allocating, graph, nullptr, 0, &params));
  SEE(cuGraphAddMemFreeNode(&freeing, graph, &allocating, 1, params.dptr));
  SEE(cuGraphMemAllocNodeGetParams(allocating, &found));
  SEE((cuGraphMemFreeNodeGetParams(freeing, &freed), freed == found.dptr));
  SEE(run(instantiate(graph)));
  cuuint64_t bytes = 0, zero = 0;
  SEE(cuDeviceGraphMemTrim(0));
  SEE((cuDeviceGetGraphMemAttribute(0, CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH, &bytes), bytes));
  SEE(cuDeviceSetGraphMemAttribute(0, CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH, &zero));
  SEE((cuDeviceGetGraphMemAttribute(0, CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH, &bytes), bytes));
}

static void capturing(int *number) {
  CUstream stream = newStream();
  CUgraph graph = nullptr;
  SEE(callOld("cuStreamBeginCapture", 10000, stream));
  append<<<1, 1, 0, stream>>>(number, 1);
  CUstreamCaptureStatus status{};
  cuuint64_t id = 0, same = 1;
  const CUgraphNode *last = nullptr;
  const CUgraphEdgeData *data = nullptr;
  size_t count = 0;
  SEE(callOld("cuStreamGetCaptureInfo", 10010, stream, &status, &same));
  SEE(cuStreamGetCaptureInfo(stream, &status, &id, &graph, &last, &count));
  SEE(status == CU_STREAM_CAPTURE_STATUS_ACTIVE && id == same && count == 1);
  CUgraphNode node = addKernel(graph, {*last}, {append, number, 2});
  SEE(cuStreamUpdateCaptureDependencies(stream, &node, 1, CU_STREAM_SET_CAPTURE_DEPENDENCIES));
  SEE(cuStreamEndCapture(stream, &graph));
  SEE(cuStreamBeginCaptureToGraph(stream, graph, nullptr, nullptr, 0,
                                  CU_STREAM_CAPTURE_MODE_RELAXED));
  SEE(cuStreamUpdateCaptureDependencies_v2(stream, &node, nullptr, 1, 0));
  SEE(cuStreamGetCaptureInfo_v3(stream, &status, nullptr, nullptr, &last, &data, &count));
  SEE(*last == node);
  append<<<1, 1, 0, stream>>>(number, 3);
  SEE(cuStreamEndCapture(stream, &graph));
  SEE(result(graph, number));
  SEE(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
  SEE(cuCtxSynchronize());
  SEE((cuStreamIsCapturing(stream, &status), status));
  SEE((cuStreamGetCaptureInfo(stream, &status, &id, &graph, &last, &count), status));
  SEE(cuStreamEndCapture(stream, &graph));
}

SCENARIO(kernelsAndStructure) { kernels(deviceArray<int>(1)); }

SCENARIO(theRest) {
  int *number = deviceArray<int>(4);
  memory();
  capturing(number);
  otherNodes(number);
}
