// A group whose kind is known only at run time, and the functions that take any group.
#ifndef __REDSCALE_GROUPS_THREAD_GROUP_H__
#define __REDSCALE_GROUPS_THREAD_GROUP_H__

#define __REDSCALE_GROUP __inline__ __attribute__((always_inline)) __device__

// These are defined in compiler/builtins.
extern "C" __device__ unsigned __redscale_is_cooperative();
extern "C" __device__ void __redscale_grid_barrier(unsigned __blocks);

namespace __redscale {

__REDSCALE_GROUP unsigned __block_size() { return blockDim.x * blockDim.y * blockDim.z; }
__REDSCALE_GROUP unsigned __rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
__REDSCALE_GROUP unsigned long long __grid_blocks() {
  return 1ULL * gridDim.x * gridDim.y * gridDim.z;
}
__REDSCALE_GROUP unsigned long long __block_rank() {
  return (1ULL * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

__REDSCALE_GROUP unsigned __lane() {
  unsigned __result;
  __asm__("mov.u32 %0, %%laneid;" : "=r"(__result));
  return __result;
}

__REDSCALE_GROUP unsigned __rank_in_mask(unsigned __mask) {
  return __popc(__mask & ((1U << __lane()) - 1));
}

__REDSCALE_GROUP void __sync_grid() {
  // Only a cooperative launch guarantees that all blocks run at once and so can reach the barrier.
  if (!__redscale_is_cooperative())
    __trap();
  __syncthreads();
  if (__rank_in_block() == 0)
    __redscale_grid_barrier(static_cast<unsigned>(__grid_blocks()));
  __syncthreads();
}

} // namespace __redscale

namespace cooperative_groups {

class thread_group {
public:
  enum class __kind { __lanes, __warps, __block, __grid };

  // `__members` is the mask of lanes for __lanes, and the number of threads for __warps.
  __REDSCALE_GROUP thread_group(__kind __of, unsigned __members = 0)
      : __which(__of), __mask(__members) {}

  __REDSCALE_GROUP unsigned long long num_threads() const {
    return __which == __kind::__lanes   ? __popc(__mask)
           : __which == __kind::__warps ? __mask
           : __which == __kind::__block ? __redscale::__block_size()
                                        : __redscale::__grid_blocks() * __redscale::__block_size();
  }

  __REDSCALE_GROUP unsigned long long size() const { return num_threads(); }

  __REDSCALE_GROUP unsigned long long thread_rank() const {
    unsigned __rank = __redscale::__rank_in_block();
    return __which == __kind::__lanes   ? __redscale::__rank_in_mask(__mask)
           : __which == __kind::__warps ? __rank % __mask
           : __which == __kind::__block
               ? __rank
               : __redscale::__block_rank() * __redscale::__block_size() + __rank;
  }

  __REDSCALE_GROUP void sync() const {
    if (__which == __kind::__lanes)
      __syncwarp(__mask);
    else if (__which == __kind::__warps)
      __sync_warps(__mask);
    else if (__which == __kind::__block)
      __syncthreads();
    else
      __redscale::__sync_grid();
  }

  // Each tile of each size has a barrier of its own, beyond the 16 that PTX programs use.
  static __REDSCALE_GROUP void __sync_warps(unsigned __size) {
    __barrier_sync_count(16 + (1024 + __redscale::__rank_in_block()) / __size, __size);
  }

  __kind __which;
  unsigned __mask;
};

template <class _Group> __REDSCALE_GROUP void sync(const _Group &__group) { __group.sync(); }

template <class _Group>
__REDSCALE_GROUP auto thread_rank(const _Group &__group) -> decltype(__group.thread_rank()) {
  return __group.thread_rank();
}

template <class _Group>
__REDSCALE_GROUP auto group_size(const _Group &__group) -> decltype(__group.size()) {
  return __group.size();
}

template <class _Group, class _Function, class... _Arguments>
__REDSCALE_GROUP void invoke_one(const _Group &__group, _Function &&__function,
                                 _Arguments &&...__arguments) {
  if (__group.thread_rank() == 0)
    __function(static_cast<_Arguments &&>(__arguments)...);
}

template <class _Group, class _Function, class... _Arguments>
__REDSCALE_GROUP auto invoke_one_broadcast(const _Group &__group, _Function &&__function,
                                           _Arguments &&...__arguments)
    -> decltype(__group.shfl(__function(static_cast<_Arguments &&>(__arguments)...), 0)) {
  decltype(__group.shfl(__function(static_cast<_Arguments &&>(__arguments)...), 0)) __result{};
  if (__group.thread_rank() == 0)
    __result = __function(static_cast<_Arguments &&>(__arguments)...);
  return __group.shfl(__result, 0);
}

} // namespace cooperative_groups

#endif
