#include "compiler/convergence/waits.h"
#include "compiler/convergence/masks.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

namespace redscale::convergence {

static Constant *constantMask(Collective collective) {
  return dyn_cast<Constant>(collective.mask());
}

static Constant *constantBarrierNumber(Collective collective) {
  return collective.operation().ends_with("named_barrier")
             ? dyn_cast<Constant>(collective.operand(0))
             : nullptr;
}

WaitKey keyOf(const Wait &wait) {
  if (!wait.collective)
    return {};
  return {wait.collective->call->getCalledOperand(), constantMask(*wait.collective),
          constantBarrierNumber(*wait.collective)};
}

/// PTX ISA, "shfl.sync": lanes meet if they run the same operation with the same mask.
static bool mayMeet(Collective one, Collective other) {
  auto differ = [&](Constant *(*read)(Collective)) {
    return read(one) && read(other) && read(one) != read(other);
  };
  if (one.participants() != other.participants() || one.participants() == Participants::Aligned)
    return false;
  if (one.participants() == Participants::Block)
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

Unblockers::Unblockers(const Flow &flow) : flow(flow) {
  for (BasicBlock *block : flow.order)
    if (!Collective::of(&block->front()) && !flow.deadEnds.contains(block) &&
        any_of(*block, writesForOthers))
      writers.insert(block);
}

SmallVector<BasicBlock *> Unblockers::find(const Wait &wait, ArrayRef<BasicBlock *> starts) const {
  SmallVector<BasicBlock *> unblockers, writing;
  bool mayExit = false;
  SetVector<BasicBlock *> reached(starts.begin(), starts.end());
  for (size_t index = 0; index < reached.size(); ++index) {
    BasicBlock *block = reached[index];
    if (std::optional<Collective> collective = Collective::of(&block->front())) {
      if (wait.collective && mayMeet(*wait.collective, *collective))
        unblockers.push_back(block);
      else if (isForWholeWarp(*collective))
        continue;
    }
    if (writers.contains(block))
      writing.push_back(block);
    mayExit |= succ_empty(block);
    if (!flow.deadEnds.contains(block))
      reached.insert_range(successors(block));
  }
  // A barrier also waits for the threads that exit, and orders what they wrote.
  bool ordersMemory = wait.collective && (wait.collective->participants() == Participants::Block ||
                                          wait.collective->operation() == "warp_barrier");
  if (!wait.collective || (ordersMemory && mayExit))
    append_range(unblockers, writing);
  return unblockers;
}

} // namespace redscale::convergence
