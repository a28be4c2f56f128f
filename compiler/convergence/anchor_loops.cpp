// The rule for every pass: all the lanes that start another round of a loop in which threads meet
// go through one block, where those that took different paths through the last round rejoin.
//
// `convergent` alone does not say this. It lets a pass send some lanes straight from the tail of a
// round into the middle of the next, which makes an inner loop that the other lanes never enter.
// So each such loop gets a single latch with an anchor in it: a convergent call that costs nothing.
// No pass may copy that block or thread a jump through it. The header stays free to be rotated.
#include "compiler/convergence/anchor_loops.h"
#include "compiler/convergence/callers.h"
#include "compiler/convergence/convergence.h"
#include "compiler/convergence/lanes.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace redscale::convergence {

// Clang calls every function convergent. Those that have no body here really are.
static bool dependsOnOtherLanes(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  const Function *callee = call ? call->getCalledFunction() : nullptr;
  return callee && callee->isDeclaration() && callee->isConvergent();
}

static void collectHeaders(const Cycle &cycle, function_ref<bool(const Instruction &)> meets,
                           MapVector<BasicBlock *, SmallVector<BasicBlock *>> &latches) {
  if (none_of(cycle.blocks(), [&](BasicBlock *block) { return any_of(*block, meets); }))
    return;
  for (BasicBlock *entry : cycle.entries())
    for (BasicBlock *block : predecessors(entry))
      if (cycle.contains(block) && !is_contained(latches[entry], block))
        latches[entry].push_back(block);
  for (const Cycle *inner : cycle.children())
    collectHeaders(*inner, meets, latches);
}

void anchorLoops(Module &module) {
  Callers meeting(module, [](Function &function) {
    return any_of(instructions(function), dependsOnOtherLanes);
  });
  auto meets = [&](const Instruction &instruction) {
    return dependsOnOtherLanes(instruction) || meeting.areCalledBy(instruction);
  };
  for (Function &function : module) {
    if (!meeting.contains(&function))
      continue;
    CycleInfo cycles;
    cycles.compute(function);
    MapVector<BasicBlock *, SmallVector<BasicBlock *>> latches;
    for (const Cycle *cycle : cycles.toplevel_cycles())
      collectHeaders(*cycle, meets, latches);
    for (auto &[header, blocks] : latches) {
      // The loop's pragmas are on its back edges.
      MDNode *pragmas = nullptr;
      for (BasicBlock *block : blocks)
        if (MDNode *own = block->getTerminator()->getMetadata(LLVMContext::MD_loop)) {
          pragmas = own;
          block->getTerminator()->setMetadata(LLVMContext::MD_loop, nullptr);
        }
      Instruction *backEdge = SplitBlockPredecessors(header, blocks, ".round")->getTerminator();
      backEdge->setMetadata(LLVMContext::MD_loop, pragmas);
      IRBuilder<>(backEdge).CreateIntrinsic(Intrinsic::sideeffect, {})->setConvergent();
    }
  }
}

void removeAnchors(Module &module) {
  if (Function *anchor = Intrinsic::getDeclarationIfExists(&module, Intrinsic::sideeffect))
    for (User *user : make_early_inc_range(anchor->users()))
      cast<Instruction>(user)->eraseFromParent();
}

} // namespace redscale::convergence
