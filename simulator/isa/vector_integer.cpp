// Vector ALU opcodes on integers and plain bits.
#include "simulator/isa/integer_bits.h"
#include "simulator/isa/lanewise.h"

namespace redscale::isa {
namespace {

template <class T> constexpr auto copy = [](T a) { return a; };
template <class T> constexpr auto choose = [](T a, T b, bool mask) { return mask ? b : a; };
template <class T> constexpr auto sum = [](T a, T b) { return Exact<T>{I64(a) + b}; };
template <class T> constexpr auto difference = [](T a, T b) { return Exact<T>{I64(a) - b}; };
template <class T> constexpr auto product = [](T a, T b) { return T(U32(a) * b); };
template <class T>
constexpr auto multiplyAdd = [](T a, T b, T c) { return Exact<T>{I64(a) * b + c}; };
template <class T> constexpr auto least = [](T a, T b) { return std::min(a, b); };
template <class T> constexpr auto greatest = [](T a, T b) { return std::max(a, b); };

// The "rev" shifts take the count first.
template <class T, class Count = U32>
constexpr auto leftShift = [](Count count, T a) { return shiftLeft(a, count); };
template <class T, class Count = U32>
constexpr auto rightShift = [](Count count, T a) { return shiftRight(a, count); };

template <class T> I64 product24(T a, T b) {
  return I64(extractField(a, 0, 24)) * extractField(b, 0, 24);
}

WithFlag<Exact<U32>> addWithCarry(U32 a, U32 b, bool carry) {
  U32 low = a + b + carry;
  return {{I64(a) + b + carry}, carry ? low <= a : low < a};
}

WithFlag<Exact<U32>> subtractWithBorrow(U32 a, U32 b, bool borrow) {
  return {{I64(a) - b - borrow}, borrow ? a <= b : a < b};
}

// RDNA3 ISA, "V_PERM_B32": a selector names a byte, a replicated sign bit or a constant.
U32 permuteBytes(U32 high, U32 low, U32 selectors) {
  U64 data = U64(high) << 32 | low;
  U32 result = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    U32 selector = selectors >> shift & 0xff, byte = selector == 12 ? 0 : 0xff;
    if (selector < 8)
      byte = data >> 8 * selector & 0xff;
    else if (selector < 12)
      byte = data >> (16 * (selector - 8) + 15) & 1 ? 0xff : 0;
    result |= byte << shift;
  }
  return result;
}

template <unsigned width, bool skipsZeroReference = false>
constexpr auto sumOfDifferences = [](U32 a, U32 b, U32 c) {
  I64 total = c;
  for (unsigned shift = 0; shift < 32; shift += width) {
    U32 x = extractField(a, shift, width), y = extractField(b, shift, width);
    if (!skipsZeroReference || y != 0)
      total += x > y ? x - y : y - x;
  }
  return Exact<U32>{total};
};

template <unsigned width, class A, class B, class Sum>
constexpr auto dot = [](A a, B b, Sum c) {
  I64 total = c;
  for (unsigned shift = 0; shift < 32; shift += width)
    total += I32(extractField(a, shift, width)) * I32(extractField(b, shift, width));
  return Exact<Sum>{total};
};

// In the "iu" dot products, neg_lo says which sources are signed.
template <unsigned width> Binder dotOfEitherSign() {
  std::array<Binder, 4> bySigns = {
      lanewise(dot<width, U32, U32, I32>), lanewise(dot<width, I32, U32, I32>),
      lanewise(dot<width, U32, I32, I32>), lanewise(dot<width, I32, I32, I32>)};
  return [=](Syntax &syntax, Instruction &instruction) {
    bySigns[syntax.bits("neg_lo") & 3](syntax, instruction);
  };
}

template <class T> void addOrdering(OpcodeTable &table, const std::string &type) {
  using std::max, std::min;
  table.add("v_min_" + type, lanewise(least<T>));
  table.add("v_max_" + type, lanewise(greatest<T>));
  table.add("v_min3_" + type, lanewise([](T a, T b, T c) { return min(min(a, b), c); }));
  table.add("v_max3_" + type, lanewise([](T a, T b, T c) { return max(max(a, b), c); }));
  table.add("v_med3_" + type,
            lanewise([](T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); }));
  table.add("v_add_nc_" + type, lanewise(sum<T>));
  table.add("v_sub_nc_" + type, lanewise(difference<T>));
  if constexpr (sizeof(T) == 4) {
    table.add("v_maxmin_" + type, lanewise([](T a, T b, T c) { return min(max(a, b), c); }));
    table.add("v_minmax_" + type, lanewise([](T a, T b, T c) { return max(min(a, b), c); }));
  } else {
    table.add("v_mad_" + type, lanewise(multiplyAdd<T>));
    table.add("v_pk_mad_" + type, packed(lanewise(multiplyAdd<T>)));
    table.add("v_pk_add_" + type, packed(lanewise(sum<T>)));
    table.add("v_pk_sub_" + type, packed(lanewise(difference<T>)));
    table.add("v_pk_min_" + type, packed(lanewise(least<T>)));
    table.add("v_pk_max_" + type, packed(lanewise(greatest<T>)));
  }
}

template <class T> void addLogic(OpcodeTable &table, const std::string &type) {
  table.add("v_mov_" + type, lanewise(copy<T>));
  table.add("v_cndmask_" + type, lanewise(choose<T>));
  table.add("v_not_" + type, lanewise([](T a) { return T(~a); }));
  table.add("v_and_" + type, lanewise([](T a, T b) { return T(a & b); }));
  table.add("v_or_" + type, lanewise([](T a, T b) { return T(a | b); }));
  table.add("v_xor_" + type, lanewise([](T a, T b) { return T(a ^ b); }));
}

// T is a 32-bit integer, and `sign` the letter that stands for it.
template <class T> void addMultiplies(OpcodeTable &table, const std::string &sign) {
  using Half = std::conditional_t<std::is_signed_v<T>, I16, U16>;
  using Wide = std::conditional_t<std::is_signed_v<T>, I64, U64>;
  std::string from24 = sign + "32_" + sign + "24";
  table.add("v_mul_" + from24, lanewise([](T a, T b) { return Exact<T>{product24(a, b)}; }));
  table.add("v_mul_hi_" + from24, lanewise([](T a, T b) { return T(product24(a, b) >> 32); }));
  table.add("v_mad_" + from24,
            lanewise([](T a, T b, T c) { return Exact<T>{product24(a, b) + c}; }));
  table.add("v_mad_" + sign + "32_" + sign + "16",
            lanewise([](Half a, Half b, T c) { return Exact<T>{I64(a) * b + c}; }));
  table.add("v_mul_hi_" + sign + "32", lanewise([](T a, T b) { return T(Wide(a) * b >> 32); }));
  // The flag is bit 64 of the exact result.
  table.add("v_mad_" + sign + "64_" + sign + "32", lanewise([](T a, T b, Wide c) {
              U64 term = Wide(a) * b, total = term + c;
              bool signsDiffer = std::is_signed_v<T> && (term ^ c) >> 63;
              return WithFlag<U64>{total, (total < term) != signsDiffer};
            }));
}

void addCarries(OpcodeTable &table) {
  table.add("v_add_co_u32", lanewise([](U32 a, U32 b) { return addWithCarry(a, b, false); }));
  table.add("v_sub_co_u32", lanewise([](U32 a, U32 b) { return subtractWithBorrow(a, b, false); }));
  table.add("v_subrev_co_u32",
            lanewise([](U32 a, U32 b) { return subtractWithBorrow(b, a, false); }));
  table.add("v_add_co_ci_u32",
            lanewise([](U32 a, U32 b, bool c) { return addWithCarry(a, b, c); }));
  table.add("v_sub_co_ci_u32",
            lanewise([](U32 a, U32 b, bool c) { return subtractWithBorrow(a, b, c); }));
  table.add("v_subrev_co_ci_u32",
            lanewise([](U32 a, U32 b, bool c) { return subtractWithBorrow(b, a, c); }));
}

void addShifts(OpcodeTable &table) {
  table.add("v_lshlrev_b16", lanewise(leftShift<U16, U16>));
  table.add("v_lshrrev_b16", lanewise(rightShift<U16, U16>));
  table.add("v_ashrrev_i16", lanewise(rightShift<I16, U16>));
  table.add("v_pk_lshlrev_b16", packed(lanewise(leftShift<U16, U16>)));
  table.add("v_pk_lshrrev_b16", packed(lanewise(rightShift<U16, U16>)));
  table.add("v_pk_ashrrev_i16", packed(lanewise(rightShift<I16, U16>)));
  table.add("v_lshlrev_b32", lanewise(leftShift<U32>));
  table.add("v_lshrrev_b32", lanewise(rightShift<U32>));
  table.add("v_ashrrev_i32", lanewise(rightShift<I32>));
  table.add("v_lshlrev_b64", lanewise(leftShift<U64>));
  table.add("v_lshrrev_b64", lanewise(rightShift<U64>));
  table.add("v_ashrrev_i64", lanewise(rightShift<I64>));
  table.add("v_lshl_add_u32", lanewise([](U32 a, U32 n, U32 c) { return shiftLeft(a, n) + c; }));
  table.add("v_lshl_or_b32", lanewise([](U32 a, U32 n, U32 c) { return shiftLeft(a, n) | c; }));
  table.add("v_add_lshl_u32", lanewise([](U32 a, U32 b, U32 n) { return shiftLeft(a + b, n); }));
  table.add("v_alignbit_b32",
            lanewise([](U32 a, U32 b, U16 n) { return U32((U64(a) << 32 | b) >> n % 32); }));
  table.add("v_alignbyte_b32",
            lanewise([](U32 a, U32 b, U16 n) { return U32((U64(a) << 32 | b) >> n % 4 * 8); }));
}

void addBitFields(OpcodeTable &table) {
  table.add("v_bfe_u32",
            lanewise([](U32 a, U32 at, U32 n) { return extractField(a, at, n % 32); }));
  table.add("v_bfe_i32",
            lanewise([](I32 a, U32 at, U32 n) { return extractField(a, at, n % 32); }));
  table.add("v_bfi_b32", lanewise([](U32 m, U32 a, U32 b) { return (m & a) | (~m & b); }));
  table.add("v_bfm_b32", lanewise([](U32 n, U32 at) { return fieldMask<U32>(n, at); }));
  table.add("v_bfrev_b32", lanewise([](U32 a) { return __builtin_bitreverse32(a); }));
  table.add("v_perm_b32", lanewise([](U32 a, U32 b, U32 c) { return permuteBytes(a, b, c); }));
  table.add("v_clz_i32_u32", lanewise([](U32 a) { return leadingZeros(a); }));
  table.add("v_ctz_i32_b32", lanewise([](U32 a) { return trailingZeros(a); }));
  table.add("v_cls_i32", lanewise([](I32 a) { return leadingSignBits(a); }));
  table.add("v_bcnt_u32_b32", lanewise([](U32 a, U32 b) { return std::popcount(a) + b; }));
  table.add("v_mbcnt_lo_u32_b32",
            lanewise([](LowerLanes a, U32 b) { return std::popcount(a.bits) + b; }));
  // This opcode counts lanes 32 to 63, which a wave32 lacks.
  table.add("v_mbcnt_hi_u32_b32", lanewise([](U32, U32 b) { return b; }));
}

} // namespace

void addVectorInteger(OpcodeTable &table) {
  addLogic<U16>(table, "b16");
  addLogic<U32>(table, "b32");
  addOrdering<U16>(table, "u16");
  addOrdering<I16>(table, "i16");
  addOrdering<U32>(table, "u32");
  addOrdering<I32>(table, "i32");
  addMultiplies<U32>(table, "u");
  addMultiplies<I32>(table, "i");
  addCarries(table);
  addShifts(table);
  addBitFields(table);

  table.add("v_xnor_b32", lanewise([](U32 a, U32 b) { return ~(a ^ b); }));
  table.add("v_or3_b32", lanewise([](U32 a, U32 b, U32 c) { return a | b | c; }));
  table.add("v_xor3_b32", lanewise([](U32 a, U32 b, U32 c) { return a ^ b ^ c; }));
  table.add("v_and_or_b32", lanewise([](U32 a, U32 b, U32 c) { return (a & b) | c; }));
  table.add("v_xad_u32", lanewise([](U32 a, U32 b, U32 c) { return (a ^ b) + c; }));
  table.add("v_add3_u32", lanewise([](U32 a, U32 b, U32 c) { return a + b + c; }));
  table.add("v_subrev_nc_u32", lanewise([](U32 a, U32 b) { return difference<U32>(b, a); }));
  table.add("v_mul_lo_u32", lanewise(product<U32>));
  table.add("v_mul_lo_u16", lanewise(product<U16>));
  table.add("v_pk_mul_lo_u16", packed(lanewise(product<U16>)));

  table.add("v_sad_u8", lanewise(sumOfDifferences<8>));
  table.add("v_sad_u16", lanewise(sumOfDifferences<16>));
  table.add("v_sad_u32", lanewise(sumOfDifferences<32>));
  table.add("v_msad_u8", lanewise(sumOfDifferences<8, true>));
  table.add("v_dot4_u32_u8", lanewise(dot<8, U32, U32, U32>));
  table.add("v_dot8_u32_u4", lanewise(dot<4, U32, U32, U32>));
  table.add("v_dot4_i32_iu8", dotOfEitherSign<8>());
  table.add("v_dot8_i32_iu4", dotOfEitherSign<4>());

  for (const char *name : {"mov_b32", "cndmask_b32", "add_nc_u32", "lshlrev_b32", "and_b32"})
    table.add(std::string("v_dual_") + name, *table.find(std::string("v_") + name));
}

} // namespace redscale::isa
