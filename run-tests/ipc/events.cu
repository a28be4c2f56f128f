// Events that two processes share.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/events.expected -
#include "../Inputs/gate.h"

constexpr unsigned shareable = cudaEventInterprocess | cudaEventDisableTiming;

/// Forks, before CUDA is initialised, into two processes that take turns.
struct Pair {
  int down[2]{}, up[2]{};
  bool isChild;

  Pair() : isChild(pipe(down) == 0 && pipe(up) == 0 && fork() == 0) { alarm(SCENARIO_SECONDS); }
  ~Pair() { wait(nullptr); }

  template <class T = char> void send(T value = {}) {
    NEED(write(isChild ? up[1] : down[1], &value, sizeof value) != sizeof value);
  }
  template <class T = char> T receive() {
    T value{};
    NEED(read(isChild ? down[0] : up[0], &value, sizeof value) != sizeof value);
    return value;
  }
  void yield() {
    send();
    receive();
  }
};

SCENARIO(bothWays) {
  Pair pair;
  Gate gate;
  cudaStream_t stream = newStream();
  cudaEvent_t event = nullptr;
  if (pair.isChild) {
    SEE(cudaIpcOpenEventHandle(&event, pair.receive<cudaIpcEventHandle_t>()));
    SEE(cudaEventQuery(event));
    pair.yield();
    SEE(cudaEventQuery(event));
    SEE(cudaStreamWaitEvent(stream, event));
    SEE(gate.passes(stream));
    pair.yield();
    SEE(cudaEventSynchronize(event));
    SEE(gate.passes(stream));
    gate.hold(stream);
    SEE(cudaEventRecord(event, stream));
    pair.yield();
    gate.open();
    NEED(cudaStreamSynchronize(stream));
    SEE(cudaEventDestroy(event));
    pair.send();
    return;
  }
  cudaIpcEventHandle_t handle{};
  event = newEvent(shareable);
  SEE(cudaIpcGetEventHandle(&handle, event));
  pair.send(handle);
  pair.receive();
  for (int round = 0; round < 600; ++round)
    NEED(cudaEventRecord(event, stream));
  gate.hold(stream);
  NEED(cudaEventRecord(event, stream));
  pair.yield();
  gate.open();
  pair.yield();
  SEE(cudaEventQuery(event));
  pair.yield();
  SEE(cudaEventSynchronize(event));
}

SCENARIO(driverApi) {
  Pair pair;
  CUevent event = nullptr;
  CUipcEventHandle handle{};
  Gate gate;
  if (pair.isChild) {
    SEE(cuIpcOpenEventHandle(&event, pair.receive<CUipcEventHandle>()));
    SEE(cuEventQuery(event));
    SEE(cuIpcGetEventHandle(&handle, event));
    pair.yield();
    SEE(cuEventSynchronize(event));
    pair.send();
    return;
  }
  event = newEvent(shareable);
  gate.hold(nullptr);
  NEED(cuEventRecord(event, nullptr));
  SEE(cuIpcGetEventHandle(&handle, event));
  pair.send(handle);
  pair.receive();
  gate.open();
  pair.yield();
}

SCENARIO(wholeContexts) {
  Pair pair;
  Gate gate;
  CUevent event = nullptr;
  if (pair.isChild) {
    NEED(cuIpcOpenEventHandle(&event, pair.receive<CUipcEventHandle>()));
    SEE(cuCtxWaitEvent(currentContext(), event));
    SEE(gate.passes(newStream()));
    pair.yield();
    SEE(cuCtxSynchronize());
    pair.send();
    return;
  }
  CUipcEventHandle handle{};
  event = newEvent(shareable);
  gate.hold(newStream());
  SEE(cuCtxRecordEvent(currentContext(), event));
  NEED(cuIpcGetEventHandle(&handle, event));
  pair.send(handle);
  pair.receive();
  gate.open();
  pair.yield();
}

SCENARIO(mistakes) {
  cudaIpcEventHandle_t handle{};
  cudaEvent_t event = nullptr;
  usePrimary();
  SEE(attribute(CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED));
  SEE(cudaIpcOpenEventHandle(&event, handle));
  SEE(cudaIpcGetEventHandle(&handle, nullptr));
  SEE(cudaIpcGetEventHandle(&handle, newEvent(cudaEventDisableTiming)));
  SEE(cudaIpcGetEventHandle(&handle, newEvent(shareable)));
  SEE(cudaIpcOpenEventHandle(&event, handle));
}
