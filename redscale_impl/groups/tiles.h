// Groups within a warp, and tiles of several warps.
#ifndef __REDSCALE_GROUPS_TILES_H__
#define __REDSCALE_GROUPS_TILES_H__

#include "thread_group.h"

namespace __redscale {

// Gives a value of any trivially copyable type, with `__move` applied to each of its words.
template <class _Type, class _Move> __REDSCALE_GROUP _Type __by_words(_Type __value, _Move __move) {
  unsigned __words[(sizeof(_Type) + 3) / 4] = {};
  __builtin_memcpy(__words, &__value, sizeof(_Type));
  for (unsigned &__word : __words)
    __word = __move(__word);
  __builtin_memcpy(static_cast<void *>(&__value), __words, sizeof(_Type));
  return __value;
}

// Shared memory through which warps exchange values: one word for each warp of the block.
__REDSCALE_GROUP unsigned *__exchange_slots() {
  __shared__ unsigned __words[32];
  return __words;
}

// The base of every group that lies within one warp. `_Group` maps between its ranks and lanes.
template <class _Group> class __lane_group : public cooperative_groups::thread_group {
public:
  __REDSCALE_GROUP explicit __lane_group(unsigned __lanes)
      : thread_group(__kind::__lanes, __lanes) {}

  __REDSCALE_GROUP void sync() const { __syncwarp(__mask); }

  template <class _Type> __REDSCALE_GROUP _Type shfl(_Type __value, unsigned __rank) const {
    int __from = __self().__lane_of(__rank % __self().size());
    return __by_words(__value,
                      [&](unsigned __word) { return __shfl_sync(__mask, __word, __from); });
  }

  template <class _Type> __REDSCALE_GROUP _Type shfl_up(_Type __value, unsigned __delta) const {
    unsigned __rank = __self().thread_rank();
    return shfl(__value, __delta <= __rank ? __rank - __delta : __rank);
  }

  template <class _Type> __REDSCALE_GROUP _Type shfl_down(_Type __value, unsigned __delta) const {
    unsigned __rank = __self().thread_rank();
    return shfl(__value, __delta < __self().size() - __rank ? __rank + __delta : __rank);
  }

  __REDSCALE_GROUP int any(int __predicate) const { return __any_sync(__mask, __predicate); }
  __REDSCALE_GROUP int all(int __predicate) const { return __all_sync(__mask, __predicate); }
  __REDSCALE_GROUP unsigned ballot(int __predicate) const {
    return __self().__ranks_of(__ballot_sync(__mask, __predicate));
  }

  template <class _Type> __REDSCALE_GROUP unsigned match_any(_Type __value) const {
    return __self().__ranks_of(__match_any_sync(__mask, __value));
  }

  template <class _Type> __REDSCALE_GROUP unsigned match_all(_Type __value, int &__allMatch) const {
    return __self().__ranks_of(__match_all_sync(__mask, __value, &__allMatch));
  }

private:
  __REDSCALE_GROUP const _Group &__self() const { return static_cast<const _Group &>(*this); }
};

template <unsigned _Size, bool _InOneWarp = (_Size <= 32)>
class __tile : public __lane_group<__tile<_Size>> {
public:
  __REDSCALE_GROUP __tile() : __lane_group<__tile>(~0U >> (32 - _Size) << __lane_of(0)) {}

  static __REDSCALE_GROUP constexpr unsigned size() { return _Size; }
  static __REDSCALE_GROUP unsigned thread_rank() { return __lane() % _Size; }

  template <class _Type> __REDSCALE_GROUP _Type shfl_xor(_Type __value, unsigned __bits) const {
    return this->shfl(__value, thread_rank() ^ __bits);
  }

  static __REDSCALE_GROUP unsigned __lane_of(unsigned __rank) {
    return __lane() / _Size * _Size + __rank;
  }
  static __REDSCALE_GROUP unsigned __ranks_of(unsigned __lanes) { return __lanes >> __lane_of(0); }
};

template <unsigned _Size> class __tile<_Size, false> : public cooperative_groups::thread_group {
public:
  __REDSCALE_GROUP __tile() : thread_group(__kind::__warps, _Size) {}

  static __REDSCALE_GROUP constexpr unsigned size() { return _Size; }
  static __REDSCALE_GROUP unsigned thread_rank() { return __rank_in_block() % _Size; }
  static __REDSCALE_GROUP void sync() { __sync_warps(_Size); }

  template <class _Type> __REDSCALE_GROUP _Type shfl(_Type __value, unsigned __rank) const {
    return __from_warp(__tile<32>().shfl(__value, __rank), __rank % _Size / 32);
  }

  __REDSCALE_GROUP int any(int __predicate) const {
    return __any_sync(~0U, __from_warp(__any_sync(~0U, __predicate), __lane() % (_Size / 32)));
  }

  __REDSCALE_GROUP int all(int __predicate) const { return !any(!__predicate); }

  // Gives each thread the `__value` of the first lane of the tile's warp number `__warp`.
  template <class _Type> static __REDSCALE_GROUP _Type __from_warp(_Type __value, unsigned __warp) {
    unsigned *__slots = __exchange_slots() + __rank_in_block() / _Size * (_Size / 32);
    return __by_words(__value, [&](unsigned __word) {
      if (__lane() == 0)
        __slots[thread_rank() / 32] = __word;
      sync();
      __word = __slots[__warp];
      sync();
      return __word;
    });
  }
};

} // namespace __redscale

namespace cooperative_groups {

template <unsigned _Size, class _Parent = void> class thread_block_tile;

template <unsigned _Size> class thread_block_tile<_Size, void> : public __redscale::__tile<_Size> {
  static_assert(_Size != 0 && _Size <= 512 && (_Size & (_Size - 1)) == 0,
                "a tile's size is a power of two up to 512");

public:
  __REDSCALE_GROUP thread_block_tile(unsigned __rank, unsigned __count)
      : __meta_rank(__rank), __meta_size(__count) {}

  static __REDSCALE_GROUP constexpr unsigned num_threads() { return _Size; }
  __REDSCALE_GROUP unsigned meta_group_rank() const { return __meta_rank; }
  __REDSCALE_GROUP unsigned meta_group_size() const { return __meta_size; }

private:
  unsigned __meta_rank, __meta_size;
};

template <unsigned _Size, class _Parent>
class thread_block_tile : public thread_block_tile<_Size, void> {
public:
  __REDSCALE_GROUP explicit thread_block_tile(const _Parent &__parent)
      : thread_block_tile<_Size, void>(__parent.thread_rank() / _Size,
                                       (__parent.size() + _Size - 1) / _Size) {}
};

class coalesced_group : public __redscale::__lane_group<coalesced_group> {
public:
  __REDSCALE_GROUP explicit coalesced_group(unsigned __lanes, unsigned __rank = 0,
                                            unsigned __count = 1)
      : __lane_group(__lanes), __meta_rank(__rank), __meta_size(__count) {}

  template <unsigned _Size>
  __REDSCALE_GROUP coalesced_group(const thread_block_tile<_Size> &__tile)
      : coalesced_group(__tile.__mask, __tile.meta_group_rank(), __tile.meta_group_size()) {
    static_assert(_Size <= 32, "a coalesced group lies within one warp");
  }

  __REDSCALE_GROUP unsigned num_threads() const { return __popc(__mask); }
  __REDSCALE_GROUP unsigned size() const { return num_threads(); }
  __REDSCALE_GROUP unsigned thread_rank() const { return __redscale::__rank_in_mask(__mask); }
  __REDSCALE_GROUP unsigned meta_group_rank() const { return __meta_rank; }
  __REDSCALE_GROUP unsigned meta_group_size() const { return __meta_size; }

  __REDSCALE_GROUP unsigned __lane_of(unsigned __rank) const {
    return __fns(__mask, 0, __rank + 1);
  }

  __REDSCALE_GROUP unsigned __ranks_of(unsigned __lanes) const {
    unsigned __ranks = 0;
    for (; __lanes != 0; __lanes &= __lanes - 1)
      __ranks |= 1U << __popc(__mask & ~__lanes & (__lanes - 1));
    return __ranks;
  }

private:
  unsigned __meta_rank, __meta_size;
};

__REDSCALE_GROUP coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }
__REDSCALE_GROUP thread_block_tile<1> this_thread() { return {0, 1}; }

} // namespace cooperative_groups

#endif
