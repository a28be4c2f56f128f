// What LDS, global, scratch and flat instructions share: checking addresses, and moving data once
// each lane's address is known. Every access that a kernel makes passes through here.
#pragma once

#include "simulator/isa/wave.h"

namespace redscale::isa {

// The size and register layout of a load's or store's data, with its name in the memory and LDS
// instruction families.
struct DataFormat {
  const char *memoryName, *ldsName;
  uint8_t bytes;
  bool writes;
  Transfer transfer;
  RegisterRange::Halves halves = RegisterRange::Whole;
};

std::span<const DataFormat> dataFormats();

struct AtomicOperation {
  const char *memoryName, *ldsName; // empty where a family lacks it
  const char *type;
  uint8_t bytes;
  AtomicKernel kernel;
  bool hasSecondValue = false;
};

std::span<const AtomicOperation> atomicOperations();

// The fault that an access to the range would cause, if any. The range may span adjacent mappings.
std::optional<Fault> checkRange(Machine &machine, U64 begin, U64 size, bool writes);

// Each translates an address to a host pointer, or faults the wave and returns null.
std::byte *resolveGlobal(Wave &wave, const MemoryControl &access, U64 address);
std::byte *resolveScratch(Wave &wave, const MemoryControl &access, unsigned lane, U32 offset);
std::byte *resolveFlat(Wave &wave, const MemoryControl &access, unsigned lane, U64 address);

// RDNA3 ISA, "Out-of-Range behavior": beyond the workgroup's LDS, reads give 0 and writes are lost.
std::byte *outsideLds();

inline std::byte *resolveLds(Wave &wave, const MemoryControl &access, U32 offset) {
  return U64(offset) + access.bytes <= wave.lds.size() ? &wave.lds[offset] : outsideLds();
}

// Reports an access to the wave's observer, which must exist. A two-address instruction calls this
// once for each of its values.
[[gnu::cold]] void observeAccess(Wave &wave, const Instruction &instruction,
                                 const LaneAddresses &addresses, unsigned value = 0);

// Loads into the destination, stores sources[1], or applies an atomic to sources[1] and [2].
void performAccess(Wave &wave, const Instruction &instruction, const LanePointers &pointers);

void loadScalars(U32 *to, const std::byte *from, unsigned count);

} // namespace redscale::isa
