// Creates and destroys green contexts; compiled for HIP, masked streams. It marks batches for
// callgrind to count, and prints how long a cycle took in each.
#include "host_calls.h"

#include <chrono>
#include <string>
#include <valgrind/callgrind.h>

constexpr int cyclesPerBatch = 10, warmBatches = 2, countedBatches = 7;

__global__ void add(int *total) { *total += 1; }

/// callgrind counts inside functions of this name.
template <class Cycle> [[gnu::noinline]] static void counted(Cycle cycle) { cycle(); }

template <class Cycle> static void inBatches(const std::string &what, Cycle cycle) {
  std::string label = std::to_string(cyclesPerBatch) + " " + what;
  for (int batch = -warmBatches; batch < countedBatches; ++batch) {
    CALLGRIND_ZERO_STATS;
    auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < cyclesPerBatch; ++i)
      counted(cycle);
    std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
    if (batch >= 0) {
      CALLGRIND_DUMP_STATS_AT(label.c_str());
      std::printf("%f %s\n", time.count() / cyclesPerBatch, what.c_str());
    }
  }
}

int main() {
  int *total = pinnedCells(1);
  auto launchAndWait = [total](cudaStream_t stream) {
    add<<<1, 1, 0, stream>>>(total);
    NEED(cudaStreamSynchronize(stream));
  };
  launchAndWait(nullptr);

#ifdef __HIP__
  auto bare = [] { NEED(cudaStreamDestroy(newMaskedStream())); };
  auto withStream = bare;
  auto withLaunch = [&] {
    cudaStream_t stream = newMaskedStream();
    launchAndWait(stream);
    NEED(cudaStreamDestroy(stream));
  };
#else
  CUdevResourceDesc sms = describeSixteenSms();
  auto inNewStream = [sms](auto use) {
    CUgreenCtx green = newGreenContext(sms);
    cudaStream_t stream = newStreamIn(green);
    use(stream);
    NEED(cudaStreamDestroy(stream));
    NEED(cuGreenCtxDestroy(green));
  };
  auto bare = [sms] { NEED(cuGreenCtxDestroy(newGreenContext(sms))); };
  auto withStream = [&] { inNewStream([](cudaStream_t) {}); };
  auto withLaunch = [&] { inNewStream(launchAndWait); };
#endif

  CALLGRIND_START_INSTRUMENTATION;
  inBatches("Create and destroy", bare);
  inBatches("With a stream", withStream);
  inBatches("With a stream, a launch and a wait", withLaunch);
  CALLGRIND_STOP_INSTRUMENTATION;
  require(*total == 1 + (warmBatches + countedBatches) * cyclesPerBatch, "each launch ran");
}
