// The instructions for each collective, once the lanes that take part are known to run together.
// An operation that findLowering does not list becomes a call of the builtin of the same name.
#include "compiler/convergence/convergence.h"
#include "compiler/convergence/lanes.h"
#include "compiler/support/collectives.h"
#include "compiler/support/pass_runner.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace redscale::convergence {

// The operands are the source lane times four, and this lane's value.
static Value *lowerShuffle(IRBuilderBase &ir, Collective collective) {
  return ir.CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute,
                            {collective.operand(0), collective.operand(1)});
}

static Value *lowerBallot(IRBuilderBase &ir, Collective collective) {
  return ir.CreateAnd(ballot(ir, collective.operand(0)), collective.mask());
}

// One iteration for each distinct value. All lanes stay in the loop until it ends.
static Value *lowerMatch(IRBuilderBase &ir, Collective collective) {
  Value *value = collective.operand(0), *active = activeLanes(ir);
  BasicBlock *entry = ir.GetInsertBlock(),
             *done = entry->splitBasicBlock(collective.call, "matched");
  BasicBlock *round = BasicBlock::Create(ir.getContext(), "match", entry->getParent(), done);
  entry->getTerminator()->setSuccessor(0, round);
  ir.SetInsertPoint(round);
  PHINode *unmatched = ir.CreatePHI(ir.getInt32Ty(), 2), *peers = ir.CreatePHI(ir.getInt32Ty(), 2);
  Value *leader = ir.CreateBinaryIntrinsic(Intrinsic::cttz, unmatched, ir.getTrue());
  Value *isSame = ir.CreateICmpEQ(
      value, ir.CreateIntrinsic(value->getType(), Intrinsic::amdgcn_readlane, {value, leader}));
  Value *same = ballot(ir, isSame);
  Value *nextPeers = ir.CreateSelect(isSame, same, peers);
  Value *nextUnmatched = ir.CreateXor(unmatched, same);
  unmatched->addIncoming(active, entry);
  unmatched->addIncoming(nextUnmatched, round);
  peers->addIncoming(ir.getInt32(0), entry);
  peers->addIncoming(nextPeers, round);
  ir.CreateCondBr(ir.CreateIsNull(nextUnmatched), done, round);
  ir.SetInsertPoint(collective.call);
  return ir.CreateAnd(nextPeers, collective.mask());
}

// The fences that go with a barrier are outside the collective.
template <Intrinsic::ID barrier> static Value *lowerBarrier(IRBuilderBase &ir, Collective) {
  return ir.CreateIntrinsic(barrier, {});
}

using Lowering = Value *(*)(IRBuilderBase &, Collective);

static Lowering findLowering(StringRef operation) {
  return StringSwitch<Lowering>(operation)
      .StartsWith("shuffle_", lowerShuffle)
      .Case("ballot", lowerBallot)
      .StartsWith("match_", lowerMatch)
      .Cases({"warp_barrier", "whole_warp"}, lowerBarrier<Intrinsic::amdgcn_wave_barrier>)
      .Case("block_barrier", lowerBarrier<Intrinsic::amdgcn_s_barrier>)
      .Default(nullptr);
}

/// The builtin that does a marker's work, or null if it needs none.
static Function *builtinFor(Function &marker) {
  StringRef operation = marker.getName();
  if (!operation.consume_front(collectivePrefix) || findLowering(operation))
    return nullptr;
  auto *type = FunctionType::get(marker.getReturnType(),
                                 marker.getFunctionType()->params().drop_front(), false);
  return cast<Function>(
      marker.getParent()->getOrInsertFunction(("__redscale_" + operation).str(), type).getCallee());
}

void declareCollectiveBuiltins(Module &module) {
  for (Function &marker : module)
    if (Function *builtin = marker.use_empty() ? nullptr : builtinFor(marker))
      appendToCompilerUsed(module, builtin);
}

static void lower(CallInst &call, Function *builtin) {
  IRBuilder<> ir(&call);
  std::optional<Collective> collective = Collective::of(&call);
  Value *result = !collective ? activeLanes(ir)
                  : builtin ? ir.CreateCall(builtin, SmallVector<Value *>(drop_begin(call.args())))
                            : findLowering(collective->operation())(ir, *collective);
  call.replaceAllUsesWith(result);
  call.eraseFromParent();
  InlineFunctionInfo info;
  if (builtin)
    InlineFunction(*cast<CallInst>(result), info);
}

void lowerCollectives(Module &module, TargetMachine &machine) {
  SetVector<Function *> changed;
  for (Function &marker : module) {
    if (!marker.getName().starts_with(collectivePrefix) && marker.getName() != activeLanesMarker)
      continue;
    Function *builtin = builtinFor(marker);
    while (!marker.use_empty()) {
      auto *call = cast<CallInst>(marker.user_back());
      changed.insert(call->getFunction());
      lower(*call, builtin);
    }
  }
  removeFromUsedLists(module, [](Constant *held) {
    return isa<Function>(held) && held->getName().starts_with("__redscale_");
  });
  runPasses(changed.getArrayRef(), machine, "early-cse,instcombine<no-verify-fixpoint>");
}

} // namespace redscale::convergence
