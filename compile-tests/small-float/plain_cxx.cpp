// The small floats work without nvcc, as PyTorch's headers need, and obey the switches it sets.
// DEFINE: %{flags} = -Wall -Wextra -Wconversion -pedantic -Werror -I %toolkit/include %s -o %t
// RUN: g++ -std=c++11 %{flags} && %t
// RUN: g++ -std=c++20 -O2 %{flags} && %t
// RUN: clang++ -std=c++17 %{flags} && %t
// RUN: g++ -std=c++17 -DSTRICT %{flags} && %t
#ifdef STRICT
#define __CUDA_NO_HALF_CONVERSIONS__
#define __CUDA_NO_HALF_OPERATORS__
#define __CUDA_NO_HALF2_OPERATORS__
#define __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __CUDA_NO_BFLOAT16_OPERATORS__
#define __CUDA_NO_BFLOAT162_OPERATORS__
#define __CUDA_NO_FP8_CONVERSIONS__
constexpr bool lenient = false;
#else
constexpr bool lenient = true;
#endif

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>
#include <cuda_fp8.h>

#include <type_traits>

template <class T> constexpr auto adds(int) -> decltype(T() + T(), true) { return true; }
template <class T> constexpr bool adds(long) { return false; }

static_assert(std::is_convertible<float, half>::value == lenient, "from float");
static_assert(std::is_convertible<nv_bfloat16, int>::value == lenient, "to int");
static_assert(std::is_constructible<__nv_fp8_e4m3, float>::value == lenient, "fp8 from float");
static_assert(adds<half>(0) == lenient && adds<half2>(0) == lenient, "half operators");
static_assert(adds<nv_bfloat16>(0) == lenient && adds<nv_bfloat162>(0) == lenient,
              "bf16 operators");
static_assert(!std::is_convertible<nv_bfloat16, half>::value, "the formats do not mix silently");
static_assert(!std::is_convertible<float, __nv_fp8_e5m2>::value, "fp8 is always explicit");
static_assert(std::is_trivial<half>::value && alignof(half2) == 4 && sizeof(__nv_fp4x4_e2m1) == 2,
              "layout");

int main() {
  bool right = __half_as_ushort(__hadd(__float2half(1.5F), CUDART_ONE_FP16)) == 0x4100 &&
               __bfloat16_as_ushort(__float2bfloat16_ru(1.001F)) == 0x3f81 &&
               __nv_cvt_float_to_fp8(1000, __NV_SATFINITE, __NV_E4M3) == 0x7e;
  return right ? 0 : 1;
}
