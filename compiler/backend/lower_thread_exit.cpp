// s_endpgm ends a whole wave, so a single thread can only exit by returning from its kernel. Every
// function on the way to an exit is inlined. An inline PTX `ret` is lowered in the same way. Under
// NVIDIA's compiler it returns from the nearest function that is not inlined.
#include "compiler/backend/is_kernel.h"
#include "compiler/backend/passes.h"
#include "compiler/support/markers.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace redscale::backend {

static SmallVector<CallBase *> directCalls(Function &function) {
  SmallVector<CallBase *> calls;
  for (Use &use : function.uses())
    if (auto *call = dyn_cast<CallBase>(use.getUser()); call && call->isCallee(&use))
      calls.push_back(call);
  return calls;
}

/// Inlines `function` into all its callers and erases it. Fails if it is recursive or its address
/// is taken.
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

static void returnInstead(CallBase &marker) {
  BasicBlock *block = marker.getParent();
  Type *result = block->getParent()->getReturnType();
  changeToUnreachable(&marker);
  block->getTerminator()->eraseFromParent();
  ReturnInst::Create(block->getContext(),
                     result->isVoidTy() ? nullptr : Constant::getNullValue(result), block);
}

static void lowerMarker(Function *marker, StringRef instruction, bool (*endsAt)(const Function &)) {
  while (marker && !marker->use_empty()) {
    auto *call = cast<CallBase>(marker->user_back());
    if (endsAt(*call->getFunction())) {
      returnInstead(*call);
    } else if (!inlineIntoCallers(*call->getFunction())) {
      IRBuilder<> ir(call);
      emitDeferredError(ir, "in inline PTX: '" + instruction +
                                "' is not supported below a recursive or indirect call");
      call->eraseFromParent();
    }
  }
}

Error lowerThreadExit(const Program &program) {
  lowerMarker(program.module.getFunction(returnMarker), "ret", [](const Function &function) {
    return isKernel(&function) || function.hasFnAttribute(Attribute::NoInline) ||
           function.hasAddressTaken();
  });
  lowerMarker(program.module.getFunction(exitMarker), "exit",
              [](const Function &function) { return isKernel(&function); });
  return Error::success();
}

} // namespace redscale::backend
