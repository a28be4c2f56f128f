// Once a stream is under way, a launch makes one call of HIP. Outside HIP it allocates nothing, and
// takes no lock that a launch of the same kernel in another stream takes too.
// REQUIRES: !sanitized
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run env REDSCALE_TRACE= %t | FileCheck --match-full-lines %s
#include "../Inputs/gate.h"
#include "../Inputs/partition.h"
#include "Inputs/watch.h"

__global__ void add(int *total) { atomicAdd(total, 1); }

/// Takes a hidden parameter, for the size of its shared memory.
__global__ void addSharedSize(int *total) {
  unsigned size = 0;
  asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(size));
  atomicAdd(total, int(size));
}

template <class Call> static void report(const char *what, Call call) {
  Split split;
  Partition partition(split.groups);
  const cudaStream_t streams[] = {newStream(), nullptr, cudaStreamPerThread, partition.stream()};
  int allocations = 0, callsOfHip = 0, sharedLocks = 0;
  std::set<uintptr_t> locks;
  // HIP may wait for the stream in the first launch of a kernel.
  call(nullptr);
  // A busy stream keeps its queue, so that no two have the same.
  Gate gate;
  for (cudaStream_t stream : streams)
    gate.hold(stream);
  for (cudaStream_t stream : streams) {
    call(stream);
    Seen seen = watch([&] { call(stream); });
    allocations += seen.allocations;
    callsOfHip = std::max(callsOfHip, seen.callsOfHip);
    for (uintptr_t lock : seen.locks)
      sharedLocks += !locks.insert(lock).second;
  }
  gate.open();
  NEED(cudaDeviceSynchronize());
  std::printf("  %s: allocates: %s, shares a lock: %s, calls of HIP: %d\n", what,
              describe(allocations > 0).c_str(), describe(sharedLocks > 0).c_str(), callsOfHip);
}

// CHECK-LABEL: launches
SCENARIO(launches) {
  int *total = pinnedArray<int>(1);
  void *arguments[] = {static_cast<void *>(&total)};
  cudaFunction_t function = nullptr;
  cudaKernel_t kernel = nullptr;
  NEED(cudaGetFuncBySymbol(&function, reinterpret_cast<const void *>(add)));
  NEED(cudaGetKernel(&kernel, add));
  auto launch = [](CUfunction what, cudaStream_t stream, void **arguments, void **extra) {
    NEED(cuLaunchKernel(what, 1, 1, 1, 1, 1, 1, 0, stream, arguments, extra));
  };

  // CHECK-NEXT: chevrons: allocates: no, shares a lock: no, calls of HIP: 1
  report("chevrons", [&](cudaStream_t stream) { add<<<1, 1, 0, stream>>>(total); });
  // CHECK-NEXT: hidden parameter: allocates: no, shares a lock: no, calls of HIP: 1
  report("hidden parameter",
         [&](cudaStream_t stream) { addSharedSize<<<1, 1, 4, stream>>>(total); });
  // CHECK-NEXT: function: allocates: no, shares a lock: no, calls of HIP: 1
  report("function", [&](cudaStream_t stream) { launch(function, stream, arguments, nullptr); });
  // CHECK-NEXT: library kernel: allocates: no, shares a lock: no, calls of HIP: 1
  report("library kernel", [&](cudaStream_t stream) {
    launch(reinterpret_cast<CUfunction>(kernel), stream, arguments, nullptr);
  });
  // CHECK-NEXT: packed: allocates: no, shares a lock: no, calls of HIP: 1
  size_t size = sizeof total;
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, static_cast<void *>(&total),
                   CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
  report("packed", [&](cudaStream_t stream) { launch(function, stream, nullptr, extra); });

  // Nine launches each, of four kinds that add 1 and one that adds 4.
  SEE(*total); // CHECK-NEXT: *total: 72
}

// The watch sees what it is looking for.
// CHECK-LABEL: otherCalls
SCENARIO(otherCalls) {
  // CHECK-NEXT: an event: allocates: yes, shares a lock: yes, calls of HIP: 0
  report("an event", [](cudaStream_t) { NEED(cudaEventDestroy(newEvent())); });
}
