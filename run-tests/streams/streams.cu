// Creating streams, reading them back, and the rules of the default streams.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/streams.expected -
#include "../Inputs/gate.h"

SCENARIO(creating) {
  usePrimary();
  cudaStream_t stream = nullptr;
  unsigned flags = 9;
  int priority = 9, least = 0, greatest = 0, device = -1;
  NEED(cudaDeviceGetStreamPriorityRange(&least, &greatest));
  SEE(cudaStreamCreate(nullptr));
  SEE(cudaStreamCreateWithFlags(&stream, 2));
  SEE(cuStreamCreate(&stream, 2));
  SEE(cudaStreamCreate(&stream));
  SEE(cudaStreamGetFlags(stream, &flags));
  SEE(flags);
  SEE(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -1));
  SEE(cudaStreamGetFlags(stream, &flags));
  SEE(flags);
  SEE(cudaStreamGetPriority(stream, &priority));
  SEE(priority);
  SEE(cuStreamCreateWithPriority(&stream, 0, 50));
  SEE(cuStreamGetPriority(stream, &priority));
  SEE(priority);
  SEE(cuStreamCreateWithPriority(&stream, 0, -50));
  SEE(cuStreamGetPriority(stream, &priority));
  SEE(priority == greatest);
  SEE(cudaStreamGetDevice(stream, &device));
  SEE(cuStreamGetDevice(nullptr, &device));
  SEE(device);
  SEE(cudaStreamGetFlags(cudaStreamPerThread, &flags));
  SEE(flags);
  SEE(cudaStreamDestroy(stream));
  SEE(cudaStreamDestroy(nullptr));
  SEE(cuStreamDestroy(CU_STREAM_LEGACY));
  SEE(cuStreamDestroy(CU_STREAM_PER_THREAD));
}

static unsigned long long idOf(cudaStream_t stream) {
  unsigned long long id = 0, same = 1;
  NEED(cudaStreamGetId(stream, &id));
  NEED(cuStreamGetId(stream, &same));
  NEED(id != same);
  return id;
}

SCENARIO(identity) {
  unsigned long long mine = idOf(cudaStreamPerThread);
  SEE(idOf(nullptr) == idOf(cudaStreamLegacy));
  SEE(idOf(nullptr) == mine);
  SEE(idOf(newStream()) == idOf(newStream()));
  SEE(idOf(cudaStreamPerThread) == mine);
  std::thread([mine] { SEE(idOf(cudaStreamPerThread) == mine); }).join();
}

SCENARIO(attributes) {
  cudaStream_t stream = newStream(), other = newStream();
  cudaStreamAttrValue value{};
  CUstreamAttrValue raw{};
  int priority = 0;
  SEE(cudaStreamGetAttribute(stream, cudaStreamAttributeSynchronizationPolicy, &value));
  SEE(value.syncPolicy);
  value.syncPolicy = cudaSyncPolicyYield;
  SEE(cudaStreamSetAttribute(stream, cudaStreamAttributeSynchronizationPolicy, &value));
  raw.priority = -1;
  SEE(cuStreamSetAttribute(stream, CU_STREAM_ATTRIBUTE_PRIORITY, &raw));
  SEE(cudaStreamGetPriority(stream, &priority));
  SEE(priority);
  SEE(cudaStreamCopyAttributes(other, stream));
  SEE(cuStreamGetAttribute(other, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &raw));
  SEE(raw.syncPolicy);
  SEE(cuStreamGetAttribute(other, CU_STREAM_ATTRIBUTE_PRIORITY, &raw));
  SEE(raw.priority);
  SEE(cuStreamCopyAttributes(other, newStream()));
  SEE(cuStreamGetAttribute(other, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &raw));
  SEE(raw.syncPolicy);
  SEE(cuStreamGetAttribute(other, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, &raw));
  SEE(raw.accessPolicyWindow.num_bytes);
  SEE(cuStreamSetAttribute(other, CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW, &raw));
  SEE(cuStreamGetAttribute(other, CU_LAUNCH_ATTRIBUTE_COOPERATIVE, &raw));
  SEE(cuStreamSetAttribute(other, CU_LAUNCH_ATTRIBUTE_COOPERATIVE, &raw));
}

SCENARIO(legacyStreamHeld) {
  Gate gate;
  cudaStream_t blocking = newStream(cudaStreamDefault);
  gate.hold(nullptr);
  SEE(gate.passes(newStream()));
  SEE(cudaStreamQuery(blocking));
  SEE(gate.passes(blocking));
  SEE(gate.passes(cudaStreamPerThread));
  gate.open();
  SEE(gate.passes(blocking));
}

SCENARIO(blockingStreamHeld) {
  Gate gate;
  gate.hold(newStream(cudaStreamDefault));
  SEE(gate.passes(newStream(cudaStreamDefault)));
  SEE(gate.passes(cudaStreamPerThread));
  SEE(cudaStreamQuery(nullptr));
  SEE(gate.returnsWhileShut([] { NEED(cudaStreamSynchronize(nullptr)); }));
}

SCENARIO(nonBlockingStreamHeld) {
  Gate gate;
  gate.hold(newStream());
  SEE(gate.passes(nullptr));
  SEE(cudaStreamSynchronize(nullptr));
  SEE(gate.returnsWhileShut([] { NEED(cudaDeviceSynchronize()); }));
}

SCENARIO(destroyedWhileBusy) {
  Gate gate;
  cudaStream_t stream = newStream(cudaStreamDefault);
  gate.hold(stream);
  SEE(cudaStreamDestroy(stream));
  SEE(gate.passes(nullptr));
  SEE(gate.returnsWhileShut([] { NEED(cudaDeviceSynchronize()); }));
}

SCENARIO(threadEndsWhileBusy) {
  Gate gate;
  std::thread([&] { gate.hold(cudaStreamPerThread); }).join();
  SEE(gate.returnsWhileShut([] { NEED(cudaDeviceSynchronize()); }));
}

__global__ void step(unsigned *state, unsigned input) { *state = *state * 31 + input; }

// More streams than there are hardware queues: each must still run its own work in order.
SCENARIO(manyBusyStreams) {
  constexpr unsigned count = 24, rounds = 20;
  auto *states = deviceArray<unsigned>(count);
  std::vector<cudaStream_t> streams;
  streams.reserve(count);
  for (unsigned i = 0; i < count; ++i)
    streams.push_back(newStream());
  std::vector<unsigned> expected(count);
  for (unsigned round = 0; round < rounds; ++round)
    for (unsigned i = 0; i < count; ++i) {
      step<<<1, 1, 0, streams[i]>>>(&states[i], round + i);
      expected[i] = expected[i] * 31 + round + i;
    }
  unsigned right = 0;
  for (unsigned i = 0; i < count; ++i) {
    NEED(cudaStreamSynchronize(streams[i]));
    right += fetch(&states[i]) == expected[i];
  }
  SEE(right);
}

SCENARIO(oneStreamHeldAmongMany) {
  Gate gate;
  gate.hold(newStream());
  int passed = 0;
  for (int i = 0; i < 6; ++i) {
    cudaStream_t stream = newStream();
    passed += gate.passes(stream) && cudaStreamSynchronize(stream) == cudaSuccess;
  }
  SEE(passed);
}

SCENARIO(callbacks) {
  static std::string log;
  static cudaStream_t stream = newStream();
  int *flag = pinnedArray<int>(1);
  raiseFlag<<<1, 1, 0, stream>>>(flag);
  SEE(cudaLaunchHostFunc(
      stream, [](void *seen) { log += *static_cast<int *>(seen) ? "after" : "before"; }, flag));
  SEE(cuLaunchHostFunc(
      stream,
      [](void *) {
        usleep(50000);
        log += " second";
      },
      nullptr));
  auto runtime = [](cudaStream_t given, cudaError_t status, void *) {
    log += given == stream && status == cudaSuccess ? " third" : " wrong";
  };
  auto driver = [](CUstream given, CUresult status, void *) {
    log += given == nullptr && status == CUDA_SUCCESS ? " fourth" : " wrong";
    SEE(cuCtxSynchronize());
  };
  NEED(cudaStreamAddCallback(stream, runtime, nullptr, 0));
  NEED(cudaStreamSynchronize(stream));
  NEED(cuStreamAddCallback(nullptr, driver, nullptr, 0));
  NEED(cudaStreamSynchronize(nullptr));
  SEE(log.c_str());
  SEE(cudaStreamAddCallback(stream, runtime, nullptr, 1));
  SEE(cudaStreamAddCallback(stream, nullptr, nullptr, 0));
  SEE(cuLaunchHostFunc(stream, nullptr, nullptr));
}

SCENARIO(notCapturing) {
  cudaStream_t stream = newStream();
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusActive;
  CUstreamCaptureStatus raw = CU_STREAM_CAPTURE_STATUS_ACTIVE;
  SEE(cudaStreamIsCapturing(stream, &status));
  SEE(cuStreamIsCapturing(nullptr, &raw));
  SEE(int(status) + int(raw));
  status = cudaStreamCaptureStatusActive;
  raw = CU_STREAM_CAPTURE_STATUS_ACTIVE;
  SEE(cudaStreamGetCaptureInfo(stream, &status));
  SEE(cuStreamGetCaptureInfo(stream, &raw, nullptr, nullptr, nullptr, nullptr));
  SEE(int(status) + int(raw));
  SEE(cudaStreamGetCaptureInfo_v3(stream, &status));
  SEE(cuStreamGetCaptureInfo_v3(stream, &raw, nullptr, nullptr, nullptr, nullptr, nullptr));
  SEE(cudaStreamIsCapturing(stream, nullptr));
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  CUstreamCaptureMode rawMode = CU_STREAM_CAPTURE_MODE_THREAD_LOCAL;
  SEE(cudaThreadExchangeStreamCaptureMode(&mode));
  SEE(mode);
  SEE(cuThreadExchangeStreamCaptureMode(&rawMode));
  SEE(rawMode);
}
