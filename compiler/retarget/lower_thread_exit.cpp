// s_endpgm ends a whole wave, so a single thread can only exit by returning from its kernel. Every
// function on the way to an exit is inlined.
#include "compiler/retarget/is_kernel.h"
#include "compiler/retarget/passes.h"
#include "compiler/support/markers.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace redscale::passes {

static SmallVector<CallBase *> directCalls(Function &function) {
  SmallVector<CallBase *> calls;
  for (Use &use : function.uses())
    if (auto *call = dyn_cast<CallBase>(use.getUser()); call && call->isCallee(&use))
      calls.push_back(call);
  return calls;
}

/// Inlines `function` everywhere, which leaves it with no exit. Fails for a recursive function.
static bool inlineIntoCallers(Function &function) {
  SmallVector<CallBase *> calls = directCalls(function);
  if (function.hasAddressTaken() ||
      any_of(calls, [&](CallBase *call) { return call->getFunction() == &function; }))
    return false;
  for (CallBase *call : calls) {
    InlineFunctionInfo info;
    if (!InlineFunction(*call, info).isSuccess())
      return false;
  }
  function.eraseFromParent();
  return true;
}

static void returnFromKernel(CallBase &exit) {
  BasicBlock *block = exit.getParent();
  changeToUnreachable(&exit);
  block->getTerminator()->eraseFromParent();
  IRBuilder<>(block).CreateRetVoid();
}

Error lowerThreadExit(const Program &program) {
  Function *marker = program.module.getFunction(exitMarker);
  while (marker && !marker->use_empty()) {
    auto *exit = cast<CallBase>(marker->user_back());
    if (isKernel(exit->getFunction())) {
      returnFromKernel(*exit);
    } else if (!inlineIntoCallers(*exit->getFunction())) {
      IRBuilder<> ir(exit);
      emitRefusal(ir, "in inline PTX: 'exit' is not supported below a recursive or indirect call");
      exit->eraseFromParent();
    }
  }
  return Error::success();
}

} // namespace redscale::passes
