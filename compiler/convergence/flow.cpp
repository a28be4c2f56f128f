#include "compiler/convergence/flow.h"
#include "compiler/convergence/lanes.h"
#include "compiler/support/allocas.h"
#include "compiler/support/collectives.h"
#include "compiler/support/irreducible.h"
#include "compiler/support/pass_runner.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace redscale::convergence {

static void simplifyLoops(Function &function) {
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  for (Loop *loop : loops.getLoopsInPreorder()) {
    BasicBlock *header = loop->getHeader();
    SetVector<BasicBlock *> inside, outside;
    for (BasicBlock *block : predecessors(header))
      (loop->contains(block) ? inside : outside).insert(block);
    for (SetVector<BasicBlock *> *blocks : {&outside, &inside})
      SplitBlockPredecessors(header, blocks->getArrayRef(), "", &dominators, &loops);
  }
}

static bool isIrreducible(Function &function) {
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  ReversePostOrderTraversal<Function *> order(&function);
  return containsIrreducibleCFG<BasicBlock *>(order, loops);
}

static void addWholeWarpCollectives(BasicBlock &block) {
  bool isGathered = false;
  for (Instruction &instruction : block)
    if (Collective::of(&instruction)) {
      isGathered = false;
    } else if (needsWholeWarp(instruction) && !std::exchange(isGathered, true)) {
      IRBuilder<> ir(&instruction);
      emitCollective(ir, Participants::Aligned, "whole_warp", ir.getVoidTy(), ir.getInt32(~0U));
    }
}

static void isolateCollectives(Function &function) {
  SmallVector<Instruction *> collectives;
  for (Instruction &instruction : instructions(function))
    if (Collective::of(&instruction))
      collectives.push_back(&instruction);
  // From the last, so that each instruction moves once.
  for (Instruction *collective : reverse(collectives)) {
    collective->getParent()->splitBasicBlock(collective->getNextNode());
    collective->getParent()->splitBasicBlock(collective);
  }
}

void Flow::unifyExits() {
  BasicBlock *exit = nullptr;
  for (BasicBlock &block : kernel) {
    Instruction *end = block.getTerminator();
    if (&block == exit || !succ_empty(&block))
      continue;
    if (!exit) {
      exit = BasicBlock::Create(kernel.getContext(), "exit", &kernel);
      ReturnInst::Create(kernel.getContext(), exit);
    }
    if (isa<UnreachableInst>(end))
      deadEnds.insert(&block);
    ReplaceInstWithInst(end, BranchInst::Create(exit));
  }
}

// Reverse post-order, where the search goes to a loop's exits before it enters the body.
void Flow::orderBlocks() {
  SmallVector<std::pair<BasicBlock *, SmallVector<BasicBlock *, 2>>> path;
  BlockSet seen;
  auto enter = [&](BasicBlock *block) {
    if (!seen.insert(block).second)
      return;
    auto &next = path.emplace_back(block, successors(block)).second;
    if (loops.isLoopHeader(block))
      loops.getLoopFor(block)->getExitBlocks(next);
  };
  for (enter(&kernel.getEntryBlock()); !path.empty();)
    if (path.back().second.empty())
      order.push_back(path.pop_back_val().first);
    else
      enter(path.back().second.pop_back_val());
  std::reverse(order.begin(), order.end());
  for (auto [index, block] : enumerate(order))
    positions[block] = index;
}

Flow::Flow(Function &kernel, TargetMachine &machine) : kernel(kernel) {
  EliminateUnreachableBlocks(kernel);
  hoistStaticAllocas(kernel);
  wasIrreducible = isIrreducible(kernel);
  if (wasIrreducible) {
    runPasses(&kernel, machine, "lower-switch");
    prepareForFixIrreducible(kernel);
    runPasses(&kernel, machine, "fix-irreducible");
  }
  for_each(kernel, addWholeWarpCollectives);
  isolateCollectives(kernel);
  simplifyLoops(kernel);
  unifyExits();
  dominators.recalculate(kernel);
  postDominators.recalculate(kernel);
  loops.analyze(dominators);
  orderBlocks();
}

} // namespace redscale::convergence
