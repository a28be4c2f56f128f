// Every block of a cooperative launch sees what all the others wrote before grid.sync().
// RUN: %compile -std=c++17 %s -o %t && %run %t
#include "Inputs/check.h"

#include <cooperative_groups.h>

namespace cg = cooperative_groups;

constexpr unsigned rounds = 5, threads = 256;

// Each round moves every value one block along, and adds one to it.
__global__ void rotate(unsigned *cells) {
  cg::grid_group grid = cg::this_grid();
  for (unsigned round = 0; round < rounds; ++round) {
    unsigned value = cells[(grid.thread_rank() + threads) % grid.size()];
    grid.sync();
    cells[grid.thread_rank()] = value + 1;
    cg::sync(grid);
  }
}

int main() {
  int sms = 0, blocksPerSm = 0;
  EXPECT(cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0) == cudaSuccess);
  EXPECT(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocksPerSm, rotate, threads, 0) ==
         cudaSuccess);
  // The second launch finds the barrier as the first one left it.
  for (unsigned blocks : {unsigned(sms * blocksPerSm), 3U}) {
    unsigned count = blocks * threads, *cells = sharedArray<unsigned>(count);
    for (unsigned i = 0; i < count; ++i)
      cells[i] = i;
    void *arguments[] = {static_cast<void *>(&cells)};
    EXPECT(cudaLaunchCooperativeKernel(reinterpret_cast<void *>(rotate), blocks, threads,
                                       arguments) == cudaSuccess);
    EXPECT(finished());
    for (unsigned i = 0; i < count; ++i)
      EXPECT(cells[i] == (i + rounds * threads) % count + rounds);
  }
}
