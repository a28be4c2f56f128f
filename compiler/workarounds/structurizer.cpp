// Where an "else" block computes a phi's value with an instruction that costs nothing, such as a
// cast, LLVM 22's StructurizeCFG hoists the instruction and gives the value to the lanes that skip
// the "then" side. That is right for a plain if-else. Anywhere else, lanes can also come to the
// block from the "then" side, and they get a stale value. An empty block before the phi stops it.
#include "compiler/workarounds/workarounds.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils.h"

using namespace llvm;

namespace redscale::workarounds {
namespace {

bool isArmOfPlainIfElse(BasicBlock &block) {
  BasicBlock *branch = block.getSinglePredecessor();
  return branch && all_of(successors(branch), [&](BasicBlock *arm) {
           return arm->getSinglePredecessor() &&
                  arm->getSingleSuccessor() == block.getSingleSuccessor();
         });
}

class StructurizerWorkaround final : public FunctionPass {
public:
  static inline char id = 0;

  StructurizerWorkaround() : FunctionPass(id) {}

  [[nodiscard]] StringRef getPassName() const override { return "Guard the structurizer"; }

  void getAnalysisUsage(AnalysisUsage &usage) const override {
    usage.addRequired<TargetTransformInfoWrapperPass>();
  }

  bool runOnFunction(Function &function) override {
    const TargetTransformInfo &costs =
        getAnalysis<TargetTransformInfoWrapperPass>().getTTI(function);
    SmallVector<BasicBlock *> exposed;
    for (BasicBlock &block : function) {
      auto comesFree = [&](PHINode &phi) {
        auto *value = dyn_cast<Instruction>(phi.getIncomingValueForBlock(&block));
        return value && value->getParent() == &block && !isa<PHINode>(value) &&
               costs.getInstructionCost(value, TargetTransformInfo::TCK_Latency) == 0;
      };
      if (BasicBlock *next = block.getSingleSuccessor())
        if (any_of(next->phis(), comesFree) && !isArmOfPlainIfElse(block))
          exposed.push_back(&block);
    }
    for (BasicBlock *block : exposed)
      block->splitBasicBlock(block->getTerminator());
    return !exposed.empty();
  }
};

} // namespace

void addStructurizerWorkaround(TargetPassConfig &config) {
  // UnifyLoopExits is the last pass before the structurizer.
  std::unique_ptr<Pass> before(createUnifyLoopExitsPass());
  config.insertPass(before->getPassID(), IdentifyingPassPtr(new StructurizerWorkaround));
}

} // namespace redscale::workarounds
