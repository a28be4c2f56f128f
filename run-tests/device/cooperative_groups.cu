// Blocks, tiles, coalesced groups and their collectives give NVIDIA's results.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/cooperative_groups.expected -
#include "Inputs/differential.h"

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

__device__ uint32_t globalCells[sampleCount];

// Twelve bytes, which a shuffle must move as three words.
struct Triple {
  uint32_t x, y, z;
};

struct Cases : Recorder {
  __device__ void anyGroup(const cg::thread_group &group) {
    __shared__ uint32_t cells[blockSize];
    cells[threadIdx.x] = a;
    cg::sync(group);
    RECORD(group.size()), RECORD(group.thread_rank()),
        RECORD(cells[threadIdx.x - group.thread_rank()]);
    group.sync();
  }

  template <class Group> __device__ void collectives(const Group &group) {
    RECORD(group.num_threads()), RECORD(group.thread_rank()), RECORD(group.meta_group_size()),
        RECORD(group.meta_group_rank());
    RECORD(group.shfl(a, group.size() - 1)), RECORD(group.any(a % 16 == 0) != 0),
        RECORD(group.all(a % 16 != 0) != 0);
    RECORD(cg::reduce(group, a, cg::plus<uint32_t>())),
        RECORD(cg::reduce(group, int(a), cg::less<int>()));
    RECORD(cg::reduce(group, la, cg::greater<uint64_t>())),
        RECORD(cg::reduce(group, a, cg::bit_xor<uint32_t>()));
    RECORD(cg::reduce(group, a | c, cg::bit_and<uint32_t>())),
        RECORD(cg::reduce(group, a & c, cg::bit_or<uint32_t>()));
    RECORD(cg::reduce(group, float(a % 100), [](float x, float y) { return x + y; }));
    RECORD(cg::inclusive_scan(group, a)), RECORD(cg::exclusive_scan(group, la));
    RECORD(cg::inclusive_scan(group, a, cg::greater<uint32_t>()));
    RECORD(cg::invoke_one_broadcast(group, [](unsigned size) { return 3 * size; }, group.size()));
  }

  template <class Group> __device__ void withinWarp(const Group &group) {
    collectives(group);
    int all = 0;
    RECORD(group.shfl(Triple{a, b, c}, 0).z), RECORD(group.shfl_up(da, 1)),
        RECORD(group.shfl_down(uint8_t(a), 2));
    RECORD(group.ballot(a & 2)), RECORD(group.match_any(a % 3)), RECORD(group.match_all(b, all)),
        RECORD(all);
  }

  __device__ void run() {
    cg::thread_block block = cg::this_thread_block();
    cg::grid_group grid = cg::this_grid();
    RECORD(block.group_index().x), RECORD(block.thread_index().x), RECORD(block.dim_threads().x),
        RECORD(block.size());
    RECORD(grid.thread_rank()), RECORD(grid.num_threads()), RECORD(grid.block_rank()),
        RECORD(grid.num_blocks());

    cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
    auto eight = cg::tiled_partition<8>(block);
    withinWarp(warp);
    withinWarp(eight);
    withinWarp(cg::tiled_partition<4>(warp));
    RECORD(eight.shfl_xor(la, 3)), RECORD(cg::this_thread().size());
    collectives(cg::tiled_partition<64>(block));
    collectives(cg::tiled_partition<128>(block));

    withinWarp(cg::labeled_partition(warp, int(c % 3)));
    withinWarp(cg::binary_partition(eight, (a & 4) != 0));
    anyGroup(block);
    anyGroup(eight);
    anyGroup(cg::tiled_partition(block, 16));

    unsigned rank = 0, sum = 0;
    if (c % 3 == 0) {
      cg::coalesced_group active = cg::coalesced_threads();
      rank = active.thread_rank();
      sum = cg::reduce(active, a, cg::plus<uint32_t>()) + cg::tiled_partition(active, 4).size();
    }
    RECORD(rank), RECORD(sum);

    __shared__ uint32_t stage[blockSize];
    uint32_t *cells = &globalCells[blockIdx.x * blockSize];
    cells[threadIdx.x] = a;
    stage[threadIdx.x] = 0;
    block.sync();
    cg::memcpy_async(block, stage, cells + 1, 400);
    cg::memcpy_async(block, reinterpret_cast<char *>(stage + 104), reinterpret_cast<char *>(cells),
                     37);
    cg::wait(block);
    RECORD(stage[threadIdx.x]);
    block.sync();
    cg::memcpy_async(warp, stage + threadIdx.x / 32 * 32, 20, cells + 7, 32);
    cg::wait_prior<0>(warp);
    RECORD(stage[threadIdx.x]);
  }
};

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
