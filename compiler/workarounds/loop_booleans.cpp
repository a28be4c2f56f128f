// A boolean is one bit of a lane mask. For a boolean phi in a loop's header, LLVM 22's
// SILowerI1Copies writes the next iteration's bits at the latch, also for lanes that leave the loop
// there. If other lanes go round again, the code after the loop reads those wrong bits. LLVM does
// preserve the bits of any other instruction in a loop, so other blocks read a copy of the phi.
#include "compiler/workarounds/workarounds.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Scalar.h"

using namespace llvm;

namespace redscale::workarounds {
namespace {

// Nested loops can share a header, so a use inside the loop may still be after an inner loop.
bool copyForOtherBlocks(PHINode &phi) {
  auto isElsewhere = [&](const Use &use) {
    return cast<Instruction>(use.getUser())->getParent() != phi.getParent();
  };
  if (!phi.getType()->isIntegerTy(1) || none_of(phi.uses(), isElsewhere))
    return false;
  phi.replaceUsesWithIf(new FreezeInst(&phi, "", phi.getParent()->getFirstInsertionPt()),
                        isElsewhere);
  return true;
}

class LoopBooleanWorkaround final : public FunctionPass {
public:
  static inline char id = 0;

  LoopBooleanWorkaround() : FunctionPass(id) {}

  [[nodiscard]] StringRef getPassName() const override { return "Copy booleans that leave loops"; }

  void getAnalysisUsage(AnalysisUsage &usage) const override {
    usage.addRequired<LoopInfoWrapperPass>();
    usage.setPreservesCFG();
  }

  bool runOnFunction(Function &) override {
    bool changed = false;
    for (Loop *loop : getAnalysis<LoopInfoWrapperPass>().getLoopInfo().getLoopsInPreorder())
      for (PHINode &phi : loop->getHeader()->phis())
        changed |= copyForOtherBlocks(phi);
    return changed;
  }
};

} // namespace

void addLoopBooleanWorkaround(TargetPassConfig &config) {
  // The structurizer gives loops their final shape, and adds boolean phis of its own.
  std::unique_ptr<Pass> before(createStructurizeCFGPass());
  config.insertPass(before->getPassID(), IdentifyingPassPtr(new LoopBooleanWorkaround));
}

} // namespace redscale::workarounds
