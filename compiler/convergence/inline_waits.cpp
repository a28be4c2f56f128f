#include "compiler/convergence/inline_waits.h"
#include "compiler/convergence/recursion.h"
#include "compiler/support/pass_runner.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/CallPromotionUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace redscale::convergence {

static SmallVector<CallBase *> callsIn(Function &function) {
  SmallVector<CallBase *> calls;
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallBase>(&instruction))
      calls.push_back(call);
  return calls;
}

WaitInliner::WaitInliner(Module &module, const Callers &waiting, TargetMachine &machine)
    : waiting(waiting), machine(machine) {
  for (Function &function : module)
    if (waiting.contains(&function))
      for (CallBase *call : callsIn(function))
        for (Function *target : waiting.targets(*call))
          promoteCallWithIfThenElse(*call, target);
  CallGraph graph(module);
  for (auto component = scc_begin(&graph); !component.isAtEnd(); ++component)
    if (component.hasCycle())
      for (CallGraphNode *node : *component)
        cycles[node->getFunction()] =
            map_to_vector(*component, [](CallGraphNode *each) { return each->getFunction(); });
}

static CallBase *redirect(CallBase &call, Function &callee, Value *lastArgument) {
  SmallVector<Value *> arguments(call.args());
  arguments.push_back(lastArgument);
  CallInst *redirected = IRBuilder<>(&call).CreateCall(&callee, arguments);
  call.replaceAllUsesWith(redirected);
  call.eraseFromParent();
  return redirected;
}

bool WaitInliner::inlineInto(Function &kernel) const {
  Value *framePointer = nullptr;
  for (SmallVector<CallBase *> calls = callsIn(kernel); !calls.empty();) {
    CallBase *call = calls.pop_back_val();
    Function *callee = call->getCalledFunction(), *iterative = nullptr;
    if (!waiting.contains(callee))
      continue;
    if (auto cycle = cycles.find(callee); cycle != cycles.end()) {
      framePointer = framePointer ? framePointer : addFramePointer(kernel);
      iterative = makeIterative(*callee, cycle->second);
      call = redirect(*call, *iterative, framePointer);
    }
    InlineFunctionInfo info;
    InlineFunction(*call, info);
    append_range(calls, info.InlinedCallSites);
    if (iterative)
      iterative->eraseFromParent();
  }
  if (framePointer)
    runPasses(&kernel, machine, "mem2reg");
  return framePointer;
}

} // namespace redscale::convergence
