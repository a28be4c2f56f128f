// RDNA3 ISA, "Data Dependency Resolution". Memory instructions finish at once here, but on a GPU
// their results arrive later, so each counts as outstanding until an s_waitcnt proves it done.
#pragma once

#include "simulator/isa/instruction.h"

namespace redscale::isa {

class WaitCounters {
public:
  // A counter's largest value. Waiting for this value does not wait at all.
  static constexpr unsigned maxCount = 63;

  // A fast, conservative test: it may be true although conflictOf() finds nothing.
  bool mayConflict(const Instruction &instruction) const {
    return awaited.intersects(instruction.named);
  }
  // The outstanding instruction whose result this one would read or overwrite too early, if any.
  const Instruction *conflictOf(const Instruction &instruction) const;

  void issue(const Instruction &instruction);
  void wait(unsigned vmCount, unsigned lgkmCount);

private:
  struct Fifo {
    const Instruction *&at(U32 position) { return entries[position % entries.size()]; }
    const Instruction *at(U32 position) const { return entries[position % entries.size()]; }

    U32 head = 0, tail = 0;
    std::array<const Instruction *, maxCount + 1> entries;
  };

  void push(Fifo &fifo, const Instruction &instruction);
  void retire(Fifo &fifo, unsigned left);
  void recount();

  RegisterSet awaited;
  // Whether a register may be in `awaited` for more than one entry.
  bool overlapping = false;
  Fifo vectorMemory, lds, unordered;
};

} // namespace redscale::isa
