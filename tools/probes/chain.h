// Steps whose result shows the order that they ran in.
#pragma once

#include "probe.h"

inline __host__ __device__ unsigned afterStep(unsigned value, unsigned step) {
  return value * 2654435761U + step;
}

static __global__ void takeStep(unsigned *values, unsigned step) {
  values[threadNumber()] = afterStep(values[threadNumber()], step);
}

class Chain {
public:
  static constexpr unsigned steps = 24, count = 4096;

  Chain() {
    for (cudaStream_t &stream : streams)
      NEED(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    NEED(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  }

  /// Consecutive steps are in different streams, and only an event orders them. The chain starts
  /// and ends in the first stream.
  void enqueue() const {
    for (unsigned step = 0; step < steps; ++step) {
      takeStep<<<count / blockSize, blockSize, 0, streams[step % 3]>>>(values, step);
      NEED(cudaEventRecord(event, streams[step % 3]));
      NEED(cudaStreamWaitEvent(streams[(step + 1) % 3], event));
    }
  }

  void expectRounds(const char *what, unsigned rounds) const {
    expectEach(what, values.read(), [&](size_t i) {
      unsigned value = start[i];
      for (unsigned step = 0; step < rounds * steps; ++step)
        value = afterStep(value, step % steps);
      return value;
    });
  }

  cudaStream_t streams[3]{};

private:
  cudaEvent_t event = nullptr;
  std::vector<unsigned> start = randomValues<unsigned>(count);
  DeviceArray<unsigned> values{start};
};
