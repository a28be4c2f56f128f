// The 8-, 6- and 4-bit floats give NVIDIA's results, on the device and on the host.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/tiny_float.expected -
#include "Inputs/small_float_cases.h"

#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

#define CONVERSIONS(name, ...)                                                                     \
  RECORD(__nv_cvt_float_to_##name(fa, __VA_ARGS__)),                                               \
      RECORD(__nv_cvt_double_to_##name(da, __VA_ARGS__)),                                          \
      RECORD(__nv_cvt_bfloat16raw_to_##name(y.x, __VA_ARGS__)),                                    \
      RECORD(__nv_cvt_float2_to_##name##x2({fa, fb}, __VA_ARGS__)),                                \
      RECORD(__nv_cvt_double2_to_##name##x2({da, db}, __VA_ARGS__))
#define FROM_HALVES(name, ...)                                                                     \
  CONVERSIONS(name, __VA_ARGS__), RECORD(__nv_cvt_halfraw_to_##name(x.x, __VA_ARGS__)),            \
      RECORD(__nv_cvt_halfraw2_to_##name##x2(x, __VA_ARGS__)),                                     \
      RECORD(__nv_cvt_bfloat16raw2_to_##name##x2(y, __VA_ARGS__))
#define TO_HALVES(name, format, bits)                                                              \
  RECORD(__half(__nv_cvt_##name##_to_halfraw(bits, format))),                                      \
      RECORD(__half2(__nv_cvt_##name##x2_to_halfraw2(bits, format)))

struct Cases : Recorder {
  // The mask keeps the bits that four values use.
  template <class One, class Two, class Four>
  ANYWHERE void classes(uint32_t mask, uint32_t oneMask) {
    auto x = bitCast<__half2>(ha);
    auto y = bitCast<__nv_bfloat162>(ba);
    RECORD(One(fa).__x), RECORD(One(da).__x), RECORD(One(x.x).__x), RECORD(One(y.x).__x);
    RECORD(One(int(a)).__x), RECORD(One(la).__x), RECORD(One(short(a)).__x);
    RECORD(Two(float2{fa, fb}).__x), RECORD(Two(double2{da, db}).__x), RECORD(Two(x).__x),
        RECORD(Two(y).__x);
    RECORD(Four(float4{fa, fb, fc, 1}).__x), RECORD(Four(x, bitCast<__half2>(hb)).__x);

    auto one = bitCast<One>(c * 0x01000193 >> 8 & oneMask);
    RECORD(float(one)), RECORD(double(one)), RECORD(__half(one)), RECORD(__nv_bfloat16(one)),
        RECORD(bool(one));
    RECORD(int(one)), RECORD(uint8_t(one)), RECORD(int8_t(one)), RECORD(unsigned(one)),
        RECORD(long(one));
    RECORD(float2(bitCast<Two>(a & mask))), RECORD(__half2(bitCast<Two>(a & mask))),
        RECORD(float4(bitCast<Four>(a & mask)));
  }

  ANYWHERE void run() {
    auto x = bitCast<__half2>(ha);
    auto y = bitCast<__nv_bfloat162>(ba);
    auto saturation = c % 2 ? __NV_NOSAT : __NV_SATFINITE;
    auto mode = c / 2 % 2 ? cudaRoundZero : cudaRoundNearest;
    auto scaleMode = c / 2 % 2 ? cudaRoundZero : cudaRoundPosInf;
    FROM_HALVES(fp8, saturation, __NV_E4M3), FROM_HALVES(fp8, saturation, __NV_E5M2);
    FROM_HALVES(fp6, __NV_E2M3, mode), FROM_HALVES(fp6, __NV_E3M2, mode),
        FROM_HALVES(fp4, __NV_E2M1, mode);
    CONVERSIONS(e8m0, saturation, scaleMode),
        RECORD(__nv_cvt_bfloat162raw_to_e8m0x2(y, saturation, scaleMode));
    TO_HALVES(fp8, __NV_E4M3, a), TO_HALVES(fp8, __NV_E5M2, a);
    TO_HALVES(fp6, __NV_E2M3, a & 0x3f3f), TO_HALVES(fp6, __NV_E3M2, a & 0x3f3f),
        TO_HALVES(fp4, __NV_E2M1, a);
    RECORD(__nv_bfloat16(__nv_cvt_e8m0_to_bf16raw(a))),
        RECORD(__nv_bfloat162(__nv_cvt_e8m0x2_to_bf162raw(a)));

    classes<__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3>(~0U, 0xff);
    classes<__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2>(~0U, 0xff);
    classes<__nv_fp8_e8m0, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0>(~0U, 0xff);
    classes<__nv_fp6_e2m3, __nv_fp6x2_e2m3, __nv_fp6x4_e2m3>(0x3f3f3f3f, 0x3f);
    classes<__nv_fp6_e3m2, __nv_fp6x2_e3m2, __nv_fp6x4_e3m2>(0x3f3f3f3f, 0x3f);
    classes<__nv_fp4_e2m1, __nv_fp4x2_e2m1, __nv_fp4x4_e2m1>(~0U, 0xf);
  }
};

int main(int argc, char **argv) {
  return printDigests<Cases>(argc, argv) || printDigests<Cases, true>(argc, argv);
}
