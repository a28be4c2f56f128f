// The integer, SIMD, DPX, rounding and conversion intrinsics give NVIDIA's results.
// RUN: %compile -std=c++17 -arch=sm_86 %s -o %t && %run %t | diff %S/Inputs/intrinsics.expected -
#include "Inputs/differential.h"

#define EVERY_MODE(name, ...)                                                                      \
  RECORD(name##_rn(__VA_ARGS__)), RECORD(name##_rz(__VA_ARGS__)), RECORD(name##_ru(__VA_ARGS__)),  \
      RECORD(name##_rd(__VA_ARGS__))
#define SIMD(name, ...) RECORD(name##2(__VA_ARGS__)), RECORD(name##4(__VA_ARGS__))
#define SIMD_SIGNS(name) SIMD(name##s, a, b), SIMD(name##u, a, b)
#define SIMD_RELATIONS(kind)                                                                       \
  SIMD(kind##eq, a, b), SIMD(kind##ne, a, b), SIMD_SIGNS(kind##lt), SIMD_SIGNS(kind##le),          \
      SIMD_SIGNS(kind##gt), SIMD_SIGNS(kind##ge)
#define DPX_RELU(name, ...)                                                                        \
  RECORD(name##_s32_relu(__VA_ARGS__)), RECORD(name##_s16x2_relu(__VA_ARGS__))
#define DPX(name)                                                                                  \
  RECORD(name##_s32(a, b, c)), RECORD(name##_u32(a, b, c)), RECORD(name##_s16x2(a, b, c)),         \
      RECORD(name##_u16x2(a, b, c)), DPX_RELU(name, a, b, c)
#define DPX_WHICH(name)                                                                            \
  RECORD(name##_s32(a, b, &p)), RECORD(p), RECORD(name##_u32(a, b, &p)), RECORD(p),                \
      RECORD(name##_s16x2(a, b, &p, &q)), RECORD(2 * p + q), RECORD(name##_u16x2(a, b, &p, &q)),   \
      RECORD(2 * p + q)

struct Cases : Recorder {
  __device__ void integers() {
    int x = a, y = b, z = c;
    RECORD(__brev(a)), RECORD(__brevll(la)), RECORD(__clz(x)), RECORD(__clzll(la));
    RECORD(__ffs(x)), RECORD(__ffsll(la)), RECORD(__popc(a)), RECORD(__popcll(la));
    RECORD(__hadd(x, y)), RECORD(__rhadd(x, y)), RECORD(__uhadd(a, b)), RECORD(__urhadd(a, b));
    RECORD(__mul24(x, y)), RECORD(__umul24(a, b)), RECORD(__mulhi(x, y)), RECORD(__umulhi(a, b));
    RECORD(__mul64hi(la, lb)), RECORD(__umul64hi(la, lb)), RECORD(__sad(x, y, c)),
        RECORD(__usad(a, b, c));
    RECORD(__funnelshift_l(a, b, c)), RECORD(__funnelshift_lc(a, b, c));
    RECORD(__funnelshift_r(a, b, c)), RECORD(__funnelshift_rc(a, b, c));
    RECORD(__byte_perm(a, b, c)), RECORD(__fns(a, b % 32, int(c % 9) - 4));
    RECORD(__dp4a(x, y, z)), RECORD(__dp4a(a, b, c)), RECORD(__dp2a_lo(x, y, z)),
        RECORD(__dp2a_hi(a, b, c));
    RECORD(__dp4a(bitCast<char4>(a), bitCast<char4>(b), z));
    RECORD(__dp2a_lo(bitCast<ushort2>(a), bitCast<uchar4>(b), c));
    RECORD(min(x, b)), RECORD(max(x, y)), RECORD(ullmax(la, lb)), RECORD(llmin(la, lb));
    RECORD(x / (y | 2) + a % (b | 1)),
        RECORD(int64_t(la) / int64_t(lb & ~1ULL | 2) + la % (lb | 1));
  }

  __device__ void packed() {
    SIMD(__vabs, a), SIMD(__vabsss, a), SIMD(__vneg, a), SIMD(__vnegss, a);
    SIMD(__vadd, a, b), SIMD(__vaddss, a, b), SIMD(__vaddus, a, b), SIMD(__vhaddu, a, b);
    SIMD(__vsub, a, b), SIMD(__vsubss, a, b), SIMD(__vsubus, a, b);
    SIMD_SIGNS(__vavg), SIMD_SIGNS(__vabsdiff), SIMD_SIGNS(__vsad), SIMD_SIGNS(__vmin),
        SIMD_SIGNS(__vmax);
    SIMD_RELATIONS(__vcmp), SIMD_RELATIONS(__vset);

    bool p, q;
    DPX_RELU(__vimax, a, b), DPX_RELU(__vimin, a, b);
    DPX(__vimax3), DPX(__vimin3), DPX(__viaddmax), DPX(__viaddmin);
    DPX_WHICH(__vibmax), DPX_WHICH(__vibmin);
  }

  __device__ void rounding() {
    EVERY_MODE(__fadd, fa, fb), EVERY_MODE(__fsub, fa, fb), EVERY_MODE(__fmul, fa, fb),
        EVERY_MODE(__fdiv, fa, fb);
    EVERY_MODE(__dadd, da, db), EVERY_MODE(__dsub, da, db), EVERY_MODE(__dmul, da, db),
        EVERY_MODE(__ddiv, da, db);
    EVERY_MODE(__fmaf, fa, fb, fc), EVERY_MODE(__fmaf_ieee, fa, fb, fc),
        EVERY_MODE(__fma, da, db, dc);
    EVERY_MODE(__frcp, fa), EVERY_MODE(__fsqrt, fa), EVERY_MODE(__drcp, da),
        EVERY_MODE(__dsqrt, da);
    RECORD(__frsqrt_rn(fa)), RECORD(__saturatef(fa));

    EVERY_MODE(__float2int, fa), EVERY_MODE(__float2uint, fa), EVERY_MODE(__float2ll, fa),
        EVERY_MODE(__float2ull, fa);
    EVERY_MODE(__double2int, da), EVERY_MODE(__double2uint, da), EVERY_MODE(__double2ll, da),
        EVERY_MODE(__double2ull, da);
    EVERY_MODE(__int2float, a), EVERY_MODE(__uint2float, a), EVERY_MODE(__ll2float, la),
        EVERY_MODE(__ull2float, la);
    EVERY_MODE(__ll2double, la), EVERY_MODE(__ull2double, la), EVERY_MODE(__double2float, da);
    RECORD(__int2double_rn(a)), RECORD(__uint2double_rn(a));
    RECORD(__double2hiint(da)), RECORD(__double2loint(da)), RECORD(__hiloint2double(a, b));
  }

  // What IEEE 754 or C defines exactly. A cast that is out of range saturates on NVIDIA's GPUs.
  template <class Real> __device__ void exact(Real x, Real y, Real z) {
    int n = 0;
    Real whole = 0;
    RECORD(x / y), RECORD(sqrt(x)), RECORD(fma(x, y, z)), RECORD(fmod(x, y)),
        RECORD(remainder(x, y));
    RECORD(fmin(x, y)), RECORD(fmax(x, y)), RECORD(fdim(x, y)), RECORD(copysign(x, y)),
        RECORD(nextafter(x, y));
    RECORD(ceil(x)), RECORD(floor(x)), RECORD(trunc(x)), RECORD(round(x)), RECORD(rint(x)),
        RECORD(nearbyint(x));
    RECORD(ldexp(x, int(a % 512) - 256)), RECORD(logb(x)), RECORD(ilogb(x));
    RECORD(frexp(x, &n)), RECORD(n), RECORD(modf(x, &whole)), RECORD(whole);
    RECORD(isnan(x) + 2 * isinf(x) + 4 * isfinite(x) + 8 * signbit(x));
    RECORD(llrint(x)), RECORD(lround(x)), RECORD(Real(la)), RECORD(Real(int64_t(la)));
    Real number = isnan(x) ? 0 : x;
    RECORD(int(number)), RECORD(unsigned(number)), RECORD(int64_t(number)),
        RECORD(uint64_t(number));
  }

  __device__ void run() {
    integers();
    packed();
    rounding();
    exact(fa, fb, fc);
    exact(da, db, dc);
  }
};

int main(int argc, char **argv) { return printDigests<Cases>(argc, argv); }
