#include "simulator/isa/wait_counters.h"

#include <algorithm>
#include <span>

namespace redscale::isa {
namespace {

bool collides(const RegisterRange &result, const RegisterRange &use) {
  return result.first < use.end && use.first < result.end &&
         (result.halves == RegisterRange::Whole || result.halves & use.halves);
}

} // namespace

const Instruction *WaitCounters::conflictOf(const Instruction &instruction) const {
  const std::pair<const Fifo &, bool> fifos[] = {
      {vectorMemory, instruction.completion == Completion::VectorMemory},
      {lds, instruction.completion == Completion::Lds},
      {unordered, false},
  };
  for (auto [fifo, finishesLater] : fifos) {
    // A load may overwrite the result of one that is sure to finish before it.
    auto uses = std::span(instruction.registers).subspan(finishesLater && instruction.hasResult());
    for (U32 position = fifo.head; position != fifo.tail; ++position) {
      const Instruction *earlier = fifo.at(position);
      if (earlier->hasResult() && std::ranges::any_of(uses, [&](const RegisterRange &use) {
            return collides(earlier->registers.front(), use);
          }))
        return earlier;
    }
  }
  return nullptr;
}

// If the counter is full, the hardware stalls until the oldest instruction has finished.
void WaitCounters::push(Fifo &fifo, const Instruction &instruction) {
  if (fifo.tail - fifo.head == maxCount) {
    ++fifo.head;
    recount();
  }
  fifo.at(fifo.tail++) = &instruction;
  overlapping |= awaited.intersects(instruction.result);
  awaited |= instruction.result;
}

void WaitCounters::issue(const Instruction &instruction) {
  Completion kind = instruction.completion;
  if (kind == Completion::VectorMemory || kind == Completion::Flat)
    push(vectorMemory, instruction);
  if (kind == Completion::Lds || kind == Completion::Flat)
    push(lds, instruction);
  if (kind == Completion::Unordered)
    push(unordered, instruction);
}

void WaitCounters::retire(Fifo &fifo, unsigned left) {
  RegisterSet remaining = awaited;
  for (; fifo.tail - fifo.head > left; ++fifo.head)
    remaining -= fifo.at(fifo.head)->result;
  awaited = remaining;
}

void WaitCounters::recount() {
  awaited = {};
  overlapping = false;
  for (const Fifo *fifo : {&vectorMemory, &lds, &unordered}) {
    for (U32 position = fifo->head; position != fifo->tail; ++position) {
      overlapping |= awaited.intersects(fifo->at(position)->result);
      awaited |= fifo->at(position)->result;
    }
  }
}

// Unordered instructions share LGKMcnt with the LDS. They can only lengthen a wait, and only a wait
// for 0 proves that they have finished.
void WaitCounters::wait(unsigned vmCount, unsigned lgkmCount) {
  retire(vectorMemory, vmCount);
  retire(lds, lgkmCount);
  if (lgkmCount == 0)
    retire(unordered, 0);
  if (overlapping)
    recount();
}

} // namespace redscale::isa
