// Kernels race on memory by design, so the build keeps ThreadSanitizer out of this file. Each value
// moves in one host access, so that no other thread sees half of it.
#include "simulator/isa/access.h"

#include "simulator/isa/float_bits.h"

#include <algorithm>

namespace redscale::isa {
namespace {

template <class T> struct [[gnu::packed, gnu::may_alias]] Cell {
  volatile T value;
};
template <class T> volatile Cell<T> &cellAt(std::byte *address) {
  return *reinterpret_cast<Cell<T> *>(address);
}

using U32x4 [[gnu::vector_size(16)]] = U32;

// T's sign says how it is extended to the bits of the register that `field` covers.
template <class T, U32 field = 0xffffffff>
void loadNarrow(Lanes *to, const LanePointers &pointers, U32 lanes) {
  forEachLane(lanes, [&](unsigned lane) {
    U32 value = U32(I64(cellAt<T>(pointers[lane]).value)) << std::countr_zero(field);
    (*to)[lane] = ((*to)[lane] & ~field) | (value & field);
  });
}

template <class T, unsigned shift = 0>
void storeNarrow(Lanes *from, const LanePointers &pointers, U32 lanes) {
  forEachLane(lanes,
              [&](unsigned lane) { cellAt<T>(pointers[lane]).value = T((*from)[lane] >> shift); });
}

void load64(Lanes *to, const LanePointers &pointers, U32 lanes) {
  forEachLane(lanes,
              [&](unsigned lane) { setLane<U64>(to, lane, cellAt<U64>(pointers[lane]).value); });
}

void store64(Lanes *from, const LanePointers &pointers, U32 lanes) {
  forEachLane(lanes,
              [&](unsigned lane) { cellAt<U64>(pointers[lane]).value = getLane<U64>(from, lane); });
}

void load96(Lanes *to, const LanePointers &pointers, U32 lanes) {
  load64(to, pointers, lanes);
  forEachLane(lanes, [&](unsigned lane) { to[2][lane] = cellAt<U32>(pointers[lane] + 8).value; });
}

void store96(Lanes *from, const LanePointers &pointers, U32 lanes) {
  store64(from, pointers, lanes);
  forEachLane(lanes, [&](unsigned lane) { cellAt<U32>(pointers[lane] + 8).value = from[2][lane]; });
}

void load128(Lanes *to, const LanePointers &pointers, U32 lanes) {
  forEachLane(lanes, [&](unsigned lane) {
    U32x4 words = cellAt<U32x4>(pointers[lane]).value;
    for (unsigned i = 0; i < 4; ++i)
      to[i][lane] = words[i];
  });
}

void store128(Lanes *from, const LanePointers &pointers, U32 lanes) {
  forEachLane(lanes, [&](unsigned lane) {
    cellAt<U32x4>(pointers[lane]).value =
        U32x4{from[0][lane], from[1][lane], from[2][lane], from[3][lane]};
  });
}

constexpr U32 lowHalf = 0x0000ffff, highHalf = 0xffff0000;

constexpr DataFormat formats[] = {
    {"load_u8", "load_u8", 1, false, loadNarrow<uint8_t>},
    {"load_i8", "load_i8", 1, false, loadNarrow<int8_t>},
    {"load_u16", "load_u16", 2, false, loadNarrow<U16>},
    {"load_i16", "load_i16", 2, false, loadNarrow<I16>},
    {"load_b32", "load_b32", 4, false, loadNarrow<U32>},
    {"load_b64", "load_b64", 8, false, load64},
    {"load_b96", "load_b96", 12, false, load96},
    {"load_b128", "load_b128", 16, false, load128},
    {"load_d16_u8", "load_u8_d16", 1, false, loadNarrow<uint8_t, lowHalf>, RegisterRange::LowHalf},
    {"load_d16_i8", "load_i8_d16", 1, false, loadNarrow<int8_t, lowHalf>, RegisterRange::LowHalf},
    {"load_d16_b16", "load_u16_d16", 2, false, loadNarrow<U16, lowHalf>, RegisterRange::LowHalf},
    {"load_d16_hi_u8", "load_u8_d16_hi", 1, false, loadNarrow<uint8_t, highHalf>,
     RegisterRange::HighHalf},
    {"load_d16_hi_i8", "load_i8_d16_hi", 1, false, loadNarrow<int8_t, highHalf>,
     RegisterRange::HighHalf},
    {"load_d16_hi_b16", "load_u16_d16_hi", 2, false, loadNarrow<U16, highHalf>,
     RegisterRange::HighHalf},
    {"store_b8", "store_b8", 1, true, storeNarrow<uint8_t>, RegisterRange::LowHalf},
    {"store_b16", "store_b16", 2, true, storeNarrow<U16>, RegisterRange::LowHalf},
    {"store_b32", "store_b32", 4, true, storeNarrow<U32>},
    {"store_b64", "store_b64", 8, true, store64},
    {"store_b96", "store_b96", 12, true, store96},
    {"store_b128", "store_b128", 16, true, store128},
    {"store_d16_hi_b8", "store_b8_d16_hi", 1, true, storeNarrow<uint8_t, 16>,
     RegisterRange::HighHalf},
    {"store_d16_hi_b16", "store_b16_d16_hi", 2, true, storeNarrow<U16, 16>,
     RegisterRange::HighHalf},
};

template <class T, T (*apply)(T, T)> U64 binary(U64 old, U64 data, U64) {
  return bitsOf(apply(fromBits<T>(old), fromBits<T>(data)));
}

template <class T> T add(T old, T data) { return old + data; }
template <class T> T subtract(T old, T data) { return old - data; }
template <class T> T least(T old, T data) { return std::min(old, data); }
template <class T> T greatest(T old, T data) { return std::max(old, data); }
template <class T> T increment(T old, T limit) { return old >= limit ? 0 : old + 1; }
template <class T> T decrement(T old, T limit) { return old == 0 || old > limit ? limit : old - 1; }
U32 subtractToZero(U32 old, U32 data) { return old < data ? 0 : old - data; }
U64 exchange(U64, U64 data, U64) { return data; }
U64 compareExchange(U64 old, U64 data, U64 expected) { return old == expected ? data : old; }
U64 bitAnd(U64 old, U64 data, U64) { return old & data; }
U64 bitOr(U64 old, U64 data, U64) { return old | data; }
U64 bitXor(U64 old, U64 data, U64) { return old ^ data; }

constexpr AtomicOperation atomics[] = {
    {"swap", "storexchg", "b32", 4, exchange},
    {"swap", "storexchg", "b64", 8, exchange},
    {"cmpswap", "cmpstore", "b32", 4, compareExchange, true},
    {"cmpswap", "cmpstore", "b64", 8, compareExchange, true},
    {"add", "add", "u32", 4, binary<U32, add>},
    {"add", "add", "u64", 8, binary<U64, add>},
    {"add", "add", "f32", 4, binary<F32, add>},
    {"sub", "sub", "u32", 4, binary<U32, subtract>},
    {"sub", "sub", "u64", 8, binary<U64, subtract>},
    {"csub", "", "u32", 4, binary<U32, subtractToZero>},
    {"min", "min", "i32", 4, binary<I32, least>},
    {"min", "min", "u32", 4, binary<U32, least>},
    {"min", "min", "i64", 8, binary<I64, least>},
    {"min", "min", "u64", 8, binary<U64, least>},
    {"min", "min", "f32", 4, binary<F32, floatMin>},
    {"", "min", "f64", 8, binary<F64, floatMin>},
    {"max", "max", "i32", 4, binary<I32, greatest>},
    {"max", "max", "u32", 4, binary<U32, greatest>},
    {"max", "max", "i64", 8, binary<I64, greatest>},
    {"max", "max", "u64", 8, binary<U64, greatest>},
    {"max", "max", "f32", 4, binary<F32, floatMax>},
    {"", "max", "f64", 8, binary<F64, floatMax>},
    {"and", "and", "b32", 4, bitAnd},
    {"and", "and", "b64", 8, bitAnd},
    {"or", "or", "b32", 4, bitOr},
    {"or", "or", "b64", 8, bitOr},
    {"xor", "xor", "b32", 4, bitXor},
    {"xor", "xor", "b64", 8, bitXor},
    {"inc", "inc", "u32", 4, binary<U32, increment>},
    {"inc", "inc", "u64", 8, binary<U64, increment>},
    {"dec", "dec", "u32", 4, binary<U32, decrement>},
    {"dec", "dec", "u64", 8, binary<U64, decrement>},
};

// Lanes are applied in ascending order.
template <class T>
void performAtomic(Wave &wave, const Instruction &instruction, const LanePointers &pointers) {
  forEachLane(wave.exec(), [&](unsigned lane) {
    if (reinterpret_cast<uintptr_t>(pointers[lane]) % sizeof(T) != 0) {
      wave.fail(Fault::Kind::MemoryViolation, "the atomic's address is misaligned");
      return wave.setFaultingLane(lane);
    }
    T data = getLane<T>(wave.vgpr(instruction.sources[1]), lane);
    T other = instruction.sources[2] ? getLane<T>(wave.vgpr(instruction.sources[2]), lane) : 0;
    T *cell = reinterpret_cast<T *>(pointers[lane]);
    T old = __atomic_load_n(cell, __ATOMIC_RELAXED);
    while (!__atomic_compare_exchange_n(cell, &old, T(instruction.memory.atomic(old, data, other)),
                                        true, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) {
    }
    if (instruction.destination)
      setLane(wave.vgpr(instruction.destination), lane, old);
  });
}

} // namespace

std::span<const DataFormat> dataFormats() { return formats; }
std::span<const AtomicOperation> atomicOperations() { return atomics; }

std::optional<Fault> checkRange(Machine &machine, U64 begin, U64 size, bool writes) {
  for (U64 next = begin; next - begin < size;) {
    Mapping mapping = machine.mappingAt(next);
    if (!mapping.contains(next))
      return Fault{Fault::Kind::PageNotPresent, "the address is not mapped", next};
    if (writes && !mapping.writable)
      return Fault{Fault::Kind::ReadOnlyPage, "the address is mapped read-only", next};
    next = mapping.end;
  }
  return std::nullopt;
}

std::byte *resolveGlobal(Wave &wave, const MemoryControl &access, U64 address) {
  if (std::optional<Fault> fault =
          checkRange(*wave.machine, address, access.bytes, access.writes)) {
    wave.fail(fault->kind, fault->reason.c_str(), fault->address);
    return nullptr;
  }
  return reinterpret_cast<std::byte *>(address);
}

std::byte *resolveScratch(Wave &wave, const MemoryControl &access, unsigned lane, U32 offset) {
  if (U64(offset) + access.bytes <= wave.scratchPerLane)
    return wave.scratch + size_t(lane) * wave.scratchPerLane + offset;
  wave.fail(Fault::Kind::PageNotPresent, "the address is beyond the thread's stack",
            privateAperture + offset);
  return nullptr;
}

std::byte *resolveFlat(Wave &wave, const MemoryControl &access, unsigned lane, U64 address) {
  if (address >> 32 == sharedAperture >> 32)
    return resolveLds(wave, access, U32(address));
  if (address >> 32 == privateAperture >> 32)
    return resolveScratch(wave, access, lane, U32(address));
  return resolveGlobal(wave, access, address);
}

std::byte *outsideLds() {
  alignas(16) thread_local std::array<std::byte, 16> nowhere;
  nowhere = {};
  return nowhere.data();
}

void observeAccess(Wave &wave, const Instruction &instruction, const LaneAddresses &addresses,
                   unsigned value) {
  bool isStore = instruction.memory.writes && !instruction.memory.atomic;
  wave.observer->access(wave, instruction, addresses,
                        isStore ? wave.vgpr(instruction.sources[1 + value]) : nullptr);
}

void performAccess(Wave &wave, const Instruction &instruction, const LanePointers &pointers) {
  const MemoryControl &access = instruction.memory;
  if (access.transfer)
    access.transfer(wave.vgpr(access.writes ? instruction.sources[1] : instruction.destination),
                    pointers, wave.exec());
  else if (access.bytes == 4)
    performAtomic<U32>(wave, instruction, pointers);
  else
    performAtomic<U64>(wave, instruction, pointers);
}

void loadScalars(U32 *to, const std::byte *from, unsigned count) {
  for (unsigned i = 0; i < count; ++i)
    to[i] = reinterpret_cast<const volatile U32 *>(from)[i];
}

} // namespace redscale::isa
