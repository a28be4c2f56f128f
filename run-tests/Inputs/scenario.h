// A recorded test is a list of scenarios that print what CUDA answers. Its .expected file is what
// the same source printed on an NVIDIA GPU; docs/internals/testing.md says how to record one.
// Each scenario runs in a process of its own, so it starts uninitialised. `./test NAME` runs one.
#pragma once

#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <sys/wait.h>
#include <type_traits>
#include <unistd.h>
#include <vector>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#ifndef SCENARIO_SECONDS
#define SCENARIO_SECONDS 60
#endif

struct Scenario {
  const char *name;
  void (*run)();
  Scenario *next = nullptr;

  static inline Scenario *first = nullptr, **end = &first;
  Scenario(const char *name, void (*run)()) noexcept : name(name), run(run) {
    *end = this;
    end = &next;
  }
};

#define SCENARIO(name)                                                                             \
  static void name();                                                                              \
  static Scenario name##Scenario(#name, name);                                                     \
  static void name()

template <class T> std::string describe(T value) {
  if constexpr (std::is_same_v<T, CUresult>) {
    const char *name = "an unknown CUresult";
    cuGetErrorName(value, &name);
    return name;
  } else if constexpr (std::is_same_v<T, cudaError_t>) {
    return cudaGetErrorName(value);
  } else if constexpr (std::is_same_v<T, bool>) {
    return value ? "yes" : "no";
  } else if constexpr (std::is_convertible_v<T, const char *>) {
    return value ? value : "null";
  } else {
    return std::to_string(static_cast<long long>(value));
  }
}

/// Prints an expression and its value.
#define SEE(...) std::printf("  %s: %s\n", #__VA_ARGS__, describe(__VA_ARGS__).c_str())

template <class T> void need(T result, const char *call) {
  if (result) {
    std::printf("  cannot go on: %s: %s\n", call, describe(result).c_str());
    _exit(1);
  }
}

/// Makes a call that the scenario cannot do without.
#define NEED(...) need(__VA_ARGS__, #__VA_ARGS__)

inline CUcontext currentContext() {
  CUcontext context = nullptr;
  NEED(cuCtxGetCurrent(&context));
  return context;
}

inline CUcontext usePrimary() {
  NEED(cudaSetDevice(0));
  return currentContext();
}

inline bool primaryIsActive() {
  unsigned flags = 0;
  int active = 0;
  NEED(cuDevicePrimaryCtxGetState(0, &flags, &active));
  return active;
}

inline int attribute(CUdevice_attribute which) {
  int value = -1;
  NEED(cuDeviceGetAttribute(&value, which, 0));
  return value;
}

inline cudaStream_t newStream(unsigned flags = cudaStreamNonBlocking) {
  cudaStream_t stream = nullptr;
  NEED(cudaStreamCreateWithFlags(&stream, flags));
  return stream;
}

inline cudaEvent_t newEvent(unsigned flags = cudaEventDefault) {
  cudaEvent_t event = nullptr;
  NEED(cudaEventCreateWithFlags(&event, flags));
  return event;
}

template <class T> T *deviceArray(size_t count) {
  T *pointer = nullptr;
  NEED(cudaMalloc(&pointer, count * sizeof(T)));
  NEED(cudaMemset(pointer, 0, count * sizeof(T)));
  NEED(cudaStreamSynchronize(nullptr));
  return pointer;
}

template <class T> T *pinnedArray(size_t count) {
  T *pointer = nullptr;
  NEED(cudaHostAlloc(&pointer, count * sizeof(T), cudaHostAllocMapped));
  std::memset(pointer, 0, count * sizeof(T));
  return pointer;
}

template <class T> T fetch(const T *device) {
  T value{};
  NEED(cudaMemcpy(&value, device, sizeof value, cudaMemcpyDefault));
  return value;
}

inline CUdeviceptr address(const void *pointer) { return reinterpret_cast<CUdeviceptr>(pointer); }

/// A value that was never valid, to pass as an enum or a handle.
template <class T> T bogus() {
  if constexpr (std::is_pointer_v<T>) {
    alignas(64) static char zeros[4096];
    return reinterpret_cast<T>(zeros);
  } else {
    unsigned bits = 7777;
    T value;
    std::memcpy(&value, &bits, sizeof value);
    return value;
  }
}

// NOLINTNEXTLINE(misc-definitions-in-headers): a test is one translation unit.
int main(int argc, char **argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  bool failed = false;
  for (const Scenario *scenario = Scenario::first; scenario; scenario = scenario->next) {
    if (argc > 1 && std::strcmp(argv[1], scenario->name) != 0)
      continue;
    std::printf("%s\n", scenario->name);
    if (fork() == 0) {
      alarm(SCENARIO_SECONDS);
      scenario->run();
      return 0;
    }
    int status = 0;
    wait(&status);
    if (WIFSIGNALED(status))
      std::printf("  ended by signal %d\n", WTERMSIG(status));
    failed |= status != 0;
  }
  return failed;
}
