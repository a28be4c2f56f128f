/* Copies that are divided among the threads of a group. Each thread has done its part by the time
 * its call returns, so waiting only synchronises the group. */
#ifndef _COOPERATIVE_GROUPS_MEMCPY_ASYNC
#define _COOPERATIVE_GROUPS_MEMCPY_ASYNC

#include <cooperative_groups.h>

#if defined(__cplusplus) && defined(__CUDACC__)

namespace __redscale {

// Copies as many whole units as fit, and returns the number of bytes copied.
template <size_t _Unit, class _Group>
__REDSCALE_GROUP size_t __copy_units(const _Group &__group, char *__to, const char *__from,
                                     size_t __bytes) {
  for (size_t __at = __group.thread_rank() * _Unit; __at + _Unit <= __bytes;
       __at += __group.size() * _Unit)
    __builtin_memcpy(__builtin_assume_aligned(__to + __at, _Unit),
                     __builtin_assume_aligned(__from + __at, _Unit), _Unit);
  return __bytes / _Unit * _Unit;
}

} // namespace __redscale

namespace cooperative_groups {

template <class _Group, class _Type, class _Size>
__REDSCALE_GROUP void memcpy_async(const _Group &__group, _Type *__restrict__ __destination,
                                   const _Type *__restrict__ __source, const _Size &__size) {
  auto *__to = reinterpret_cast<char *>(__destination);
  auto *__from = reinterpret_cast<const char *>(__source);
  size_t __bytes = static_cast<size_t>(__size), __done = 0;
  size_t __misalignment = (reinterpret_cast<size_t>(__to) | reinterpret_cast<size_t>(__from)) % 16;
  if (__misalignment == 0)
    __done = __redscale::__copy_units<16>(__group, __to, __from, __bytes);
  else if (__misalignment % 4 == 0)
    __done = __redscale::__copy_units<4>(__group, __to, __from, __bytes);
  __redscale::__copy_units<1>(__group, __to + __done, __from + __done, __bytes - __done);
}

// These counts are in elements, and the smaller one is copied.
template <class _Group, class _Type, class _ToCount, class _FromCount>
__REDSCALE_GROUP void memcpy_async(const _Group &__group, _Type *__restrict__ __to,
                                   const _ToCount &__toCount, const _Type *__restrict__ __from,
                                   const _FromCount &__fromCount) {
  cooperative_groups::memcpy_async(
      __group, __to, __from,
      min(static_cast<size_t>(__toCount), static_cast<size_t>(__fromCount)) * sizeof(_Type));
}

template <class _Group> __REDSCALE_GROUP void wait(const _Group &__group) { __group.sync(); }

template <unsigned _Stages, class _Group> __REDSCALE_GROUP void wait_prior(const _Group &__group) {
  __group.sync();
}

} // namespace cooperative_groups
#endif

#endif
