// A decoded instruction: the function that executes it, with everything that function needs.
#pragma once

#include "simulator/isa/registers.h"

#include <cstddef>
#include <memory>
#include <vector>

namespace redscale::isa {

struct Instruction;
struct Wave;

// Indices into a wave's scalar register file. Up to exec, they are the hardware's operand numbers.
namespace sgpr {
constexpr unsigned vcc = 106, ttmp = 108, m0 = 125, exec = 126, scc = 128, discard = 130;
constexpr unsigned count = discard + 16;
} // namespace sgpr

struct Operand {
  enum class Kind : uint8_t { None, Vector, Scalar, Constant };

  U64 constant = 0;
  uint16_t index = 0;
  Kind kind = Kind::None;
  Type type = Type::None;

  // Source modifiers, in the order in which they apply.
  bool lowFromHigh = false; // also marks a 16-bit destination as the upper half
  bool highFromLow = false;
  U32 clearBits = 0, flipBits = 0; // abs and neg, on the word that holds the sign
  bool widenHalf = false;
  bool modified = false; // any of the above

  explicit operator bool() const { return kind != Kind::None; }

  static Operand scalar(unsigned index, Type type) {
    return {.index = uint16_t(index), .kind = Kind::Scalar, .type = type};
  }
};

// RDNA3 ISA, "Data Parallel Processing (DPP)": each lane takes its first source from another.
struct Dpp {
  std::array<uint8_t, waveSize> sourceLane{};
  U32 inRange = allLanes;
  U32 enabled = allLanes;
  bool zeroIfInvalid = false;
  bool fetchInactive = false;
};

using Handler = void (*)(Wave &, const Instruction &);
// Computes all lanes, and returns their carry or comparison bits if it has any.
using VectorKernel = U32 (*)(Lanes *result, const Lanes *const *sources);
// Where each lane's memory access goes.
using LanePointers = std::array<std::byte *, waveSize>;
using Transfer = void (*)(Lanes *registers, const LanePointers &, U32 lanes);
using AtomicKernel = U64 (*)(U64 old, U64 data, U64 other);

struct VectorControl {
  VectorKernel kernel = nullptr;
  bool clamp = false;
  int8_t outputScale = 0; // a power of two
  bool readsDenormals = false;
  bool roundsAsDouble = false;
  bool usesFloatMode = false;
  std::unique_ptr<Dpp> dpp;
};

struct MemoryControl {
  Transfer transfer = nullptr;
  AtomicKernel atomic = nullptr;
  std::array<I32, 2> offsets{};
  uint8_t bytes = 0;
  bool writes = false;
  bool polls = false; // bypasses the caches, as the load of a spin loop does
};

// Which counter tells when an instruction has finished. Flat loads are in both.
enum class Completion : uint8_t { AtOnce, VectorMemory, Lds, Flat, Unordered };

struct Instruction {
  Handler execute = nullptr;
  uint8_t size = 0;
  Completion completion = Completion::AtOnce;
  uint16_t vgprsNeeded = 0;
  I32 immediate = 0;
  RegisterSet named;
  Operand destination, maskDestination;
  std::array<Operand, 4> sources;
  VectorControl vector;
  MemoryControl memory;
  // The other half of a dual-issue or packed instruction.
  std::unique_ptr<Instruction> second;

  U64 address = 0;
  // The registers of `named`, in operand order. If the instruction has an asynchronous result, it
  // is the first.
  std::vector<RegisterRange> registers;
  RegisterSet result;

  bool hasResult() const {
    return completion != Completion::AtOnce &&
           (destination.kind == Operand::Kind::Vector ||
            (destination.kind == Operand::Kind::Scalar && destination.index < firstVgpr));
  }
};

} // namespace redscale::isa
