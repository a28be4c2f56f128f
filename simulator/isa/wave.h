// The state of one wave32.
#pragma once

#include "simulator/isa/machine.h"
#include "simulator/isa/observer.h"
#include "simulator/isa/wait_counters.h"

#include <optional>
#include <span>

namespace redscale::isa {

// RDNA3 ISA, "Mode register". Halves share the double-precision fields.
struct Mode {
  U32 bits = 0;

  unsigned rounding(bool asDouble) const { return bits >> (asDouble ? 2 : 0) & 3; }
  bool flushesInput(Type type) const { return !(bits >> (type == Type::F32 ? 4 : 6) & 1); }
  bool flushesOutput(Type type) const { return !(bits >> (type == Type::F32 ? 5 : 7) & 1); }
  bool clampsNanToZero() const { return bits >> 8 & 1; }
  bool isIeee() const { return bits >> 9 & 1; }
  // Round to nearest and keep denormals, as the host does.
  bool matchesHost() const { return (bits & 0xff) == 0xf0; }
};

struct Wave {
  enum class State : uint8_t { Ready, Sleeping, AtBarrier, Ended, Faulted };

  U64 pc = 0; // of the next instruction
  State state = State::Ready;
  int budget = 0; // instructions left in this time slice
  Mode mode;
  unsigned index = 0; // in its workgroup
  U32 hardwareId = 0;
  std::span<Lanes> vgprs;
  std::span<std::byte> lds;
  std::byte *scratch = nullptr;
  U32 scratchPerLane = 0;
  Machine *machine = nullptr;
  Observer *observer = nullptr;
  std::array<U32, sgpr::count> sgprs{};
  std::optional<Fault> fault;
  WaitCounters counters;

  U32 &exec() { return sgprs[sgpr::exec]; }
  U32 &scc() { return sgprs[sgpr::scc]; }
  Lanes *vgpr(const Operand &operand) { return vgprs.data() + operand.index; }

  template <class T> T read(const Operand &operand) const {
    if (operand.kind != Operand::Kind::Scalar)
      return T(operand.constant);
    if constexpr (sizeof(T) == 8)
      return T(sgprs[operand.index] | U64(sgprs[operand.index + 1]) << 32);
    else
      return T(sgprs[operand.index]);
  }

  template <class T> void write(const Operand &operand, T value) {
    sgprs[operand.index] = U32(value);
    if constexpr (sizeof(T) == 8)
      sgprs[operand.index + 1] = U32(U64(value) >> 32);
  }

  [[gnu::cold]] void fail(Fault::Kind kind, const char *reason, U64 address = 0);
  // Records the lane that caused the fault, unless one is known already. Call fail() first.
  void setFaultingLane(unsigned lane) { fault->lane = fault->lane.value_or(lane); }
};

} // namespace redscale::isa
