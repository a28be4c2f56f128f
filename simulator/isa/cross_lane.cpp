// Opcodes that move data between lanes or between registers, without computing on it.
#include "simulator/isa/dpp.h"
#include "simulator/isa/lanewise.h"
#include "simulator/isa/wave.h"

namespace redscale::isa {
namespace {

void bindOperands(Handler handler, unsigned sources, Syntax &syntax, Instruction &instruction) {
  instruction.execute = handler;
  instruction.destination = syntax.destination(Type::B32);
  for (unsigned i = 0; i < sources; ++i)
    instruction.sources[i] = syntax.source(Type::B32);
}

Binder moves(Handler handler, unsigned sources) {
  return [=](Syntax &syntax, Instruction &instruction) {
    bindOperands(handler, sources, syntax, instruction);
  };
}

U32 readLane(Wave &wave, const Operand &source, unsigned lane) {
  return source.kind == Operand::Kind::Vector ? (*wave.vgpr(source))[lane % waveSize]
                                              : wave.read<U32>(source);
}

// These three ignore EXEC, except to find the first lane.
void readFirstLane(Wave &wave, const Instruction &instruction) {
  wave.write(instruction.destination,
             readLane(wave, instruction.sources[0], std::countr_zero(wave.exec())));
}

void readOneLane(Wave &wave, const Instruction &instruction) {
  wave.write(instruction.destination,
             readLane(wave, instruction.sources[0], wave.read<U32>(instruction.sources[1])));
}

void writeOneLane(Wave &wave, const Instruction &instruction) {
  unsigned lane = wave.read<U32>(instruction.sources[1]) % waveSize;
  (*wave.vgpr(instruction.destination))[lane] = wave.read<U32>(instruction.sources[0]);
}

void gather(Wave &wave, const Operand &to, const Operand &from, const Dpp &pattern) {
  Lanes result;
  U32 lanes = applyDpp(pattern, wave.exec(), *wave.vgpr(from), result);
  blend(*wave.vgpr(to), result, lanes);
}

// Two scalar operands hold a 4-bit source lane for each position in a row. op_sel holds DPP's
// fetch-inactive and bound-control bits.
template <unsigned rowFlip> void permuteRows(Wave &wave, const Instruction &instruction) {
  U64 places = wave.read<U32>(instruction.sources[1]) | U64(wave.read<U32>(instruction.sources[2]))
                                                            << 32;
  Dpp pattern{.zeroIfInvalid = (instruction.immediate & 2) != 0,
              .fetchInactive = (instruction.immediate & 1) != 0};
  for (unsigned lane = 0; lane < waveSize; ++lane)
    pattern.sourceLane[lane] = ((lane & 16) ^ rowFlip) | (places >> lane % 16 * 4 & 15);
  gather(wave, instruction.destination, instruction.sources[0], pattern);
}

template <unsigned rowFlip> void bindPermuteRows(Syntax &syntax, Instruction &instruction) {
  bindOperands(permuteRows<rowFlip>, 3, syntax, instruction);
  instruction.immediate = I32(syntax.bits("op_sel"));
}

// The DS permutes address a lane as if it were a word of memory. An inactive lane supplies 0.
unsigned addressedLane(Wave &wave, const Instruction &instruction, unsigned lane) {
  return ((*wave.vgpr(instruction.sources[0]))[lane] + instruction.immediate) / 4 % waveSize;
}

void permuteBackward(Wave &wave, const Instruction &instruction) {
  Dpp pattern{.zeroIfInvalid = true};
  for (unsigned lane = 0; lane < waveSize; ++lane)
    pattern.sourceLane[lane] = addressedLane(wave, instruction, lane);
  gather(wave, instruction.destination, instruction.sources[1], pattern);
}

void permuteForward(Wave &wave, const Instruction &instruction) {
  Lanes result{};
  forEachLane(wave.exec(), [&](unsigned lane) {
    result[addressedLane(wave, instruction, lane)] = (*wave.vgpr(instruction.sources[1]))[lane];
  });
  blend(*wave.vgpr(instruction.destination), result, wave.exec());
}

template <Handler handler> void bindPermute(Syntax &syntax, Instruction &instruction) {
  bindOperands(handler, 2, syntax, instruction);
  instruction.completion = Completion::Lds;
  instruction.immediate = I32(syntax.number("offset").value_or(0));
}

void swizzle(Wave &wave, const Instruction &instruction) {
  gather(wave, instruction.destination, instruction.sources[0], *instruction.vector.dpp);
}

// RDNA3 ISA, "DS_SWIZZLE_B32": the offset permutes each quad, or holds AND, OR and XOR masks.
void bindSwizzle(Syntax &syntax, Instruction &instruction) {
  bindOperands(swizzle, 1, syntax, instruction);
  instruction.completion = Completion::Lds;
  unsigned offset = syntax.immediate();
  if (offset >= 0xc000)
    syntax.refuse("the rotate and FFT swizzles are not modelled");
  instruction.vector.dpp = std::make_unique<Dpp>(Dpp{.zeroIfInvalid = true});
  for (unsigned lane = 0; lane < waveSize; ++lane)
    instruction.vector.dpp->sourceLane[lane] =
        offset & 0x8000 ? (lane & ~3U) | (offset >> lane % 4 * 2 & 3)
                        : (((lane & offset) | offset >> 5) ^ offset >> 10) & 31;
}

// M0 indexes the source or the destination. Out of range, a read gives v0 and a write is dropped.
template <bool indexesSource, bool indexesDestination>
void moveRelative(Wave &wave, const Instruction &instruction) {
  U64 offset = wave.sgprs[sgpr::m0];
  U64 to = instruction.destination.index + (indexesDestination ? offset : 0);
  Operand source = instruction.sources[0];
  if (indexesSource)
    source.index = source.index + offset < wave.vgprs.size() ? source.index + offset : 0;
  std::array<Lanes, 2> storage;
  if (to < wave.vgprs.size())
    blend(wave.vgprs[to], *readSource(wave, source, storage.data()), wave.exec());
}

template <U32 bits> void swap(Wave &wave, const Instruction &instruction) {
  const Operand &first = instruction.destination, &second = instruction.sources[0];
  unsigned firstShift = first.lowFromHigh * 16, secondShift = second.lowFromHigh * 16;
  forEachLane(wave.exec(), [&](unsigned lane) {
    U32 &a = (*wave.vgpr(first))[lane], &b = (*wave.vgpr(second))[lane];
    U32 difference = (a >> firstShift ^ b >> secondShift) & bits;
    a ^= difference << firstShift;
    b ^= difference << secondShift;
  });
}

} // namespace

void addCrossLane(OpcodeTable &table) {
  table.add("v_readfirstlane_b32", moves(readFirstLane, 1));
  table.add("v_readlane_b32", moves(readOneLane, 2));
  table.add("v_writelane_b32", moves(writeOneLane, 2));
  table.add("v_permlane16_b32", bindPermuteRows<0>);
  table.add("v_permlanex16_b32", bindPermuteRows<16>);
  table.add("ds_bpermute_b32", bindPermute<permuteBackward>);
  table.add("ds_permute_b32", bindPermute<permuteForward>);
  table.add("ds_swizzle_b32", bindSwizzle);
  table.add("v_movrels_b32", moves(moveRelative<true, false>, 1));
  table.add("v_movreld_b32", moves(moveRelative<false, true>, 1));
  table.add("v_movrelsd_b32", moves(moveRelative<true, true>, 1));
  table.add("v_swap_b32", moves(swap<0xffffffff>, 1));
  table.add("v_swap_b16", moves(swap<0xffff>, 1));
}

} // namespace redscale::isa
