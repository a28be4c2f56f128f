// Each kernel is analysed on a copy, and stays as it is unless the copy needs a scheduler.
#include "compiler/convergence/anchor_loops.h"
#include "compiler/convergence/bypass.h"
#include "compiler/convergence/convergence.h"
#include "compiler/convergence/inline_waits.h"
#include "compiler/convergence/lanes.h"
#include "compiler/convergence/scheduler.h"
#include "compiler/convergence/waiting_loops.h"
#include "compiler/support/collectives.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace redscale::convergence {

static void replace(Function &kernel, Function &copy) {
  std::string problems;
  if (raw_string_ostream stream(problems); verifyFunction(copy, &stream))
    reportFatalInternalError("scheduling '" + kernel.getName() + "' made invalid code:\n" +
                             problems);
  copy.takeName(&kernel);
  copy.removeFromParent();
  kernel.getParent()->getFunctionList().insert(kernel.getIterator(), &copy);
  kernel.replaceAllUsesWith(&copy);
  kernel.eraseFromParent();
}

static void scheduleKernel(Function &kernel, const WaitInliner &inliner,
                           const WaitingLoops &waitingLoops, TargetMachine &machine) {
  ValueToValueMapTy values;
  Function &copy = *CloneFunction(&kernel, values);
  bool hasSubroutines = inliner.inlineInto(copy);
  Flow flow(copy, machine);
  if (any_of(flow.loops.getLoopsInPreorder(),
             [&](Loop *loop) { return waitingLoops.contains(*loop, flow.dominators); }))
    for (Function *each : {&kernel, &copy})
      each->addFnAttr(waitsAttribute);
  // If the copy's loops differ from the kernel's, the analysis holds only for the copy. The copy
  // then replaces the kernel even without a scheduler.
  bool hasSameLoops = !hasSubroutines && !flow.wasIrreducible;
  std::vector<Region> regions =
      findUnsafeRegions(flow, waitingLoops, machine, /*hasWholeRows=*/false);
  bool isSafeInWholeRows =
      !regions.empty() && findUnsafeRegions(flow, waitingLoops, machine, true).empty();
  for (Region &region : regions) {
    if (isSafeInWholeRows)
      bypassInWholeRows(region);
    schedule(region, isSafeInWholeRows ? Priority::Registers : Priority::Speed);
    // No pass reads this attribute. It tells a user who reads the optimised IR what happened.
    copy.addFnAttr("redscale-scheduled", isSafeInWholeRows ? "partial-rows" : "always");
  }
  if (!regions.empty() || !hasSameLoops)
    replace(kernel, copy);
  else
    copy.eraseFromParent();
}

void scheduleThreads(Module &module, TargetMachine &machine) {
  removeAnchors(module);
  WaitingLoops waitingLoops(module);
  Callers waiting(module, [&](Function &function) {
    return any_of(
               instructions(function),
               [](Instruction &each) { return Collective::of(&each) || needsWholeWarp(each); }) ||
           waitingLoops.areIn(function);
  });
  WaitInliner inliner(module, waiting);
  SmallVector<Function *> kernels;
  for (Function &function : module)
    if (function.getCallingConv() == CallingConv::AMDGPU_KERNEL && waiting.contains(&function))
      kernels.push_back(&function);
  for (Function *kernel : kernels)
    scheduleKernel(*kernel, inliner, waitingLoops, machine);
}

} // namespace redscale::convergence
