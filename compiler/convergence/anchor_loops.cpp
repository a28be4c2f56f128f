// The optimiser must preserve this: in a loop that contains a collective, all the lanes that start
// an iteration start it together and at the same place.
//
// `convergent` alone does not say this. It lets a pass send some lanes from the tail of an
// iteration, or from before the loop, straight into the middle of the next iteration. So each such
// loop gets a single way in and a single latch, each with an anchor: a convergent call that costs
// nothing. No pass may copy those blocks or thread a jump through them. The header stays free to be
// rotated.
#include "compiler/convergence/anchor_loops.h"
#include "compiler/convergence/callers.h"
#include "compiler/convergence/convergence.h"
#include "compiler/convergence/lanes.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace redscale::convergence {

// clang marks every function as convergent, so the attribute means something only on a declaration.
static bool dependsOnOtherLanes(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  const Function *callee = call ? call->getCalledFunction() : nullptr;
  return callee && callee->isDeclaration() && callee->isConvergent();
}

/// The blocks that lead to an entry of a cycle.
struct EntryEdges {
  SetVector<BasicBlock *> outside, latches;
};

static void collectEntries(const Cycle &cycle, function_ref<bool(const Instruction &)> meets,
                           MapVector<BasicBlock *, EntryEdges> &entries) {
  if (none_of(cycle.blocks(), [&](BasicBlock *block) { return any_of(*block, meets); }))
    return;
  for (BasicBlock *entry : cycle.entries())
    if (auto [found, isNew] = entries.try_emplace(entry); isNew)
      for (BasicBlock *block : predecessors(entry))
        (cycle.contains(block) ? found->second.latches : found->second.outside).insert(block);
  for (const Cycle *inner : cycle.children())
    collectEntries(*inner, meets, entries);
}

static void anchor(BasicBlock *entry, ArrayRef<BasicBlock *> from, MDNode *pragmas = nullptr) {
  Instruction *jump = SplitBlockPredecessors(entry, from, ".anchor")->getTerminator();
  jump->setMetadata(LLVMContext::MD_loop, pragmas);
  IRBuilder<>(jump).CreateIntrinsic(Intrinsic::sideeffect, {})->setConvergent();
}

/// A loop's pragmas are on its back edges.
static MDNode *takePragmas(ArrayRef<BasicBlock *> latches) {
  MDNode *pragmas = nullptr;
  for (BasicBlock *latch : latches)
    if (MDNode *own = latch->getTerminator()->getMetadata(LLVMContext::MD_loop)) {
      pragmas = own;
      latch->getTerminator()->setMetadata(LLVMContext::MD_loop, nullptr);
    }
  return pragmas;
}

void anchorLoops(Module &module) {
  Callers collective(module, [](Function &function) {
    return any_of(instructions(function), dependsOnOtherLanes);
  });
  auto meets = [&](const Instruction &instruction) {
    return dependsOnOtherLanes(instruction) || collective.areCalledBy(instruction);
  };
  for (Function &function : module) {
    if (!collective.contains(&function))
      continue;
    CycleInfo cycles;
    cycles.compute(function);
    MapVector<BasicBlock *, EntryEdges> entries;
    for (const Cycle *cycle : cycles.toplevel_cycles())
      collectEntries(*cycle, meets, entries);
    for (auto &[entry, ways] : entries) {
      anchor(entry, ways.outside.getArrayRef());
      anchor(entry, ways.latches.getArrayRef(), takePragmas(ways.latches.getArrayRef()));
    }
  }
}

void removeAnchors(Module &module) {
  if (Function *anchor = Intrinsic::getDeclarationIfExists(&module, Intrinsic::sideeffect))
    for (User *user : make_early_inc_range(anchor->users()))
      cast<Instruction>(user)->eraseFromParent();
}

} // namespace redscale::convergence
