// With a per-thread default stream, the null stream means the thread's own in both APIs.
// RUN: %compile -std=c++17 %s -lcuda -DCUDA_API_PER_THREAD_DEFAULT_STREAM -o %t && %run %t | diff -u %S/per-thread.expected -
#include "../Inputs/gate.h"

SCENARIO(nullIsPerThread) {
  unsigned long long null = 0, perThread = 1;
  NEED(cudaStreamGetId(nullptr, &null));
  NEED(cuStreamGetId(CU_STREAM_PER_THREAD, &perThread));
  SEE(null == perThread);
}

SCENARIO(otherThreadHeld) {
  int *cell = deviceArray<int>(1), value = 7;
  Gate gate;
  std::thread([&] { gate.hold(nullptr); }).join();
  SEE(gate.passes(nullptr));
  SEE(cudaMemcpy(cell, &value, sizeof value, cudaMemcpyHostToDevice));
  SEE(cuMemsetD8(address(cell), 1, 1));
  SEE(cuMemcpyDtoH(&value, address(cell), sizeof value));
  SEE(value);
  SEE(gate.passes(cudaStreamLegacy));
}

SCENARIO(lookUp) {
  void *byDefault = nullptr, *perThread = nullptr, *legacy = nullptr, *byRuntime = nullptr;
  const char *name = "cuStreamQuery";
  NEED(cuGetProcAddress(name, &byDefault, 12000, CU_GET_PROC_ADDRESS_DEFAULT, nullptr));
  NEED(cuGetProcAddress(name, &perThread, 12000, 2, nullptr));
  NEED(cuGetProcAddress(name, &legacy, 12000, CU_GET_PROC_ADDRESS_LEGACY_STREAM, nullptr));
  NEED(cudaGetDriverEntryPoint(name, &byRuntime, cudaEnableDefault));
  SEE(byDefault == perThread);
  SEE(byRuntime == perThread);
  SEE(legacy == perThread);
}
