#include "compiler/convergence/waits.h"
#include "compiler/convergence/masks.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::convergence {

static Constant *constantMask(Meeting meeting) { return dyn_cast<Constant>(meeting.mask()); }

static Constant *constantBarrierNumber(Meeting meeting) {
  return meeting.operation().ends_with("named_barrier") ? dyn_cast<Constant>(meeting.operand(0))
                                                        : nullptr;
}

WaitKey keyOf(const Wait &wait) {
  if (!wait.meeting)
    return {};
  return {wait.meeting->call->getCalledOperand(), constantMask(*wait.meeting),
          constantBarrierNumber(*wait.meeting)};
}

/// PTX ISA, "shfl.sync": lanes meet if they run the same operation with the same mask.
static bool mayMeet(Meeting one, Meeting other) {
  auto differ = [&](Constant *(*read)(Meeting)) {
    return read(one) && read(other) && read(one) != read(other);
  };
  if (one.party() != other.party() || one.party() == Party::Aligned)
    return false;
  if (one.party() == Party::Block)
    return !differ(constantBarrierNumber);
  return one.call->getCalledOperand() == other.call->getCalledOperand() && !differ(constantMask);
}

static bool writesForOthers(const Instruction &instruction) {
  if (const auto *store = dyn_cast<StoreInst>(&instruction))
    return store->getPointerAddressSpace() != AMDGPUAS::PRIVATE_ADDRESS;
  if (const auto *copy = dyn_cast<MemIntrinsic>(&instruction))
    return copy->getDestAddressSpace() != AMDGPUAS::PRIVATE_ADDRESS;
  // Sleeping and reading a clock have side effects, but none on memory.
  if (const auto *call = dyn_cast<IntrinsicInst>(&instruction);
      call && none_of(call->args(), [](Value *value) { return value->getType()->isPointerTy(); }))
    return false;
  if (const auto *call = dyn_cast<CallBase>(&instruction))
    return !call->onlyReadsMemory() && !call->onlyAccessesInaccessibleMemory() &&
           !call->isLifetimeStartOrEnd();
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction);
}

Helpers::Helpers(const Flow &flow) : flow(flow) {
  for (BasicBlock *block : flow.order)
    if (!Meeting::of(&block->front()) && !flow.deadEnds.contains(block) &&
        any_of(*block, writesForOthers))
      writers.insert(block);
}

SmallVector<BasicBlock *> Helpers::find(const Wait &wait, ArrayRef<BasicBlock *> starts) const {
  SmallVector<BasicBlock *> helpers, writing;
  bool mayExit = false;
  SetVector<BasicBlock *> reached(starts.begin(), starts.end());
  for (size_t index = 0; index < reached.size(); ++index) {
    BasicBlock *block = reached[index];
    if (std::optional<Meeting> meeting = Meeting::of(&block->front())) {
      if (wait.meeting && mayMeet(*wait.meeting, *meeting))
        helpers.push_back(block);
      else if (isForWholeWarp(*meeting))
        continue;
    }
    if (writers.contains(block))
      writing.push_back(block);
    mayExit |= succ_empty(block);
    if (!flow.deadEnds.contains(block))
      reached.insert_range(successors(block));
  }
  // A barrier also waits for the threads that exit, and orders what they wrote.
  bool ordersMemory = wait.meeting && (wait.meeting->party() == Party::Block ||
                                       wait.meeting->operation() == "warp_barrier");
  if (!wait.meeting || (ordersMemory && mayExit))
    append_range(helpers, writing);
  return helpers;
}

} // namespace redscale::convergence
