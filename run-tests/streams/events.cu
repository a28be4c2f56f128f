// Recording, waiting for and timing events.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/events.expected -
#include "../Inputs/gate.h"

SCENARIO(creating) {
  cudaEvent_t event = nullptr;
  SEE(cudaEventCreate(nullptr));
  SEE(cudaEventCreateWithFlags(&event, 8));
  SEE(cudaEventCreateWithFlags(&event, cudaEventInterprocess));
  SEE(cuEventCreate(&event, 8));
  SEE(cuEventCreate(&event, CU_EVENT_BLOCKING_SYNC));
  SEE(cuEventDestroy(event));
  SEE(cudaEventCreate(&event));
  SEE(cudaEventQuery(event));
  SEE(cuEventSynchronize(event));
  SEE(cudaStreamWaitEvent(nullptr, event));
  SEE(cudaStreamWaitEvent(nullptr, event, 2));
  SEE(cudaStreamWaitEvent(nullptr, event, cudaEventWaitExternal));
  SEE(cudaEventRecordWithFlags(event, nullptr, 2));
  SEE(cudaEventRecordWithFlags(event, nullptr, cudaEventRecordExternal));
  SEE(cuEventRecordWithFlags(event, nullptr, 0));
  SEE(cudaEventDestroy(event));
  SEE(cudaEventDestroy(nullptr));
  SEE(cudaEventRecord(nullptr));
  SEE(cuEventQuery(nullptr));
  SEE(cudaStreamWaitEvent(nullptr, nullptr));
}

SCENARIO(ordering) {
  Gate gate;
  cudaStream_t held = newStream(), waiting = newStream(), free = newStream();
  cudaEvent_t event = newEvent();
  gate.hold(held);
  SEE(cudaEventRecord(event, held));
  SEE(cudaEventQuery(event));
  SEE(cudaStreamWaitEvent(waiting, event));
  SEE(cudaStreamQuery(waiting));
  // A wait is for the record that it saw, whatever happens to the event later.
  SEE(cuEventRecord(event, free));
  SEE(cudaEventSynchronize(event));
  SEE(cudaEventDestroy(event));
  SEE(gate.passes(waiting));
  gate.open();
  SEE(gate.passes(waiting));
}

SCENARIO(onLegacyStream) {
  Gate gate;
  cudaEvent_t event = newEvent();
  gate.hold(newStream(cudaStreamDefault));
  NEED(cudaEventRecord(event));
  SEE(gate.returnsWhileShut([event] { NEED(cudaEventSynchronize(event)); }));
}

SCENARIO(timing) {
  Gate gate;
  cudaStream_t stream = newStream();
  cudaEvent_t start = newEvent(), end = newEvent(), untimed = newEvent(cudaEventDisableTiming);
  float ms = -1, back = 0;
  SEE(cudaEventElapsedTime(&ms, start, end));
  NEED(cudaEventRecord(start, stream));
  NEED(cudaEventSynchronize(start));
  SEE(cuEventElapsedTime(&ms, start, end));
  cudaGetLastError();
  gate.hold(stream);
  NEED(cudaEventRecord(end, stream));
  NEED(cudaEventRecord(untimed, stream));
  SEE(cudaEventElapsedTime(&ms, start, end));
  usleep(50000);
  gate.open();
  NEED(cudaStreamSynchronize(stream));
  SEE(cudaEventElapsedTime(&ms, start, end));
  SEE(ms > 45 && ms < 20000);
  SEE(cuEventElapsedTime_v2(&back, end, start));
  SEE(back == -ms);
  SEE(cudaEventElapsedTime_v2(&ms, end, end));
  SEE(ms == 0);
  SEE(cudaEventElapsedTime(&ms, start, untimed));
  SEE(cudaEventElapsedTime(nullptr, start, end));
}

SCENARIO(neverNegative) {
  cudaStream_t streams[] = {nullptr, newStream(), newStream()};
  cudaEvent_t first = newEvent(), second = newEvent();
  int negative = 0;
  for (int i = 0; i < 300; ++i) {
    float ms = -1;
    NEED(cudaEventRecord(first, streams[i % 3]));
    NEED(cudaStreamWaitEvent(streams[i / 3 % 3], first));
    NEED(cudaEventRecord(second, streams[i / 3 % 3]));
    NEED(cudaEventSynchronize(second));
    NEED(cudaEventElapsedTime(&ms, first, second));
    negative += ms < 0;
  }
  SEE(negative);
}
