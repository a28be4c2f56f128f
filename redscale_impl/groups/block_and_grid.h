// The implicit groups of a launch: the thread block and the grid.
#ifndef __REDSCALE_GROUPS_BLOCK_AND_GRID_H__
#define __REDSCALE_GROUPS_BLOCK_AND_GRID_H__

#include "thread_group.h"

namespace cooperative_groups {

// Our multi-warp tiles allocate their own shared memory, so this type is empty.
template <unsigned _MaxBlockSize = 1024> struct block_tile_memory {};

class thread_block : public thread_group {
public:
  // The one hardware barrier cannot be split, so all of the waiting is in barrier_wait.
  struct arrival_token {};

  __REDSCALE_GROUP thread_block() : thread_group(__kind::__block) {}

  static __REDSCALE_GROUP void sync() { __syncthreads(); }
  static __REDSCALE_GROUP arrival_token barrier_arrive() { return {}; }
  static __REDSCALE_GROUP void barrier_wait(arrival_token &&) { sync(); }

  static __REDSCALE_GROUP unsigned num_threads() { return __redscale::__block_size(); }
  static __REDSCALE_GROUP unsigned size() { return num_threads(); }
  static __REDSCALE_GROUP unsigned thread_rank() { return __redscale::__rank_in_block(); }
  static __REDSCALE_GROUP dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  static __REDSCALE_GROUP dim3 thread_index() {
    return dim3(threadIdx.x, threadIdx.y, threadIdx.z);
  }
  static __REDSCALE_GROUP dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  static __REDSCALE_GROUP dim3 group_dim() { return dim_threads(); }
};

__REDSCALE_GROUP thread_block this_thread_block() { return {}; }

template <unsigned _MaxBlockSize>
__REDSCALE_GROUP thread_block this_thread_block(block_tile_memory<_MaxBlockSize> &) {
  return {};
}

class grid_group : public thread_group {
public:
  struct arrival_token {};

  __REDSCALE_GROUP grid_group() : thread_group(__kind::__grid) {}

  static __REDSCALE_GROUP bool is_valid() { return __redscale_is_cooperative(); }
  static __REDSCALE_GROUP void sync() { __redscale::__sync_grid(); }
  static __REDSCALE_GROUP arrival_token barrier_arrive() { return {}; }
  static __REDSCALE_GROUP void barrier_wait(arrival_token &&) { sync(); }

  static __REDSCALE_GROUP unsigned long long num_blocks() { return __redscale::__grid_blocks(); }
  static __REDSCALE_GROUP unsigned long long block_rank() { return __redscale::__block_rank(); }
  static __REDSCALE_GROUP unsigned long long num_threads() {
    return num_blocks() * thread_block::size();
  }
  static __REDSCALE_GROUP unsigned long long size() { return num_threads(); }
  static __REDSCALE_GROUP unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static __REDSCALE_GROUP dim3 block_index() { return thread_block::group_index(); }
  static __REDSCALE_GROUP dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  static __REDSCALE_GROUP dim3 group_dim() { return dim_blocks(); }
  static __REDSCALE_GROUP dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
  }
  static __REDSCALE_GROUP dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
};

__REDSCALE_GROUP grid_group this_grid() { return {}; }

} // namespace cooperative_groups

#endif
