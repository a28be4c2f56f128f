#include "compiler/convergence/inline_waits.h"
#include "compiler/convergence/subroutines.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CallGraph.h"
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

WaitInliner::WaitInliner(Module &module, const Callers &waiting) : waiting(waiting) {
  for (Function &function : module)
    if (waiting.contains(&function))
      for (CallBase *call : callsIn(function))
        for (Function *target : waiting.targets(*call))
          promoteCallWithIfThenElse(*call, target);
  CallGraph graph(module);
  for (auto component = scc_begin(&graph); !component.isAtEnd(); ++component)
    if (component.hasCycle())
      for (CallGraphNode *node : *component)
        recursive.insert(node->getFunction());
}

bool WaitInliner::inlineInto(Function &kernel) const {
  // A call through a pointer may reach many functions, and each of them many more. Once this many
  // instructions are inlined, further targets become subroutines, with one copy each.
  constexpr unsigned budget = 1000;
  unsigned spent = 0;
  Subroutines subroutines(kernel);
  // Each call, with the subroutine that it is in.
  SmallVector<std::pair<CallBase *, Subroutine *>> calls;
  for (CallBase *call : callsIn(kernel))
    calls.emplace_back(call, nullptr);
  while (!calls.empty()) {
    auto [call, owner] = calls.pop_back_val();
    Function *callee = call->getCalledFunction();
    if (!waiting.contains(callee))
      continue;
    bool isRecursive = recursive.contains(callee);
    bool isTarget = !isRecursive && callee->hasAddressTaken();
    if (isTarget)
      spent += callee->getInstructionCount();
    if (isRecursive || (isTarget && spent > budget)) {
      owner = subroutines.add(*call, isRecursive);
      if (!owner)
        continue;
      call = owner->body;
    }
    InlineFunctionInfo info;
    InlineFunction(*call, info);
    if (owner)
      append_range(owner->locals, info.StaticAllocas);
    for (CallBase *inner : info.InlinedCallSites)
      calls.emplace_back(inner, owner);
  }
  return subroutines.connect();
}

} // namespace redscale::convergence
