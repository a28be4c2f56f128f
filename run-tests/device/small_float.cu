// Halves and bfloat16 give NVIDIA's results, on the device and on the host.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/small_float.expected -
#include "Inputs/small_float_cases.h"

#define BOTH_WAYS(stem, integer, mode, value)                                                      \
  RECORD(__##stem##2##integer##mode(x)), RECORD(__##integer##2##stem##mode(value))
#define EVERY_INTEGER(stem, mode)                                                                  \
  BOTH_WAYS(stem, short, mode, a), BOTH_WAYS(stem, ushort, mode, a),                               \
      BOTH_WAYS(stem, int, mode, a), BOTH_WAYS(stem, uint, mode, a),                               \
      BOTH_WAYS(stem, ll, mode, la), BOTH_WAYS(stem, ull, mode, la)
#define DEVICE_CONVERSIONS(stem)                                                                   \
  EVERY_INTEGER(stem, _rn), EVERY_INTEGER(stem, _rz), EVERY_INTEGER(stem, _ru),                    \
      EVERY_INTEGER(stem, _rd)
#define CONVERSIONS(stem)                                                                          \
  RECORD(__float2##stem(fa)), RECORD(__float2##stem##_rn(fa)), RECORD(__float2##stem##_rz(fa)),    \
      RECORD(__float2##stem##_ru(fa)), RECORD(__float2##stem##_rd(fa)),                            \
      RECORD(__double2##stem(da)), RECORD(__##stem##2float(x)), RECORD(__##stem##22float2(p)),     \
      RECORD(__##stem##2char_rz(x)), RECORD(__##stem##2uchar_rz(x)),                               \
      RECORD(__float2##stem##2_rn(fa)), RECORD(__floats2##stem##2_rn(fa, fb)),                     \
      RECORD(__float22##stem##2_rn(float2{fa, fb})), RECORD(__##stem##2##stem##2(x)),              \
      RECORD(make_##stem##2(x, q.y)), RECORD(__halves2##stem##2(x, q.y)), RECORD(__low2##stem(p)), \
      RECORD(__high2##stem(p)), RECORD(__low2##stem##2(p)), RECORD(__high2##stem##2(p)),           \
      RECORD(__lows2##stem##2(p, q)), RECORD(__highs2##stem##2(p, q)),                             \
      RECORD(__##stem##_as_short(x)), RECORD(__ushort_as_##stem(a))
#define BINARY(name, suffix) RECORD(name##suffix(x, y)), RECORD(name##2##suffix(p, q))
#define OPERATION(name) BINARY(name, ), BINARY(name, _rn), BINARY(name, _sat)
#define RELATION(name)                                                                             \
  BINARY(__h##name, ), RECORD(__hb##name##2(p, q)), RECORD(__h##name##2_mask(p, q))
#define FUNCTION(name) RECORD(h##name(x)), RECORD(h2##name(p))

struct PortableCases : Recorder {
  template <class Other, class Pair> ANYWHERE void arithmetic(Pair p, Pair q) {
    using T = decltype(p.x);
    T x = p.x, y = q.x;
    OPERATION(__hadd), OPERATION(__hsub), OPERATION(__hmul);
    BINARY(__hmin, ), BINARY(__hmax, );
    RECORD(__habs(x)), RECORD(__habs2(p)), RECORD(__hneg(x)), RECORD(__hneg2(p));
    RECORD(__hisnan(x)), RECORD(__hisnan2(p)), RECORD(__hisinf(x));
    RELATION(eq), RELATION(ne), RELATION(lt), RELATION(le), RELATION(gt), RELATION(ge);
    RELATION(equ), RELATION(neu), RELATION(ltu), RELATION(leu), RELATION(gtu), RELATION(geu);
    RECORD(__low2float(p)), RECORD(__high2float(p)), RECORD(__lowhigh2highlow(p));

    RECORD(T(fa)), RECORD(T(da)), RECORD(T(int(a))), RECORD(T(a)), RECORD(T(short(a))),
        RECORD(T(long(la))), RECORD(T(la));
    RECORD(float(x)), RECORD(int(x)), RECORD(char(x)), RECORD(uint16_t(x)), RECORD(long(x)),
        RECORD(bool(x)), RECORD(Other(x));
    operators(x, y);
    operators(p, q);
  }

  template <class T> ANYWHERE void operators(T x, T y) {
    RECORD(x + y), RECORD(x - y), RECORD(x * y), RECORD(x / y), RECORD(-x);
    RECORD((x == y) + 2 * (x != y) + 4 * (x < y) + 8 * (x <= y) + 16 * (x > y) + 32 * (x >= y));
    RECORD(x += y), RECORD(x++), RECORD(x), RECORD(--y);
  }

  ANYWHERE void halves(__half2 p, __half2 q) {
    __half x = p.x;
    CONVERSIONS(half);
    arithmetic<__nv_bfloat16>(p, q);
  }

  ANYWHERE void bfloats(__nv_bfloat162 p, __nv_bfloat162 q) {
    __nv_bfloat16 x = p.x;
    CONVERSIONS(bfloat16);
    arithmetic<__half>(p, q);
  }

  ANYWHERE void run() {
    halves(bitCast<__half2>(ha), bitCast<__half2>(hb));
    bfloats(bitCast<__nv_bfloat162>(ba), bitCast<__nv_bfloat162>(bb));
  }
};

struct Cases : PortableCases {
  template <class Pair> __device__ void deviceOnly(Pair p, Pair q, Pair s) {
    auto x = p.x, y = q.x, z = s.x;
    // NVIDIA's host code for bfloat16 does not put -0 below +0 in these, as it is documented to.
    BINARY(__hmin, _nan), BINARY(__hmax, _nan);
    RECORD(__hfma(x, y, z)), RECORD(__hfma_sat(x, y, z)), RECORD(__hfma_relu(x, y, z));
    RECORD(__hfma2(p, q, s)), RECORD(__hfma2_sat(p, q, s)), RECORD(__hfma2_relu(p, q, s)),
        RECORD(__hcmadd(p, q, s));
    FUNCTION(ceil), FUNCTION(floor), FUNCTION(trunc), FUNCTION(rint), FUNCTION(sqrt), FUNCTION(rcp),
        FUNCTION(rsqrt);
    FUNCTION(exp), FUNCTION(exp2), FUNCTION(exp10), FUNCTION(log), FUNCTION(log2), FUNCTION(log10);
    FUNCTION(sin), FUNCTION(cos), FUNCTION(tanh);
    RECORD(__shfl_sync(~0U, x, 3)), RECORD(__shfl_xor_sync(~0U, p, 5, 8));
    RECORD(__shfl_up_sync(~0U, p, 2)), RECORD(__shfl_down_sync(~0U, x, 1));

    __shared__ Pair sums[blockSize];
    sums[threadIdx.x] = p;
    RECORD(atomicAdd(&sums[threadIdx.x], q)), RECORD(atomicAdd(&sums[threadIdx.x].y, z)),
        RECORD(sums[threadIdx.x]);
  }

  __device__ void run() {
    PortableCases::run();
    deviceOnly(bitCast<__half2>(ha), bitCast<__half2>(hb), bitCast<__half2>(hc));
    deviceOnly(bitCast<__nv_bfloat162>(ba), bitCast<__nv_bfloat162>(bb),
               bitCast<__nv_bfloat162>(bc));
    {
      auto x = bitCast<__half>(ha);
      DEVICE_CONVERSIONS(half);
    }
    auto x = bitCast<__nv_bfloat16>(ba);
    DEVICE_CONVERSIONS(bfloat16);
  }
};

int main(int argc, char **argv) {
  return printDigests<Cases>(argc, argv) || printDigests<PortableCases, true>(argc, argv);
}
