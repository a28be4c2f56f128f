// LLVM's uniformity analysis, told what it cannot know about collectives and about CUDA's blocks.
#include "compiler/convergence/divergence.h"
#include "compiler/convergence/whole_rows.h"
#include "compiler/support/collectives.h"

#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace redscale::convergence {
namespace {

bool givesAllLanesOneResult(Collective collective) {
  if (collective.operation().starts_with("shuffle_"))
    return isa<Constant>(collective.operand(0));
  return isa<Constant>(collective.mask()) && !collective.operation().starts_with("match_");
}

bool makesPrivatePointerFlat(const Instruction &instruction) {
  const auto *cast = dyn_cast<AddrSpaceCastInst>(&instruction);
  return cast && cast->getSrcAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS;
}

class Sources final : public TargetTransformInfoImplBase {
public:
  Sources(const Function &kernel, TargetMachine &machine, const Assumptions &assumptions)
      : TargetTransformInfoImplBase(kernel.getDataLayout()),
        target(machine.getTargetTransformInfo(kernel)), assumptions(assumptions),
        flatMayBePrivate(any_of(instructions(kernel), makesPrivatePointerFlat)) {}

  bool hasBranchDivergence(const Function *) const override { return true; }

  InstructionUniformity getInstructionUniformity(const Value *value) const override {
    auto *instruction = dyn_cast<Instruction>(const_cast<Value *>(value));
    if (!instruction)
      return target.getInstructionUniformity(value);
    auto *load = dyn_cast<LoadInst>(instruction);
    if (assumptions.scheduled.contains(instruction->getParent()) &&
        instruction->mayReadFromMemory() &&
        !(load && load->getPointerAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS))
      return InstructionUniformity::NeverUniform;
    if (std::optional<Collective> collective = Collective::of(instruction))
      if (givesAllLanesOneResult(*collective))
        return InstructionUniformity::AlwaysUniform;
    if (isActiveLanes(instruction) ||
        (assumptions.hasWholeRows && isUniformInWholeRows(*instruction)))
      return InstructionUniformity::AlwaysUniform;
    if (load && load->getPointerAddressSpace() == AMDGPUAS::FLAT_ADDRESS && !flatMayBePrivate)
      return InstructionUniformity::Default;
    return target.getInstructionUniformity(value);
  }

private:
  TargetTransformInfo target;
  const Assumptions &assumptions;
  bool flatMayBePrivate;
};

} // namespace

Divergence::Divergence(const Flow &flow, TargetMachine &machine, const Assumptions &assumptions)
    : flow(flow) {
  analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  analyses.registerPass([] { return DominatorTreeAnalysis(); });
  analyses.registerPass([] { return CycleAnalysis(); });
  analyses.registerPass([&] {
    return TargetIRAnalysis([&](const Function &kernel) {
      return TargetTransformInfo(std::make_unique<Sources>(kernel, machine, assumptions));
    });
  });
  uniformity = UniformityInfoAnalysis().run(flow.kernel, analyses);
  for (BasicBlock *block : flow.order)
    if (succ_size(block) > 1 && uniformity.hasDivergentTerminator(*block)) {
      divergent.insert(block);
      recordControl(block);
    }
}

void Divergence::recordControl(BasicBlock *branch) {
  auto after = [&](BasicBlock *block) {
    return flow.postDominators.getNode(block)->getIDom()->getBlock();
  };
  BasicBlock *join = after(branch);
  SmallVector<BasicBlock *> pending(successors(branch));
  while (!pending.empty()) {
    BasicBlock *block = pending.pop_back_val();
    if (block == join)
      continue;
    auto &branches = controllers[block];
    if (!branches.empty() && branches.back() == branch)
      continue;
    branches.push_back(branch);
    append_range(pending, successors(block));
    // Lanes that get to a block in different iterations of its loop do not rejoin there.
    if (Loop *loop = flow.loops.getLoopFor(block); loop && loop->getLoopLatch() == block)
      for (; join && loop->contains(join); join = after(join))
        pending.push_back(join);
  }
}

bool Divergence::maySplit(BasicBlock *from, BasicBlock *goal) const {
  if (isDivergent(from))
    return true;
  auto found = controllers.find(from);
  if (found == controllers.end())
    return false;
  auto isInOtherLoop = [&](BasicBlock *block) {
    Loop *loop = flow.loops.getLoopFor(block);
    return loop && !loop->contains(goal);
  };
  // All the lanes on their way to `goal` were converged in this block, so only later branches can
  // have split them.
  BasicBlock *together = flow.dominators.findNearestCommonDominator(from, goal);
  while (isInOtherLoop(together))
    together = flow.loops.getLoopFor(together)->getLoopPreheader();
  return any_of(found->second, [&](BasicBlock *branch) {
    return flow.dominators.dominates(together, branch) &&
           (flow.position(branch) < flow.position(from) || isInOtherLoop(branch));
  });
}

} // namespace redscale::convergence
