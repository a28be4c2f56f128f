// RDNA3 ISA, "Data Share Operations": loads, stores and atomics on the workgroup's LDS.
#include "simulator/isa/access.h"
#include "simulator/isa/opcodes.h"

#include <algorithm>

namespace redscale::isa {
namespace {

[[gnu::noinline]] void observe(Wave &wave, const Instruction &instruction, unsigned value) {
  const Lanes &offsets = *wave.vgpr(instruction.sources[0]);
  LaneAddresses addresses;
  for (unsigned lane = 0; lane < waveSize; ++lane)
    addresses[lane] = sharedAperture + U32(offsets[lane] + instruction.memory.offsets[value]);
  observeAccess(wave, instruction, addresses, value);
}

[[gnu::always_inline]] inline void resolveLanes(Wave &wave, const Instruction &instruction,
                                                unsigned value, LanePointers &pointers) {
  if (wave.observer)
    observe(wave, instruction, value);
  U32 offset = instruction.memory.offsets[value];
  const Lanes &addresses = *wave.vgpr(instruction.sources[0]);
  std::byte *lds = wave.lds.data();
  U32 highest = 0;
  for (unsigned lane = 0; lane < waveSize; ++lane) {
    highest = std::max(highest, addresses[lane] + offset);
    pointers[lane] = reinterpret_cast<std::byte *>(uintptr_t(lds) + (addresses[lane] + offset));
  }
  if (U64(highest) + instruction.memory.bytes > wave.lds.size())
    forEachLane(wave.exec(), [&](unsigned lane) {
      pointers[lane] = resolveLds(wave, instruction.memory, addresses[lane] + offset);
    });
}

void accessOnce(Wave &wave, const Instruction &instruction) {
  LanePointers pointers;
  resolveLanes(wave, instruction, 0, pointers);
  performAccess(wave, instruction, pointers);
}

// Both addresses are formed first, since a load may overwrite the register that they come from.
void accessTwice(Wave &wave, const Instruction &instruction) {
  const MemoryControl &access = instruction.memory;
  std::array<LanePointers, 2> pointers;
  for (unsigned i = 0; i < 2; ++i)
    resolveLanes(wave, instruction, i, pointers[i]);
  for (unsigned i = 0; i < 2; ++i) {
    Lanes *data = access.writes ? wave.vgpr(instruction.sources[1 + i])
                                : wave.vgpr(instruction.destination) + i * access.bytes / 4;
    access.transfer(data, pointers[i], wave.exec());
  }
}

// A nonzero stride selects a two-address form, whose offsets are in units of that many bytes.
Binder bindLds(const MemoryControl &access, bool returns, unsigned values, unsigned stride = 0,
               RegisterRange::Halves halves = RegisterRange::Whole) {
  return [=](Syntax &syntax, Instruction &instruction) {
    instruction.execute = stride ? vectorised<accessTwice>() : vectorised<accessOnce>();
    instruction.completion = Completion::Lds;
    instruction.memory = access;
    if (returns)
      instruction.destination = syntax.registers(halves);
    for (unsigned i = 0; i <= values; ++i)
      instruction.sources[i] = syntax.registers(i == 0 ? RegisterRange::Whole : halves);
    auto offset = [&](const char *key) { return I32(syntax.number(key).value_or(0)); };
    if (stride)
      instruction.memory.offsets = {offset("offset0") * I32(stride),
                                    offset("offset1") * I32(stride)};
    else
      instruction.memory.offsets[0] = offset("offset");
  };
}

} // namespace

void addLds(OpcodeTable &table) {
  const std::string prefix = "ds_";
  for (const DataFormat &format : dataFormats()) {
    MemoryControl access{
        .transfer = format.transfer, .bytes = format.bytes, .writes = format.writes};
    table.add(prefix + format.ldsName,
              bindLds(access, !format.writes, format.writes, 0, format.halves));
    if (format.bytes != 4 && format.bytes != 8)
      continue;
    std::string stem = format.writes ? "ds_store_2addr_" : "ds_load_2addr_";
    const char *type = format.bytes == 4 ? "b32" : "b64";
    table.add(stem + type, bindLds(access, !format.writes, 2 * format.writes, format.bytes));
    table.add(stem + "stride64_" + type,
              bindLds(access, !format.writes, 2 * format.writes, 64 * format.bytes));
  }
  for (const AtomicOperation &atomic : atomicOperations()) {
    if (!*atomic.ldsName)
      continue;
    MemoryControl access{.atomic = atomic.kernel, .bytes = atomic.bytes, .writes = true};
    unsigned values = 1 + atomic.hasSecondValue;
    table.add(prefix + atomic.ldsName + "_" + atomic.type, bindLds(access, false, values));
    table.add(prefix + atomic.ldsName + "_rtn_" + atomic.type, bindLds(access, true, values));
  }
}

} // namespace redscale::isa
