// The machine code of one code object. An instruction is decoded when a wave first reaches it.
#pragma once

#include "simulator/isa/instruction.h"

#include <atomic>
#include <deque>
#include <span>
#include <string>
#include <vector>

namespace redscale::isa {

class Code {
public:
  Code(U64 address, std::span<const uint8_t> bytes);

  // The instruction at `pc`. Null if there is none, or the simulator cannot run it.
  const Instruction *at(U64 pc) {
    // The rotation sends a misaligned address out of range.
    U64 slot = std::rotr(pc - address, 2);
    if (slot >= slots.size())
      return nullptr;
    const Instruction *instruction = slots[slot].load(std::memory_order_acquire);
    return instruction ? instruction : decodeSlot(slot);
  }

  bool contains(U64 pc) const { return std::rotr(pc - address, 2) < slots.size(); }
  // Why at() gave null.
  std::string refusal(U64 pc) const;
  std::string disassemble(U64 pc) const;

private:
  const Instruction *decodeSlot(size_t slot);
  std::span<const uint8_t> bytesFrom(U64 pc) const;

  U64 address;
  std::vector<uint8_t> bytes;
  std::vector<std::atomic<const Instruction *>> slots;
  std::deque<Instruction> decoded;
};

} // namespace redscale::isa
