// An observer is told of each memory access of one workgroup, just before it happens.
#pragma once

#include "simulator/isa/instruction.h"

namespace redscale::isa {

// Flat addresses: those in LDS and scratch lie in their apertures.
using LaneAddresses = std::array<U64, waveSize>;

class Observer {
public:
  // Only the lanes in EXEC count. `stored` is the data of a store, and otherwise null.
  virtual void access(Wave &wave, const Instruction &instruction, const LaneAddresses &addresses,
                      Lanes *stored) = 0;
  virtual void scalarLoad(Wave &wave, const Instruction &instruction, U64 address) = 0;
  // Every wave has reached s_barrier or ended.
  virtual void barrier() = 0;

protected:
  ~Observer() = default;
};

} // namespace redscale::isa
