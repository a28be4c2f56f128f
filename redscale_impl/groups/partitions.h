// Dividing a group into smaller ones.
#ifndef __REDSCALE_GROUPS_PARTITIONS_H__
#define __REDSCALE_GROUPS_PARTITIONS_H__

#include "tiles.h"

namespace cooperative_groups {

template <unsigned _Size, class _Parent>
__REDSCALE_GROUP thread_block_tile<_Size, _Parent> tiled_partition(const _Parent &__parent) {
  return thread_block_tile<_Size, _Parent>(__parent);
}

// A size given at run time must be a power of two, and at most a warp.
__REDSCALE_GROUP coalesced_group tiled_partition(const coalesced_group &__parent, unsigned __size) {
  if (__size > 32 || __popc(__size) != 1)
    __trap();
  unsigned __index = __parent.thread_rank() / __size;
  return coalesced_group(__match_any_sync(__parent.__mask, __index), __index,
                         (__parent.size() + __size - 1) / __size);
}

__REDSCALE_GROUP thread_group tiled_partition(const thread_group &__parent, unsigned __size) {
  if (__parent.__which == thread_group::__kind::__lanes)
    return tiled_partition(coalesced_group(__parent.__mask), __size);
  // The last warp of a block may be short.
  unsigned __inWarp =
      min(32U, __redscale::__block_size() - __redscale::__rank_in_block() / 32 * 32);
  return tiled_partition(coalesced_group(~0U >> (32 - __inWarp)), __size);
}

// The new groups are numbered in the order of their first threads.
template <class _Label>
__REDSCALE_GROUP coalesced_group labeled_partition(const coalesced_group &__parent,
                                                   _Label __label) {
  unsigned __peers = __match_any_sync(__parent.__mask, (unsigned long long)__label),
           __first = __peers & -__peers;
  unsigned __leaders = __ballot_sync(__parent.__mask, __first == 1U << __redscale::__lane());
  return coalesced_group(__peers, __popc(__leaders & (__first - 1)), __popc(__leaders));
}

__REDSCALE_GROUP coalesced_group binary_partition(const coalesced_group &__parent,
                                                  bool __predicate) {
  unsigned __votes = __ballot_sync(__parent.__mask, __predicate);
  if (__votes == 0 || __votes == __parent.__mask)
    return coalesced_group(__parent.__mask);
  return coalesced_group(__predicate ? __votes : __parent.__mask & ~__votes, __predicate, 2);
}

} // namespace cooperative_groups

#endif
