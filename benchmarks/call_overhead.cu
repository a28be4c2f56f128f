// Makes each kind of call in batches, on each kind of stream, for callgrind to count.
#include "host_calls.h"

#include <semaphore.h>
#include <string>
#include <valgrind/callgrind.h>

constexpr int callsPerBatch = 32, warmBatches = 3, countedBatches = 7;

__global__ void add(int *total, int amount) { *total += amount; }

/// callgrind counts inside functions of this name.
template <class Call> [[gnu::noinline]] static void counted(Call call) { NEED(call()); }

/// `step` makes one counted call, and `check` follows each batch. A host function holds the stream
/// during a batch, as a busy GPU would, so no count depends on how fast the simulator runs.
template <class Step, class Check = void (*)()>
static void
inBatches(const std::string &what, cudaStream_t stream, Step step, Check check = [] {}) {
  std::string label = std::to_string(callsPerBatch) + " " + what;
  sem_t gate;
  sem_init(&gate, 0, 0);
  auto waitAtGate = [](void *gate) { sem_wait(static_cast<sem_t *>(gate)); };
  for (int batch = -warmBatches; batch < countedBatches; ++batch) {
    NEED(cudaLaunchHostFunc(stream, waitAtGate, &gate));
    CALLGRIND_ZERO_STATS;
    for (int call = 0; call < callsPerBatch; ++call)
      step();
    if (batch >= 0)
      CALLGRIND_DUMP_STATS_AT(label.c_str());
    sem_post(&gate);
    check();
    NEED(cudaStreamSynchronize(stream));
  }
}

constexpr int callsPerKind = (warmBatches + countedBatches) * callsPerBatch;

static void launches(const std::string &where, cudaStream_t stream) {
  int *total = pinnedCells(1), amount = 1;
  void *arguments[] = {static_cast<void *>(&total), &amount};
  const auto *kernel = reinterpret_cast<const void *>(add);
  CUfunction function = nullptr;
  NEED(cudaGetFuncBySymbol(&function, kernel));

  inBatches("<<<>>>" + where, stream, [&] {
    counted([&] {
      add<<<1, 1, 0, stream>>>(total, amount);
      return 0;
    });
  });
  inBatches("cudaLaunchKernel" + where, stream,
            [&] { counted([&] { return cudaLaunchKernel(kernel, 1, 1, arguments, 0, stream); }); });
  inBatches("cuLaunchKernel" + where, stream, [&] {
    counted(
        [&] { return cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, arguments, nullptr); });
  });
  require(*total == 3 * callsPerKind, "each launch ran");
}

static void copies(const std::string &where, cudaStream_t stream) {
  constexpr size_t cells = 256, size = cells * sizeof(int);
  int *source = pinnedCells(cells), *result = pinnedCells(cells);
  void *first = nullptr, *second = nullptr;
  NEED(cudaMalloc(&first, size));
  NEED(cudaMalloc(&second, size));
  source[cells - 1] = 42;

  auto copy = [&](const char *what, void *to, const void *from, cudaMemcpyKind kind) {
    inBatches(what + where, stream,
              [&] { counted([&] { return cudaMemcpyAsync(to, from, size, kind, stream); }); });
  };
  copy("Copy to the device", first, source, cudaMemcpyHostToDevice);
  copy("Copy within the device", second, first, cudaMemcpyDeviceToDevice);
  copy("Copy to the host", result, second, cudaMemcpyDeviceToHost);
  require(result[cells - 1] == 42, "the copies arrived");
}

/// Measures event records. Each follows an uncounted launch, since our runtime could skip HIP for a
/// record with no new work before it.
static void records(const std::string &what, cudaStream_t stream, unsigned flags) {
  int *total = pinnedCells(1), launched = 0;
  cudaEvent_t event = nullptr;
  NEED(cudaEventCreateWithFlags(&event, flags));
  auto step = [&] {
    add<<<1, 1, 0, stream>>>(total, 1);
    ++launched;
    counted([&] { return cudaEventRecord(event, stream); });
  };
  inBatches(what, stream, step, [&] {
    NEED(cudaEventSynchronize(event));
    require(*total == launched, "the event follows the launches");
  });
}

static void allCalls(const std::string &where, cudaStream_t stream) {
  launches(where, stream);
  copies(where, stream);
  records("Record, timed" + where, stream, cudaEventDefault);
  records("Record, untimed" + where, stream, cudaEventDisableTiming);
  NEED(cudaGetLastError());
}

int main() {
  // HIP compiles its copy kernels for its first queue, which is slow once callgrind is watching.
  cudaStream_t created = nullptr;
  NEED(cudaStreamCreateWithFlags(&created, cudaStreamNonBlocking));
  add<<<1, 1, 0, created>>>(pinnedCells(1), 1);
  NEED(cudaStreamSynchronize(created));

  CALLGRIND_START_INSTRUMENTATION;
  allCalls(", created stream", created);
  allCalls(", green context", newMaskedStream());
  // The default stream comes last, since HIP's masked streams become slower once its null stream
  // exists.
  allCalls(", default stream", nullptr);
  CALLGRIND_STOP_INSTRUMENTATION;
}
