// RDNA3 ISA, "Scalar Memory Operations" and "Global, Scratch and Flat Address Space".
// sources[0] is the address in VGPRs and sources[3] the one in SGPRs; either may be absent.
#include "simulator/isa/access.h"
#include "simulator/isa/opcodes.h"

#include <algorithm>

namespace redscale::isa {
namespace {

// A wave that polls is probably waiting for another, so a poll uses up this much of its time slice.
constexpr int pollingCost = 64;

[[gnu::always_inline]] inline LaneAddresses addresses64(Wave &wave,
                                                        const Instruction &instruction) {
  const Lanes *vector = wave.vgpr(instruction.sources[0]);
  U64 base = wave.read<U64>(instruction.sources[3]) + instruction.memory.offsets[0];
  LaneAddresses addresses;
  if (instruction.sources[3])
    for (unsigned lane = 0; lane < waveSize; ++lane)
      addresses[lane] = base + getLane<U32>(vector, lane);
  else
    for (unsigned lane = 0; lane < waveSize; ++lane)
      addresses[lane] = base + getLane<U64>(vector, lane);
  return addresses;
}

// The common case, which needs one look-up for the whole wave.
[[gnu::always_inline]] inline bool inOneMapping(Wave &wave, const MemoryControl &access,
                                                const LaneAddresses &addresses) {
  Mapping mapping = wave.machine->mappingAt(addresses[std::countr_zero(wave.exec())]);
  if (mapping.end - mapping.begin < access.bytes || (access.writes && !mapping.writable))
    return false;
  U64 lastOffset = mapping.end - mapping.begin - access.bytes;
  U32 outside = 0;
  for (unsigned lane = 0; lane < waveSize; ++lane)
    outside |= addresses[lane] - mapping.begin > lastOffset ? laneBit[lane] : 0;
  return (outside & wave.exec()) == 0;
}

// Resolves every lane's address first, so that no lane's access happens if any lane faults.
template <class F> bool resolveEachLane(Wave &wave, LanePointers &pointers, F resolve) {
  forEachLane(wave.exec(), [&](unsigned lane) {
    pointers[lane] = resolve(lane);
    if (!pointers[lane])
      wave.setFaultingLane(lane);
  });
  return !wave.fault;
}

template <bool isFlat> void accessGlobal(Wave &wave, const Instruction &instruction) {
  const MemoryControl &access = instruction.memory;
  if (wave.exec() == 0)
    return;
  wave.budget -= access.polls ? pollingCost : 0;
  LaneAddresses addresses = addresses64(wave, instruction);
  bool mayBeGlobal = !isFlat || addresses[std::countr_zero(wave.exec())] < sharedAperture;
  auto pointers = std::bit_cast<LanePointers>(addresses);
  auto resolve = [&](unsigned lane) {
    return isFlat ? resolveFlat(wave, access, lane, addresses[lane])
                  : resolveGlobal(wave, access, addresses[lane]);
  };
  if (!(mayBeGlobal && inOneMapping(wave, access, addresses)) &&
      !resolveEachLane(wave, pointers, resolve))
    return;
  if (wave.observer)
    observeAccess(wave, instruction, addresses);
  performAccess(wave, instruction, pointers);
}

void accessScratch(Wave &wave, const Instruction &instruction) {
  U32 base = wave.read<U32>(instruction.sources[3]) + instruction.memory.offsets[0];
  const Operand &index = instruction.sources[0];
  auto resolve = [&](unsigned lane) {
    U32 offset = base + (index ? (*wave.vgpr(index))[lane] : 0);
    return resolveScratch(wave, instruction.memory, lane, offset);
  };
  if (LanePointers pointers; resolveEachLane(wave, pointers, resolve))
    performAccess(wave, instruction, pointers);
}

struct Segment {
  std::string prefix;
  Handler handler;
  bool hasScalarAddress, hasAtomics;
  // Instructions without a result are counted by VScnt, which protects no register.
  Completion withResult, withoutResult;
};

Binder bindAccess(const Segment &segment, const MemoryControl &access, RegisterRange::Halves halves,
                  bool hasSecondValue) {
  return [=](Syntax &syntax, Instruction &instruction) {
    instruction.execute = segment.handler;
    instruction.memory = access;
    // On an atomic, glc asks for the old value. The other cache bits change no result.
    bool glc = syntax.flag("glc");
    syntax.flag("slc");
    syntax.flag("dlc");
    instruction.memory.polls = glc;
    instruction.memory.offsets[0] = I32(syntax.number("offset").value_or(0));

    if (!access.writes || (access.atomic && glc))
      instruction.destination = syntax.registers(halves);
    instruction.completion = instruction.destination ? segment.withResult : segment.withoutResult;
    instruction.sources[0] = syntax.registers();
    if (access.writes)
      instruction.sources[1] = syntax.registers(halves);
    if (hasSecondValue) {
      instruction.sources[2] = instruction.sources[1];
      instruction.sources[2].index += access.bytes / 4;
    }
    if (segment.hasScalarAddress)
      instruction.sources[3] = syntax.registers();
  };
}

void loadScalar(Wave &wave, const Instruction &instruction) {
  const MemoryControl &access = instruction.memory;
  U64 address = wave.read<U64>(instruction.sources[0]) + wave.read<U32>(instruction.sources[1]) +
                access.offsets[0];
  address &= ~U64(3);
  const std::byte *from = resolveGlobal(wave, access, address);
  if (!from)
    return;
  if (wave.observer)
    wave.observer->scalarLoad(wave, instruction, address);
  loadScalars(&wave.sgprs[instruction.destination.index], from, access.bytes / 4);
}

template <unsigned bits> void bindScalarLoad(Syntax &syntax, Instruction &instruction) {
  instruction.execute = loadScalar;
  instruction.completion = Completion::Unordered;
  instruction.memory.bytes = bits / 8;
  instruction.destination = syntax.destination(Type::B32);
  instruction.sources[0] = syntax.source(Type::B64);
  // The third operand is a register or a signed immediate. With both, the immediate is a modifier.
  Operand offset = syntax.source(Type::B32);
  instruction.memory.offsets[0] = I32(syntax.number("offset").value_or(I64(offset.constant)));
  if (offset.kind == Operand::Kind::Scalar)
    instruction.sources[1] = offset;
  syntax.flag("glc");
  syntax.flag("dlc");
}

} // namespace

void addMemory(OpcodeTable &table) {
  table.add("s_load_b32", bindScalarLoad<32>);
  table.add("s_load_b64", bindScalarLoad<64>);
  table.add("s_load_b128", bindScalarLoad<128>);
  table.add("s_load_b256", bindScalarLoad<256>);
  table.add("s_load_b512", bindScalarLoad<512>);

  const Segment segments[] = {
      {"global_", vectorised<accessGlobal<false>>(), true, true, Completion::VectorMemory,
       Completion::AtOnce},
      {"flat_", vectorised<accessGlobal<true>>(), false, true, Completion::Flat, Completion::Lds},
      {"scratch_", accessScratch, true, false, Completion::VectorMemory, Completion::AtOnce},
  };
  for (const Segment &segment : segments) {
    for (const DataFormat &format : dataFormats()) {
      MemoryControl access{
          .transfer = format.transfer, .bytes = format.bytes, .writes = format.writes};
      table.add(segment.prefix + format.memoryName,
                bindAccess(segment, access, format.halves, false));
    }
    for (const AtomicOperation &atomic : atomicOperations()) {
      MemoryControl access{.atomic = atomic.kernel, .bytes = atomic.bytes, .writes = true};
      if (segment.hasAtomics && *atomic.memoryName)
        table.add(segment.prefix + "atomic_" + atomic.memoryName + "_" + atomic.type,
                  bindAccess(segment, access, RegisterRange::Whole, atomic.hasSecondValue));
    }
  }
}

} // namespace redscale::isa
