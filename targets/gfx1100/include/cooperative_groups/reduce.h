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

} // namespace cooperative_groups
#endif

#endif
