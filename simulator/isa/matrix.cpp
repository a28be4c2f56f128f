// RDNA3 ISA, "Wave Matrix Multiply Accumulate (WMMA)": D = A x B + C on 16 x 16 matrices.
// Lane n holds row n of A and column n of B, and lanes 16 to 31 must repeat lanes 0 to 15.
// Register r of C and D holds row 2r in the lower lanes and row 2r + 1 in the upper ones.
#include "simulator/isa/float_bits.h"
#include "simulator/isa/integer_bits.h"
#include "simulator/isa/lanewise.h"
#include "simulator/isa/wave.h"

namespace redscale::isa {
namespace {

constexpr unsigned side = 16, resultRegisters = 8;

// An element format. A double holds every product and every integer sum exactly.
struct Format {
  unsigned width;
  Type constantType;
  F64 (*decode)(U32 bits);
  U32 (*encode)(F64 value) = nullptr;
};

template <class T, unsigned width> F64 decodeInteger(U32 bits) {
  return extractField(T(bits), 0, width);
}

constexpr Format f16{16, Type::F16, [](U32 bits) { return F64(fromBits<F16>(bits)); },
                     [](F64 value) { return U32(bitsOf(F16(value))); }};
constexpr Format bf16{16, Type::BF16x2, [](U32 bits) { return F64(fromBFloat(U16(bits))); },
                      [](F64 value) { return U32(toBFloat(F32(value))); }};
constexpr Format f32{32, Type::F32, [](U32 bits) { return F64(fromBits<F32>(bits)); },
                     [](F64 value) { return bitsOf(F32(value)); }};
constexpr Format i32{32, Type::B32, decodeInteger<I32, 32>,
                     [](F64 value) { return U32(I64(value)); }};
constexpr Format saturatedI32{32, Type::B32, decodeInteger<I32, 32>, [](F64 value) {
                                return U32(I32(std::clamp<F64>(value, INT32_MIN, INT32_MAX)));
                              }};
template <class T, unsigned width>
constexpr Format integer{width, Type::B32, decodeInteger<T, width>};

using Matrix = std::array<std::array<F64, side>, side>;

// Reads A or B. False if the two halves of the wave disagree, in which case the hardware's result
// is undefined.
bool readFactor(const Lanes *registers, const Format &format, Matrix &byLane) {
  for (unsigned k = 0; k < side; ++k) {
    const Lanes &words = registers[k * format.width / 32];
    if (!std::equal(words.begin(), words.begin() + side, words.begin() + side))
      return false;
    for (unsigned lane = 0; lane < side; ++lane)
      byLane[lane][k] = format.decode(words[lane] >> k * format.width % 32);
  }
  return true;
}

void multiply(Wave &wave, const Instruction &instruction, const Format &formatA,
              const Format &formatB, const Format &sum) {
  Matrix a, b;
  if (wave.exec() != allLanes)
    return wave.fail(Fault::Kind::IllegalInstruction, "WMMA needs every lane to be active");
  if (!readFactor(wave.vgpr(instruction.sources[0]), formatA, a) ||
      !readFactor(wave.vgpr(instruction.sources[1]), formatB, b))
    return wave.fail(Fault::Kind::IllegalInstruction,
                     "lanes 16 to 31 of A and B must repeat lanes 0 to 15");

  Operand addend = instruction.sources[2];
  unsigned shift = instruction.destination.lowFromHigh ? 16 : 0;
  unsigned addendShift = addend.kind == Operand::Kind::Vector ? shift : 0;
  std::array<Lanes, resultRegisters> result;
  for (unsigned r = 0; r < resultRegisters; ++r) {
    std::array<Lanes, 2> storage;
    const Lanes &c = *readSource(wave, addend, storage.data());
    addend.index += addend.kind == Operand::Kind::Vector;
    for (unsigned lane = 0; lane < waveSize; ++lane) {
      F64 total = sum.decode(c[lane] >> addendShift);
      for (unsigned k = 0; k < side; ++k)
        total += a[2 * r + lane / side][k] * b[lane % side][k];
      result[r][lane] = sum.encode(total) << shift;
    }
  }
  for (unsigned r = 0; r < resultRegisters; ++r)
    blend(wave.vgpr(instruction.destination)[r], result[r], allLanes,
          sum.width == 16 ? 0xffffU << shift : ~0U);
}

void bindOperands(Syntax &syntax, Instruction &instruction, const Format &sum) {
  instruction.destination = syntax.registers();
  instruction.sources = {syntax.registers(), syntax.registers(), syntax.source(sum.constantType)};
}

template <const Format &factor, const Format &sum>
void bindFloat(Syntax &syntax, Instruction &instruction) {
  bindOperands(syntax, instruction, sum);
  if (sum.width == 16)
    instruction.destination.lowFromHigh = syntax.bits("op_sel") & 4;
  instruction.execute = [](Wave &wave, const Instruction &self) {
    multiply(wave, self, factor, factor, sum);
  };
}

// neg_lo says which factors are signed.
template <unsigned width> void bindInteger(Syntax &syntax, Instruction &instruction) {
  bindOperands(syntax, instruction, i32);
  instruction.immediate = I32(syntax.bits("neg_lo"));
  instruction.vector.clamp = syntax.flag("clamp");
  instruction.execute = [](Wave &wave, const Instruction &self) {
    auto format = [&](int bit) {
      return self.immediate & bit ? integer<I32, width> : integer<U32, width>;
    };
    multiply(wave, self, format(1), format(2), self.vector.clamp ? saturatedI32 : i32);
  };
}

} // namespace

void addMatrix(OpcodeTable &table) {
  table.add("v_wmma_f32_16x16x16_f16", bindFloat<f16, f32>);
  table.add("v_wmma_f32_16x16x16_bf16", bindFloat<bf16, f32>);
  table.add("v_wmma_f16_16x16x16_f16", bindFloat<f16, f16>);
  table.add("v_wmma_bf16_16x16x16_bf16", bindFloat<bf16, bf16>);
  table.add("v_wmma_i32_16x16x16_iu8", bindInteger<8>);
  table.add("v_wmma_i32_16x16x16_iu4", bindInteger<4>);
}

} // namespace redscale::isa
