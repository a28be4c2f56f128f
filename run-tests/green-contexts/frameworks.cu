// The call sequences of PyTorch's GreenContext and of FlashInfer's split by SM counts.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/frameworks.expected -
#include "../Inputs/partition.h"

template <class Function> Function *driverFunction(const char *name) {
  void *found = nullptr;
  cudaDriverEntryPointQueryResult status{};
  NEED(cudaGetDriverEntryPointByVersion(name, &found, 12080, cudaEnableDefault, &status));
  NEED(int(status));
  return reinterpret_cast<Function *>(found);
}
#define DRIVER(name) driverFunction<decltype(name)>(#name)

__global__ void append(int *number, int digit) { *number = *number * 10 + digit; }

SCENARIO(pytorch) {
  int version = 0;
  NEED(cudaDriverGetVersion(&version));
  SEE(version >= 12080);
  CUcontext parent = nullptr;
  DRIVER(cuCtxGetCurrent)(&parent);
  if (!parent)
    NEED(cudaFree(nullptr));
  CUdevice device = -1;
  CUdevResource whole{}, rest{};
  NEED(DRIVER(cuDeviceGet)(&device, 0));
  NEED(DRIVER(cuDeviceGetDevResource)(device, &whole, CU_DEV_RESOURCE_TYPE_SM));

  std::vector<CUdevResource> groups(1);
  unsigned count = 1;
  NEED(DRIVER(cuDevSmResourceSplitByCount)(groups.data(), &count, &whole, &rest, 0, 16));
  SEE(count);
  CUdevResource copy = groups[0];
  groups[0] = {};
  CUdevResourceDesc descriptor = nullptr;
  CUgreenCtx green = nullptr;
  CUcontext context = nullptr, popped = nullptr;
  NEED(DRIVER(cuDevResourceGenerateDesc)(&descriptor, &copy, 1));
  NEED(DRIVER(cuGreenCtxCreate)(&green, descriptor, device, CU_GREEN_CTX_DEFAULT_STREAM));
  NEED(DRIVER(cuCtxFromGreenCtx)(&context, green));

  int *number = deviceArray<int>(1);
  cudaStream_t old = newStream();
  cudaEvent_t entering = newEvent(cudaEventDisableTiming);
  append<<<1, 1, 0, old>>>(number, 1);
  NEED(cudaEventRecord(entering, old));
  NEED(DRIVER(cuCtxPushCurrent)(context));
  NEED(cudaStreamWaitEvent(nullptr, entering));
  append<<<1, 1>>>(number, 2);
  SEE(smsOf(nullptr).size());
  append<<<1, 1>>>(number, 3);
  cudaEvent_t leaving = newEvent(cudaEventDisableTiming);
  NEED(cudaEventRecord(leaving, nullptr));
  NEED(DRIVER(cuCtxPopCurrent)(&popped));
  SEE(popped == context);
  NEED(cudaStreamWaitEvent(old, leaving));
  append<<<1, 1, 0, old>>>(number, 4);
  NEED(cudaStreamSynchronize(old));
  SEE(fetch(number));

  int confined = 0;
  for (int i = 0; i < 32; ++i) {
    CUstream stream = nullptr;
    NEED(DRIVER(cuGreenCtxStreamCreate)(&stream, green, CU_STREAM_NON_BLOCKING, 0));
    confined += smsOf(stream).size() == 16;
  }
  SEE(confined);
  SEE(DRIVER(cuGreenCtxDestroy)(green));
  SEE(fetch(number));
}

// Each cut takes one group from a pool, which becomes divisible again through a green context.
SCENARIO(flashInfer) {
  usePrimary();
  CUdevResource pool = wholeDevice();
  Sms taken;
  for (unsigned wanted : {8U, 16U, 8U}) {
    CUdevResource piece{}, left{};
    unsigned one = 1;
    NEED(cuDevSmResourceSplitByCount(&piece, &one, &pool, &left,
                                     CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING, wanted));
    Sms used = smsOf(Partition(&piece).stream());
    SEE(used.size());
    SEE(disjoint(used, taken));
    taken.insert(used.begin(), used.end());
    pool = Partition(&left).resource();
  }
  Sms rest = smsOf(Partition(&pool).stream());
  SEE(disjoint(rest, taken));
  SEE(rest.size() + taken.size() == wholeDevice().sm.smCount);
}
