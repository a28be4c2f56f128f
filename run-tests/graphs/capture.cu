// Stream capture: what it records, and what spoils it.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/capture.expected -
#include "Inputs/graphs.h"

#include <functional>

constexpr auto global = cudaStreamCaptureModeGlobal, local = cudaStreamCaptureModeThreadLocal,
               relaxed = cudaStreamCaptureModeRelaxed;

static int status(cudaStream_t stream) {
  cudaStreamCaptureStatus status{};
  cudaError_t code = cudaStreamIsCapturing(stream, &status);
  return code ? int(code) : int(status);
}

static void forkAndJoin() {
  int *number = deviceArray<int>(2), *pinned = pinnedArray<int>(1);
  cudaStream_t main = newStream(), side = newStream();
  cudaEvent_t event = newEvent();
  std::atomic<int> calls{0};
  cudaGraph_t graph = nullptr, growing = nullptr;
  SEE(cudaStreamEndCapture(main, &graph));
  SEE(cudaStreamBeginCapture(nullptr, global));
  SEE(cudaStreamBeginCapture(main, bogus<cudaStreamCaptureMode>()));
  SEE(cudaStreamBeginCapture(main, global));
  SEE(cudaStreamBeginCapture(main, global));
  SEE(cudaMemsetAsync(number, 0, 8, main));
  SEE(cudaMemsetAsync(number, 0, 0, main));
  SEE(cudaMemcpyAsync(pinned, number, 0, cudaMemcpyDefault, main));
  SEE(cudaEventRecord(event, main));
  SEE(cudaStreamWaitEvent(side, event));
  SEE(status(side));
  add<<<1, 1, 0, main>>>(number, 1);
  add<<<1, 1, 0, side>>>(number, 2);
  SEE(cudaLaunchHostFunc(side, countCall, &calls));
  SEE(cudaEventRecord(event, side));
  SEE(cudaStreamWaitEvent(main, event));
  SEE(cudaStreamWaitEvent(main, event));
  cudaStreamCaptureStatus state{};
  unsigned long long id = 0, sideId = 1;
  const Node *last = nullptr;
  size_t count = 0;
  SEE(cudaStreamGetCaptureInfo(side, &state, &sideId));
  SEE(cudaStreamGetCaptureInfo(main, &state, &id, &growing, &last, &count));
  SEE(id == sideId);
  SEE(count * 100 + indexOf(last[0], growing) * 10 + indexOf(last[1], growing));
  SEE(cudaMemcpyAsync(pinned, number, 4, cudaMemcpyDefault, main));
  SEE(cuStreamWriteValue32(main, address(number + 1), 7, 0));
  SEE(cudaStreamEndCapture(main, &graph));
  SEE(graph == growing);
  SEE(status(main) + status(side));
  SEE(shape(graph));
  SEE(fetch(number) + calls);
  SEE((run(instantiate(graph)), *pinned * 100 + calls * 10 + fetch(number + 1)));
  cudaMemcpy3DParms copy{};
  SEE((cudaGraphMemcpyNodeGetParams(nodesOf(graph)[4], &copy), copy.kind));
  SEE(copy.srcPtr.ptr == number && copy.dstPtr.ptr == pinned && copy.extent.width == 4);
  cudaMemsetParams fill{};
  SEE((cudaGraphMemsetNodeGetParams(nodesOf(graph)[0], &fill), fill.width * 10 + fill.elementSize));

  // The event was last recorded in a capture that has ended.
  float time = 0;
  SEE(cudaEventQuery(event));
  SEE(cudaEventSynchronize(event));
  SEE(cudaEventElapsedTime(&time, event, event));
  SEE(cudaStreamWaitEvent(main, event));
  SEE(status(main));
  SEE(cudaEventRecord(event, main));
  SEE(cudaEventSynchronize(event));

  graph = captured(cudaStreamPerThread, [&] { add<<<1, 1, 0, cudaStreamPerThread>>>(number, 1); });
  SEE(shape(graph));
  graph = captured(main, [&] {
    add<<<1, 1, 0, main>>>(number, 1);
    SEE(cudaEventRecordWithFlags(event, main, cudaEventRecordExternal));
    SEE(cudaStreamWaitEvent(main, event, cudaEventWaitExternal));
  });
  SEE(shape(graph));
  // A dependency that another implies.
  graph = captured(main, [&] {
    add<<<1, 1, 0, main>>>(number, 1);
    NEED(cudaEventRecord(event, main));
    add<<<1, 1, 0, main>>>(number, 1);
    NEED(cudaStreamWaitEvent(main, event));
    add<<<1, 1, 0, main>>>(number, 1);
  });
  SEE(shape(graph));
  // Slices that are not next to each other.
  int *volume = deviceArray<int>(16);
  graph = captured(main, [&] { SEE(cudaMemset3DAsync({volume, 8, 8, 4}, 1, {4, 2, 2}, main)); });
  SEE(shape(graph));
  SEE((run(instantiate(graph)), fetch(volume + 10) - fetch(volume + 4)));
}

static void steering() {
  int *number = deviceArray<int>(1);
  cudaStream_t stream = newStream();
  cudaGraph_t graph = newGraph(), ended = nullptr;
  Node one = addKernel(graph, {}, {append, number, 1}), foreign = addEmpty(newGraph());
  addEmpty(graph);
  SEE(cudaStreamUpdateCaptureDependencies(stream, &one, 1));
  SEE(cudaStreamBeginCaptureToGraph(stream, graph, &foreign, nullptr, 1, global));
  SEE(cudaStreamBeginCaptureToGraph(stream, graph, &one, nullptr, 1, global));
  append<<<1, 1, 0, stream>>>(number, 2);
  Node three = addKernel(graph, {nodesOf(graph)[2]}, {append, number, 3});
  SEE(cudaStreamUpdateCaptureDependencies(stream, &three, 1, cudaStreamSetCaptureDependencies));
  SEE(cudaStreamUpdateCaptureDependencies(stream, &one, 1, cudaStreamAddCaptureDependencies));
  SEE(cudaStreamUpdateCaptureDependencies(stream, &one, 1, 2));
  SEE(cudaStreamUpdateCaptureDependencies(stream, &foreign, 1));
  SEE(status(stream));
  append<<<1, 1, 0, stream>>>(number, 4);
  SEE(cudaStreamEndCapture(stream, &ended));
  SEE(ended == graph);
  SEE(shape(graph));
  SEE(result(graph, number));

  graph = newGraph();
  one = addKernel(graph, {}, {add, number, 1});
  cudaGraphEdgeData data{cudaGraphKernelNodePortProgrammatic, 0, 1};
  SEE(cudaStreamBeginCaptureToGraph(stream, graph, nullptr, nullptr, 0, global));
  SEE(cudaStreamUpdateCaptureDependencies_v2(stream, &one, &data, 1));
  cudaStreamCaptureStatus state{};
  const Node *last = nullptr;
  const cudaGraphEdgeData *found = nullptr;
  size_t count = 0;
  SEE(cudaStreamGetCaptureInfo(stream, &state, nullptr, nullptr, &last, &count));
  SEE(cudaStreamGetCaptureInfo_v3(stream, &state, nullptr, nullptr, &last, &found, &count));
  SEE(count == 1 && *last == one && found->type == 1);
  add<<<1, 1, 0, stream>>>(number, 2);
  cudaLaunchAttribute attributes[2] = {{cudaLaunchAttributeProgrammaticStreamSerialization},
                                       {cudaLaunchAttributePriority}};
  attributes[0].val.programmaticStreamSerializationAllowed = 1;
  attributes[1].val.priority = -2;
  cudaLaunchConfig_t config{1, 1, 0, stream, attributes, 2};
  SEE(cudaLaunchKernelEx(&config, add, number, 4));
  SEE(cudaStreamEndCapture(stream, nullptr));
  SEE(shape(graph));
  SEE(result(graph, number));
  auto priorityOf = [](Node node) {
    cudaLaunchAttributeValue value{};
    NEED(cudaGraphKernelNodeGetAttribute(node, cudaLaunchAttributePriority, &value));
    return value.priority;
  };
  SEE(priorityOf(nodesOf(graph)[2]));
  NEED(cudaStreamCreateWithPriority(&stream, 0, -1));
  graph = captured(stream, [&] { add<<<1, 1, 0, stream>>>(number, 1); });
  SEE(priorityOf(nodesOf(graph)[0]));
}

SCENARIO(recording) {
  forkAndJoin();
  steering();
}

static cudaStream_t stream;
static cudaGraph_t growing;

/// Makes a call during a capture in each mode. Prints its result, the status of the capture after
/// it, and the result of ending the capture.
static void during(const char *name, const std::function<int()> &call) {
  std::printf("  %s:", name);
  for (cudaStreamCaptureMode mode : {global, relaxed}) {
    cudaStreamCaptureStatus state{};
    NEED(cudaStreamBeginCapture(stream, mode));
    NEED(cudaStreamGetCaptureInfo(stream, &state, nullptr, &growing));
    int code = call(), after = status(stream);
    cudaGraph_t graph = bogus<cudaGraph_t>();
    cudaError_t ended = cudaStreamEndCapture(stream, &graph);
    std::printf(" [%d %d %d%s]", code, after, ended, graph ? "" : " null");
    cudaGetLastError();
  }
  std::puts("");
}

#define DURING(...) during(#__VA_ARGS__, [&]() -> int { return __VA_ARGS__; })

static int launchIn(cudaStream_t stream) {
  static int *number = nullptr;
  if (!number)
    number = deviceArray<int>(1);
  add<<<1, 1, 0, stream>>>(number, 1);
  return cudaGetLastError();
}

SCENARIO(forbidden) {
  stream = newStream();
  cudaStream_t other = newStream();
  NEED(cudaError_t(launchIn(other)));
  cudaEvent_t outside = newEvent(), inside = newEvent(), unused = newEvent();
  NEED(cudaEventRecord(outside, other));
  NEED(cudaDeviceSynchronize());
  int *device = deviceArray<int>(1), *victim = deviceArray<int>(1), *pinned = pinnedArray<int>(1);
  static int host[1024];
  void *pointer = nullptr;
  size_t size = 0;
  float time = 0;
  unsigned flags = 0;
  cudaGraph_t graph = newGraph(), empty = graph;
  cudaGraphExec_t exec = instantiate(graph), second = nullptr;
  cudaGraphExec_t doomed[] = {instantiate(graph), instantiate(graph)};
  int doomedCount = 2;
  DURING(cudaMalloc(&pointer, 4));
  DURING(cudaFree(victim));
  DURING(cudaFree(nullptr));
  DURING(cudaMallocHost(&pointer, 4));
  DURING(cudaFreeHost(pinned));
  DURING(cudaMallocManaged(&pointer, 4));
  DURING(cudaMallocPitch(&pointer, &size, 4, 4));
  DURING(cudaHostRegister(host, sizeof host, 0));
  DURING(cudaHostUnregister(host));
  DURING(cudaMemGetInfo(&size, &size));
  DURING(cudaMemcpy(host, device, 4, cudaMemcpyDefault));
  DURING(cudaMemset(device, 0, 4));
  DURING(cudaDeviceSynchronize());
  DURING(cudaStreamSynchronize(stream));
  DURING(cudaStreamQuery(stream));
  DURING(cudaStreamSynchronize(other));
  DURING(cudaStreamQuery(other));
  DURING(cudaStreamSynchronize(nullptr));
  DURING(cudaStreamGetFlags(stream, &flags));
  int number = 0;
  unsigned long long id = 0;
  CUcontext context = nullptr;
  cudaStreamAttrValue value{};
  DURING(cudaStreamGetPriority(stream, &number));
  DURING(cudaStreamGetDevice(stream, &number));
  DURING(cudaStreamGetId(stream, &id));
  DURING(cuStreamGetCtx(stream, &context));
  DURING(cudaStreamGetAttribute(stream, cudaStreamAttributePriority, &value));
  DURING(cudaStreamSetAttribute(stream, cudaStreamAttributePriority, &value));
  DURING(cudaGraphExecDestroy(doomed[--doomedCount]));
  DURING(cudaGraphExecUpdate(exec, empty, nullptr));
  DURING(cudaEventQuery(outside));
  DURING(cudaEventSynchronize(outside));
  DURING(cudaEventElapsedTime(&time, outside, outside));
  DURING(cudaEventRecord(inside, stream), cudaEventQuery(inside));
  DURING(cudaEventRecord(inside, stream), cudaEventSynchronize(inside));
  DURING(cudaEventRecord(inside, stream), cudaEventElapsedTime(&time, inside, outside));
  DURING(cudaStreamWaitEvent(stream, inside));
  DURING(cudaStreamWaitEvent(stream, outside));
  DURING(cudaStreamWaitEvent(stream, unused));
  DURING(cudaEventRecord(inside, stream), cudaStreamWaitEvent(nullptr, inside));
  DURING(cudaEventRecord(inside, stream), cudaStreamWaitEvent(stream, inside, 1));
  DURING(cudaEventRecord(inside, stream), cuCtxWaitEvent(currentContext(), inside));
  DURING(cuCtxRecordEvent(currentContext(), outside));
  DURING(cuCtxWaitEvent(currentContext(), unused));
  auto callback = [](cudaStream_t, cudaError_t, void *) {};
  DURING(cudaStreamAddCallback(stream, callback, nullptr, 0));
  DURING(launchIn(nullptr));
  DURING(launchIn(other));
  auto launchWith = [&](unsigned threads, size_t shared) {
    add<<<1, threads, shared, stream>>>(device, 1);
    return cudaGetLastError();
  };
  DURING(launchWith(2048, 0));
  DURING(launchWith(1, 1 << 20));
  DURING(cudaMemcpyAsync(nullptr, device, 4, cudaMemcpyDefault, stream));
  DURING(cudaGraphLaunch(exec, stream));
  DURING(cudaGraphUpload(exec, stream));
  DURING(cudaGraphLaunch(exec, other));
  DURING(cudaGraphInstantiate(&second, graph));
  DURING(cudaGraphInstantiate(&second, growing));
  DURING(cudaGraphClone(&graph, growing));
  DURING(cudaStreamQuery(stream), launchIn(stream));
  DURING(cudaStreamQuery(stream), cudaEventRecord(inside, stream));
  DURING(cudaStreamQuery(stream), cudaStreamSynchronize(stream));
  DURING(cudaStreamQuery(stream), cudaMalloc(&pointer, 4));
  DURING(cudaStreamQuery(stream), cudaStreamBeginCapture(stream, global));
  DURING(cudaStreamQuery(stream), cudaStreamUpdateCaptureDependencies(stream, nullptr, 0));
  auto fork = [&] { return cudaEventRecord(inside, stream), cudaStreamWaitEvent(other, inside); };
  DURING(fork());
  DURING(fork(), launchIn(other));
  DURING(launchIn(stream), fork(), launchIn(stream));
  DURING(launchIn(stream), cudaStreamUpdateCaptureDependencies(stream, nullptr, 0, 1));
  DURING(fork(), cudaStreamEndCapture(other, &graph));
  DURING(fork(), cudaStreamQuery(other));
  SEE(status(other));
  auto merging = [&] {
    NEED(cudaStreamBeginCapture(other, relaxed));
    int code = fork();
    return code * 1000 + cudaStreamEndCapture(other, &graph);
  };
  DURING(merging());
  auto elsewhere = [](auto call) {
    int code = 0;
    std::thread([&] { code = call(); }).join();
    return code;
  };
  DURING(elsewhere([&] { return cudaStreamEndCapture(stream, &graph); }));
  DURING(elsewhere([&] { return cudaDeviceSynchronize(); }));
  DURING(elsewhere([&] { return launchIn(stream); }));

  for (cudaStreamCaptureMode begun : {global, local, relaxed})
    for (cudaStreamCaptureMode own : {global, local, relaxed}) {
      auto allocate = [&] {
        cudaStreamCaptureMode mode = own;
        NEED(cudaThreadExchangeStreamCaptureMode(&mode));
        int code = cudaMalloc(&pointer, 4);
        NEED(cudaThreadExchangeStreamCaptureMode(&mode));
        return code;
      };
      std::printf("  capture mode %d, thread mode %d:", begun, own);
      for (bool sameThread : {true, false}) {
        NEED(cudaStreamBeginCapture(stream, begun));
        int code = sameThread ? allocate() : elsewhere(allocate);
        std::printf(" [%d %d]", code, cudaStreamEndCapture(stream, &graph));
      }
      std::puts("");
    }

  std::puts("  in a blocking stream:");
  stream = newStream(cudaStreamDefault);
  cudaGetLastError();
  DURING(launchIn(nullptr));
  DURING(status(nullptr));
  DURING(cudaMemcpy(host, device, 4, cudaMemcpyDefault));
  DURING(cudaStreamSynchronize(nullptr));
  DURING(cudaStreamQuery(nullptr));
  DURING(cudaEventRecord(outside, nullptr));
  DURING(launchIn(cudaStreamPerThread));
}

SCENARIO(destroying) {
  stream = newStream();
  void *pointer = nullptr;
  cudaEvent_t event = newEvent();
  NEED(cudaError_t(launchIn(stream)));
  auto destroyingBranch = [&](bool joined) {
    cudaStream_t side = newStream();
    NEED(cudaEventRecord(event, stream));
    NEED(cudaStreamWaitEvent(side, event));
    launchIn(side);
    NEED(cudaEventRecord(event, side));
    if (joined)
      NEED(cudaStreamWaitEvent(stream, event));
    return cudaStreamDestroy(side);
  };
  DURING(destroyingBranch(true));
  DURING(destroyingBranch(false));
  DURING(cudaGraphDestroy(growing));
  NEED(cudaStreamBeginCapture(stream, global));
  SEE(cudaStreamDestroy(stream));
  SEE(cudaMalloc(&pointer, 4));
}
