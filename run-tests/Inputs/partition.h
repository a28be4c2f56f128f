// Makes green contexts, and finds out which SMs a stream's kernels run on.
#pragma once

#include "scenario.h"

#include <algorithm>
#include <set>

inline CUdevResource wholeDevice() {
  CUdevResource resource{};
  NEED(cuInit(0));
  NEED(cuDeviceGetDevResource(0, &resource, CU_DEV_RESOURCE_TYPE_SM));
  return resource;
}

struct Partition {
  CUgreenCtx green = nullptr;
  CUcontext context = nullptr;

  explicit Partition(CUdevResource *resources, unsigned count = 1) {
    CUdevResourceDesc descriptor = nullptr;
    NEED(cuDevResourceGenerateDesc(&descriptor, resources, count));
    NEED(cuGreenCtxCreate(&green, descriptor, 0, CU_GREEN_CTX_DEFAULT_STREAM));
    NEED(cuCtxFromGreenCtx(&context, green));
  }

  CUstream stream(int priority = 0) const {
    CUstream result = nullptr;
    NEED(cuGreenCtxStreamCreate(&result, green, CU_STREAM_NON_BLOCKING, priority));
    return result;
  }

  CUdevResource resource() const {
    CUdevResource result{};
    NEED(cuGreenCtxGetDevResource(green, &result, CU_DEV_RESOURCE_TYPE_SM));
    return result;
  }
};

/// Two groups of 16 SMs, a size that every generation of GPU can make, and the remainder.
struct Split {
  CUdevResource groups[2]{}, rest{};

  Split() {
    CUdevResource whole = wholeDevice();
    unsigned count = 2;
    NEED(cuDevSmResourceSplitByCount(groups, &count, &whole, &rest, 0, 16));
  }
};

using Sms = std::set<unsigned>;

static __global__ void noteSm(int *used) {
  unsigned sm = 0;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(sm));
  used[sm] = 1;
  // Blocks that linger make the hardware reach for every SM that it may use.
  __nanosleep(20000);
}

/// `launch` runs noteSm on the array that it is given.
template <class Launch> Sms smsUsedBy(cudaStream_t stream, Launch launch) {
  constexpr unsigned limit = 1024;
  int *used = pinnedArray<int>(limit);
  launch(used);
  NEED(cudaGetLastError());
  NEED(cudaStreamSynchronize(stream));
  Sms result;
  for (unsigned sm = 0; sm < limit; ++sm)
    if (used[sm])
      result.insert(sm);
  return result;
}

inline Sms smsOf(cudaStream_t stream) {
  return smsUsedBy(stream, [stream](int *used) { noteSm<<<1024, 32, 0, stream>>>(used); });
}

inline bool disjoint(const Sms &a, const Sms &b) {
  return std::none_of(a.begin(), a.end(), [&](unsigned sm) { return b.count(sm); });
}

inline bool within(const Sms &part, const Sms &whole) {
  return std::includes(whole.begin(), whole.end(), part.begin(), part.end());
}
