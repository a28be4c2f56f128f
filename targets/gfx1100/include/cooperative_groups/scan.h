/* Prefix sums over the threads of a group. */
#ifndef _COOPERATIVE_GROUPS_SCAN_H
#define _COOPERATIVE_GROUPS_SCAN_H

#include <cooperative_groups.h>

#if defined(__cplusplus) && defined(__CUDACC__)
#include <redscale_impl/groups/collectives.h>

namespace cooperative_groups {

template <class _Group, class _Type, class _Operation = plus<_Type>>
__REDSCALE_GROUP _Type inclusive_scan(const _Group &__group, _Type __value,
                                      _Operation &&__operation = {}) {
  _Type __previous = __value;
  return __redscale::__scan(__group, __value, __operation, __previous);
}

// The first thread gets a default value, whatever the operation.
template <class _Group, class _Type, class _Operation = plus<_Type>>
__REDSCALE_GROUP _Type exclusive_scan(const _Group &__group, _Type __value,
                                      _Operation &&__operation = {}) {
  _Type __previous = __value;
  __redscale::__scan(__group, __value, __operation, __previous);
  return __group.thread_rank() == 0 ? _Type{} : __previous;
}

} // namespace cooperative_groups
#endif

#endif
