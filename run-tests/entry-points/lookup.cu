// Finding driver functions by name, version and default stream.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/lookup.expected -
#include "../Inputs/scenario.h"

#include <cudaTypedefs.h>

static void *find(const char *name, int version, cuuint64_t flags = 0) {
  void *function = nullptr;
  NEED(cuGetProcAddress(name, &function, version, flags, nullptr));
  return function;
}

/// Prints the versions at which the answer changes, for each default stream.
static void revisions(const char *name) {
  std::printf("  %s:", name);
  for (cuuint64_t flags : {1, 2}) {
    void *last = nullptr;
    for (int version = 0; version <= 12090; version += 10)
      if (void *function = find(name, version, flags); function != last) {
        std::printf(" %d", version);
        last = function;
      }
    std::printf(flags == 1 ? " |" : "\n");
  }
}

SCENARIO(byVersion) {
  for (const char *name : {"cuInit",
                           "cuCtxCreate",
                           "cuCtxPushCurrent",
                           "cuMemAlloc",
                           "cuMemcpy",
                           "cuMemcpyHtoD",
                           "cuMemcpyAsync",
                           "cuMemGetAddressRange",
                           "cuLaunchKernel",
                           "cuStreamWriteValue32",
                           "cuStreamBeginCapture",
                           "cuStreamGetCaptureInfo",
                           "cuStreamGetCtx",
                           "cuEventElapsedTime",
                           "cuGraphInstantiate",
                           "cuGraphInstantiateWithFlags",
                           "cuGetProcAddress",
                           "cuGreenCtxCreate",
                           "cuGreenCtxStreamCreate",
                           "cuMulticastCreate",
                           "cuMemBatchDecompressAsync",
                           "cuTensorMapEncodeIm2colWide",
                           "cuProfilerStart",
                           "cuMemAlloc_v2",
                           "cuMemcpy_ptds",
                           ""})
    revisions(name);
}

SCENARIO(outcomes) {
  void *function = &function;
  CUdriverProcAddressQueryResult status{};
  SEE(cuGetProcAddress("cuInit", &function, 99000, 0, &status));
  SEE(cuGetProcAddress("cuInit", &function, 12000, 4, &status));
  SEE(function == &function);
  SEE(find("cuMemcpy", 12000, 3) == find("cuMemcpy", 12000, 2));
  SEE(find("cuMemcpy", 12000, 3) == find("cuMemcpy", 12000, 1));
  SEE(cuGetProcAddress("cuMemcpy", &function, 5000, 2, &status));
  SEE(status);
  SEE(cuGetProcAddress("cuInit", &function, -1, 0, &status));
  SEE(cuGetProcAddress("cuCtxRecordEvent", &function, 12040, 0, &status));
  SEE(status);
  SEE(cuGetProcAddress("cudaMalloc", &function, 12040, 0, &status));
  SEE(status);
  SEE(function == nullptr);

  auto older = reinterpret_cast<PFN_cuGetProcAddress_v11030>(find("cuGetProcAddress", 11080));
  SEE(older("cuInit", &function, 11080, 0));
  SEE(function == find("cuInit", 11080));
  SEE(older("cuNothing", &function, 11080, 0));
  SEE(older("cuGreenCtxCreate", &function, 11080, 0));
  SEE(function == nullptr);
}

SCENARIO(oldRevisionsWork) {
  CUcontext primary = usePrimary(), popped = nullptr;
  auto push = reinterpret_cast<CUresult (*)(CUcontext)>(find("cuCtxPushCurrent", 3020));
  auto pop = reinterpret_cast<CUresult (*)(CUcontext *)>(find("cuCtxPopCurrent", 4000));
  auto capture =
      reinterpret_cast<PFN_cuStreamGetCaptureInfo_v10010>(find("cuStreamGetCaptureInfo", 10010));
  auto write =
      reinterpret_cast<PFN_cuStreamWriteValue32_v11070>(find("cuStreamWriteValue32", 12000));
  CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_ACTIVE;
  int *cell = deviceArray<int>(1);
  SEE(capture(nullptr, &status, nullptr));
  SEE(status);
  SEE(write(nullptr, address(cell), 5, 0));
  SEE(fetch(cell));
  SEE(pop(&popped));
  SEE(push(primary));
  SEE(currentContext() == primary);
}

SCENARIO(throughTheRuntime) {
  void *function = nullptr;
  cudaDriverEntryPointQueryResult status{};
  SEE(cudaGetDriverEntryPoint("cuStreamGetCtx", &function, cudaEnableDefault, &status));
  SEE(function == find("cuStreamGetCtx", 12090));
  SEE(cudaGetDriverEntryPoint("cuMemcpy", &function, cudaEnablePerThreadDefaultStream));
  SEE(function == find("cuMemcpy", 12090, 2));
  SEE(cudaGetDriverEntryPoint("cuNothing", &function, cudaEnableDefault, &status));
  SEE(status);
  SEE(cudaGetDriverEntryPoint("cuNothing", &function, cudaEnableDefault));
  SEE(cudaGetDriverEntryPoint("cuInit", &function, 4));
  SEE(cudaGetDriverEntryPointByVersion("cuStreamGetCtx", &function, 12040, 0, &status));
  SEE(function == find("cuStreamGetCtx", 12040));
  SEE(cudaGetDriverEntryPointByVersion("cuGreenCtxCreate", &function, 12030, 0, &status));
  SEE(status);
  SEE(cudaGetDriverEntryPointByVersion("cuInit", &function, 99000, 0, &status));
  SEE(cuInit(0));
  SEE(primaryIsActive());
}
