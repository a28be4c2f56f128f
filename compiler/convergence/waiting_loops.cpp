// After ElTantawy and Aamodt, "MIMD synchronization on SIMT architectures" (MICRO 2016).
// A poll is a read that may see what another thread wrote since the last iteration: an atomic or
// volatile one, or any read in a loop that has a fence.
#include "compiler/convergence/waiting_loops.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace redscale::convergence {
namespace {

bool readsSharedState(const Instruction &instruction) {
  const auto *load = dyn_cast<LoadInst>(&instruction);
  return load && load->getPointerAddressSpace() != AMDGPUAS::PRIVATE_ADDRESS &&
         load->getPointerAddressSpace() != AMDGPUAS::CONSTANT_ADDRESS;
}

bool isPoll(const Instruction &instruction) {
  if (readsSharedState(instruction))
    return !cast<LoadInst>(instruction).isSimple();
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction) && !instruction.use_empty();
}

// A barrier's own fences only acquire or only release.
bool isProgramsFence(const Instruction &instruction) {
  const auto *fence = dyn_cast<FenceInst>(&instruction);
  return fence && isAcquireOrStronger(fence->getOrdering()) &&
         isReleaseOrStronger(fence->getOrdering());
}

bool anyIn(const Loop &loop, function_ref<bool(const Instruction &)> predicate) {
  return any_of(loop.blocks(), [&](BasicBlock *block) { return any_of(*block, predicate); });
}

const Value *objectWrittenBy(const Instruction &instruction) {
  if (const auto *store = dyn_cast<StoreInst>(&instruction))
    return getUnderlyingObject(store->getPointerOperand());
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction))
    return getUnderlyingObject(instruction.getOperand(0));
  return nullptr;
}

/// Whether `user` compares a ticket with a bound, and leaves the loop if the ticket is the larger.
bool leavesWhenLarge(const User *user, const Value *ticket, const Loop &loop) {
  CmpPredicate predicate;
  if (!match(user, m_c_ICmp(predicate, m_Specific(ticket), m_Value())) ||
      ICmpInst::isEquality(predicate))
    return false;
  unsigned large = ICmpInst::isGT(predicate) || ICmpInst::isGE(predicate) ? 0 : 1;
  return any_of(user->users(), [&](const User *each) {
    const auto *branch = dyn_cast<BranchInst>(each);
    return branch && loop.contains(branch) && !loop.contains(branch->getSuccessor(large));
  });
}

/// Whether the instruction takes the next number from a counter, until those have run out. A loop
/// that also gives numbers back is a semaphore.
bool drawsTicket(const Instruction &instruction, const Loop &loop) {
  const auto *update = dyn_cast<AtomicRMWInst>(&instruction);
  if (!update || update->getOperation() != AtomicRMWInst::Add ||
      !match(update->getValOperand(), m_StrictlyPositive()) ||
      none_of(update->users(),
              [&](const User *user) { return leavesWhenLarge(user, update, loop); }))
    return false;
  return !anyIn(loop, [&](const Instruction &other) {
    const auto *call = dyn_cast<CallInst>(&other);
    if (call && !call->onlyReadsMemory() &&
        (!call->getCalledFunction() || !call->getCalledFunction()->isDeclaration()))
      return true;
    return &other != update && objectWrittenBy(other) == objectWrittenBy(*update);
  });
}

Value *withoutBitcasts(Value *value) {
  while (auto *cast = dyn_cast<BitCastInst>(value))
    value = cast->getOperand(0);
  return value;
}

/// Whether the exchange expects what the last iteration saw, and ends the loop if it succeeds. It
/// then fails only because another thread has succeeded, so the loop never waits.
bool isLockFreeUpdate(const Instruction &instruction, const Loop &loop,
                      const DominatorTree &dominators) {
  const auto *exchange = dyn_cast<AtomicCmpXchgInst>(&instruction);
  BasicBlock *latch = loop.getLoopLatch();
  if (!exchange || !latch || !loop.isLoopInvariant(exchange->getPointerOperand()))
    return false;
  Value *seen = withoutBitcasts(exchange->getOperand(1));
  if (auto *phi = dyn_cast<PHINode>(seen); phi && phi->getParent() == loop.getHeader())
    seen = withoutBitcasts(phi->getIncomingValueForBlock(latch));
  auto *load = dyn_cast<LoadInst>(seen);
  if (!match(seen, m_ExtractValue<0>(m_Specific(exchange))) &&
      !(load && loop.contains(load) && load->getPointerOperand() == exchange->getPointerOperand()))
    return false;
  return any_of(exchange->users(), [&](const User *succeeded) {
    return match(succeeded, m_ExtractValue<1>(m_Value())) &&
           any_of(loop.blocks(), [&](BasicBlock *block) {
             auto *branch = dyn_cast<BranchInst>(block->getTerminator());
             if (!branch || !branch->isConditional() || !dominators.dominates(block, latch))
               return false;
             std::optional<bool> taken =
                 isImpliedCondition(succeeded, branch->getCondition(), block->getDataLayout());
             return taken && !loop.contains(branch->getSuccessor(*taken ? 0 : 1));
           });
  });
}

/// The instructions of a loop that decide whether a thread leaves it, through values or branches.
class ExitSlice {
public:
  ExitSlice(const Loop &loop, const DominatorTree &dominators)
      : loop(loop), dominators(dominators) {
    SmallVector<BasicBlock *> exiting;
    loop.getExitingBlocks(exiting);
    for (BasicBlock *block : exiting)
      add(block->getTerminator());
    for (size_t index = 0; index < slice.size(); ++index) {
      Instruction *instruction = slice[index];
      for (Value *operand : instruction->operands())
        add(operand);
      BasicBlock *block = instruction->getParent();
      if (isa<PHINode>(instruction))
        addBranchesInto(block);
      else if (instruction->isTerminator())
        for (; !isInEveryIteration(block); block = dominators.getNode(block)->getIDom()->getBlock())
          addBranchesInto(block);
    }
  }

  SetVector<Instruction *> slice;

private:
  const Loop &loop;
  const DominatorTree &dominators;
  SmallPtrSet<BasicBlock *, 8> joins;

  bool isInEveryIteration(BasicBlock *block) const {
    return all_of(predecessors(loop.getHeader()), [&](BasicBlock *latch) {
      return !loop.contains(latch) || dominators.dominates(block, latch);
    });
  }

  void add(Value *value) {
    if (auto *instruction = dyn_cast<Instruction>(value); instruction && loop.contains(instruction))
      slice.insert(instruction);
  }

  /// Adds the branches that choose by which edge a thread comes to `join`.
  void addBranchesInto(BasicBlock *join) {
    if (!joins.insert(join).second || (join == loop.getHeader() && loop.getLoopLatch()))
      return;
    BasicBlock *top =
        join == loop.getHeader() ? join : dominators.getNode(join)->getIDom()->getBlock();
    SetVector<BasicBlock *> between(pred_begin(join), pred_end(join));
    for (size_t index = 0; index < between.size(); ++index) {
      BasicBlock *block = between[index];
      add(block->getTerminator());
      if (block != top && loop.contains(block))
        between.insert_range(predecessors(block));
    }
  }
};

} // namespace

WaitingLoops::WaitingLoops(Module &module)
    : pollers(module, [](Function &function) {
        return any_of(instructions(function), [](const Instruction &instruction) {
          return isPoll(instruction) || isProgramsFence(instruction);
        });
      }) {}

bool WaitingLoops::contains(const Loop &loop, const DominatorTree &dominators) const {
  auto polls = [&](const Instruction &each) {
    return (isPoll(each) && !drawsTicket(each, loop)) || pollers.areCalledBy(each);
  };
  bool isFenced = anyIn(loop, [&](const Instruction &each) {
    return isProgramsFence(each) || pollers.areCalledBy(each);
  });
  if ((!isFenced && !anyIn(loop, polls)) || anyIn(loop, [&](const Instruction &each) {
        return isLockFreeUpdate(each, loop, dominators);
      }))
    return false;
  // With no exit in sight, the loop may end in a trap or run until the host stops it.
  if (loop.hasNoExitBlocks())
    return true;
  return any_of(ExitSlice(loop, dominators).slice, [&](Instruction *instruction) {
    if (polls(*instruction))
      return true;
    // What a poll saw may also come through memory.
    auto *load = dyn_cast<LoadInst>(instruction);
    if (!load)
      return isa<CallInst>(instruction) && !isa<IntrinsicInst>(instruction) &&
             !cast<CallInst>(instruction)->onlyAccessesInaccessibleMemory();
    const Value *object = getUnderlyingObject(load->getPointerOperand());
    return (isFenced && readsSharedState(*load)) || isa<AllocaInst>(object) ||
           anyIn(loop, [&](const Instruction &each) { return objectWrittenBy(each) == object; });
  });
}

bool WaitingLoops::areIn(Function &function) const {
  if (!pollers.contains(&function))
    return false;
  CycleInfo cycles;
  cycles.compute(function);
  auto hasSeveralEntries = [](const Cycle *top) {
    return any_of(depth_first(top), [](const Cycle *cycle) { return !cycle->isReducible(); });
  };
  if (any_of(cycles.toplevel_cycles(), hasSeveralEntries))
    return true;
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  return any_of(loops.getLoopsInPreorder(),
                [&](Loop *loop) { return contains(*loop, dominators); });
}

} // namespace redscale::convergence
