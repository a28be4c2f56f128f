// The stack of current contexts, and contexts that a program creates.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/stack.expected -
#include "../Inputs/gate.h"

static CUcontext newContext() {
  CUcontext context = nullptr;
  NEED(cuInit(0));
  NEED(cuCtxCreate(&context, 0, 0));
  return context;
}

SCENARIO(beforeInit) {
  CUcontext context = nullptr;
  CUdeviceptr pointer = 0;
  int number = 0;
  SEE(cuCtxGetCurrent(&context));
  SEE(cuCtxSetCurrent(nullptr));
  SEE(cuDeviceGetCount(&number));
  SEE(cuMemAlloc(&pointer, 4));
  SEE(cuDriverGetVersion(&number));
  SEE(cuInit(2));
  SEE(cuInit(0));
}

SCENARIO(withoutContext) {
  CUcontext context = nullptr;
  CUdeviceptr pointer = 0;
  CUstream stream = nullptr;
  CUevent event = nullptr;
  int number = 0;
  NEED(cuInit(0));
  SEE(cuMemAlloc(&pointer, 4));
  SEE(cuStreamCreate(&stream, 0));
  SEE(cuEventCreate(&event, 0));
  SEE(cuStreamSynchronize(nullptr));
  SEE(cuCtxSynchronize());
  SEE(cuCtxGetDevice(&number));
  SEE(cuCtxPopCurrent(&context));
  SEE(cuCtxPushCurrent(nullptr));
  SEE(cuCtxSetCurrent(nullptr));
  SEE(cuCtxDestroy(nullptr));
  SEE(cuCtxGetCurrent(nullptr));
}

SCENARIO(pushAndPop) {
  CUcontext a = newContext(), b = newContext(), popped = nullptr;
  SEE(currentContext() == b);
  SEE(cuCtxPushCurrent(b));
  SEE(cuCtxSetCurrent(a));
  SEE(cuCtxPopCurrent(&popped));
  SEE(popped == a && currentContext() == b);
  SEE(cuCtxSetCurrent(nullptr));
  SEE(currentContext() == a);
  std::thread([] { SEE(currentContext() == nullptr); }).join();
  SEE(cuCtxPopCurrent(nullptr));
  SEE(currentContext() == nullptr);
}

SCENARIO(destroying) {
  CUcontext a = newContext(), b = newContext();
  CUdeviceptr pointer = 0;
  SEE(cuCtxDestroy(b));
  SEE(currentContext() == a);
  std::thread([a] { SEE(cuCtxDestroy(a)); }).join();
  SEE(currentContext() == a);
  SEE(cuMemAlloc(&pointer, 4));
  SEE(cuCtxSynchronize());
  SEE(cuCtxPopCurrent(nullptr));
}

SCENARIO(ownership) {
  CUcontext a = newContext();
  CUdeviceptr pointer = 0, base = 0;
  CUstream stream = nullptr;
  CUevent event = nullptr;
  NEED(cuMemAlloc(&pointer, 64));
  NEED(cuStreamCreate(&stream, 0));
  NEED(cuEventCreate(&event, 0));
  newContext();
  SEE(cuEventRecord(event, nullptr));
  SEE(cuEventRecord(event, stream));
  SEE(cuStreamWaitEvent(nullptr, event, 0));
  SEE(cuMemsetD8(pointer, 1, 64));
  SEE(cuCtxSynchronize());
  NEED(cuCtxDestroy(a));
  SEE(cuMemGetAddressRange(&base, nullptr, pointer));
}

SCENARIO(creationArguments) {
  CUcontext context = nullptr;
  unsigned flags = 0, version = 0;
  NEED(cuInit(0));
  SEE(cuCtxCreate(nullptr, 0, 0));
  SEE(cuCtxCreate(&context, 0, 77));
  SEE(cuCtxCreate(&context, 0x1000, 0));
  SEE(cuCtxCreate(&context, 3, 0));
  SEE(cuCtxCreate(&context, CU_CTX_SCHED_BLOCKING_SYNC, 0));
  SEE(cuCtxGetFlags(&flags));
  SEE(flags);
  SEE(cuCtxSetFlags(CU_CTX_SCHED_YIELD));
  SEE(cuCtxGetFlags(&flags));
  SEE(flags);
  SEE(cuCtxSetFlags(0x1000));
  SEE(cuCtxGetApiVersion(nullptr, &version));
  SEE(version);
  SEE(cuCtxCreate_v3(&context, nullptr, 0, 0, 0));
  SEE(cuCtxCreate_v4(&context, nullptr, 0, 0));
  SEE(currentContext() == context);
  CUexecAffinityParam affinity{CU_EXEC_AFFINITY_TYPE_SM_COUNT, {{8}}};
  int supported = -1;
  SEE(cuDeviceGetExecAffinitySupport(&supported, affinity.type, 0));
  SEE(supported);
  SEE(cuCtxCreate_v3(&context, &affinity, 1, 0, 0));
}

SCENARIO(attachAndDetach) {
  CUcontext context = newContext(), attached = nullptr;
  SEE(cuCtxAttach(&attached, 1));
  SEE(cuCtxAttach(&attached, 0));
  SEE(attached == context);
  SEE(cuCtxDetach(context));
  SEE(currentContext() == context);
  SEE(cuCtxDetach(context));
  SEE(currentContext() == nullptr);
}

SCENARIO(settings) {
  newContext();
  size_t limit = 0;
  CUfunc_cache cache{};
  CUsharedconfig banks{};
  int least = 9, greatest = 9;
  SEE(cuCtxGetLimit(&limit, CU_LIMIT_STACK_SIZE));
  SEE(limit);
  SEE(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 4096));
  SEE(cudaDeviceGetLimit(&limit, cudaLimitStackSize));
  SEE(limit);
  SEE(cudaDeviceSetLimit(cudaLimitStackSize, size_t(1) << 30));
  SEE(cudaThreadSetLimit(cudaLimitStackSize, 2048));
  SEE(cudaThreadGetLimit(&limit, cudaLimitStackSize));
  SEE(limit);
  SEE(cuCtxGetLimit(&limit, CU_LIMIT_MALLOC_HEAP_SIZE));
  SEE(limit);
  SEE(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 16 << 20));
  SEE(cuCtxGetLimit(&limit, CU_LIMIT_PRINTF_FIFO_SIZE));
  SEE(limit);
  SEE(cuCtxGetLimit(&limit, bogus<CUlimit>()));
  SEE(cuCtxSetLimit(bogus<CUlimit>(), 1));
  SEE(cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_L1));
  SEE(cuCtxGetCacheConfig(&cache));
  SEE(cache);
  SEE(cuCtxSetCacheConfig(bogus<CUfunc_cache>()));
  SEE(cuCtxSetSharedMemConfig(CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE));
  SEE(cuCtxSetSharedMemConfig(bogus<CUsharedconfig>()));
  SEE(cuCtxGetSharedMemConfig(&banks));
  SEE(banks);
  SEE(cuCtxGetStreamPriorityRange(&least, &greatest));
  SEE(least == 0 && greatest < 0);
  SEE(cudaDeviceGetStreamPriorityRange(nullptr, nullptr));

  cudaFuncCache preference{};
  cudaSharedMemConfig width{};
  SEE(cudaDeviceSetCacheConfig(cudaFuncCachePreferShared));
  SEE(cudaThreadGetCacheConfig(&preference));
  SEE(preference);
  SEE(cudaThreadSetCacheConfig(cudaFuncCachePreferEqual));
  SEE(cudaDeviceGetCacheConfig(&preference));
  SEE(preference);
  SEE(cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeFourByte));
  SEE(cudaDeviceGetSharedMemConfig(&width));
  SEE(width);
}
