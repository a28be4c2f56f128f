// RDNA3 ISA, "Vector ALU Operations": what happens around each opcode's own arithmetic.
#include "simulator/isa/lanewise.h"

#include "simulator/isa/dpp.h"
#include "simulator/isa/float_bits.h"
#include "simulator/isa/wave.h"

#include <cfenv>

namespace redscale::isa {
namespace {

using Wide = std::array<Lanes, 2>;

[[gnu::always_inline]] inline const Lanes *readUnmodified(Wave &wave, const Operand &source,
                                                          Lanes *storage) {
  if (source.kind == Operand::Kind::Vector)
    return wave.vgpr(source);
  U64 value = wave.read<U64>(source);
  storage[0].fill(U32(value));
  if (is64Bit(source.type))
    storage[1].fill(U32(value >> 32));
  return storage;
}

[[gnu::always_inline]] inline const Lanes *modify(const Operand &source, const Lanes *value,
                                                  Lanes *storage) {
  unsigned top = is64Bit(source.type);
  Lanes word = value[top];
  if (source.lowFromHigh || source.highFromLow) {
    unsigned down = source.lowFromHigh ? 16 : 0, up = source.highFromLow ? 16 : 0;
    for (U32 &lane : word)
      lane = (lane >> down & 0xffff) | (lane << up & 0xffff0000);
  }
  for (U32 &lane : word)
    lane = (lane & ~source.clearBits) ^ source.flipBits;
  if (source.widenHalf)
    for (U32 &lane : word)
      lane = bitsOf(F32(fromBits<F16>(lane)));
  if (top)
    storage[0] = value[0];
  storage[top] = word;
  return storage;
}

template <class F> void mapFloats(Type type, const Lanes *from, Lanes *to, F map) {
  auto apply = [&]<class T>(std::type_identity<T>) {
    for (unsigned lane = 0; lane < waveSize; ++lane)
      setLane<T>(to, lane, map(getLane<T>(from, lane)));
  };
  if (type == Type::F16)
    apply(std::type_identity<F16>());
  else if (type == Type::F32)
    apply(std::type_identity<F32>());
  else
    apply(std::type_identity<F64>());
}

void flushDenormals(Type type, const Lanes *from, Lanes *to) {
  mapFloats(type, from, to, [](auto x) { return flushed(x); });
}

// RDNA3 ISA, "Output Modifiers": the scale is ignored in IEEE mode and where denormals are kept.
void modifyOutput(const Mode &mode, const VectorControl &control, Type type, Lanes *value) {
  if (control.outputScale != 0 && !mode.isIeee() && mode.flushesOutput(type))
    mapFloats(type, value, value, [&]<class T>(T x) {
      return x == 0 ? T(0) : T(x * T(control.outputScale < 0 ? 0.5 : 1 << control.outputScale));
    });
  if (control.clamp)
    mapFloats(type, value, value, [&]<class T>(T x) {
      if (isNan(x))
        return mode.clampsNanToZero() ? T(0) : x;
      return x <= 0 ? T(0) : x > 1 ? T(1) : x;
    });
  if (mode.flushesOutput(type))
    flushDenormals(type, value, value);
}

struct Result {
  Wide value;
  U32 flags, lanes;
};

[[gnu::always_inline]] inline void compute(Wave &wave, const Instruction &instruction,
                                           Result &result) {
  const VectorControl &control = instruction.vector;
  std::array<Wide, 4> storage;
  std::array<const Lanes *, 4> sources{};
  result.lanes = wave.exec();
  for (unsigned i = 0; i < sources.size() && instruction.sources[i]; ++i) {
    const Operand &source = instruction.sources[i];
    Lanes *spare = storage[i].data();
    sources[i] = readUnmodified(wave, source, spare);
    if (i == 0 && control.dpp) {
      result.lanes = applyDpp(*control.dpp, wave.exec(), *sources[i], *spare);
      sources[i] = spare;
    }
    if (source.modified)
      sources[i] = modify(source, sources[i], spare);
    if (isFloat(source.type) && !control.readsDenormals && wave.mode.flushesInput(source.type)) {
      flushDenormals(source.type, sources[i], spare);
      sources[i] = spare;
    }
  }

  constexpr int hostRounding[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  unsigned rounding = control.usesFloatMode ? wave.mode.rounding(control.roundsAsDouble) : 0;
  if (rounding != 0)
    std::fesetround(hostRounding[rounding]);
  result.flags = control.kernel(result.value.data(), sources.data());
  if (rounding != 0)
    std::fesetround(FE_TONEAREST);

  Type type = instruction.destination.type;
  if (isFloat(type) && (control.clamp || wave.mode.flushesOutput(type)))
    modifyOutput(wave.mode, control, type, result.value.data());
}

// Writes the results. A 16-bit result leaves the other half of its register alone, and inactive
// lanes get 0 in a mask.
[[gnu::always_inline]] inline void commit(Wave &wave, const Instruction &instruction,
                                          Result &result) {
  if (const Operand &destination = instruction.destination) {
    Lanes *to = wave.vgpr(destination);
    U32 bits = is16Bit(destination.type) ? 0xffff : 0xffffffff;
    if (destination.lowFromHigh) {
      bits <<= 16;
      for (U32 &lane : result.value[0])
        lane <<= 16;
    }
    blend(to[0], result.value[0], result.lanes, bits);
    if (is64Bit(destination.type))
      blend(to[1], result.value[1], result.lanes);
  }
  if (instruction.maskDestination)
    wave.write(instruction.maskDestination, result.flags & result.lanes);
}

void executeGeneral(Wave &wave, const Instruction &instruction) {
  Result result;
  compute(wave, instruction, result);
  commit(wave, instruction, result);
}

// The fast path. Most instructions have no modifier and run in every lane, so the kernel can write
// the destination register directly.
void executePlain(Wave &wave, const Instruction &instruction) {
  if (wave.exec() != allLanes || (instruction.vector.usesFloatMode && !wave.mode.matchesHost())) {
    static const Handler general = vectorised<executeGeneral>();
    return general(wave, instruction);
  }
  std::array<Wide, 4> storage;
  std::array<const Lanes *, 4> sources;
  for (unsigned i = 0; i < sources.size() && instruction.sources[i]; ++i)
    sources[i] = readUnmodified(wave, instruction.sources[i], storage[i].data());
  U32 flags = instruction.vector.kernel(wave.vgpr(instruction.destination), sources.data());
  if (instruction.maskDestination)
    wave.write(instruction.maskDestination, flags);
}

void executeTogether(Wave &wave, const Instruction &instruction) {
  Result first;
  compute(wave, instruction, first);
  instruction.second->execute(wave, *instruction.second);
  commit(wave, instruction, first);
}

unsigned countSources(const LanewiseOp &op) {
  return std::ranges::find(op.sources, Type::None) - op.sources.begin();
}

void bindOperands(const LanewiseOp &op, Syntax &syntax, Instruction &instruction, bool packed) {
  if (op.result != Type::None)
    instruction.destination = syntax.destination(op.result);
  if (op.quirks & LanewiseOp::WritesHighHalf)
    instruction.destination.lowFromHigh = true;
  if (op.quirks & LanewiseOp::WritesExec)
    instruction.maskDestination = Operand::scalar(sgpr::exec, Type::Mask);
  else if (op.writesMask)
    instruction.maskDestination = syntax.destination(Type::Mask);

  unsigned count = countSources(op);
  for (unsigned i = 0; i < count; ++i) {
    if (i + 1 == count && op.quirks & LanewiseOp::Accumulates)
      instruction.sources[i] = instruction.destination;
    else if (op.sources[i] == Type::Mask && syntax.operandsLeft() == 0)
      instruction.sources[i] = Operand::scalar(sgpr::vcc, Type::Mask);
    else
      instruction.sources[i] = syntax.source(op.sources[i], packed);
  }
}

// Chooses the kernel and the handler, once the operands are settled.
void finish(const LanewiseOp &op, bool clamp, Syntax &syntax, Instruction &instruction) {
  VectorControl &control = instruction.vector;
  control.kernel = op.kernel;
  if (clamp && op.saturatingKernel)
    control.kernel = op.saturatingKernel;
  else if (clamp && !isFloat(op.result))
    syntax.refuse("clamp is not modelled for this opcode");
  else
    control.clamp = clamp;
  control.readsDenormals = op.quirks & LanewiseOp::ReadsDenormals;

  bool plain = !control.clamp && !control.dpp && !is16Bit(op.result);
  auto noteType = [&](Type type) {
    control.usesFloatMode |= isFloat(type);
    control.roundsAsDouble |= type == Type::F16 || type == Type::F64;
  };
  noteType(op.result);
  for (Operand &source : instruction.sources) {
    noteType(source.type);
    source.modified = source.lowFromHigh || source.highFromLow || source.clearBits != 0 ||
                      source.flipBits != 0 || source.widenHalf;
    plain &= !source.modified;
  }
  instruction.execute = plain ? vectorised<executePlain>() : vectorised<executeGeneral>();
}

// The VOP3P modifiers, with one bit for each source.
struct PackedModifiers {
  PackedModifiers(Syntax &syntax, unsigned defaultHigh)
      : select{syntax.bits("op_sel"), syntax.bits("op_sel_hi", defaultHigh)},
        negate{syntax.bits("neg_lo"), syntax.bits("neg_hi")}, clamp(syntax.flag("clamp")) {}

  std::array<unsigned, 2> select, negate; // for the low result and the high one
  bool clamp;
};

} // namespace

const Lanes *readSource(Wave &wave, const Operand &source, Lanes *storage) {
  return readUnmodified(wave, source, storage);
}

LanewiseOp LanewiseOp::with(Quirk quirk) const {
  LanewiseOp op = *this;
  op.quirks |= quirk;
  return op;
}

LanewiseOp::operator Binder() const {
  return [op = *this](Syntax &syntax, Instruction &instruction) {
    bindOperands(op, syntax, instruction, false);
    // A VGPR's name says which half is meant, but for other sources only op_sel does.
    unsigned high = syntax.bits("op_sel");
    for (unsigned i = 0; i < countSources(op); ++i) {
      Operand &source = instruction.sources[i];
      if (source.kind != Operand::Kind::Vector && is16Bit(source.type))
        source.lowFromHigh = high >> i & 1;
    }
    if (auto factor = syntax.number("mul"))
      instruction.vector.outputScale = int8_t(*factor / 2);
    if (syntax.number("div"))
      instruction.vector.outputScale = -1;
    instruction.vector.dpp = bindDpp(syntax);
    finish(op, syntax.flag("clamp"), syntax, instruction);
  };
}

Binder packed(const LanewiseOp &op) {
  return [=](Syntax &syntax, Instruction &low) {
    bindOperands(op, syntax, low, true);
    auto high = std::make_unique<Instruction>();
    high->destination = low.destination;
    high->destination.lowFromHigh = true;
    high->sources = low.sources;

    PackedModifiers modifiers(syntax, 0b111);
    for (unsigned half = 0; half < 2; ++half) {
      Instruction &instruction = half ? *high : low;
      for (unsigned i = 0; i < countSources(op); ++i) {
        instruction.sources[i].lowFromHigh = modifiers.select[half] >> i & 1;
        instruction.sources[i].flipBits = (modifiers.negate[half] >> i & 1) << 15;
      }
      finish(op, modifiers.clamp, syntax, instruction);
    }
    issueTogether(low, std::move(high));
  };
}

Binder mixedPrecision(const LanewiseOp &op) {
  return [=](Syntax &syntax, Instruction &instruction) {
    PackedModifiers modifiers(syntax, 0);
    LanewiseOp asWritten = op;
    for (unsigned i = 0; i < 3; ++i)
      if (modifiers.select[1] >> i & 1)
        asWritten.sources[i] = Type::F16;
    bindOperands(asWritten, syntax, instruction, true);
    for (unsigned i = 0; i < 3; ++i) {
      Operand &source = instruction.sources[i];
      source.widenHalf = source.type == Type::F16;
      source.lowFromHigh = source.widenHalf && modifiers.select[0] >> i & 1;
      source.type = Type::F32;
    }
    instruction.vector.dpp = bindDpp(syntax);
    finish(op, modifiers.clamp, syntax, instruction);
  };
}

Binder dotProduct(const LanewiseOp &op) {
  return [=](Syntax &syntax, Instruction &instruction) {
    bindOperands(op, syntax, instruction, true);
    PackedModifiers modifiers(syntax, 0b111);
    for (unsigned i = 0; i < 2; ++i) {
      Operand &source = instruction.sources[i];
      source.lowFromHigh = modifiers.select[0] >> i & 1;
      source.highFromLow = !(modifiers.select[1] >> i & 1);
      source.flipBits = (modifiers.negate[0] >> i & 1) << 15 | (modifiers.negate[1] >> i & 1) << 31;
    }
    instruction.sources[2].flipBits = (modifiers.negate[0] >> 2 & 1) << 31;
    instruction.sources[2].clearBits = (modifiers.negate[1] >> 2 & 1) << 31;
    instruction.vector.dpp = bindDpp(syntax);
    finish(op, modifiers.clamp, syntax, instruction);
  };
}

void issueTogether(Instruction &first, std::unique_ptr<Instruction> second) {
  first.execute = vectorised<executeTogether>();
  first.second = std::move(second);
}

} // namespace redscale::isa
