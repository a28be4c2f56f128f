// Reductions and scans over tiles and coalesced groups.
#ifndef __REDSCALE_GROUPS_COLLECTIVES_H__
#define __REDSCALE_GROUPS_COLLECTIVES_H__

#include "tiles.h"

namespace cooperative_groups {

// less and greater give one of their arguments, not a truth value.
#define __REDSCALE_OPERATION(name, ...)                                                            \
  template <class _Type> struct name {                                                             \
    __REDSCALE_GROUP _Type operator()(_Type __a, _Type __b) const { return __VA_ARGS__; }          \
  };
__REDSCALE_OPERATION(plus, __a + __b)
__REDSCALE_OPERATION(less, __b < __a ? __b : __a)
__REDSCALE_OPERATION(greater, __a < __b ? __b : __a)
__REDSCALE_OPERATION(bit_and, __a &__b)
__REDSCALE_OPERATION(bit_or, __a | __b)
__REDSCALE_OPERATION(bit_xor, __a ^ __b)
#undef __REDSCALE_OPERATION

} // namespace cooperative_groups

namespace __redscale {

template <class _Group, class _Type, class _Operation>
__REDSCALE_GROUP _Type __scan_lanes(const _Group &__group, _Type __value, _Operation &__operation) {
  for (unsigned __distance = 1; __distance < __group.size(); __distance *= 2) {
    _Type __earlier = __group.shfl_up(__value, __distance);
    if (__distance <= __group.thread_rank())
      __value = __operation(__earlier, __value);
  }
  return __value;
}

// An inclusive scan. `__previous` receives the result of the preceding thread, and is meaningless
// in the first thread.
template <class _Group, class _Type, class _Operation>
__REDSCALE_GROUP _Type __scan(const __lane_group<_Group> &__lanes, _Type __value,
                              _Operation &__operation, _Type &__previous) {
  __value = __scan_lanes(static_cast<const _Group &>(__lanes), __value, __operation);
  __previous = __lanes.shfl_up(__value, 1);
  return __value;
}

template <unsigned _Size, class _Type, class _Operation>
__REDSCALE_GROUP _Type __scan(const __tile<_Size, false> &__group, _Type __value,
                              _Operation &__operation, _Type &__previous) {
  __tile<32> __warp;
  __tile<_Size / 32> __totals;
  unsigned __index = __group.thread_rank() / 32;
  __value = __scan_lanes(__warp, __value, __operation);
  _Type __total = __group.__from_warp(__warp.shfl(__value, 31), __totals.thread_rank());
  _Type __before = __totals.shfl(__scan_lanes(__totals, __total, __operation), __index - 1);
  if (__index != 0)
    __value = __operation(__before, __value);
  __previous = __warp.shfl_up(__value, 1);
  if (__warp.thread_rank() == 0)
    __previous = __before;
  return __value;
}

template <unsigned _Size, class _Type, class _Operation>
__REDSCALE_GROUP _Type __reduce(const __tile<_Size, true> &__group, _Type __value,
                                _Operation &__operation) {
  for (unsigned __distance = _Size / 2; __distance != 0; __distance /= 2)
    __value = __operation(__value, __group.shfl_xor(__value, __distance));
  return __value;
}

template <unsigned _Size, class _Type, class _Operation>
__REDSCALE_GROUP _Type __reduce(const __tile<_Size, false> &__group, _Type __value,
                                _Operation &__operation) {
  __tile<_Size / 32> __totals;
  __value =
      __group.__from_warp(__reduce(__tile<32>(), __value, __operation), __totals.thread_rank());
  return __reduce(__totals, __value, __operation);
}

template <class _Type, class _Operation>
__REDSCALE_GROUP _Type __reduce(const cooperative_groups::coalesced_group &__group, _Type __value,
                                _Operation &__operation) {
  return __group.shfl(__scan_lanes(__group, __value, __operation), __group.size() - 1);
}

// Applies the operation to a cuda::atomic or cuda::atomic_ref, and gives its old value.
template <class _Cell, class _Type, class _Operation>
__REDSCALE_GROUP _Type __update(_Cell &__atomic, _Type __value, _Operation &__operation) {
  auto __old = __atomic.load();
  while (!__atomic.compare_exchange_weak(__old, __operation(__old, __value))) {
  }
  return __old;
}

// The last thread combines the scan's total into the atomic. Every thread gets the atomic's old
// value.
template <class _Group, class _Cell, class _Type, class _Operation>
__REDSCALE_GROUP _Type __fetch_and_update(const _Group &__group, _Cell &__atomic, _Type __scanned,
                                          _Operation &__operation) {
  if (__group.thread_rank() + 1 == __group.size())
    __scanned = __update(__atomic, __scanned, __operation);
  return __group.shfl(__scanned, __group.size() - 1);
}

} // namespace __redscale

#endif
