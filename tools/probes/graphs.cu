// A captured graph keeps the order of its kernels, each time that it is launched.
#include "chain.h"

void probe() {
  Chain chain;
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  NEED(cudaStreamBeginCapture(chain.streams[0], cudaStreamCaptureModeGlobal));
  chain.enqueue();
  NEED(cudaStreamEndCapture(chain.streams[0], &graph));
  NEED(cudaGraphInstantiate(&executable, graph));
  chain.expectRounds("captured kernels", 0);
  for (int round = 0; round < 3; ++round)
    NEED(cudaGraphLaunch(executable, chain.streams[0]));
  chain.expectRounds("launched graph", 3);
}
