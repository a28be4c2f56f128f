// Threads capture, launch, update and destroy graphs at once, under ThreadSanitizer.
// REQUIRES: simulator && !sanitized
// RUN: %compile -std=c++17 -c %s -o %t.o
// RUN: clang++ -fsanitize=thread %t.o -L%build/sanitized/thread/lib64 -lcudart -lcuda -o %t \
// RUN:   -Wl,--disable-new-dtags,-rpath,%build/sanitized/thread/lib64:%build/lib/redscale/cxx
// RUN: env TSAN_OPTIONS=ignore_noninstrumented_modules=1:suppressions=%S/../robustness/Inputs/tsan.txt \
// RUN:   %run setarch -R %t 2>&1 | FileCheck %s --implicit-check-not=ThreadSanitizer
#include "Inputs/graphs.h"

constexpr int threadCount = 6, roundCount = 5;

/// Adds 1 in a branch, 1 beside it, and 1 in a conditional's body.
static cudaGraph_t addingThree(cudaStream_t stream, int *sum) {
  cudaStream_t side = newStream();
  cudaEvent_t event = newEvent();
  cudaGraph_t graph = nullptr;
  void *scratch = nullptr;
  NEED(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
  NEED(cudaMallocAsync(&scratch, 4, stream));
  NEED(cudaEventRecord(event, stream));
  NEED(cudaStreamWaitEvent(side, event));
  add<<<1, 1, 0, stream>>>(sum, 1);
  add<<<1, 1, 0, side>>>(sum, 1);
  NEED(cudaEventRecord(event, side));
  NEED(cudaStreamWaitEvent(stream, event));
  NEED(cudaFreeAsync(scratch, stream));
  NEED(cudaStreamEndCapture(stream, &graph));
  NEED(cudaStreamDestroy(side));
  NEED(cudaEventDestroy(event));

  cudaGraphNodeParams branch{cudaGraphNodeTypeConditional};
  branch.conditional.size = 1;
  NEED(cudaGraphConditionalHandleCreate(&branch.conditional.handle, graph, 1,
                                        cudaGraphCondAssignDefault));
  addNode(graph, {}, branch);
  addKernel(branch.conditional.phGraph_out[0], {}, {add, sum, 1});
  return graph;
}

SCENARIO(sharing) {
  int *sum = deviceArray<int>(1);
  cudaGraphExec_t shared = instantiate(addingThree(newStream(), sum));
  auto work = [&] {
    cudaStream_t stream = newStream();
    for (int round = 0; round < roundCount; ++round) {
      cudaGraph_t graph = addingThree(stream, sum), update = addingThree(stream, sum);
      cudaGraphExec_t own = instantiate(graph);
      NEED(cudaGraphLaunch(own, stream));
      NEED(cudaGraphExecUpdate(shared, update, nullptr));
      NEED(cudaGraphLaunch(shared, stream));
      NEED(cudaGraphExecDestroy(own));
      NEED(cudaGraphDestroy(graph));
      NEED(cudaGraphDestroy(update));
      NEED(cudaDeviceGraphMemTrim(0));
    }
    NEED(cudaStreamSynchronize(stream));
  };
  std::vector<std::thread> threads(threadCount);
  for (std::thread &thread : threads)
    thread = std::thread(work);
  for (std::thread &thread : threads)
    thread.join();
  // 6 threads, 5 rounds, 2 launches, 3 each.
  SEE(fetch(sum)); // CHECK: fetch(sum): 180
}
