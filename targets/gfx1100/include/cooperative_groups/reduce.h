/* Combines one value from each thread of a group, and gives all of them the result. */
#ifndef _COOPERATIVE_GROUPS_REDUCE_H
#define _COOPERATIVE_GROUPS_REDUCE_H

#include <cooperative_groups.h>

#if defined(__cplusplus) && defined(__CUDACC__)
#include <redscale_impl/groups/collectives.h>

namespace cooperative_groups {

template <class _Group, class _Type, class _Operation>
__REDSCALE_GROUP _Type reduce(const _Group &__group, _Type __value, _Operation &&__operation) {
  return __redscale::__reduce(__group, __value, __operation);
}

template <class _Group, class _Cell, class _Type, class _Operation>
__REDSCALE_GROUP void reduce_update_async(const _Group &__group, _Cell &&__atomic, _Type __value,
                                          _Operation &&__operation) {
  __value = __redscale::__reduce(__group, __value, __operation);
  if (__group.thread_rank() == 0)
    __redscale::__update(__atomic, __value, __operation);
}

template <class _Group, class _Cell, class _Type, class _Operation>
__REDSCALE_GROUP auto reduce_store_async(const _Group &__group, _Cell &&__atomic, _Type __value,
                                         _Operation &&__operation)
    -> decltype(__atomic.store(__value)) {
  __value = __redscale::__reduce(__group, __value, __operation);
  if (__group.thread_rank() == 0)
    __atomic.store(__value);
}

template <class _Group, class _Result, class _Type, class _Operation>
__REDSCALE_GROUP void reduce_store_async(const _Group &__group, _Result *__result, _Type __value,
                                         _Operation &&__operation) {
  __value = __redscale::__reduce(__group, __value, __operation);
  if (__group.thread_rank() == 0)
    *__result = __value;
}

} // namespace cooperative_groups
#endif

#endif
