/* The warp matrix functions. Each is one of PTX's wmma instructions. */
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

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

// `__name` is the element's type in PTX, and `__memory` the type that a pointer to a matrix of such
// elements points to.
template <class _Type> struct helper_traits;
#define __REDSCALE_ELEMENT(Type, name, bits, Element, Storage, Memory)                             \
  template <> struct helper_traits<Type> {                                                         \
    typedef Element element_type;                                                                  \
    typedef Storage storage_element_type;                                                          \
    typedef Storage fill_argument_type;                                                            \
    typedef Memory __memory;                                                                       \
    static constexpr const char *__name = name;                                                    \
    static constexpr int __bits = bits;                                                            \
  };
#define __REDSCALE_WHOLE(Type, name)                                                               \
  __REDSCALE_ELEMENT(Type, name, 8 * sizeof(Type), Type, Type, Type)
#define __REDSCALE_PACKED(name, bits, Storage)                                                     \
  __REDSCALE_ELEMENT(experimental::precision::name, #name, bits, experimental::precision::name,    \
                     Storage, void)
__REDSCALE_WHOLE(__half, "f16")
__REDSCALE_WHOLE(__nv_bfloat16, "bf16")
__REDSCALE_WHOLE(float, "f32")
__REDSCALE_WHOLE(double, "f64")
__REDSCALE_WHOLE(signed char, "s8")
__REDSCALE_WHOLE(unsigned char, "u8")
__REDSCALE_WHOLE(int, "s32")
__REDSCALE_ELEMENT(precision::tf32, "tf32", 32, float, float, float)
__REDSCALE_PACKED(u4, 4, unsigned)
__REDSCALE_PACKED(s4, 4, int)
__REDSCALE_PACKED(b1, 1, unsigned)
#undef __REDSCALE_PACKED
#undef __REDSCALE_WHOLE
#undef __REDSCALE_ELEMENT

template <class _Type, int _Count> struct __align__(8) __storage {
  typedef helper_traits<_Type> __traits;
  typedef typename __traits::element_type element_type;
  typedef typename __traits::storage_element_type storage_element_type;
  enum {
    num_elements = _Count,
    num_storage_elements = _Count * __traits::__bits / 8 / sizeof(storage_element_type)
  };
  storage_element_type x[num_storage_elements];

  // Our PTX takes all the registers of a fragment as one operand.
  typedef unsigned __registers __attribute__((ext_vector_type(_Count * __traits::__bits / 32)));

  __device__ __forceinline__ __registers __get() const {
    return __builtin_bit_cast(__registers, x);
  }
  __device__ __forceinline__ void __set(__registers __bits) {
    __builtin_memcpy(x, &__bits, sizeof x);
  }
};

template <class _Use, int _M, int _N, int _K, class _Type, class _Layout = void> struct fragment;

// An A or B fragment of halves always has 16 elements, so its values are repeated to fill it.
template <int _M, int _N, int _K, class _Type, class _Layout>
struct fragment<matrix_a, _M, _N, _K, _Type, _Layout>
    : __storage<_Type, __is_same(_Type, __half) ? 16 : _M * _K / 32> {};

template <int _M, int _N, int _K, class _Type, class _Layout>
struct fragment<matrix_b, _M, _N, _K, _Type, _Layout>
    : __storage<_Type, __is_same(_Type, __half) ? 16 : _N * _K / 32> {};

template <int _M, int _N, int _K, class _Type>
struct fragment<accumulator, _M, _N, _K, _Type> : __storage<_Type, _M * _N / 32> {
  static_assert(_M * _N == 256 || (_M == 8 && _N == 8),
                "the shape must be 16x16, 32x8, 8x32 or 8x8");
};

template <int _Bits, class _Value> __REDSCALE_DEVICE _Value __repeat(_Value __value) {
  return __value;
}
template <int _Bits> __REDSCALE_DEVICE unsigned __repeat(unsigned __value) {
  return (__value & (~0U >> (32 - _Bits))) * (~0U / (~0U >> (32 - _Bits)));
}
template <int _Bits> __REDSCALE_DEVICE int __repeat(int __value) {
  return __repeat<_Bits>(static_cast<unsigned>(__value));
}

template <class _Fragment>
__REDSCALE_DEVICE void fill_fragment(_Fragment &__fragment,
                                     const typename _Fragment::storage_element_type &__value) {
  for (auto &__each : __fragment.x)
    __each = __repeat<_Fragment::__traits::__bits>(__value);
}

// The operands after the registers are pasted into the instruction's name.
#define __REDSCALE_SHAPE "m%[__m]n%[__n]k%[__k]"
#define __REDSCALE_SIZES [__m] "n"(_M), [__n] "n"(_N), [__k] "n"(_K)
#define __REDSCALE_LAYOUT(Layout) "X"(__is_same(Layout, row_major) ? "row" : "col")
#define __REDSCALE_NAME(Type) "X"(helper_traits<Type>::__name)

template <class _Use, int _M, int _N, int _K, class _Type, class _Layout>
__REDSCALE_DEVICE void load_matrix_sync(fragment<_Use, _M, _N, _K, _Type, _Layout> &__fragment,
                                        const typename helper_traits<_Type>::__memory *__memory,
                                        unsigned __stride) {
  static_assert(!__is_same(_Layout, void), "an accumulator needs the layout as a last argument");
  decltype(__fragment.__get()) __bits;
  __asm__ __volatile__("wmma.load.%3.sync.aligned.%4." __REDSCALE_SHAPE ".%5 %0, [%1], %2;"
                       : "=r"(__bits)
                       : "l"(__memory), "r"(__stride), "X"(__is_same(_Use, matrix_a) ? "a" : "b"),
                         __REDSCALE_LAYOUT(_Layout), __REDSCALE_NAME(_Type), __REDSCALE_SIZES
                       : "memory");
  __fragment.__set(__bits);
}

#define __REDSCALE_EITHER_LAYOUT(instruction, operands, bits)                                      \
  __asm__ __volatile__("{ .reg .pred row; setp.eq.s32 row, %3, 0;"                                 \
                       "@row wmma." instruction ".sync.aligned.row." __REDSCALE_SHAPE              \
                       ".%4 " operands "@!row wmma." instruction                                   \
                       ".sync.aligned.col." __REDSCALE_SHAPE ".%4 " operands "}"                   \
                       : bits                                                                      \
                       : "l"(__memory), "r"(__stride), "r"(static_cast<int>(__layout)),            \
                         __REDSCALE_NAME(_Type), __REDSCALE_SIZES                                  \
                       : "memory")

template <int _M, int _N, int _K, class _Type>
__REDSCALE_DEVICE void load_matrix_sync(fragment<accumulator, _M, _N, _K, _Type> &__fragment,
                                        const typename helper_traits<_Type>::__memory *__memory,
                                        unsigned __stride, layout_t __layout) {
  decltype(__fragment.__get()) __bits;
  __REDSCALE_EITHER_LAYOUT("load.c", "%0, [%1], %2;", "=r"(__bits));
  __fragment.__set(__bits);
}

template <int _M, int _N, int _K, class _Type>
__REDSCALE_DEVICE void store_matrix_sync(typename helper_traits<_Type>::__memory *__memory,
                                         const fragment<accumulator, _M, _N, _K, _Type> &__fragment,
                                         unsigned __stride, layout_t __layout) {
  auto __bits = __fragment.__get();
  __REDSCALE_EITHER_LAYOUT("store.d", "[%1], %0, %2;", "+r"(__bits));
}

// Current PTX cannot saturate a floating-point result, so this function does it for `satf`.
template <class _Sum> __REDSCALE_DEVICE void __make_finite(_Sum &) {}
__REDSCALE_DEVICE void __make_finite(float &__x) {
  __x = __x != __x ? 0 : min(max(__x, -__FLT_MAX__), __FLT_MAX__);
}
__REDSCALE_DEVICE void __make_finite(__half &__x) {
  __x = __float2half(__hisnan(__x) ? 0 : min(max(__half2float(__x), -65504.0F), 65504.0F));
}

#define __REDSCALE_MMA(modifiers, types)                                                           \
  __asm__ __volatile__("wmma.mma" modifiers ".sync.aligned.%4.%5." __REDSCALE_SHAPE ".%6" types    \
                       ".%8 %0, %1, %2, %3;"                                                       \
                       : "=r"(__bits)                                                              \
                       : "r"(__a.__get()), "r"(__b.__get()), "r"(__c.__get()),                     \
                         __REDSCALE_LAYOUT(_LayoutA), __REDSCALE_LAYOUT(_LayoutB),                 \
                         __REDSCALE_NAME(_Sum), __REDSCALE_NAME(_Type), __REDSCALE_NAME(_Addend),  \
                         __REDSCALE_SIZES)

template <int _M, int _N, int _K, class _Type, class _LayoutA, class _LayoutB, class _Sum,
          class _Addend>
__REDSCALE_DEVICE void mma_sync(fragment<accumulator, _M, _N, _K, _Sum> &__d,
                                const fragment<matrix_a, _M, _N, _K, _Type, _LayoutA> &__a,
                                const fragment<matrix_b, _M, _N, _K, _Type, _LayoutB> &__b,
                                const fragment<accumulator, _M, _N, _K, _Addend> &__c,
                                bool __saturates = false) {
  decltype(__d.__get()) __bits;
  if (__is_same(_Type, __half))
    __REDSCALE_MMA("", "");
  else if (__is_same(_Sum, int) && __saturates)
    __REDSCALE_MMA(".satfinite", ".%7.%7");
  else
    __REDSCALE_MMA("", ".%7.%7");
  __d.__set(__bits);
  if (__saturates)
    for (auto &__each : __d.x)
      __make_finite(__each);
}

template <int _M, int _N, int _K, class _Type, class _LayoutA, class _LayoutB, class _Sum,
          class _Addend>
__REDSCALE_DEVICE void
bmma_sync(fragment<accumulator, _M, _N, _K, _Sum> &__d,
          const fragment<matrix_a, _M, _N, _K, _Type, _LayoutA> &__a,
          const fragment<matrix_b, _M, _N, _K, _Type, _LayoutB> &__b,
          const fragment<accumulator, _M, _N, _K, _Addend> &__c,
          experimental::bmmaBitOp __operation = experimental::bmmaBitOpXOR,
          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  decltype(__d.__get()) __bits;
  if (__operation == experimental::bmmaBitOpAND)
    __REDSCALE_MMA(".and.popc", ".%7.%7");
  else
    __REDSCALE_MMA(".xor.popc", ".%7.%7");
  __d.__set(__bits);
}

#undef __REDSCALE_MMA
#undef __REDSCALE_EITHER_LAYOUT
#undef __REDSCALE_NAME
#undef __REDSCALE_LAYOUT
#undef __REDSCALE_SIZES
#undef __REDSCALE_SHAPE

} // namespace wmma
} // namespace nvcuda
#endif

#endif
