// The runtime API's view of the driver's error log.
// RUN: %compile --cuda-api=13.0 -std=c++17 %s -lcuda -o %t
// RUN: %run %t | diff -u %S/logs.expected -
#include "../Inputs/scenario.h"

#include <atomic>

static void makeMistake() {
  CUdevice device = 0;
  (void)cuDeviceGet(&device, -1);
  (void)cuMemAlloc(nullptr, 1);
}

SCENARIO(dumping) {
  usePrimary();
  cudaLogIterator start = 0;
  SEE(cudaLogsCurrent(&start, 0));
  SEE(cudaLogsCurrent(nullptr, 0));
  makeMistake();
  static char text[25600];
  size_t size = sizeof text;
  cudaLogIterator position = start;
  SEE(cudaLogsDumpToMemory(&position, text, &size, 0));
  SEE(size > 0 && position != start);
  std::string logged = text;
  size = sizeof text;
  SEE(cudaLogsDumpToMemory(&position, text, &size, 0));
  SEE(size);

  char path[] = "/tmp/logs-XXXXXX";
  close(mkstemp(path));
  SEE(cudaLogsDumpToFile(&start, path, 0));
  FILE *file = std::fopen(path, "r");
  size = file ? std::fread(text, 1, sizeof text, file) : 0;
  SEE(std::string(text, size) == logged);
  unlink(path);
}

static void count(void *data, cudaLogLevel level, char *message, size_t length) {
  if (level == cudaLogLevelError && message && length)
    ++*static_cast<std::atomic<int> *>(data);
}

SCENARIO(callbacks) {
  usePrimary();
  std::atomic<int> calls{0};
  cudaLogsCallbackHandle handle = nullptr;
  SEE(cudaLogsRegisterCallback(nullptr, &calls, &handle));
  SEE(cudaLogsRegisterCallback(count, &calls, &handle));
  makeMistake();
  SEE(calls.exchange(0) > 0);
  SEE(cudaLogsUnregisterCallback(handle));
  makeMistake();
  SEE(calls.load());
}
