// The collectives that update an atomic, and the C interface to barrier objects.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t
// RUN: %compile -std=c++17 -arch=sm_86 -DNDEBUG -c %s -o %t.o
// TIDY-FLAGS: -D__CUDACC_VER_MAJOR__=12 -D__CUDACC_VER_MINOR__=9 -D__CUDA_ARCH_LIST__=860
#include "Inputs/check.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>
#include <cuda_awbarrier_primitives.h>

namespace cg = cooperative_groups;

constexpr int threads = 128, tileSize = 16;

struct Results {
  int sum, greatest, inclusiveTotal, exclusiveTotal, handedOver;
  int stored[threads / tileSize];
  int ends[threads], starts[threads];
};

__global__ void update(Results *results) {
  using Atomic = cuda::atomic_ref<int, cuda::thread_scope_system>;
  auto tile = cg::tiled_partition<tileSize>(cg::this_thread_block());
  int rank = threadIdx.x;
  cg::reduce_update_async(tile, Atomic(results->sum), rank, cg::plus<int>());
  cg::reduce_store_async(tile, &results->stored[tile.meta_group_rank()], rank, cg::less<int>());
  if (tile.meta_group_rank() == 2)
    cg::reduce_store_async(tile, Atomic(results->greatest), rank, cg::greater<int>());
  ++results->ends[cg::inclusive_scan_update(tile, Atomic(results->inclusiveTotal), 3) / 3 - 1];
  ++results->starts[cg::exclusive_scan_update(tile, Atomic(results->exclusiveTotal), 2) / 2];
}

// The last warp leaves after the first phase, so the second needs fewer arrivals.
__global__ void handOver(Results *results) {
  __shared__ __mbarrier_t barrier;
  __shared__ int parcel;
  if (threadIdx.x == 0)
    __mbarrier_init(&barrier, threads);
  __syncthreads();
  if (threadIdx.x >= threads - 32) {
    parcel = 5;
    __mbarrier_arrive_and_drop(&barrier);
    return;
  }
  for (int phase = 0; phase < 2; ++phase) {
    __mbarrier_token_t token = __mbarrier_arrive(&barrier);
    while (!__mbarrier_test_wait(&barrier, token)) {
    }
    atomicAdd_system(&results->handedOver, parcel);
  }
}

int main() {
  Results *results = sharedArray<Results>();
  update<<<1, threads>>>(results);
  handOver<<<1, threads>>>(results);
  EXPECT(finished());
  EXPECT(results->sum == threads * (threads - 1) / 2 && results->greatest == 3 * tileSize - 1);
  EXPECT(results->inclusiveTotal == 3 * threads && results->exclusiveTotal == 2 * threads);
  for (int i = 0; i < threads; ++i)
    EXPECT(results->ends[i] == 1 && results->starts[i] == 1 &&
           results->stored[i / tileSize] == i / tileSize * tileSize);
  EXPECT(results->handedOver == 2 * 5 * (threads - 32));
}
