// Every way of launching in a green context stays on its SMs.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/confinement.expected -
#include "../Inputs/gate.h"
#include "../Inputs/partition.h"

SCENARIO(explicitStreams) {
  usePrimary();
  Split split;
  Partition first(&split.groups[0]), second(&split.groups[1]), rest(&split.rest);
  Sms a = smsOf(first.stream()), b = smsOf(second.stream()), c = smsOf(rest.stream());
  SEE(a.size());
  SEE(b.size());
  SEE(c.size() == split.rest.sm.smCount);
  SEE(disjoint(a, b) && disjoint(a, c) && disjoint(b, c));
  SEE(smsOf(first.stream(-1)) == a);
  SEE(smsOf(nullptr).size() == wholeDevice().sm.smCount);
  a.insert(b.begin(), b.end());
  SEE(smsOf(Partition(split.groups, 2).stream()) == a);
}

SCENARIO(whileCurrent) {
  usePrimary();
  cudaStream_t outside = newStream();
  Split split;
  Partition part(split.groups);
  Sms own = smsOf(part.stream());
  NEED(cuCtxPushCurrent(part.context));
  SEE(smsOf(nullptr) == own);
  SEE(smsOf(cudaStreamLegacy) == own);
  SEE(smsOf(newStream(cudaStreamDefault)) == own);
  SEE(smsOf(outside).size() == wholeDevice().sm.smCount);
  std::thread([&] {
    NEED(cuCtxSetCurrent(part.context));
    SEE(smsOf(nullptr) == own);
  }).join();
  NEED(cuCtxPopCurrent(nullptr));
  SEE(smsOf(cudaStreamPerThread).size() == wholeDevice().sm.smCount);
}

SCENARIO(manyStreams) {
  usePrimary();
  Split split;
  Partition part(split.groups);
  Sms own = smsOf(part.stream());
  Sms used = smsUsedBy(nullptr, [&](int *marks) {
    for (int i = 0; i < 32; ++i)
      noteSm<<<64, 32, 0, part.stream()>>>(marks);
    NEED(cudaDeviceSynchronize());
  });
  SEE(used == own);
}

SCENARIO(cooperative) {
  usePrimary();
  Split split;
  Partition part(split.groups);
  CUstream stream = part.stream();
  Sms own = smsOf(stream);
  int perSm = 0;
  NEED(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&perSm, noteSm, 256, 0));
  Sms used = smsUsedBy(stream, [&](int *marks) {
    void *args[] = {&marks};
    SEE(cudaLaunchCooperativeKernel(noteSm, 16 * perSm + 1, 256, args, 0, stream));
    cudaGetLastError();
    SEE(cudaLaunchCooperativeKernel(noteSm, 16 * perSm, 256, args, 0, stream));
  });
  SEE(used == own);
}

__global__ void meet(volatile int *mine, volatile int *other) {
  *mine = 1;
  __threadfence_system();
  while (!*other)
    __nanosleep(1000);
}

// Neither kernel can end unless the other is running.
SCENARIO(progressTogether) {
  usePrimary();
  Split split;
  CUstream a = Partition(&split.groups[0]).stream(), b = Partition(&split.groups[1]).stream();
  int *arrived = pinnedArray<int>(2);
  meet<<<16, 32, 0, a>>>(&arrived[0], &arrived[1]);
  meet<<<16, 32, 0, b>>>(&arrived[1], &arrived[0]);
  SEE(cudaStreamSynchronize(a));
  SEE(cudaStreamSynchronize(b));
}
