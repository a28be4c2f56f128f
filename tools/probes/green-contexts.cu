// Measures confinement: splits the device in two, and sees which SMs each half's kernels run on.
#include "probe.h"

#include <bitset>

constexpr unsigned mostSms = 1024, blocks = 1024;
using Sms = std::bitset<mostSms>;

__global__ void noteSm(unsigned *smOfBlock) {
  unsigned sm = 0;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(sm));
  smOfBlock[blockIdx.x] = sm + 1;
  // Slow blocks make the hardware spread the grid over every SM that it may use.
  __nanosleep(20000);
}

Sms smsUsedBy(cudaStream_t stream) {
  DeviceArray<unsigned> smOfBlock(blocks);
  noteSm<<<blocks, 32, 0, stream>>>(smOfBlock);
  NEED(cudaStreamSynchronize(stream));
  Sms used;
  for (unsigned noted : smOfBlock.read()) {
    expect(noted >= 1 && noted <= mostSms, "a block did not say which SM it ran on");
    used.set(noted - 1);
  }
  return used;
}

Sms smsUsedIn(CUdevResource part) {
  CUdevResourceDesc descriptor = nullptr;
  CUgreenCtx context = nullptr;
  CUstream stream = nullptr;
  NEED(cuDevResourceGenerateDesc(&descriptor, &part, 1));
  NEED(cuGreenCtxCreate(&context, descriptor, 0, CU_GREEN_CTX_DEFAULT_STREAM));
  NEED(cuGreenCtxStreamCreate(&stream, context, CU_STREAM_NON_BLOCKING, 0));
  return smsUsedBy(stream);
}

void probe() {
  // The control: without a green context, kernels must be seen on every SM.
  size_t unconfined = smsUsedBy(nullptr).count();
  CUdevResource whole{}, first{}, second{};
  unsigned groups = 1;
  NEED(cuDeviceGetDevResource(0, &whole, CU_DEV_RESOURCE_TYPE_SM));
  NEED(cuDevSmResourceSplitByCount(&first, &groups, &whole, &second, 0, whole.sm.smCount / 2));
  if (groups == 0 || second.sm.smCount == 0)
    conclude("refused", "the device has too few SMs to split");

  Sms a = smsUsedIn(first), b = smsUsedIn(second);
  measurement = text("the device used ", unconfined, " of ", whole.sm.smCount, " SMs, its parts ",
                     a.count(), " of ", first.sm.smCount, " and ", b.count(), " of ",
                     second.sm.smCount, ", with ", (a & b).count(), " in common");
  expect(unconfined == whole.sm.smCount && a.count() == first.sm.smCount &&
             b.count() == second.sm.smCount && (a & b).none(),
         measurement);
}
