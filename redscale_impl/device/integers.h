// CUDA Math API, "Integer Intrinsics".
#ifndef __REDSCALE_DEVICE_INTEGERS_H__
#define __REDSCALE_DEVICE_INTEGERS_H__

#include "config.h"

__REDSCALE_DEVICE unsigned __brev(unsigned __x) { return __builtin_bitreverse32(__x); }
__REDSCALE_DEVICE unsigned long long __brevll(unsigned long long __x) {
  return __builtin_bitreverse64(__x);
}
__REDSCALE_DEVICE int __clz(int __x) { return __builtin_clzg(static_cast<unsigned>(__x), 32); }
__REDSCALE_DEVICE int __clzll(long long __x) {
  return __builtin_clzg(static_cast<unsigned long long>(__x), 64);
}
__REDSCALE_DEVICE int __ffs(int __x) { return __builtin_ffs(__x); }
__REDSCALE_DEVICE int __ffsll(long long __x) { return __builtin_ffsll(__x); }
__REDSCALE_DEVICE int __popc(unsigned __x) { return __builtin_popcount(__x); }
__REDSCALE_DEVICE int __popcll(unsigned long long __x) { return __builtin_popcountll(__x); }

__REDSCALE_DEVICE int __hadd(int __x, int __y) { return (static_cast<long>(__x) + __y) >> 1; }
__REDSCALE_DEVICE int __rhadd(int __x, int __y) { return (static_cast<long>(__x) + __y + 1) >> 1; }
__REDSCALE_DEVICE unsigned __uhadd(unsigned __x, unsigned __y) {
  return (static_cast<long>(__x) + __y) >> 1;
}
__REDSCALE_DEVICE unsigned __urhadd(unsigned __x, unsigned __y) {
  return (static_cast<long>(__x) + __y + 1) >> 1;
}

__REDSCALE_DEVICE int __mul24(int __x, int __y) {
  return static_cast<long>(static_cast<int>(__x * 256U) >> 8) * (static_cast<int>(__y * 256U) >> 8);
}

__REDSCALE_DEVICE unsigned __umul24(unsigned __x, unsigned __y) {
  return (__x & 0xffffff) * (__y & 0xffffff);
}
__REDSCALE_DEVICE int __mulhi(int __x, int __y) { return static_cast<long>(__x) * __y >> 32; }
__REDSCALE_DEVICE unsigned __umulhi(unsigned __x, unsigned __y) {
  return static_cast<unsigned long>(__x) * __y >> 32;
}
__REDSCALE_DEVICE long long __mul64hi(long long __x, long long __y) {
  return static_cast<__int128>(__x) * __y >> 64;
}

__REDSCALE_DEVICE unsigned long long __umul64hi(unsigned long long __x, unsigned long long __y) {
  return static_cast<unsigned __int128>(__x) * __y >> 64;
}

__REDSCALE_DEVICE unsigned __sad(int __x, int __y, unsigned __sum) {
  return __x > __y ? __sum + __x - __y : __sum + __y - __x;
}

__REDSCALE_DEVICE unsigned __usad(unsigned __x, unsigned __y, unsigned __sum) {
  return __x > __y ? __sum + __x - __y : __sum + __y - __x;
}

__REDSCALE_DEVICE unsigned __funnelshift_l(unsigned __low, unsigned __high, unsigned __count) {
  return __builtin_elementwise_fshl(__high, __low, __count);
}

__REDSCALE_DEVICE unsigned __funnelshift_r(unsigned __low, unsigned __high, unsigned __count) {
  return __builtin_elementwise_fshr(__high, __low, __count);
}

__REDSCALE_DEVICE unsigned __funnelshift_lc(unsigned __low, unsigned __high, unsigned __count) {
  return __count < 32 ? __funnelshift_l(__low, __high, __count) : __low;
}

__REDSCALE_DEVICE unsigned __funnelshift_rc(unsigned __low, unsigned __high, unsigned __count) {
  return __count < 32 ? __funnelshift_r(__low, __high, __count) : __high;
}

__REDSCALE_DEVICE unsigned __byte_perm(unsigned __low, unsigned __high, unsigned __selector) {
  unsigned __result;
  __asm__("prmt.b32 %0, %1, %2, %3;"
          : "=r"(__result)
          : "r"(__low), "r"(__high), "r"(__selector & 0x7777));
  return __result;
}

__REDSCALE_DEVICE unsigned __fns(unsigned __mask, unsigned __base, int __offset) {
  unsigned __position;
  __asm__("fns.b32 %0, %1, %2, %3;" : "=r"(__position) : "r"(__mask), "r"(__base), "r"(__offset));
  return __position;
}

__REDSCALE_HOST_DEVICE unsigned short __nv_bswap16(unsigned short __x) {
  return __builtin_bswap16(__x);
}
__REDSCALE_HOST_DEVICE unsigned __nv_bswap32(unsigned __x) { return __builtin_bswap32(__x); }
__REDSCALE_HOST_DEVICE unsigned long long __nv_bswap64(unsigned long long __x) {
  return __builtin_bswap64(__x);
}

#endif
