// Large arguments, and the attributes of an extended launch.
// RUN: %compile -std=c++17 %s -lcuda -o %t && %run %t | diff -u %S/extended.expected -
#include "../Inputs/gate.h"

/// With the pointer, this is the most that CUDA allows: 32,764 bytes.
struct Large {
  int values[8189];
};

__global__ void pick(int *out, const __grid_constant__ Large large) {
  *out = large.values[0] + large.values[*out];
}

__global__ void store(int *out, int value) { *out = value; }

SCENARIO(largeArguments) {
  static Large large;
  for (int index = 0; index < 8189; ++index)
    large.values[index] = 1000 + index;
  int *out = pinnedArray<int>(100);
  for (int launch = 0; launch < 100; ++launch) {
    out[launch] = 8188 - launch;
    large.values[0] = launch;
    pick<<<1, 1>>>(out + launch, large);
  }
  SEE(cudaDeviceSynchronize());
  int right = 0;
  for (int launch = 0; launch < 100; ++launch)
    right += out[launch] == 9188;
  SEE(right);
}

SCENARIO(completionEvents) {
  Gate gate;
  int *out = deviceArray<int>(1);
  cudaStream_t stream = newStream(), follower = newStream();
  cudaLaunchAttribute attribute{};
  cudaLaunchConfig_t config{1, 1, 0, stream, &attribute, 1};
  attribute.id = cudaLaunchAttributeLaunchCompletionEvent;
  attribute.val.launchCompletionEvent = {newEvent(), 0};
  SEE(cudaLaunchKernelEx(&config, store, out, 1));
  SEE(cudaGetLastError());
  cudaEvent_t event = newEvent(cudaEventDisableTiming);
  attribute.val.launchCompletionEvent = {event, 0};
  NEED(cudaDeviceSynchronize());
  gate.hold(stream);
  SEE(cudaLaunchKernelEx(&config, store, out, 2));
  NEED(cudaStreamWaitEvent(follower, event));
  SEE(gate.passes(follower));
  gate.open();
  SEE(cudaDeviceSynchronize());
  SEE(fetch(out));
}
