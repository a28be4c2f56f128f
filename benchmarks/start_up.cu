// Launches one kernel, of however many start_up.py adds. It marks two parts for callgrind to count.
#include "host_calls.h"

#include <valgrind/callgrind.h>

__global__ void launched(int *cell) { *cell = 42; }

/// callgrind counts inside functions of this name, and in those that register kernels.
template <class Call> [[gnu::noinline]] static void counted(Call call) { call(); }

static void beforeConstructors() { CALLGRIND_START_INSTRUMENTATION; }
[[gnu::section(".preinit_array"), gnu::used]] static void (*const first)() = beforeConstructors;

int main() {
  CALLGRIND_DUMP_STATS_AT("1 registration");
  CALLGRIND_STOP_INSTRUMENTATION;

  // Start HIP and create its first queue before counting, since that does not depend on the
  // kernels.
  int *cell = pinnedCells(1);
  cudaEvent_t event = nullptr;
  NEED(cudaEventCreateWithFlags(&event, cudaEventDefault));
  NEED(cudaEventRecord(event, nullptr));
  NEED(cudaEventSynchronize(event));

  CALLGRIND_START_INSTRUMENTATION;
  counted([cell] { launched<<<1, 1>>>(cell); });
  CALLGRIND_DUMP_STATS_AT("1 first launch");
  CALLGRIND_STOP_INSTRUMENTATION;
  NEED(cudaStreamSynchronize(nullptr));
  require(*cell == 42, "the kernel ran");
}
