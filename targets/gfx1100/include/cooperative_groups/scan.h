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

// These scans start from an atomic's value, and leave the total in it.
template <class _Group, class _Cell, class _Type, class _Operation = plus<_Type>>
__REDSCALE_GROUP _Type inclusive_scan_update(const _Group &__group, _Cell &&__atomic, _Type __value,
                                             _Operation &&__operation = {}) {
  __value = cooperative_groups::inclusive_scan(__group, __value, __operation);
  return __operation(__redscale::__fetch_and_update(__group, __atomic, __value, __operation),
                     __value);
}

template <class _Group, class _Cell, class _Type, class _Operation = plus<_Type>>
__REDSCALE_GROUP _Type exclusive_scan_update(const _Group &__group, _Cell &&__atomic, _Type __value,
                                             _Operation &&__operation = {}) {
  _Type __previous = __value;
  __value = __redscale::__scan(__group, __value, __operation, __previous);
  _Type __start = __redscale::__fetch_and_update(__group, __atomic, __value, __operation);
  return __group.thread_rank() == 0 ? __start : __operation(__start, __previous);
}

} // namespace cooperative_groups
#endif

#endif
