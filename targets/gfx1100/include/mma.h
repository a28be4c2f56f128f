/* The warp matrix functions. A fragment is one or two of mma.sync's 16 x 8 tiles. */
#ifndef __CUDA_MMA_H__
#define __CUDA_MMA_H__

#if defined(__cplusplus) && defined(__CUDACC__)
#include "cuda_bf16.h"
#include "cuda_fp16.h"

namespace nvcuda {
namespace wmma {

struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

__REDSCALE_DEVICE float __float_to_tf32(float __x) {
  unsigned __bits;
  __asm__("cvt.rna.tf32.f32 %0, %1;" : "=r"(__bits) : "f"(__x));
  return __uint_as_float(__bits);
}

template <class _Type> struct __element {
  typedef _Type __type;
};
template <> struct __element<precision::tf32> {
  typedef float __type;
};

template <class _Type, int _Count> struct __align__(8) __storage {
  typedef _Type element_type;
  typedef _Type storage_element_type;
  enum { num_elements = _Count, num_storage_elements = _Count };
  _Type x[_Count];
};

__REDSCALE_DEVICE unsigned __lane() {
  unsigned __result;
  __asm__("mov.u32 %0, %%laneid;" : "=r"(__result));
  return __result;
}

// An 8 x 32 product is done as its transpose, so the factor with more lines is always mma.sync's A.
// A line is a row of A or a column of B. Fragments of halves repeat themselves up to 16 elements.
template <class _Type, int _Lines, int _Depth, bool _IsTall>
struct __factor : __storage<typename __element<_Type>::__type,
                            __is_same(_Type, __half) ? 16 : _Lines * _Depth / 32> {
  static const int __per_part = sizeof(typename __element<_Type>::__type) < 4
                                    ? 4 / sizeof(typename __element<_Type>::__type)
                                    : 1;
  static const int __parts_per_line = _Depth / __per_part / 4;

  __device__ __forceinline__ void __load(const typename __element<_Type>::__type *__memory,
                                         unsigned __lineStride, unsigned __depthStride) {
#pragma unroll
    for (int __i = 0; __i < this->num_elements; ++__i) {
      int __part = __i % (_Lines * _Depth / 32) / __per_part,
          __step = _IsTall ? __part / 2 : __part;
      int __tile = __step / __parts_per_line;
      unsigned __line = (_IsTall ? 2 * __tile + __part % 2 : __tile) * 8 + __lane() / 4;
      unsigned __depth =
          (__step % __parts_per_line * 4 + __lane() % 4) * __per_part + __i % __per_part;
      this->x[__i] = __memory[size_t(__line) * __lineStride + size_t(__depth) * __depthStride];
    }
  }

  // The registers of one tile. A factor that has only one gives it for both.
  __device__ __forceinline__ uint4 __tile(int __index) const {
    const int __bytes = (_IsTall ? 8 : 4) * __parts_per_line;
    uint4 __parts = {};
    __builtin_memcpy(&__parts,
                     reinterpret_cast<const char *>(this->x) +
                         __index % (_Lines / (_IsTall ? 16 : 8)) * __bytes,
                     __bytes);
    return __parts;
  }
};

template <class _Use, int _M, int _N, int _K, class _Type, class _Layout = void> struct fragment;

template <int _M, int _N, int _K, class _Type, class _Layout>
struct fragment<matrix_a, _M, _N, _K, _Type, _Layout> : __factor<_Type, _M, _K, (_M >= _N)> {};

template <int _M, int _N, int _K, class _Type, class _Layout>
struct fragment<matrix_b, _M, _N, _K, _Type, _Layout> : __factor<_Type, _N, _K, (_M < _N)> {};

template <int _M, int _N, int _K, class _Type>
struct fragment<accumulator, _M, _N, _K, _Type> : __storage<_Type, _M * _N / 32> {
  static_assert(_M * _N == 256 || (_M == 8 && _N == 8),
                "the shape must be 16x16, 32x8, 8x32 or 8x8");

  static __device__ __forceinline__ size_t __offset(int __i, unsigned __stride, layout_t __layout) {
    size_t __tall = __i / 2 % 2 * 8 + (_M == _N ? 0 : __i / 4 * 16) + __lane() / 4;
    size_t __narrow = __i % 2 + (_M == _N ? __i / 4 * 8 : 0) + __lane() % 4 * 2;
    return (_M >= _N) == (__layout == mem_row_major) ? __tall * __stride + __narrow
                                                     : __narrow * __stride + __tall;
  }
};

template <class _Fragment>
__REDSCALE_DEVICE void fill_fragment(_Fragment &__fragment,
                                     const typename _Fragment::element_type &__value) {
  for (auto &__each : __fragment.x)
    __each = __value;
}

template <class _Use, int _M, int _N, int _K, class _Type, class _Layout>
__REDSCALE_DEVICE void load_matrix_sync(fragment<_Use, _M, _N, _K, _Type, _Layout> &__fragment,
                                        const typename __element<_Type>::__type *__memory,
                                        unsigned __stride) {
  const bool __linesAreContiguous = __is_same(_Use, matrix_a) == __is_same(_Layout, row_major);
  __fragment.__load(__memory, __linesAreContiguous ? __stride : 1,
                    __linesAreContiguous ? 1 : __stride);
}

template <int _M, int _N, int _K, class _Type>
__REDSCALE_DEVICE void load_matrix_sync(fragment<accumulator, _M, _N, _K, _Type> &__fragment,
                                        const _Type *__memory, unsigned __stride,
                                        layout_t __layout) {
#pragma unroll
  for (int __i = 0; __i < __fragment.num_elements; ++__i)
    __fragment.x[__i] = __memory[__fragment.__offset(__i, __stride, __layout)];
}

template <int _M, int _N, int _K, class _Type>
__REDSCALE_DEVICE void store_matrix_sync(_Type *__memory,
                                         const fragment<accumulator, _M, _N, _K, _Type> &__fragment,
                                         unsigned __stride, layout_t __layout) {
#pragma unroll
  for (int __i = 0; __i < __fragment.num_elements; ++__i)
    __memory[__fragment.__offset(__i, __stride, __layout)] = __fragment.x[__i];
  __syncwarp();
}

// One tile's product, added to four sums. The pointer only selects the type of the factors.
#define __REDSCALE_MMA(form, factors, c)                                                           \
  __asm__ __volatile__("mma.sync.aligned." form " {%0, %1, %2, %3}, " factors                      \
                       ", {%0, %1, %2, %3};"                                                       \
                       : c(__d[0]), c(__d[1]), c(__d[2]), c(__d[3])                                \
                       : "r"(__a.x), "r"(__a.y), "r"(__a.z), "r"(__a.w), "r"(__b.x), "r"(__b.y))
#define __REDSCALE_FLOAT_TILE(Type, form)                                                          \
  __REDSCALE_DEVICE void __multiply(const Type *, uint4 __a, uint4 __b, float *__d,                \
                                    bool __saturates) {                                            \
    __REDSCALE_MMA(form, "{%4, %5, %6, %7}, {%8, %9}", "+f");                                      \
    for (int __i = 0; __saturates && __i < 4; ++__i)                                               \
      __d[__i] = __d[__i] != __d[__i] ? 0 : min(max(__d[__i], -__FLT_MAX__), __FLT_MAX__);         \
  }
#define __REDSCALE_INTEGER_TILE(Type, types)                                                       \
  __REDSCALE_DEVICE void __multiply(const Type *, uint4 __a, uint4 __b, int *__d,                  \
                                    bool __saturates) {                                            \
    if (__saturates)                                                                               \
      __REDSCALE_MMA("m16n8k16.row.col.satfinite." types, "{%4, %5}, {%8}", "+r");                 \
    else                                                                                           \
      __REDSCALE_MMA("m16n8k16.row.col." types, "{%4, %5}, {%8}", "+r");                           \
  }
__REDSCALE_FLOAT_TILE(__half, "m16n8k16.row.col.f32.f16.f16.f32")
__REDSCALE_FLOAT_TILE(__nv_bfloat16, "m16n8k16.row.col.f32.bf16.bf16.f32")
__REDSCALE_FLOAT_TILE(precision::tf32, "m16n8k8.row.col.f32.tf32.tf32.f32")
__REDSCALE_INTEGER_TILE(signed char, "s32.s8.s8.s32")
__REDSCALE_INTEGER_TILE(unsigned char, "s32.u8.u8.s32")
#undef __REDSCALE_INTEGER_TILE
#undef __REDSCALE_FLOAT_TILE
#undef __REDSCALE_MMA

template <class _Sum> __REDSCALE_DEVICE _Sum __widen(_Sum __x) { return __x; }
__REDSCALE_DEVICE float __widen(__half __x) { return __half2float(__x); }
template <class _Sum> __REDSCALE_DEVICE void __narrow(_Sum &__to, _Sum __x, bool) { __to = __x; }
__REDSCALE_DEVICE void __narrow(__half &__to, float __x, bool __saturates) {
  __to = __float2half(__saturates ? min(max(__x, -65504.0F), 65504.0F) : __x);
}

template <int _M, int _N, int _K, class _Type, class _LayoutA, class _LayoutB, class _Sum,
          class _Addend>
__REDSCALE_DEVICE void mma_sync(fragment<accumulator, _M, _N, _K, _Sum> &__d,
                                const fragment<matrix_a, _M, _N, _K, _Type, _LayoutA> &__a,
                                const fragment<matrix_b, _M, _N, _K, _Type, _LayoutB> &__b,
                                const fragment<accumulator, _M, _N, _K, _Addend> &__c,
                                bool __saturates = false) {
  decltype(__widen(__c.x[0])) __sums[8];
  for (int __i = 0; __i < 8; ++__i)
    __sums[__i] = __widen(__c.x[__i]);
  for (int __tile = 0; __tile < 2; ++__tile)
    __multiply(
        static_cast<const _Type *>(nullptr), _M >= _N ? __a.__tile(__tile) : __b.__tile(__tile),
        _M >= _N ? __b.__tile(__tile) : __a.__tile(__tile), __sums + 4 * __tile, __saturates);
  for (int __i = 0; __i < 8; ++__i)
    __narrow(__d.x[__i], __sums[__i], __saturates);
}

template <class _LayoutA, class _LayoutB>
__REDSCALE_DEVICE void mma_sync(fragment<accumulator, 8, 8, 4, double> &__d,
                                const fragment<matrix_a, 8, 8, 4, double, _LayoutA> &__a,
                                const fragment<matrix_b, 8, 8, 4, double, _LayoutB> &__b,
                                const fragment<accumulator, 8, 8, 4, double> &__c) {
  __asm__ __volatile__(
      "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%4, %5};"
      : "=d"(__d.x[0]), "=d"(__d.x[1])
      : "d"(__a.x[0]), "d"(__b.x[0]), "d"(__c.x[0]), "d"(__c.x[1]));
}

} // namespace wmma
} // namespace nvcuda
#endif

#endif
