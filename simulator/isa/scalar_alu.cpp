// RDNA3 ISA, "Scalar ALU Operations": arithmetic, logic, comparisons and the EXEC mask.
#include "simulator/isa/integer_bits.h"
#include "simulator/isa/opcodes.h"
#include "simulator/isa/wave.h"

#include <algorithm>

namespace redscale::isa {
namespace {

// A row's lambda returns a plain value, a bool for SCC alone, or this for both. A bool parameter
// is SCC.
template <class T> struct WithScc {
  T value;
  bool scc;
};

template <class T> WithScc<T> nonZero(T value) { return {value, value != 0}; }

template <class R> struct ResultType {
  static constexpr Type value = std::is_same_v<R, bool> ? Type::None : typeOf<R>();
};
template <class T> struct ResultType<WithScc<T>> : ResultType<T> {};

void store(Wave &wave, const Operand &, bool result) { wave.scc() = result; }
template <class T> void store(Wave &wave, const Operand &to, T result) { wave.write(to, result); }
template <class T> void store(Wave &wave, const Operand &to, WithScc<T> result) {
  wave.write(to, result.value);
  wave.scc() = result.scc;
}

enum Form : uint8_t {
  Plain = 0,
  InPlace = 1,  // the destination is also the first source
  Signed16 = 2, // the last source is a 16-bit immediate
  Unsigned16 = 4,
};

Binder bindScalar(Handler handler, Type result, const std::vector<Type> &sources, unsigned form) {
  return [=](Syntax &syntax, Instruction &instruction) {
    instruction.execute = handler;
    if (result != Type::None)
      instruction.destination = syntax.destination(result);
    for (size_t i = 0; i < sources.size(); ++i) {
      Operand &source = instruction.sources[i];
      if (sources[i] == Type::Mask)
        source = Operand::scalar(sgpr::scc, Type::Mask);
      else if (i == 0 && form & InPlace)
        source = instruction.destination;
      else if (i + 1 == sources.size() && form & (Signed16 | Unsigned16))
        source.constant = form & Signed16 ? U64(I16(syntax.immediate())) : syntax.immediate();
      else
        source = syntax.source(sources[i]);
    }
  };
}

template <class F, class Function = FunctionOf<F>> struct ScalarRow;
template <class F, class R, class... P> struct ScalarRow<F, R(P...)> {
  static void execute(Wave &wave, const Instruction &instruction) {
    [&]<size_t... i>(std::index_sequence<i...>) {
      store(wave, instruction.destination, F{}(wave.read<P>(instruction.sources[i])...));
    }(std::index_sequence_for<P...>{});
  }
  static Binder binder(unsigned form) {
    return bindScalar(execute, ResultType<R>::value, {typeOf<P>()...}, form);
  }
};

template <class F> Binder scalar(F, unsigned form = Plain) { return ScalarRow<F>::binder(form); }

// The lambda takes the source and EXEC. The destination gets the old mask, or else the new one.
template <class F, bool savesOld> void executeOnExec(Wave &wave, const Instruction &instruction) {
  U32 old = wave.exec();
  U32 mask = F{}(wave.read<U32>(instruction.sources[0]), old);
  wave.write(instruction.destination, savesOld ? old : mask);
  wave.exec() = mask;
  wave.scc() = mask != 0;
}

template <class F> Binder saveExec(F) {
  return bindScalar(executeOnExec<F, true>, Type::B32, {Type::B32}, Plain);
}
template <class F> Binder writeExec(F) {
  return bindScalar(executeOnExec<F, false>, Type::B32, {Type::B32}, Plain);
}

// M0 indexes the source or the destination. Out of range, a read gives s0 and a write is dropped.
template <class T, bool indexesSource>
void moveRelative(Wave &wave, const Instruction &instruction) {
  Operand from = instruction.sources[0], to = instruction.destination;
  Operand &indexed = indexesSource ? from : to;
  U64 index = U64(indexed.index) + wave.sgprs[sgpr::m0];
  indexed.index = index + sizeof(T) / 4 <= sgpr::ttmp ? index : indexesSource ? 0 : sgpr::discard;
  wave.write(to, wave.read<T>(from));
}

WithScc<U32> withCarry(U64 exact) { return {U32(exact), exact >> 32 != 0}; }
WithScc<I32> withOverflow(I64 exact) { return {I32(exact), exact != I32(exact)}; }
U32 magnitude(I32 value) { return value < 0 ? -U32(value) : value; }

template <unsigned count>
constexpr auto shiftAdd = [](U32 a, U32 b) { return withCarry((U64(a) << count) + b); };

template <class T>
constexpr auto extract =
    [](T a, U32 field) { return nonZero(extractField(a, field, field >> 16 & 0x7f)); };

template <class T> void addBitwise(OpcodeTable &table, const std::string &bits) {
  using Signed = std::make_signed_t<T>;
  auto add = [&](const char *stem, const Binder &binder) { table.add(stem + bits, binder); };
  add("s_mov_b", scalar([](T a) { return a; }));
  add("s_cmov_b", scalar([](T old, T a, bool scc) { return scc ? a : old; }, InPlace));
  add("s_cselect_b", scalar([](T a, T b, bool scc) { return scc ? a : b; }));
  add("s_movrels_b", bindScalar(moveRelative<T, true>, typeOf<T>(), {typeOf<T>()}, Plain));
  add("s_movreld_b", bindScalar(moveRelative<T, false>, typeOf<T>(), {typeOf<T>()}, Plain));
  add("s_not_b", scalar([](T a) { return nonZero(~a); }));
  add("s_and_b", scalar([](T a, T b) { return nonZero(a & b); }));
  add("s_or_b", scalar([](T a, T b) { return nonZero(a | b); }));
  add("s_xor_b", scalar([](T a, T b) { return nonZero(a ^ b); }));
  add("s_nand_b", scalar([](T a, T b) { return nonZero(~(a & b)); }));
  add("s_nor_b", scalar([](T a, T b) { return nonZero(~(a | b)); }));
  add("s_xnor_b", scalar([](T a, T b) { return nonZero(~(a ^ b)); }));
  add("s_and_not1_b", scalar([](T a, T b) { return nonZero(a & ~b); }));
  add("s_or_not1_b", scalar([](T a, T b) { return nonZero(a | ~b); }));
  add("s_lshl_b", scalar([](T a, U32 count) { return nonZero(shiftLeft(a, count)); }));
  add("s_lshr_b", scalar([](T a, U32 count) { return nonZero(shiftRight(a, count)); }));
  add("s_ashr_i", scalar([](Signed a, U32 count) { return nonZero(shiftRight(a, count)); }));
  add("s_bfe_u", scalar(extract<T>));
  add("s_bfe_i", scalar(extract<Signed>));
  add("s_bfm_b", scalar([](U32 width, U32 offset) { return fieldMask<T>(width, offset); }));
  add("s_brev_b", scalar([](T a) { return __builtin_elementwise_bitreverse(a); }));
  add("s_bcnt0_i32_b", scalar([](T a) { return nonZero(std::popcount(~a)); }));
  add("s_bcnt1_i32_b", scalar([](T a) { return nonZero(std::popcount(a)); }));
  add("s_ctz_i32_b", scalar([](T a) { return trailingZeros(a); }));
  add("s_clz_i32_u", scalar([](T a) { return leadingZeros(a); }));
  add("s_bitset0_b", scalar([](T old, U32 bit) { return old & ~shiftLeft(T(1), bit); }, InPlace));
  add("s_bitset1_b", scalar([](T old, U32 bit) { return old | shiftLeft(T(1), bit); }, InPlace));
  add("s_bitcmp0_b", scalar([](T a, U32 bit) { return (shiftRight(a, bit) & 1) == 0; }));
  add("s_bitcmp1_b", scalar([](T a, U32 bit) { return (shiftRight(a, bit) & 1) == 1; }));
}

template <class T> void addOrdered(OpcodeTable &table, const std::string &type, Form immediate) {
  auto add = [&](const std::string &relation, auto compare) {
    table.add("s_cmp_" + relation + type, scalar(compare));
    table.add("s_cmpk_" + relation + type, scalar(compare, immediate));
  };
  add("eq", [](T a, T b) { return a == b; });
  add("lg", [](T a, T b) { return a != b; });
  add("gt", [](T a, T b) { return a > b; });
  add("ge", [](T a, T b) { return a >= b; });
  add("lt", [](T a, T b) { return a < b; });
  add("le", [](T a, T b) { return a <= b; });
  table.add("s_min" + type, scalar([](T a, T b) { return WithScc<T>{std::min(a, b), a < b}; }));
  table.add("s_max" + type, scalar([](T a, T b) { return WithScc<T>{std::max(a, b), a >= b}; }));
}

} // namespace

void addScalarAlu(OpcodeTable &table) {
  addBitwise<U32>(table, "32");
  addBitwise<U64>(table, "64");
  addOrdered<I32>(table, "_i32", Signed16);
  addOrdered<U32>(table, "_u32", Unsigned16);
  table.add("s_cmp_eq_u64", scalar([](U64 a, U64 b) { return a == b; }));
  table.add("s_cmp_lg_u64", scalar([](U64 a, U64 b) { return a != b; }));

  constexpr auto addSigned = [](I32 a, I32 b) { return withOverflow(I64(a) + b); };
  constexpr auto multiply = [](U32 a, U32 b) { return a * b; };
  table.add("s_add_u32", scalar(shiftAdd<0>));
  table.add("s_sub_u32", scalar([](U32 a, U32 b) { return withCarry(U64(a) - b); }));
  table.add("s_addc_u32", scalar([](U32 a, U32 b, bool c) { return withCarry(U64(a) + b + c); }));
  table.add("s_subb_u32", scalar([](U32 a, U32 b, bool c) { return withCarry(U64(a) - b - c); }));
  table.add("s_add_i32", scalar(addSigned));
  table.add("s_sub_i32", scalar([](I32 a, I32 b) { return withOverflow(I64(a) - b); }));
  table.add("s_lshl1_add_u32", scalar(shiftAdd<1>));
  table.add("s_lshl2_add_u32", scalar(shiftAdd<2>));
  table.add("s_lshl3_add_u32", scalar(shiftAdd<3>));
  table.add("s_lshl4_add_u32", scalar(shiftAdd<4>));
  table.add("s_mul_i32", scalar(multiply));
  table.add("s_mul_hi_u32", scalar([](U32 a, U32 b) { return U32(U64(a) * b >> 32); }));
  table.add("s_mul_hi_i32", scalar([](I32 a, I32 b) { return I32(I64(a) * b >> 32); }));
  table.add("s_abs_i32", scalar([](I32 a) { return nonZero(magnitude(a)); }));
  table.add("s_absdiff_i32", scalar([](U32 a, U32 b) { return nonZero(magnitude(I32(a - b))); }));
  table.add("s_cls_i32", scalar([](I32 a) { return leadingSignBits(a); }));
  table.add("s_cls_i32_i64", scalar([](I64 a) { return leadingSignBits(a); }));
  table.add("s_sext_i32_i8", scalar([](I32 a) { return extractField(a, 0, 8); }));
  table.add("s_sext_i32_i16", scalar([](I32 a) { return extractField(a, 0, 16); }));
  table.add("s_pack_ll_b32_b16", scalar([](U32 a, U32 b) { return (a & 0xffff) | b << 16; }));
  table.add("s_pack_hl_b32_b16", scalar([](U32 a, U32 b) { return a >> 16 | b << 16; }));
  table.add("s_pack_lh_b32_b16", scalar([](U32 a, U32 b) { return U16(a) | (b & 0xffff0000); }));
  table.add("s_pack_hh_b32_b16", scalar([](U32 a, U32 b) { return a >> 16 | (b & 0xffff0000); }));

  table.add("s_movk_i32", scalar([](U32 a) { return a; }, Signed16));
  table.add("s_cmovk_i32",
            scalar([](U32 old, bool scc, U32 a) { return scc ? a : old; }, InPlace | Signed16));
  table.add("s_addk_i32", scalar(addSigned, InPlace | Signed16));
  table.add("s_mulk_i32", scalar(multiply, InPlace | Signed16));

  constexpr auto andNot0 = [](U32 a, U32 exec) { return ~a & exec; };
  constexpr auto andNot1 = [](U32 a, U32 exec) { return a & ~exec; };
  table.add("s_and_saveexec_b32", saveExec([](U32 a, U32 exec) { return a & exec; }));
  table.add("s_or_saveexec_b32", saveExec([](U32 a, U32 exec) { return a | exec; }));
  table.add("s_xor_saveexec_b32", saveExec([](U32 a, U32 exec) { return a ^ exec; }));
  table.add("s_nand_saveexec_b32", saveExec([](U32 a, U32 exec) { return ~(a & exec); }));
  table.add("s_nor_saveexec_b32", saveExec([](U32 a, U32 exec) { return ~(a | exec); }));
  table.add("s_xnor_saveexec_b32", saveExec([](U32 a, U32 exec) { return ~(a ^ exec); }));
  table.add("s_or_not0_saveexec_b32", saveExec([](U32 a, U32 exec) { return ~a | exec; }));
  table.add("s_or_not1_saveexec_b32", saveExec([](U32 a, U32 exec) { return a | ~exec; }));
  table.add("s_and_not0_saveexec_b32", saveExec(andNot0));
  table.add("s_and_not1_saveexec_b32", saveExec(andNot1));
  table.add("s_and_not0_wrexec_b32", writeExec(andNot0));
  table.add("s_and_not1_wrexec_b32", writeExec(andNot1));
}

} // namespace redscale::isa
