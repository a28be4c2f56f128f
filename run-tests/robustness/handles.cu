// Null, stale and foreign handles give errors. NVIDIA's driver crashes on many of these calls, so
// there is no recording of them.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | FileCheck %s --implicit-check-not=accepted
#include "../Inputs/partition.h"

static int refused = 0;
#define REFUSE(...) ((__VA_ARGS__) ? ++refused : std::printf("  accepted: %s\n", #__VA_ARGS__))

template <class T> T as(const void *handle) { return static_cast<T>(const_cast<void *>(handle)); }

static void tryAsEverything(const void *handle, const char *except = "") {
  auto is = [except](const char *kind) { return std::strcmp(except, kind) == 0; };
  CUdevResource resource;
  CUcontext context = nullptr;
  CUgreenCtx green = nullptr;
  CUfunction function = nullptr;
  int number = 0;
  if (!is("stream")) {
    REFUSE(cuStreamQuery(as<CUstream>(handle)));
    REFUSE(cudaStreamDestroy(as<CUstream>(handle)));
    noteSm<<<1, 1, 0, as<CUstream>(handle)>>>(nullptr);
    REFUSE(cudaGetLastError());
  }
  if (!is("event")) {
    REFUSE(cuEventRecord(as<CUevent>(handle), nullptr));
    REFUSE(cudaEventDestroy(as<CUevent>(handle)));
  }
  if (!is("context")) {
    REFUSE(cuCtxPushCurrent(as<CUcontext>(handle)));
    REFUSE(cuCtxGetDevResource(as<CUcontext>(handle), &resource, CU_DEV_RESOURCE_TYPE_SM));
    REFUSE(cuCtxDestroy(as<CUcontext>(handle)));
  }
  if (!is("green")) {
    REFUSE(cuCtxFromGreenCtx(&context, as<CUgreenCtx>(handle)));
    REFUSE(cuGreenCtxDestroy(as<CUgreenCtx>(handle)));
  }
  REFUSE(cuGreenCtxCreate(&green, as<CUdevResourceDesc>(handle), 0, CU_GREEN_CTX_DEFAULT_STREAM));
  REFUSE(cuModuleGetFunction(&function, as<CUmodule>(handle), "noteSm"));
  REFUSE(cuFuncGetAttribute(&number, CU_FUNC_ATTRIBUTE_NUM_REGS, as<CUfunction>(handle)));
  REFUSE(cuMemRelease(address(handle)));
}

// CHECK-LABEL: foreign
SCENARIO(foreign) {
  CUcontext primary = usePrimary();
  Split split;
  tryAsEverything(bogus<void *>());
  tryAsEverything(reinterpret_cast<void *>(~uintptr_t(0)));
  tryAsEverything(reinterpret_cast<void *>(0x140));
  tryAsEverything(primary, "context");
  tryAsEverything(newStream(), "stream");
  tryAsEverything(newEvent(), "event");
  tryAsEverything(Partition(split.groups).green, "green");
  SEE(refused);                 // CHECK-NEXT: refused: 88
  SEE(cudaDeviceSynchronize()); // CHECK-NEXT: cudaSuccess
}

// CHECK-LABEL: stale
SCENARIO(stale) {
  cudaStream_t stream = newStream(), ofReset = newStream();
  cudaEvent_t event = newEvent();
  CUfunction function = nullptr;
  Split split;
  Partition part(split.groups);
  NEED(cudaGetFuncBySymbol(&function, reinterpret_cast<void *>(noteSm)));
  NEED(cudaStreamDestroy(stream));
  NEED(cudaEventDestroy(event));
  NEED(cuGreenCtxDestroy(part.green));
  NEED(cudaDeviceReset());
  usePrimary();
  // The second time, their places in the table have long been given to others.
  for (int pass = 0; pass < 2; ++pass) {
    for (const void *handle : std::initializer_list<const void *>{stream, ofReset, event, function,
                                                                  part.green, part.context})
      tryAsEverything(handle);
    for (int i = 0; i < 3000; ++i) {
      NEED(cudaStreamDestroy(newStream()));
      newEvent();
    }
  }
  SEE(refused); // CHECK-NEXT: refused: 168
}

// CHECK-LABEL: arguments
SCENARIO(arguments) {
  usePrimary();
  CUdevResource pool = wholeDevice(), group, forged{};
  CUdevResourceDesc descriptor = nullptr;
  void *function = nullptr;
  char name[1];
  unsigned one = 1, total = pool.sm.smCount;
  forged.type = CU_DEV_RESOURCE_TYPE_SM;
  forged.sm.smCount = 8;
  SEE(cuDevResourceGenerateDesc(&descriptor, &pool, 0));   // CHECK-NEXT: INVALID_VALUE
  SEE(cuDevResourceGenerateDesc(&descriptor, &forged, 1)); // CHECK-NEXT: RESOURCE_CONFIGURATION
  SEE(cuDeviceGetName(name, 0, 0));                        // CHECK-NEXT: INVALID_VALUE
  SEE(cuGetProcAddress(nullptr, &function, 12000, 0, nullptr)); // CHECK-NEXT: INVALID_VALUE
  SEE(cuGetProcAddress("cuInit", nullptr, 12000, 0, nullptr));  // CHECK-NEXT: INVALID_VALUE
  SEE(cuTensorMapReplaceAddress(nullptr, nullptr));             // CHECK-NEXT: INVALID_VALUE
  // The remainder may overwrite the input.
  NEED(cuDevSmResourceSplitByCount(&group, &one, &pool, &pool, 0, 4));
  SEE(total - pool.sm.smCount); // CHECK-NEXT: : 4
}
