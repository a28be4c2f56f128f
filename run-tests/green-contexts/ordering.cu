// What waits for what, between green contexts and their primary context.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/ordering.expected -
#include "../Inputs/gate.h"
#include "../Inputs/partition.h"

struct Scene {
  CUcontext primary = usePrimary();
  Split split;
  Partition one{&split.groups[0]}, two{&split.groups[1]};
  Gate gate;
  cudaEvent_t event = newEvent(cudaEventDisableTiming);

  bool eventCompletes() {
    return soon([this] { return cuEventQuery(event) == CUDA_SUCCESS; });
  }
};

SCENARIO(primaryLegacyStreamHeld) {
  Scene s;
  s.gate.hold(nullptr);
  SEE(s.gate.passes(s.one.stream()));
  NEED(cuCtxSetCurrent(s.one.context));
  SEE(s.gate.passes(newStream(cudaStreamDefault)));
  SEE(s.gate.passes(nullptr));
}

SCENARIO(greenLegacyStreamHeld) {
  Scene s;
  NEED(cuCtxSetCurrent(s.one.context));
  s.gate.hold(nullptr);
  SEE(s.gate.passes(s.one.stream()));
  SEE(s.gate.passes(newStream(cudaStreamDefault)));
  NEED(cuCtxSetCurrent(s.two.context));
  SEE(s.gate.passes(nullptr));
  NEED(cuCtxSetCurrent(s.primary));
  SEE(s.gate.passes(nullptr));
}

SCENARIO(greenBlockingStreamHeld) {
  Scene s;
  NEED(cuCtxSetCurrent(s.one.context));
  s.gate.hold(newStream(cudaStreamDefault));
  SEE(s.gate.passes(nullptr));
  NEED(cuCtxSetCurrent(s.primary));
  SEE(s.gate.passes(nullptr));
}

SCENARIO(primarySynchronizesGreen) {
  Scene s;
  s.gate.hold(s.one.stream());
  NEED(cuCtxSetCurrent(s.two.context));
  SEE(cuCtxSynchronize());
  NEED(cuCtxSetCurrent(s.primary));
  SEE(s.gate.returnsWhileShut([] { NEED(cuCtxSynchronize()); }));
}

SCENARIO(greenDoesNotSynchronizePrimary) {
  Scene s;
  s.gate.hold(newStream());
  NEED(cuCtxSetCurrent(s.one.context));
  SEE(s.gate.returnsWhileShut([] { NEED(cudaDeviceSynchronize()); }));
}

SCENARIO(recordEvent) {
  Scene s;
  s.gate.hold(s.one.stream());
  SEE(cuGreenCtxRecordEvent(s.two.green, s.event));
  SEE(s.eventCompletes());
  SEE(cuCtxRecordEvent(s.primary, s.event));
  SEE(s.eventCompletes());
  SEE(cuCtxRecordEvent(s.one.context, s.event));
  SEE(s.eventCompletes());
  SEE(cuGreenCtxRecordEvent(s.one.green, s.event));
  SEE(s.eventCompletes());
  SEE(s.gate.passes(s.one.stream()));
  s.gate.open();
  SEE(s.eventCompletes());
}

SCENARIO(greenWaitsForEvent) {
  Scene s;
  CUstream earlier = s.two.stream(), held = s.one.stream();
  s.gate.hold(held);
  NEED(cuEventRecord(s.event, held));
  SEE(cuGreenCtxWaitEvent(s.two.green, s.event));
  SEE(s.gate.passes(earlier));
  SEE(s.gate.passes(s.two.stream()));
  SEE(s.gate.passes(newStream()));
  s.gate.open();
  SEE(s.gate.passes(earlier));
}

SCENARIO(primaryWaitsForEvent) {
  Scene s;
  CUstream green = s.two.stream(), plain = newStream(), held = s.one.stream();
  s.gate.hold(held);
  NEED(cuEventRecord(s.event, held));
  SEE(cuCtxWaitEvent(s.primary, s.event));
  SEE(s.gate.passes(plain));
  SEE(s.gate.passes(green));
}

SCENARIO(eventArguments) {
  Scene s;
  cudaEvent_t start = newEvent(), end = newEvent();
  float ms = -1;
  SEE(cuGreenCtxWaitEvent(s.one.green, s.event));
  SEE(cuGreenCtxRecordEvent(s.one.green, nullptr));
  SEE(cuGreenCtxRecordEvent(nullptr, s.event));
  SEE(cuGreenCtxWaitEvent(s.one.green, nullptr));
  SEE(cuGreenCtxWaitEvent(nullptr, s.event));
  SEE(cuCtxRecordEvent(nullptr, s.event));
  SEE(cuCtxRecordEvent(s.primary, nullptr));
  SEE(cuCtxWaitEvent(nullptr, s.event));
  SEE(cuCtxWaitEvent(s.primary, nullptr));
  SEE(cuGreenCtxRecordEvent(s.one.green, start));
  SEE(cuCtxRecordEvent(s.primary, end));
  SEE(cuCtxSynchronize());
  SEE(cuEventElapsedTime(&ms, start, end));
  CUcontext other = nullptr;
  NEED(cuCtxCreate(&other, 0, 0));
  SEE(cuCtxRecordEvent(other, s.event));
  SEE(cuCtxWaitEvent(other, s.event));
}
